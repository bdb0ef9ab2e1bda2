//go:build !js

package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// goFunction is the type of all but a few functions that are written by hand. It has one parameter.
const goFunction = 0

// shrink makes a wasm from Go's linker faster, and smaller under gzip, by rewriting its code and
// its initial memory.
func shrink(wasm []byte, debug bool) (out []byte, err error) {
	defer func() { // the readers run off the end of a layout that they do not know
		if cause := recover(); cause != nil {
			out, err = nil, fmt.Errorf("the wasm is not laid out as the rewrites expect (%v)", cause)
		}
	}()
	m := readModule(slices.Clip(wasm))
	memory := readMemory(m.sections[dataSection])
	tables, err := findTables(memory)
	if err != nil {
		return nil, err
	}
	checks, unused, calls := map[int]check{}, map[int]bool{}, tables.calls(!debug)
	for i := 0; i < len(calls) && !debug; i++ {
		checks[m.imports+i], unused[i] = checkOf(tables.nameOf(i)), isDiagnostic(tables.nameOf(i))
	}
	m.rewriteCode(checks, unused, calls)
	if !debug {
		m.startWith(m.transposer(tables.dropDebug(calls)))
		m.sections[dataSection] = oneSegment(memory)
	}
	return m.write(), nil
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

func (m *module) rewriteCode(checks map[int]check, unused map[int]bool, calls []calls) {
	c := newConvention(m)
	for i, applies := range c.applies {
		b := &m.bodies[i]
		if !applies {
			c.bridge(b)
			continue
		}
		if unused[i] {
			b.code = slices.Concat(reload, sequence{{opUnreachable}, {opEnd}})
		}
		b.foldOffsets()
		b.code = decode(straighten(b.code, checks, &calls[i]))
		c.adopt(b, i)
		b.tidy()
	}
}

// readMemory lays the data segments out as they will be at the start.
func readMemory(section reader) (memory []byte) {
	for range section.number() {
		section.bytes(2) // memory 0, i32.const
		address := section.number()
		section.bytes(1) // end
		data := section.sized()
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
