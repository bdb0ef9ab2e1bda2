//go:build !js

package site

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Ids of wasm sections.
const (
	customSection   = 0
	typeSection     = 1
	dataSection     = 11
	importSection   = 2
	functionSection = 3
	codeSection     = 10
)

// goFunction is the type of all but a few functions that are written by hand. It has one parameter.
const goFunction = 0

// shrink makes a wasm from Go's linker faster, and smaller under gzip, by rewriting its jumps and
// its initial memory.
func shrink(wasm []byte, debug bool) (out []byte, err error) {
	defer func() { // the readers run off the end of a layout that they do not know
		if cause := recover(); cause != nil {
			out, err = nil, fmt.Errorf("the wasm is not laid out as the rewrites expect (%v)", cause)
		}
	}()
	wasm = slices.Clip(wasm)

	const headerSize = 8
	var ids []byte
	var bodies [][]byte
	for rest := reader(wasm[headerSize:]); len(rest) > 0; {
		ids = append(ids, rest.bytes(1)[0])
		bodies = append(bodies, rest.bytes(rest.number()))
	}
	section := func(id byte) *[]byte { return &bodies[slices.Index(ids, id)] }

	memory, imports := readMemory(*section(dataSection)), reader(*section(importSection))
	tables, err := findTables(memory)
	if err != nil {
		return nil, err
	}
	checks, unused, first := map[int]check{}, map[int]bool{}, imports.number() // imported functions are numbered before the others
	calls := tables.calls(!debug)
	for i := 0; i < len(calls) && !debug; i++ {
		checks[first+i], unused[i] = checkOf(tables.nameOf(i)), isDiagnostic(tables.nameOf(i))
	}
	types := reader(*section(typeSection))
	functions, signatures := readBodies(types, *section(functionSection), *section(codeSection)), types.number()
	functions = rewriteCode(functions, first, signatures, checks, unused, calls)
	*section(typeSection) = slices.Concat(binary.AppendUvarint(nil, uint64(signatures+2)), types, ourSignature, entrySignature)
	*section(functionSection), *section(codeSection) = writeBodies(functions)
	if !debug {
		if err := tables.dropDebug(calls); err != nil {
			return nil, err
		}
		*section(dataSection) = oneSegment(memory)
	}

	out = slices.Clone(wasm[:headerSize])
	for i, id := range ids {
		out = appendSection(out, id, bodies[i])
	}
	return out, nil
}

// isDiagnostic reports whether a function is only for a tool that nothing here can start, or for
// printing the state after a fatal error. The linker keeps them in every program.
func isDiagnostic(name string) bool {
	return diagnostics.MatchString(name) && name != "runtime.traceLocker.ok"
}

var diagnostics = regexp.MustCompile(`^runtime\.(` + strings.Join([]string{
	// The execution tracer and the profilers.
	`\(?\*?trace[A-Z]\w*\)?\.`, `trace(Advance|Stack|ReadCPU|SyncBatch|Register)`, `makeTraceFrame`, `dump\w+Rec`,
	`\(\*profBuf\)`, `doRecordGoroutineProfile`, `findGoroutineLeaks`,
	// What GODEBUG, package synctest, cgo and plugins turn on.
	`schedtrace`, `printScavTrace`, `checkFinalizersAndCleanups`, `(set|run|start|end)Checkmark`,
	`\(\*synctestBubble\)`, `expandCgoFrames`, `print(One)?CgoTraceback`, `typesEqual`,
	// Last words.
	`traceback([12]|Hexdump|someothers)`, `print(Args|Ancestor|createdby)`, `goroutineheader`,
	`\(\*hexdumper\)`, `hexdumpWords`, `gcDumpObject`, `dumpgstatus`,
}, "|") + `)`)

// rewriteCode returns the functions of a module rewritten, with one more. Their new signatures follow those it has.
func rewriteCode(bodies []body, imports, signatures int, checks map[int]check, unused map[int]bool, calls []calls) []body {
	c := convention{imports: imports, signature: signatures}
	for _, b := range bodies {
		c.applies = append(c.applies, b.followsGo())
	}
	for i := range bodies {
		b := &bodies[i]
		if !c.applies[i] {
			c.bridge(b)
			continue
		}
		if unused[i] {
			b.code = append(slices.Clone(reload), instruction{opUnreachable}, instruction{opEnd})
		}
		b.foldOffsets()
		b.code = decode(straighten(b.code, checks, &calls[i]))
		c.adopt(b, i)
		b.tidy()
	}
	return append(bodies, c.entry())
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
