//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"strings"
)

// Go keeps tables about every function. The collector and panics need a few of them. The rest only
// make the stack trace of a fatal error readable, and they are a sixth of the download. The
// layouts are those of pcHeader, moduledata and _func in the runtime of knownGo.
const (
	tablesMagic                      = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	funcCountAt, namesAt, unitsAt    = 8, 32, 40 // in pcHeader
	stepTablesAt, funcsAt            = 56, 64
	finderAt, blobsAt                = 152, 344      // in moduledata, as findfunctab and gofunc
	nameAt, stackAt, fileAt, lineAt  = 4, 16, 20, 24 // in _func
	stepCountAt, unitAt, startLineAt = 28, 32, 36
	recoveryAt, flagsAt, asmFlag     = 12, 41, 4
	blobCountAt, listsAt             = 43, 44

	stackMapSteps = 1 // the one of a function's step tables (pcdata) that is needed
	noBlob        = 0xffffffff
)

// neededBlobs are the kinds of funcdata that stay: pointer maps, stack objects and open-coded defers.
var neededBlobs = []int{0, 1, 2, 4}

func field(b []byte, at int) int       { return int(binary.LittleEndian.Uint32(b[at:])) }
func setField(b []byte, at int, n int) { binary.LittleEndian.PutUint32(b[at:], uint32(n)) }

// tables are those in a wasm's memory.
type tables struct {
	memory, header []byte
	module         int
	funcs          [][]byte // in the order of the code
}

func findTables(memory []byte) (*tables, error) {
	start := bytes.Index(memory, []byte(tablesMagic))
	if start < 0 || bytes.Count(memory, []byte(tablesMagic)) > 1 {
		return nil, errors.New("the wasm's table of functions is not in the format that the rewrites know")
	}
	t := &tables{memory: memory, header: memory[start:]}
	pointers := binary.LittleEndian.AppendUint64(nil, uint64(start))
	t.module = bytes.Index(memory, binary.LittleEndian.AppendUint64(pointers, uint64(start+field(t.header, namesAt))))
	if t.module < 0 {
		return nil, errors.New("the wasm's description of itself is not in the format that the rewrites know")
	}
	const sizeOfEntry = 8
	index := t.header[field(t.header, funcsAt):]
	for i := range field(t.header, funcCountAt) {
		t.funcs = append(t.funcs, index[field(index, i*sizeOfEntry+4):])
	}
	return t, nil
}

// between returns the table that starts at one offset of the header, and ends at another.
func (t *tables) between(from, to int) []byte {
	return t.header[field(t.header, from):field(t.header, to)]
}

func (t *tables) nameOf(i int) string {
	name, _, _ := bytes.Cut(t.between(namesAt, unitsAt)[field(t.funcs[i], nameAt):], []byte{0})
	return string(name)
}

// calls starts those of each function. The runtime knows the counters of some that are written in assembly.
func (t *tables) calls(renumber bool) (all []calls) {
	for i, f := range t.funcs {
		all = append(all, calls{function: i, recovery: field(f, recoveryAt), renumbered: renumber && f[flagsAt]&asmFlag == 0})
	}
	return all
}

// dropDebug zeroes the names, files, lines and inlined calls of functions, and follows their new counters.
func (t *tables) dropDebug(calls []calls) error {
	t.dropNames()
	dropSteps(t.funcs, t.between(stepTablesAt, funcsAt), calls)
	dropBlobs(t.funcs, t.memory[field(t.memory, t.module+blobsAt):])
	clear(t.between(unitsAt, stepTablesAt)) // the files, which no function has any more
	return coarsenFinder(t.memory[field(t.memory, t.module+finderAt):], len(t.funcs))
}

// dropNames leaves only the prefix by which the runtime tells its own goroutines.
func (t *tables) dropNames() {
	const prefix = "runtime."
	for i, f := range t.funcs {
		name := t.nameOf(i)
		setField(f, nameAt, 0)
		if strings.HasPrefix(name, prefix) {
			setField(f, nameAt, 1)
		}
	}
	clear(t.between(namesAt, unitsAt))
	copy(t.between(namesAt, unitsAt)[1:], prefix)
}

// coarsenFinder rounds down the places at which the runtime starts to search for the function that
// holds an address. It searches forward from there, and runs of equal numbers compress.
func coarsenFinder(finder []byte, funcs int) error {
	const bucketSize, bucketsPerFunc, run = 20, 16, 32
	for bucket := range (funcs - 1) * bucketsPerFunc {
		i := bucket / bucketsPerFunc
		if field(finder, bucket*bucketSize) != i {
			return errors.New("the wasm's index of functions is not in the format that the rewrites know")
		}
		setField(finder, bucket*bucketSize, i-i%run)
	}
	return nil
}

func dropSteps(funcs [][]byte, tables []byte, calls []calls) {
	kept, offsets := []byte{0}, map[string]int{} // offset zero is no table, and equal ones are stored once
	for i, f := range funcs {
		keep := func(at, before int) {
			if field(f, at) == 0 {
				return
			}
			table := tables[field(f, at):]
			table = table[:tableSize(table)]
			if calls[i].old != nil {
				table = calls[i].renumberSteps(table, before)
			}
			if offsets[string(table)] == 0 {
				offsets[string(table)], kept = len(kept), append(kept, table...)
			}
			setField(f, at, offsets[string(table)])
		}
		keep(stackAt, 0)
		for j := range field(f, stepCountAt) {
			if j == stackMapSteps {
				keep(listsAt+4*j, 1)
			} else {
				setField(f, listsAt+4*j, 0)
			}
		}
		setField(f, recoveryAt, calls[i].recovery)
		for _, at := range []int{fileAt, lineAt, unitAt, startLineAt} {
			setField(f, at, 0)
		}
	}
	clear(tables)
	copy(tables[:len(kept):len(tables)], kept)
}

// tableSize measures a table of value and address steps, which a later value step of zero ends.
func tableSize(table []byte) int {
	rest := reader(table)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(table) - len(rest)
}

func dropBlobs(funcs [][]byte, blobs []byte) {
	needed := map[int]bool{} // by offset
	for _, f := range funcs {
		for kind := range int(f[blobCountAt]) {
			at := listsAt + 4*(field(f, stepCountAt)+kind)
			if offset := field(f, at); offset != noBlob {
				needed[offset] = needed[offset] || slices.Contains(neededBlobs, kind)
			}
			if !slices.Contains(neededBlobs, kind) {
				setField(f, at, noBlob)
			}
		}
	}
	offsets := slices.Sorted(maps.Keys(needed))
	for i, end := range offsets[1:] { // a blob runs up to the next
		if !needed[offsets[i]] {
			clear(blobs[offsets[i]:end])
		}
	}
}
