//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

// Go keeps tables about every function. The collector and panics need a few of them. The rest only
// make the stack trace of a fatal error readable, and they are a sixth of the download. The
// layouts are those of pcHeader, moduledata and _func in the runtime of knownGo.
const (
	tablesMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	funcCountAt, headerNamesAt = 8, 32 // in pcHeader

	namesAt, stepsAt, recordsAt, indexAt, finderAt, blobsAt = 8, 80, 104, 128, 152, 344 // in moduledata

	entryAt, nameAt, argsAt, recoveryAt, stackAt       = 0, 4, 8, 12, 16 // in _func, a function's record
	stepCountAt, kindAt, flagsAt, blobCountAt, listsAt = 28, 40, 41, 43, 44

	asmFlag        = 4
	indexEntrySize = 8
	noBlob         = 0xffffffff

	// Of a function's tables of steps (pcdata) only that of its stack maps is needed. Of its blobs (funcdata), the
	// pointer maps, stack objects and open-coded defers are: the first five, but for that of inlined calls.
	stackMapSteps, inlinedBlob = 1, 3
	keptSteps, keptBlobs       = 2, 5
	recordSize                 = listsAt + 4*(keptSteps+keptBlobs)
)

func field(b []byte, at int) int       { return int(binary.LittleEndian.Uint32(b[at:])) }
func setField(b []byte, at int, n int) { binary.LittleEndian.PutUint32(b[at:], uint32(n)) }

// tables are those in a wasm's memory.
type tables struct {
	memory, module []byte
	funcs          [][]byte // the record of each, in the order of the code
}

func findTables(memory []byte) (*tables, error) {
	start := bytes.Index(memory, []byte(tablesMagic))
	if start < 0 || bytes.Count(memory, []byte(tablesMagic)) > 1 {
		return nil, errors.New("the wasm's table of functions is not in the format that the rewrites know")
	}
	header, pointers := memory[start:], binary.LittleEndian.AppendUint64(nil, uint64(start))
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(pointers, uint64(start+field(header, headerNamesAt))))
	if module < 0 {
		return nil, errors.New("the wasm's description of itself is not in the format that the rewrites know")
	}
	t := &tables{memory: memory, module: memory[module:]}
	for i := range field(header, funcCountAt) {
		t.funcs = append(t.funcs, t.between(recordsAt, blobsAt)[field(t.between(indexAt, blobsAt), i*indexEntrySize+4):])
	}
	return t, nil
}

// between returns the memory from one address in moduledata up to another.
func (t *tables) between(from, to int) []byte {
	return slices.Clip(t.memory[field(t.module, from):field(t.module, to)])
}

func (t *tables) nameOf(i int) string {
	name, _, _ := bytes.Cut(t.between(namesAt, stepsAt)[field(t.funcs[i], nameAt):], []byte{0})
	return string(name)
}

// calls starts those of each function. The runtime knows the counters of some that are written in assembly.
func (t *tables) calls(renumber bool) (all []calls) {
	for i, f := range t.funcs {
		all = append(all, calls{function: i, recovery: field(f, recoveryAt), renumbered: renumber && f[flagsAt]&asmFlag == 0})
	}
	return all
}

// Of all names, only the prefix is left by which the runtime tells its own goroutines.
const runtimePrefix = "runtime."

// dropDebug writes the tables again without names, files, lines and inlined calls, for the functions' new counters.
// It returns the two that must be put in their places when the wasm starts.
func (t *tables) dropDebug(calls []calls) []matrix {
	steps, blobs := pool{[]byte{0}, map[string]int{}}, pool{nil, map[string]int{}} // offset zero is no table of steps
	index := slices.Clone(t.between(indexAt, blobsAt)[:(len(t.funcs)+1)*indexEntrySize])
	records := make([]byte, len(t.funcs)*recordSize)
	starts := t.blobStarts()
	for i, old := range t.funcs {
		setField(index, i*indexEntrySize+4, len(index)+i*recordSize)
		record := records[i*recordSize:]
		for _, at := range []int{entryAt, argsAt, kindAt} {
			setField(record, at, field(old, at))
		}
		if strings.HasPrefix(t.nameOf(i), runtimePrefix) {
			setField(record, nameAt, 1)
		}
		setField(record, recoveryAt, calls[i].recovery)

		setField(record, stepCountAt, keptSteps)
		setField(record, stackAt, t.keepSteps(&steps, field(old, stackAt), &calls[i], 0))
		if at := listsAt + 4*stackMapSteps; field(old, stepCountAt) > stackMapSteps {
			setField(record, at, t.keepSteps(&steps, field(old, at), &calls[i], 1))
		}

		record[blobCountAt] = keptBlobs
		for kind := range keptBlobs {
			offset := blobOf(old, kind)
			if kind == inlinedBlob {
				offset = noBlob
			} else if offset != noBlob {
				next, _ := slices.BinarySearch(starts, offset+1) // a blob runs up to the next
				offset = blobs.add(t.between(blobsAt, finderAt)[offset:starts[next]])
			}
			setField(record, listsAt+4*(keptSteps+kind), offset)
		}
	}

	// The index and the records will be where they were, and may run on over the old blobs. The rest goes before them.
	at, end := field(t.module, namesAt), field(t.module, indexAt)
	if field(t.module, recordsAt) != end || len(index)+len(records) > len(t.between(indexAt, finderAt)) {
		panic("the functions' records have no room")
	}
	clear(t.between(namesAt, finderAt))
	place := func(data []byte) (address int) {
		address = at
		at += copy(t.memory[at:at+len(data):end], data)
		return address
	}
	place([]byte("\x00" + runtimePrefix + "\x00"))
	t.setSlice(stepsAt, place(steps.data), len(steps.data))
	t.setSlice(recordsAt, end, len(index)+len(records))
	setField(t.module, blobsAt, place(blobs.data))
	coarsenFinder(t.memory[field(t.module, finderAt):], len(t.funcs))
	return []matrix{
		{from: place(byColumns(index, indexEntrySize)), to: end, size: len(index), width: indexEntrySize},
		{from: place(byColumns(records, recordSize)), to: end + len(index), size: len(records), width: recordSize},
	}
}

// setSlice writes the address, the length and the capacity of one in moduledata.
func (t *tables) setSlice(at, address, length int) {
	for i, n := range []int{address, length, length} {
		setField(t.module, at+8*i, n)
	}
}

// A pool holds runs of bytes, and equal ones only once.
type pool struct {
	data    []byte
	offsets map[string]int
}

func (p *pool) add(run []byte) (offset int) {
	offset, ok := p.offsets[string(run)]
	if !ok {
		offset, p.data = len(p.data), append(p.data, run...)
		p.offsets[string(run)] = offset
	}
	return offset
}

// keepSteps adds a table of steps to a pool, for a function's new counters, and returns its new offset.
func (t *tables) keepSteps(kept *pool, offset int, calls *calls, before int) int {
	if offset == 0 {
		return 0
	}
	table := t.between(stepsAt, recordsAt)[offset:]
	if table = table[:tableSize(table)]; calls.old != nil {
		table = calls.renumberSteps(table, before)
	}
	return kept.add(table)
}

// blobOf returns the offset of a function's blob of one kind.
func blobOf(record []byte, kind int) int {
	if kind >= int(record[blobCountAt]) {
		return noBlob
	}
	return field(record, listsAt+4*(field(record, stepCountAt)+kind))
}

// blobStarts returns, in order, the offsets of all blobs and of their end.
func (t *tables) blobStarts() []int {
	starts := []int{len(t.between(blobsAt, finderAt))}
	for _, record := range t.funcs {
		for kind := range int(record[blobCountAt]) {
			starts = append(starts, blobOf(record, kind))
		}
	}
	slices.Sort(starts)
	return starts
}

// coarsenFinder rounds down the places at which the runtime starts to search for the function that
// holds an address. It searches forward from there, and runs of equal numbers compress.
func coarsenFinder(finder []byte, funcs int) {
	const bucketSize, bucketsPerFunc, run = 20, 16, 32
	for bucket := range (funcs - 1) * bucketsPerFunc {
		i := bucket / bucketsPerFunc
		if field(finder, bucket*bucketSize) != i {
			panic("the index of functions has a new format")
		}
		setField(finder, bucket*bucketSize, i-i%run)
	}
}

// tableSize measures a table of value and address steps, which a later value step of zero ends.
func tableSize(table []byte) int {
	rest := reader(table)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(table) - len(rest)
}
