//go:build !js

package site

import (
	"bytes"
)

// The instructions that the build looks for or writes.
const (
	opUnreachable, opNop                 = 0x00, 0x01
	opBlock, opLoop, opIf, opElse, opEnd = 0x02, 0x03, 0x04, 0x05, 0x0b
	opBr, opBrIf, opBrTable, opReturn    = 0x0c, 0x0d, 0x0e, 0x0f
	opCall, opCallTable                  = 0x10, 0x11
	opDrop, opSelect                     = 0x1a, 0x1b

	opLocalGet, opLocalSet, opLocalTee = 0x20, 0x21, 0x22
	opGlobalGet, opGlobalSet           = 0x23, 0x24

	opI32Load, opI32Load8U                                                         = 0x28, 0x2d
	opI64Load, opI64Load8U, opI64Load16S, opI64Load16U, opI64Load32S, opI64Load32U = 0x29, 0x31, 0x32, 0x33, 0x34, 0x35
	opI32Store, opI64Store                                                         = 0x36, 0x37 // the first of the stores
	opI32Store8, opI64Store8                                                       = 0x3a, 0x3c

	opI32Const, opI64Const        = 0x41, 0x42
	opI32Eqz, opI32LtU, opI64Eqz  = 0x45, 0x49, 0x50
	opI32Add, opI32Sub            = 0x6a, 0x6b
	opI64Add, opI64And, opI64ShrU = 0x7c, 0x83, 0x88

	opWrap       = 0xa7 // i64 to i32
	opExtend     = 0xad // i32 to i64, with zeros
	opExtend32S  = 0xc4 // the low half of an i64, with its sign
	opBulk       = 0xfc // starts those that copy or fill memory, and those that make a float an integer
	opVector     = 0xfd // starts every SIMD instruction
	noResult     = 0x40 // the type of a block
	stackGlobal  = 0    // Go's stack pointer
	typeI64      = 0x7e
	typeI32      = 0x7f
	typeFunction = 0x60
)

// An instruction is an opcode and the operands that follow it.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// operand returns the first operand, if that is a number of zero or more.
func (i instruction) operand() int {
	rest := reader(i[1:])
	return rest.number()
}

// is reports whether an instruction is another, or has its opcode if that is given alone.
func (i instruction) is(other instruction) bool { return bytes.HasPrefix(i, other) }

func (i instruction) usesLocal() bool { return i.op() >= opLocalGet && i.op() <= opLocalTee }

func (i instruction) opens() bool { return i.op() == opBlock || i.op() == opLoop || i.op() == opIf }

func accessesMemory(op byte) bool { return op >= 0x28 && op <= 0x3e }

const vectorLoad, vectorStore = 0, 11

// isAccess reports whether an instruction loads or stores a whole value.
func (i instruction) isAccess() bool {
	return accessesMemory(i.op()) || i.op() == opVector && (i[1] == vectorLoad || i[1] == vectorStore)
}

// effect returns how many values an instruction takes from the stack and gives to it, if it is a plain one.
func (i instruction) effect() (takes, gives int, known bool) {
	op := i.op()
	in := func(first, last byte) bool { return op >= first && op <= last }
	switch {
	case op == opNop:
		return 0, 0, true
	case op == opLocalGet, op == opGlobalGet, in(opI32Const, 0x44):
		return 0, 1, true
	case op == opLocalSet, op == opDrop:
		return 1, 0, true
	case op == opSelect:
		return 3, 1, true
	case i.isStore():
		return 2, 0, true
	case in(0x46, 0x4f), in(0x51, 0x66), in(0x6a, 0x78), in(opI64Add, 0x8a), in(0x92, 0x98), in(0xa0, 0xa6): // sums, comparisons and the like
		return 2, 1, true
	case op == opLocalTee, i.isAccess(), in(opI32Eqz, opExtend32S), op == opBulk && i[1] < 8:
		return 1, 1, true
	}
	return 0, 0, false
}

func decode(code reader) sequence {
	instructions := make(sequence, 0, len(code)/2) // few are shorter
	for len(code) > 0 {
		start := code
		code.skipOperands(code.bytes(1)[0])
		instructions = append(instructions, instruction(start[:len(start)-len(code)]))
	}
	return instructions
}

// skipOperands follows the binary format of WebAssembly 2.0.
func (r *reader) skipOperands(op byte) {
	numbers, bytes := 0, 0
	switch {
	case op == opBrTable:
		numbers = r.number() + 1
	case op == opCallTable, accessesMemory(op):
		numbers = 2
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= 0x26, op >= 0x3f && op <= 0x42:
		numbers = 1
	case op == 0x43: // f32.const
		bytes = 4
	case op == 0x44: // f64.const
		bytes = 8
	case op == opBulk:
		numbers = map[int]int{10: 2, 11: 1}[r.number()] // memory.copy and memory.fill
	case op == opVector:
		switch vector := r.number(); {
		case vector <= 11, vector == 92, vector == 93: // loads and stores
			numbers = 2
		case vector <= 13: // a constant or a shuffle
			bytes = 16
		case vector >= 21 && vector <= 34: // one lane
			bytes = 1
		case vector >= 84 && vector <= 91: // one lane from or to memory
			numbers, bytes = 2, 1
		}
	}
	for range numbers {
		for r.bytes(1)[0] >= 0x80 {
		}
	}
	r.bytes(bytes)
}

func withOperand(op byte, n int) instruction { return appendNumber([]byte{op}, n) }

func get(local int) instruction { return withOperand(opLocalGet, local) }
func set(local int) instruction { return withOperand(opLocalSet, local) }
func tee(local int) instruction { return withOperand(opLocalTee, local) }

func i32(n int) instruction { return constant(opI32Const, int64(int32(n))) }
func i64(n int) instruction { return constant(opI64Const, int64(n)) }

// constant writes a signed operand: seven bits to a byte, until only copies of the last one's sign are left.
func constant(op byte, n int64) instruction {
	i := instruction{op}
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		i = append(i, byte(n)|0x80)
	}
	return append(i, byte(n)&0x7f)
}

// value returns the operand of an integer constant.
func (i instruction) value() (n int) {
	n = int(int8(i[len(i)-1]<<1) >> 1)
	for k := len(i) - 2; k > 0; k-- {
		n = n<<7 | int(i[k]&0x7f)
	}
	return n
}

func (i instruction) isStore() bool {
	return i.isAccess() && (i.op() >= opI32Store && i.op() != opVector || i.op() == opVector && i[1] == vectorStore)
}

// offset returns what a load or a store adds to its address.
func (i instruction) offset() int { return i[i.alignmentAt():].operand() }

// width returns how many bytes it moves. Go gives that as the alignment of all but vectors.
func (i instruction) width() int {
	if i.op() == opVector {
		return 16
	}
	return 1 << i[1]
}

func (i instruction) alignmentAt() int {
	if i.op() == opVector {
		return 2
	}
	return 1
}
