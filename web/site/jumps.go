//go:build !js

package site

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
)

// WebAssembly has no goto, so Go compiles every function as pieces in a row, inside one loop that
// starts with a table. To jump, a piece sets a program counter and goes round by the table:
//
//	loop { switch pc { case 0: piece; case 1: piece; ... pc = 7; continue ... } }
//
// The same table lets a goroutine resume after a call. But it makes every if and every turn of a
// loop an indirect jump, across which the browser keeps nothing in registers. This file turns those
// jumps into WebAssembly's own blocks and loops, and leaves the counter for resuming. The pieces
// themselves are copied as they are.

const (
	pcLocal  = 0 // a function's only parameter
	putAside = 1 // what it returns if its goroutine has been
)

// A piece is the code from one place that Go can jump to until the next.
type piece struct {
	code     []instruction
	start    int   // the least of Go's counters that names it
	counters []int // that lead to it in the end
	jumped   bool  // an earlier piece jumps to it
	alias    int   // if not zero, all it does is jump to this piece
	counted  bool  // it is reached by the counter: on resuming, or from outside its loop
	recovers bool  // it runs the deferred functions after a recovered panic
	loopEnd  int   // if later pieces jump back to it, one past the last of them
}

type function struct {
	pieces   []piece
	pieceAt  []int         // the number that Go gave each, by the counter
	placeOf  []int         // where a jump to each number leads
	checks   map[int]check // by the index of the function that reports them
	calls    *calls
	counters int  // that are in use
	looped   bool // the pieces are inside a loop

	out    []byte
	labels []label // the blocks and loops that are open in out
}

// A label leads to the start of a piece: a block ends just before it, or a loop starts with it.
type label struct {
	piece int
	loop  bool
}

// straighten rewrites the jumps of one function.
func straighten(all []instruction, checks map[int]check, calls *calls) []byte {
	table := slices.IndexFunc(all, func(i instruction) bool { return i.op() == opBrTable })
	if table < 0 {
		return slices.Concat(all...)
	}
	f := function{checks: checks, calls: calls}
	targets := reader(all[table][1:])
	for range targets.number() + 1 {
		f.pieceAt = append(f.pieceAt, targets.number())
	}
	f.pieces = make([]piece, slices.Max(f.pieceAt)+1)
	for pc, i := range slices.Backward(f.pieceAt) {
		f.pieces[i].start = pc
	}
	if calls.recovery > 0 { // which need not be the least of the piece's counters
		f.pieces[f.pieceAt[calls.recovery]].recovers = true
	}

	// Before the table come a block for each piece, and the instruction that reads the counter.
	head := table - 1 - len(f.pieces)
	if f.looped = head > 0 && all[head-1].op() == opLoop; f.looped {
		head--
	}
	tail := f.cut(all[table+2:])
	if f.looped {
		f.shareFailures()
	}
	for i := range f.pieces {
		p := &f.pieces[i]
		f.placeOf = append(f.placeOf, cmp.Or(p.alias, i))
		// A goroutine resumes at the start, after a call, or, when it recovers from a panic, at
		// the call that runs its deferred functions.
		p.counted = i == 0 || p.recovers || p.start > 0 && endsWithCall(f.pieces[i-1].code) && !isDeadEnd(p.code)
	}
	if f.looped {
		f.reorder()
	}
	f.numberCalls()
	f.findJumps()

	f.copy(all[:head])
	f.writeRow(0, len(f.pieces), false)
	f.copy(tail)
	return f.out
}

// cut shares code out among the pieces, and returns what follows them.
func (f *function) cut(code []instruction) []instruction {
	for i := range f.pieces {
		n := 0
		for depth := 0; depth > 0 || code[n].op() != opEnd; n++ {
			if code[n].opens() {
				depth++
			} else if code[n].op() == opEnd {
				depth--
			}
		}
		if f.pieces[i].code = code[:n]; f.looped || i+1 < len(f.pieces) {
			n++
		}
		code = code[n:]
	}
	return code
}

// jumpAt returns the piece that code jumps to, if it starts with a jump.
func (f *function) jumpAt(code []instruction) (to int, ok bool) {
	if len(code) < jumpLength || code[0].op() != opI32Const || !bytes.Equal(code[1], []byte{opLocalSet, pcLocal}) ||
		code[2].op() != opBr {
		return 0, false
	}
	if to = code[0].operand() - byNumber; to < 0 {
		to = f.pieceAt[min(code[0].operand(), len(f.pieceAt)-1)]
	}
	return f.placeOf[to], true
}

const jumpLength = 3

// targetsOf returns the pieces that one jumps to, in order.
func (f *function) targetsOf(from int) (targets []int) {
	code := f.pieces[from].code
	for k := range code {
		if to, ok := f.jumpAt(code[k:]); ok {
			targets = append(targets, to)
		}
	}
	slices.Sort(targets)
	return targets
}

// A counter of byNumber or more, which Go never uses, names a piece by its place in the row.
const byNumber = 1 << 16

func jumpTo(piece int) []instruction {
	return sequence{i32(byNumber + piece), set(pcLocal), {opBr, 0}}
}

func (f *function) findJumps() {
	type jump struct{ from, to int }
	var forward []jump
	for from := range f.pieces {
		for _, to := range f.targetsOf(from) {
			if to > from {
				f.pieces[to].jumped, forward = true, append(forward, jump{from, to})
			} else {
				f.pieces[to].loopEnd = from + 1
			}
		}
	}
	for i := len(f.pieces) - 1; i >= 0; i-- { // a loop takes in the whole of those that start in it
		for j := i + 1; j < f.pieces[i].loopEnd; j++ {
			f.pieces[i].loopEnd = max(f.pieces[i].loopEnd, f.pieces[j].loopEnd)
		}
	}
	for _, j := range forward {
		if f.entrance(j.from, j.to) != j.to {
			p := &f.pieces[j.to]
			if p.counted = true; p.counters == nil {
				p.counters, f.counters = []int{f.counters}, f.counters+1
			}
		}
	}
}

// A call ends with a branch that is taken if the goroutine is being put aside. Nothing else does.
func endsWithCall(code []instruction) bool { return len(code) > 0 && code[len(code)-1].op() == opBrIf }

// isDeadEnd reports whether code is what follows a call that never returns, such as a panic.
func isDeadEnd(code []instruction) bool {
	i := slices.IndexFunc(code, func(i instruction) bool { return i.op() != opNop })
	return i >= 0 && code[i].op() == opUnreachable
}

// isOver reports whether nothing runs on from the end of code.
func isOver(code []instruction) bool {
	return len(code) > 0 && slices.Contains([]byte{opBr, opReturn, opUnreachable}, code[len(code)-1].op())
}

// entrance returns the start of the outermost loop that a forward jump enters, or else its target.
func (f *function) entrance(from, to int) int {
	for i := from + 1; i < to; i++ {
		if f.pieces[i].loopEnd > to {
			return i
		}
	}
	return to
}

// writeRow writes the pieces from first up to end: a whole function, or the inside of a loop.
func (f *function) writeRow(first, end int, inLoop bool) {
	// The row is made of single pieces and inner loops. Each that can be jumped to needs a block.
	var starts []int
	counted := map[int]int{} // the start to go to, by the counter
	for i, next := first, 0; i < end; i = next {
		next = max(i+1, f.pieces[i].loopEnd)
		if i == first && inLoop {
			next = i + 1
		}
		starts = append(starts, i)
		for _, p := range f.pieces[i:next] {
			for k := 0; k < len(p.counters) && i > first; k++ {
				counted[p.counters[k]] = i
			}
		}
	}
	for _, i := range slices.Backward(starts) {
		if i > first && f.pieces[i].jumped || slices.Contains(slices.Collect(maps.Values(counted)), i) {
			f.open(opBlock, label{piece: i})
		}
	}
	if len(counted) > 0 {
		f.writeTable(counted)
	}

	for _, i := range starts {
		if n := len(f.labels); n > 0 && f.labels[n-1] == (label{piece: i}) {
			f.close()
		}
		if p := &f.pieces[i]; p.loopEnd == 0 || i == first && inLoop {
			f.writePiece(i)
		} else {
			f.open(opLoop, label{i, true})
			f.writeRow(i, p.loopEnd, true)
			f.close()
		}
	}
}

// writeTable sends the counter on to where it leads. It is zero except on the way to a counted piece.
func (f *function) writeTable(counted map[int]int) {
	f.out = append(f.out, opLocalGet, pcLocal)
	f.open(opIf, label{piece: -1})
	pcs := slices.Sorted(maps.Keys(counted))
	least, most := pcs[0], pcs[len(pcs)-1]
	f.copy(sequence{get(pcLocal), i32(least), {opI32Sub}})
	f.out = appendNumber(append(f.out, opBrTable), most+1-least)
	for pc := least; pc <= most+1; pc++ {
		depth := 0
		if start, ok := counted[pc]; ok {
			depth = f.depthOf(label{piece: start})
		}
		f.out = appendNumber(f.out, depth)
	}
	f.close()
}

func (f *function) writePiece(i int) {
	if f.pieces[i].counted && slices.ContainsFunc(f.pieces, func(p piece) bool { return p.loopEnd > i }) {
		f.out = append(f.out, opI32Const, 0, opLocalSet, pcLocal)
	}
	outer := len(f.labels)
	for code := f.pieces[i].code; len(code) > 0; code = code[1:] {
		next, own := code[0], len(f.labels)-outer
		to, jumps := f.jumpAt(code)
		onlyIf, jumpsIf := f.jumpAt(code[1:])
		switch {
		case next.op() == opIf && jumpsIf && code[4].op() == opEnd && f.entrance(i, onlyIf) == onlyIf:
			f.branch(opBrIf, label{onlyIf, onlyIf <= i})
			code = code[4:]
		case jumps:
			if f.entrance(i, to) != to {
				f.copy(sequence{i32(f.pieces[to].counters[0]), set(pcLocal)})
			}
			f.branch(opBr, label{f.entrance(i, to), to <= i})
			code = code[2:]
		case next.opens():
			f.out, f.labels = append(f.out, next...), append(f.labels, label{piece: -1})
		case next.op() == opEnd:
			f.close()
		case (next.op() == opBr || next.op() == opBrIf) && next.operand() >= own:
			// The only other way out of a piece is past all of them, to put the goroutine aside. A
			// call inside an if, which is for more stack or a nil pointer, always takes it.
			// Returning says so in the same bytes each time, which compress better than a branch.
			if own == 0 && next.op() == opBrIf {
				f.out = append(f.out, opIf, noResult, opI32Const, putAside, opReturn, opEnd)
			} else {
				f.out = append(f.out, opI32Const, putAside, opReturn)
			}
		case next.op() == opNop: // they only mark inlined calls
		default:
			f.out = append(f.out, next...)
		}
	}
}

func (f *function) copy(code []instruction) {
	for _, i := range code {
		f.out = append(f.out, i...)
	}
}

func (f *function) open(op byte, l label) {
	f.out, f.labels = append(f.out, op, noResult), append(f.labels, l)
}
func (f *function) close() { f.out, f.labels = append(f.out, opEnd), f.labels[:len(f.labels)-1] }

func (f *function) branch(op byte, to label) {
	f.out = appendNumber(append(f.out, op), f.depthOf(to))
}

func (f *function) depthOf(l label) int { return len(f.labels) - 1 - slices.Index(f.labels, l) }
