//go:build !js

package site

import (
	"slices"
)

// An instruction that loads or stores can add a field's offset to its address for nothing. Go uses that
// only for integers. For a float or a vector it works out each address first, and keeps it in a local of
// its own, until the browser has no registers left. This file follows each address back to its pointer.

// A folder reads the instructions of one function, and knows which made each value on the stack.
type folder struct {
	code     []instruction // nil where one has been dropped
	before   []instruction // what is put in front of each
	operands [][]int       // of each: the instructions that made them
	stack    []int
	sums     map[int]int // for a local that is known to hold a sum, the instruction that added it up
	bases    map[int]int // for such a local, a new one for the pointer that was added to
	locals   int
	ifs      int // that are open
}

// foldOffsets moves offsets into the instructions that use them.
func (b *body) foldOffsets() {
	code, locals := b.code, len(b.locals)
	f := folder{code: code, before: make([]instruction, len(code)), operands: make([][]int, len(code)), sums: map[int]int{}, bases: map[int]int{}, locals: locals}
	for i := range code {
		f.read(i)
	}
	b.code = make(sequence, 0, len(code))
	for i := range code {
		for _, next := range [...]instruction{f.before[i], f.code[i]} {
			if next != nil {
				b.code = append(b.code, next)
			}
		}
	}
	b.locals = append(b.locals, slices.Repeat([]byte{typeI64}, len(f.bases))...)
}

func (f *folder) read(i int) {
	next := f.code[i]
	takes, gives, known := next.effect()
	switch {
	case next.op() == opIf:
		f.ifs++
	case next.op() == opEnd && f.ifs > 0:
		f.ifs--
	case next.op() == opEnd || next.op() == opLoop: // other ways lead here
		clear(f.sums)
	case next.op() == opLocalSet || next.op() == opLocalTee:
		delete(f.sums, next.operand())
	}
	if !known || takes > len(f.stack) {
		f.stack = f.stack[:0]
		return
	}
	operands := slices.Clone(f.stack[len(f.stack)-takes:])
	f.operands[i], f.stack = operands, append(f.stack[:len(f.stack)-takes], slices.Repeat([]int{i}, gives)...)
	switch {
	case next.isAccess():
		f.fold(i)
	case next.op() == opWrap && f.code[operands[0]].op() == opExtend:
		f.code[i], f.code[operands[0]], f.stack[len(f.stack)-1] = nil, nil, f.operands[operands[0]][0]
	case next.op() == opLocalGet:
		if sum, ok := f.sums[next.operand()]; ok {
			f.operands[i] = []int{sum}
		}
	case (next.op() == opLocalSet || next.op() == opLocalTee) && f.ifs == 0 && f.isOffset(operands[0]):
		f.sums[next.operand()] = operands[0]
	}
}

// isOffset reports whether an instruction adds a small constant.
func (f *folder) isOffset(i int) bool {
	return f.code[i].op() == opI64Add && f.code[f.operands[i][1]].op() == opI64Const && f.code[f.operands[i][1]].isSmall()
}

// fold takes the offset out of the address of a load or a store, if it has one.
func (f *folder) fold(access int) {
	wrap := f.operands[access][0]
	if f.code[wrap].op() != opWrap {
		return
	}
	switch address := f.operands[wrap][0]; {
	case f.isOffset(address):
		pointer, offset := f.operands[address][0], f.operands[address][1]
		f.code[access] = f.code[access].further(f.code[offset].operand())
		f.code[address], f.code[offset] = nil, nil
		if f.code[pointer].op() == opExtend {
			f.code[pointer], f.code[wrap] = nil, nil
		}
	case f.code[address].op() == opLocalGet && len(f.operands[address]) > 0:
		f.useBase(access, address)
	case f.code[address].op() == opLocalTee && f.isOffset(f.operands[address][0]):
		f.before[address] = withOperand(opLocalSet, f.code[address].operand())
		f.useBase(access, address)
	}
}

// useBase has an access whose address is a sum in a local use the sum's two parts instead.
func (f *folder) useBase(access, address int) {
	local, offset := f.code[address].operand(), f.operands[f.operands[address][0]][1]
	if f.bases[local] == 0 {
		f.bases[local] = f.locals + len(f.bases)
	}
	f.before[offset], f.code[address] = withOperand(opLocalTee, f.bases[local]), withOperand(opLocalGet, f.bases[local])
	f.code[access] = f.code[access].further(f.code[offset].operand())
}

// further returns a load or a store with more added to its address.
func (i instruction) further(more int) instruction {
	return appendNumber(slices.Clone(i[:i.alignmentAt()+1]), i.offset()+more)
}

// isSmall reports whether a constant is from zero to about a million.
func (i instruction) isSmall() bool { return len(i) <= 4 && i[len(i)-1]&0x40 == 0 }
