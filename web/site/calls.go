//go:build !js

package site

import (
	"encoding/binary"
	"slices"
)

// A call leaves a return address: the function's number, and a counter. By that the runtime looks up the frame's
// size and its pointers, and the function finds where to resume. Go advances the counter for every line, so the
// tables of all three are long and uneven. Counting only the calls, in the order of the code, makes them short
// and much alike.

const (
	firstFunction = 0x1000 // the number of the first in the code
	counterBits   = 16
)

// calls is what is known of the return addresses in one function.
type calls struct {
	function   int
	recovery   int   // the counter at which it resumes when it has recovered from a panic, or zero
	renumbered bool  // or else its counters are to stay as they are
	old        []int // what each new counter was
}

// number returns the counter that stands for an old one.
func (c *calls) number(old int) int {
	if !c.renumbered {
		return old
	}
	if len(c.old) == 0 {
		c.old = []int{0}
	}
	if old == 0 { // the start, where a function resumes once it has more stack
		return 0
	}
	c.old = append(c.old, old)
	return len(c.old) - 1
}

// numberCalls gives each piece the counters that lead to it.
func (f *function) numberCalls() {
	lead := func(old int) int {
		counter, p := f.calls.number(old), &f.pieces[f.placeOf[f.pieceAt[min(old, len(f.pieceAt)-1)]]]
		if p.counted && p.start == old || p.recovers && old == f.calls.recovery {
			p.counters = append(p.counters, counter)
		}
		f.counters = max(f.counters, counter+1)
		return counter
	}
	if !f.calls.renumbered {
		f.counters = len(f.pieceAt)
	}
	lead(0)
	first := (firstFunction + f.calls.function) << counterBits
	for _, p := range f.pieces {
		for k, next := range p.code {
			if k >= 2 && isPushed(p.code[k-2:]) && next.value()>>counterBits == first>>counterBits {
				p.code[k] = i64(first + lead(next.value()-first))
			}
		}
	}
	if !slices.ContainsFunc(f.pieces[1:], func(p piece) bool { return p.counters != nil }) &&
		slices.ContainsFunc(f.pieces[1:], func(p piece) bool { return p.counted && !p.recovers }) {
		panic("a function resumes after calls whose return addresses were not found")
	}
	if f.calls.recovery != 0 {
		f.calls.recovery, _ = lead(f.calls.recovery), lead(f.calls.recovery+1) // the runtime looks up both
	}
}

// isPushed reports whether the third instruction is a constant that is stored where Go's stack has just grown to.
func isPushed(code []instruction) bool {
	return len(code) > 3 && code[0].op() == opGlobalSet && code[0].operand() == stackGlobal && code[1].op() == opLocalGet &&
		code[2].op() == opI64Const && code[3].op() == opI64Store
}

// renumberSteps returns a table of steps for the new counters. The runtime looks some up one before the return address.
func (c *calls) renumberSteps(table []byte, before int) (renumbered []byte) {
	var values []int64
	rest := reader(table)
	for value := int64(-1); len(rest) > 0 && (rest[0] != 0 || values == nil); {
		step, size := binary.Varint(rest)
		rest.bytes(size)
		value += step
		values = append(values, slices.Repeat([]int64{value}, rest.number())...)
	}
	last, run := int64(-1), 0
	for counter := range c.old {
		at := func(counter int) int64 {
			return values[min(max(0, c.old[min(counter+before, len(c.old)-1)]-before), len(values)-1)]
		}
		if run++; counter+1 == len(c.old) || at(counter+1) != at(counter) {
			renumbered = appendNumber(binary.AppendVarint(renumbered, at(counter)-last), run)
			last, run = at(counter), 0
		}
	}
	return append(renumbered, 0)
}
