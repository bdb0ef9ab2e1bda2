//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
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
	blobCountAt, listsAt             = 43, 44

	stackMapSteps = 1 // the one of a function's step tables (pcdata) that is needed
	noBlob        = 0xffffffff
)

// neededBlobs are the kinds of funcdata that stay: pointer maps, stack objects and open-coded defers.
var neededBlobs = []int{0, 1, 2, 4}

func field(b []byte, at int) int       { return int(binary.LittleEndian.Uint32(b[at:])) }
func setField(b []byte, at int, n int) { binary.LittleEndian.PutUint32(b[at:], uint32(n)) }

// dropDebugTables zeroes the names, files, lines and inlined calls of functions, in a wasm's memory.
// It returns the names, in the order of the code.
func dropDebugTables(memory []byte) (names []string, err error) {
	start := bytes.Index(memory, []byte(tablesMagic))
	if start < 0 || bytes.Count(memory, []byte(tablesMagic)) > 1 {
		return nil, errors.New("the wasm's table of functions is not in the format that the rewrites know")
	}
	header := memory[start:]
	pointers := binary.LittleEndian.AppendUint64(nil, uint64(start))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(pointers, uint64(start+field(header, namesAt))))
	if module < 0 {
		return nil, errors.New("the wasm's description of itself is not in the format that the rewrites know")
	}

	const sizeOfEntry = 8
	index, funcs := header[field(header, funcsAt):], make([][]byte, field(header, funcCountAt))
	for i := range funcs {
		funcs[i] = index[field(index, i*sizeOfEntry+4):]
	}
	names = dropNames(funcs, header[field(header, namesAt):field(header, unitsAt)])
	dropSteps(funcs, header[field(header, stepTablesAt):field(header, funcsAt)])
	dropBlobs(funcs, memory[field(memory, module+blobsAt):])
	clear(header[field(header, unitsAt):field(header, stepTablesAt)]) // the files, which no function has any more
	return names, coarsenFinder(memory[field(memory, module+finderAt):], len(funcs))
}

// dropNames leaves only the prefix by which the runtime tells its own goroutines.
func dropNames(funcs [][]byte, table []byte) (names []string) {
	const prefix = "runtime."
	for _, f := range funcs {
		name, _, _ := bytes.Cut(table[field(f, nameAt):], []byte{0})
		names = append(names, string(name))
		setField(f, nameAt, 0)
		if bytes.HasPrefix(name, []byte(prefix)) {
			setField(f, nameAt, 1)
		}
	}
	clear(table)
	copy(table[1:], prefix)
	return names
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

func dropSteps(funcs [][]byte, tables []byte) {
	// Equal tables are stored once, so copy out those that stay instead of erasing those that go.
	kept := make([]byte, len(tables))
	keep := func(offset int) {
		if offset != 0 {
			copy(kept[offset:], tables[offset:][:tableSize(tables[offset:])])
		}
	}
	for _, f := range funcs {
		keep(field(f, stackAt))
		for j := range field(f, stepCountAt) {
			if j == stackMapSteps {
				keep(field(f, listsAt+4*j))
			} else {
				setField(f, listsAt+4*j, 0)
			}
		}
		for _, at := range []int{fileAt, lineAt, unitAt, startLineAt} {
			setField(f, at, 0)
		}
	}
	copy(tables, kept)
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
