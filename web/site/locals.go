//go:build !js

package site

import (
	"cmp"
	"slices"
)

// Go treats locals as a machine's registers, and passes most values through one. Their numbers are nearly random, and
// so a large part of the compressed code. This file works a value out where it is first used, and then drops each write to
// a local that nothing reads.

// tidy makes a function's code shorter. Each step leaves more for the others, but little after two rounds.
func (b *body) tidy() {
	b.simplify()
	for range 2 {
		b.sink()
		b.dropDeadWrites()
		b.simplify()
	}
	b.dropUnusedLocals()
}

// dropUnusedLocals also sorts the rest by type.
func (b *body) dropUnusedLocals() {
	used := make([]bool, len(b.locals))
	for _, i := range b.code {
		if i.usesLocal() {
			used[i.operand()] = true
		}
	}
	var kept []int
	for local := range b.locals {
		if used[local] || local < b.parameters {
			kept = append(kept, local)
		}
	}
	slices.SortStableFunc(kept[b.parameters:], func(x, y int) int { return cmp.Compare(b.locals[y], b.locals[x]) })
	numbers, types := make([]int, len(b.locals)), make([]byte, len(kept))
	for number, local := range kept {
		numbers[local], types[number] = number, b.locals[local]
	}
	b.locals = types
	b.code.renumberLocals(func(local int) int { return numbers[local] })
}

// sink moves the code that makes a local's value down to the first that reads it, where nothing between can tell.
func (b *body) sink() {
	out := b.code[:0]
	for _, next := range b.code {
		if next.op() == opLocalGet {
			if start, end, ok := out.movableWrite(next.operand()); ok {
				moved := slices.Clone(out[start:end])
				out, next = append(slices.Delete(out, start, end+1), moved...), tee(next.operand())
			}
		}
		out = append(out, next)
	}
	b.code = out
}

// movableWrite finds the last write to a local, and the start of what it writes, if both could come after all the rest.
func (s sequence) movableWrite(local int) (start, end int, ok bool) {
	const reach = 80 // instructions
	for end = len(s) - 1; end >= 0 && !(s[end].usesLocal() && s[end].operand() == local); end-- {
		if _, _, plain := s[end].effect(); !plain || len(s)-end > reach {
			return 0, 0, false
		}
	}
	if end < 0 || s[end].op() != opLocalSet {
		return 0, 0, false
	}
	start = s.startOfValue(end)
	if start < 0 {
		return end, end, end == len(s)-1
	}
	for moved := start; moved < end; moved++ {
		for passed := end + 1; passed < len(s); passed++ {
			if s.conflict(moved, passed) {
				return 0, 0, false
			}
		}
	}
	return start, end, true
}

// startOfValue returns where the code starts that leaves the value on top of the stack before an instruction. It is
// negative unless all that code is plain and gives values.
func (s sequence) startOfValue(before int) int {
	for wanted := 1; wanted > 0; {
		if before--; before < 0 {
			return -1
		}
		takes, gives, plain := s[before].effect()
		if !plain || gives == 0 {
			return -1
		}
		wanted += takes - gives
	}
	return before
}

// conflict reports whether the order of two plain instructions matters. The first is not a store.
func (s sequence) conflict(first, second int) bool {
	a, b := s[first], s[second]
	if a.usesLocal() && b.usesLocal() {
		return a.operand() == b.operand() && (a.op() != opLocalGet || b.op() != opLocalGet)
	}
	if !a.isAccess() || !b.isStore() {
		return false
	}
	// Two places in the frame are apart if their offsets are. Any other pointer may lead anywhere.
	value := s.startOfValue(second)
	if value < 1 || !s[first-1].is(getStack) || !s[value-1].is(getStack) {
		return true
	}
	return a.offset() < b.offset()+b.width() && b.offset() < a.offset()+a.width()
}

// A localSet has a bit for each of the first locals. Any beyond those are in every set.
type localSet uint64

func (s localSet) has(local int) bool { return local >= 64 || s&(1<<local) != 0 }

// liveness returns, for each instruction, the locals that may be read after it before they are written.
func (s sequence) liveness() []localSet {
	after := make([]localSet, len(s))
	// A branch leads to the end of a block, or to the start of a loop, which a pass backwards meets too late.
	atLoop := map[int]localSet{} // by its end
	loops := s.loopEnds()
	type label struct {
		end  int
		live localSet
	}
	for again := true; again; {
		again = false
		var labels []label
		var live localSet
		target := func(depth int) localSet { return labels[len(labels)-1-depth].live }
		for k, i := range slices.Backward(s) {
			after[k] = live
			switch i.op() {
			case opEnd:
				if labels = append(labels, label{k, live}); loops[k] {
					labels[len(labels)-1].live = atLoop[k]
				}
			case opBlock, opIf, opLoop:
				l := labels[len(labels)-1]
				if labels = labels[:len(labels)-1]; i.op() == opIf {
					live |= l.live
				} else if i.op() == opLoop && live != l.live {
					atLoop[l.end], again = live, true
				}
			case opElse:
				panic("a function has an else")
			case opBr:
				live = target(i.operand())
			case opBrIf:
				live |= target(i.operand())
			case opBrTable:
				live = 0
				depths := reader(i[1:])
				for range depths.number() + 1 {
					live |= target(depths.number())
				}
			case opReturn, opUnreachable:
				live = 0
			case opLocalGet:
				live |= 1 << i.operand()
			case opLocalSet, opLocalTee:
				live &^= 1 << i.operand()
			}
		}
	}
	return after
}

// loopEnds marks each instruction that ends a loop.
func (s sequence) loopEnds() []bool {
	ends, open := make([]bool, len(s)), []byte{opBlock}
	for k, i := range s {
		if i.opens() {
			open = append(open, i.op())
		} else if i.op() == opEnd {
			ends[k], open = open[len(open)-1] == opLoop, open[:len(open)-1]
		}
	}
	return ends
}

// dropDeadWrites drops the writes that nothing reads, with the code that made their values if it does nothing else.
func (b *body) dropDeadWrites() {
	live, out := b.code.liveness(), make(sequence, 0, len(b.code))
	for k, next := range b.code {
		writes := next.op() == opLocalSet || next.op() == opLocalTee
		// A local that is given its own value has not been written.
		if !writes || live[k].has(next.operand()) && !out[len(out)-1].gives(next.operand()) {
			out = append(out, next)
		} else if next.op() == opLocalSet {
			out = out.discard()
		}
	}
	b.code = out
}

// gives reports whether an instruction leaves a local's value on the stack.
func (i instruction) gives(local int) bool {
	return (i.op() == opLocalGet || i.op() == opLocalTee) && i.operand() == local
}

// discard appends what drops the value on top of the stack, or takes back the code that made it.
func (s sequence) discard() sequence {
	last := len(s) - 1
	takes, gives, plain := s[last].effect()
	switch {
	case !plain || gives == 0:
		return append(s, instruction{opDrop})
	case s[last].op() == opLocalTee:
		return append(s[:last], set(s[last].operand()))
	}
	s = s[:last]
	for range takes {
		s = s.discard()
	}
	return s
}
