//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Ids of wasm sections. They come in this order, but for custom ones, which may be anywhere.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	codeSection     = 10
	dataSection     = 11
	customSection   = 0
)

const wasmHeader = "\x00asm\x01\x00\x00\x00"

// A module is a wasm that has been taken apart.
type module struct {
	sections   [dataSection + 1][]byte // by id
	custom     [][]byte
	signatures []signature
	imports    int // these functions are numbered before the others
	bodies     []body
}

// A signature lists the types that a function takes and gives.
type signature struct{ parameters, results []byte }

func readModule(wasm reader) *module {
	m := &module{}
	for wasm.bytes(len(wasmHeader)); len(wasm) > 0; {
		id, section := wasm.bytes(1)[0], wasm.sized()
		if id == customSection {
			m.custom = append(m.custom, section)
		} else {
			m.sections[id] = section
		}
	}
	types, imports := reader(m.sections[typeSection]), reader(m.sections[importSection])
	for range types.number() {
		types.bytes(1)
		m.signatures = append(m.signatures, signature{types.sized(), types.sized()})
	}
	m.imports = imports.number()

	functions, code := reader(m.sections[functionSection]), reader(m.sections[codeSection])
	functions.number()
	for range code.number() {
		b, rest := m.newBody(functions.number()), reader(code.sized())
		for range rest.number() {
			count := rest.number()
			b.locals = append(b.locals, bytes.Repeat(rest.bytes(1), count)...)
		}
		b.code = decode(rest)
		m.bodies = append(m.bodies, b)
	}
	return m
}

// newBody returns a function with no code, and no locals but its parameters.
func (m *module) newBody(signature int) body {
	parameters := m.signatures[signature].parameters
	return body{signature: signature, parameters: len(parameters), locals: slices.Clone(parameters)}
}

// addSignature returns its index.
func (m *module) addSignature(parameters []byte, results ...byte) int {
	m.signatures = append(m.signatures, signature{parameters, results})
	return len(m.signatures) - 1
}

// addFunction returns its index.
func (m *module) addFunction(b body) int {
	m.bodies = append(m.bodies, b)
	return m.imports + len(m.bodies) - 1
}

// startWith adds a function that runs as soon as the memory has its data.
func (m *module) startWith(b body) {
	if m.sections[startSection] != nil {
		panic("it has a start function already")
	}
	m.sections[startSection] = appendNumber(nil, m.addFunction(b))
}

func (m *module) write() []byte {
	types := appendNumber(nil, len(m.signatures))
	for _, s := range m.signatures {
		types = appendSized(appendSized(append(types, typeFunction), s.parameters), s.results)
	}
	functions, code := appendNumber(nil, len(m.bodies)), appendNumber(nil, len(m.bodies))
	for _, b := range m.bodies {
		functions = appendNumber(functions, b.signature)
		code = appendSized(code, append(declare(b.locals[b.parameters:]), slices.Concat(b.code...)...))
	}
	m.sections[typeSection], m.sections[functionSection], m.sections[codeSection] = types, functions, code

	wasm := []byte(wasmHeader)
	for id, section := range m.sections {
		if section != nil {
			wasm = appendSection(wasm, byte(id), section)
		}
	}
	for _, section := range m.custom {
		wasm = appendSection(wasm, customSection, section)
	}
	return wasm
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSection(wasm []byte, id byte, body []byte) []byte {
	return appendSized(append(wasm, id), body)
}

func appendSized(out, data []byte) []byte {
	return append(appendNumber(out, len(data)), data...)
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

// sized takes a length, and that many bytes.
func (r *reader) sized() []byte { return r.bytes(r.number()) }
