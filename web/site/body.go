//go:build !js

package site

import (
	"fmt"
	"slices"
)

// A body is one function of a module.
type body struct {
	signature  int
	parameters int
	locals     []byte // the type of each, parameters first
	code       sequence
}

// declare writes the types of locals, in runs.
func declare(locals []byte) []byte {
	out := appendNumber(nil, len(slices.Compact(slices.Clone(locals))))
	for len(locals) > 0 {
		rest := locals
		for len(rest) > 0 && rest[0] == locals[0] {
			rest = rest[1:]
		}
		out, locals = append(appendNumber(out, len(locals)-len(rest)), locals[0]), rest
	}
	return out
}

// A sequence is some instructions in a row. In one that is looked for, an opcode alone stands for any operands.
type sequence []instruction

func (s sequence) startsWith(front sequence) bool {
	return len(s) >= len(front) && slices.EqualFunc(s[:len(front)], front, instruction.is)
}

// skip takes instructions off the front, if they are there.
func (s *sequence) skip(front ...instruction) bool {
	found := s.startsWith(front)
	if found {
		*s = (*s)[len(front):]
	}
	return found
}

// expect takes off instructions that must be there.
func (s *sequence) expect(front ...instruction) {
	if !s.startsWith(front) {
		panic(fmt.Sprintf("a call has %x in place of %x", (*s)[:len(front)], front))
	}
	*s = (*s)[len(front):]
}

func (s sequence) renumberLocals(number func(old int) int) {
	for k, i := range s {
		if i.usesLocal() {
			s[k] = withOperand(i.op(), number(i.operand()))
		}
	}
}
