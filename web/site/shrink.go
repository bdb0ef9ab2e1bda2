//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Ids of wasm sections.
const (
	customSection = 0
	dataSection   = 11
	codeSection   = 10
)

// shrink makes a wasm from Go's linker faster, and smaller under gzip, by rewriting its jumps and
// its initial memory.
func shrink(wasm []byte) ([]byte, error) {
	const headerSize = 8
	out, rest := slices.Clone(wasm[:headerSize]), reader(wasm[headerSize:])
	for len(rest) > 0 {
		id := rest.bytes(1)[0]
		body := rest.bytes(rest.number())
		if id == codeSection {
			body = straighten(body)
		}
		if id == dataSection {
			memory := readMemory(body)
			if err := dropDebugTables(memory); err != nil {
				return nil, err
			}
			body = oneSegment(memory)
		}
		out = appendSection(out, id, body)
	}
	return out, nil
}

// readMemory lays the data segments out as they will be at the start.
func readMemory(section reader) (memory []byte) {
	for range section.number() {
		section.bytes(2) // memory 0, i32.const
		address := section.number()
		section.bytes(1) // end
		data := section.bytes(section.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory
}

// oneSegment writes memory in one piece. The linker cuts it at every run of zeros, into tens of
// thousands of segments whose addresses do not compress, while the zeros would.
func oneSegment(memory []byte) []byte {
	const segments, memoryIndex, address = 1, 0, 0
	return appendSized([]byte{segments, memoryIndex, opI32Const, address, opEnd}, memory)
}

// dropDebugTables zeroes the tables that give each instruction's file, line and live arguments,
// which only the stack trace of a fatal error reads, and the one for preemption by signal, which
// wasm does not have. A trace still names the functions. The layouts are those of pcHeader, functab
// and _func in the runtime of the toolchain in simd.env.
func dropDebugTables(memory []byte) error {
	const (
		magic                                     = "\xf1\xff\xff\xff\x00\x00\x01\x08"
		funcCountAt, tablesAt, funcsAt            = 8, 56, 64 // in pcHeader
		stackAt, fileAt, lineAt, extraCountAt     = 16, 20, 24, 28
		startLineAt, extrasAt, sizeOfFunctabEntry = 36, 44, 8
		unsafePoints, liveArguments               = 0, 3 // among the extras, which the runtime calls pcdata
	)
	start := bytes.Index(memory, []byte(magic))
	if start < 0 || bytes.Count(memory, []byte(magic)) > 1 {
		return errors.New("the wasm's table of functions is not in the format that shrink knows")
	}
	field := func(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
	header := memory[start:]
	tables, funcs := header[field(header, tablesAt):field(header, funcsAt)], header[field(header, funcsAt):]

	// Equal tables are stored once, so copy out those that stay instead of erasing those that go.
	kept := make([]byte, len(tables))
	keep := func(offset int) {
		if offset != 0 {
			copy(kept[offset:], tables[offset:][:tableSize(tables[offset:])])
		}
	}
	for i := range field(header, funcCountAt) {
		f := funcs[field(funcs, i*sizeOfFunctabEntry+4):]
		keep(field(f, stackAt))
		for j := range field(f, extraCountAt) {
			if at := extrasAt + 4*j; j == unsafePoints || j == liveArguments {
				clear(f[at : at+4])
			} else {
				keep(field(f, at))
			}
		}
		for _, at := range []int{fileAt, lineAt, startLineAt} {
			clear(f[at : at+4])
		}
	}
	copy(tables, kept)
	return nil
}

// tableSize measures a table of value and address steps, which a later value step of zero ends.
func tableSize(table []byte) int {
	rest := reader(table)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(table) - len(rest)
}

// appendNotice adds named text in a section that a wasm runtime passes over.
func appendNotice(wasm []byte, name string, text []byte) []byte {
	return appendSection(slices.Clip(wasm), customSection, append(appendSized(nil, []byte(name)), text...))
}

func appendSection(wasm []byte, id byte, body []byte) []byte {
	return appendSized(append(wasm, id), body)
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// reader takes values off the front of the linker's output, which it trusts.
type reader []byte

func (r *reader) bytes(n int) []byte {
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(*r)
	r.bytes(size)
	return int(n)
}
