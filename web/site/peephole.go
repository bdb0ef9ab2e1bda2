//go:build !js

package site

import "slices"

// Go holds every integer, pointer and condition in 64 bits, and converts it at each use. This file replaces a few
// instructions in a row by fewer that give the same value.

// A rule replaces some instructions by what a function makes of them.
type rule struct {
	from sequence
	to   func(found sequence) sequence
}

func always(to ...instruction) func(sequence) sequence { return func(sequence) sequence { return to } }

// as gives the first instruction, which is a load or a store, another opcode and alignment, and drops the rest.
func as(op, alignment byte, then ...instruction) func(sequence) sequence {
	return func(s sequence) sequence {
		return append(sequence{slices.Concat(instruction{op, alignment}, s[0][2:])}, then...)
	}
}

func first(s sequence) sequence { return s[:1] }

var rules = func() (byLast [256][]rule) {
	wrap, extend, not, isZero := instruction{opWrap}, instruction{opExtend}, instruction{opI32Eqz}, instruction{opI64Eqz}
	add, and, number := instruction{opI64Add}, instruction{opI64And}, instruction{opI64Const}
	all := []rule{
		{sequence{extend, wrap}, always()},
		{sequence{extend, isZero}, always(not)},
		{sequence{i64(0), add}, always()},
		{sequence{number, wrap}, func(s sequence) sequence { return sequence{i32(s[0].value())} }},
		{sequence{number, {opExtend32S}}, func(s sequence) sequence { return sequence{i64(int(int32(s[0].value())))} }},
		{sequence{extend, number, add, wrap}, func(s sequence) sequence { return sequence{i32(s[1].value()), {opI32Add}} }},
		{sequence{{opI32Const}, {opI32Add}, {opI32Const}, {opI32Add}}, func(s sequence) sequence { return sequence{i32(s[0].value() + s[2].value()), s[1]} }},

		{sequence{{opI64Load}, wrap}, as(opI32Load, 2)},
		{sequence{{opI64Load8U}, wrap}, as(opI32Load8U, 0)},
		{sequence{{opI64Load8U}, i64(1<<8 - 1), and}, first},
		{sequence{{opI64Load32U}, i64(1<<32 - 1), and}, first},
		{sequence{{opI64Load32S}, i64(1<<32 - 1), and}, as(opI64Load32U, 2)},
		{sequence{{opI64Load32S}, {opExtend32S}}, first},

		{sequence{not, not, {opBrIf}}, func(s sequence) sequence { return s[2:] }},
		{sequence{not, not, not}, first},
	}
	// Integers are equal, less or greater, or else the opposite. Floats may be neither, unless the question is equality.
	for _, pair := range [][2]byte{{0x51, 0x52}, {0x53, 0x59}, {0x54, 0x5a}, {0x55, 0x57}, {0x56, 0x58}, {0x5b, 0x5c}, {0x61, 0x62}} {
		all = append(all, rule{sequence{{pair[0]}, not}, always(instruction{pair[1]})}, rule{sequence{{pair[1]}, not}, always(instruction{pair[0]})})
	}
	for _, r := range all {
		last := r.from[len(r.from)-1].op()
		byLast[last] = append(byLast[last], r)
	}
	return byLast
}()

// with appends an instruction, and applies the rules to what that ends.
func (s sequence) with(next instruction) sequence {
	s = append(s, next)
	for _, r := range rules[next.op()] {
		if start := len(s) - len(r.from); start >= 0 && s[start:].startsWith(r.from) {
			to := slices.Clone(r.to(s[start:]))
			s = s[:start]
			for _, i := range to {
				s = s.with(i)
			}
			break
		}
	}
	return s
}

func (b *body) simplify() {
	out := b.code[:0]
	for _, next := range b.code {
		out = out.with(next)
	}
	b.code = out
}
