//go:build !js

package site

import (
	"cmp"
	"slices"
)

// Go lays a loop out with its test in the middle, and enters it by a jump to there. A WebAssembly
// loop can be entered only at its top, so each turn would have to ask the counter where to go on.
// In reverse postorder a piece comes after those that lead to it, unless that closes a loop, and
// then every loop starts where it is entered.

// reorder puts the pieces in reverse postorder, and drops those that nothing reaches.
func (f *function) reorder() {
	for i := range f.pieces {
		p := &f.pieces[i]
		if !isOver(p.code) && i+1 < len(f.pieces) {
			p.code = slices.Concat(p.code, jumpTo(i+1))
		}
	}

	seen := make([]bool, len(f.pieces))
	var visit func(i int, after []int) []int
	visit = func(i int, after []int) []int {
		if seen[i] {
			return after
		}
		seen[i] = true
		// What is visited first comes last, and Go has put the way out of a loop after its body.
		for _, to := range slices.Backward(f.targetsOf(i)) {
			after = visit(to, after)
		}
		return append(after, i)
	}
	var order []int
	for i := range f.pieces {
		if i == 0 || f.pieces[i].recovers {
			reached := visit(i, nil)
			slices.Reverse(reached)
			order = append(order, reached...)
		}
	}

	pieces, places := make([]piece, len(order)), make([]int, len(f.pieces))
	for place, i := range order {
		pieces[place], places[i] = f.pieces[i], place
	}
	for i, p := range f.pieces {
		f.placeOf[i] = places[cmp.Or(p.alias, i)]
	}
	f.pieces = pieces
	for i := range pieces {
		code := pieces[i].code
		last := max(0, len(code)-jumpLength)
		if to, ok := f.jumpAt(code[last:]); ok && to == i+1 {
			pieces[i].code = code[:last]
		}
	}
}
