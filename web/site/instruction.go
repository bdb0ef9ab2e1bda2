//go:build !js

package site

import "encoding/binary"

// The instructions that the build looks for or writes.
const (
	opUnreachable = 0x00
	opNop         = 0x01
	opBlock       = 0x02
	opLoop        = 0x03
	opIf          = 0x04
	opEnd         = 0x0b
	opBr          = 0x0c
	opBrIf        = 0x0d
	opBrTable     = 0x0e
	opReturn      = 0x0f
	opCall        = 0x10
	opCallTable   = 0x11
	opLocalGet    = 0x20
	opLocalSet    = 0x21
	opLocalTee    = 0x22
	opGlobalGet   = 0x23
	opGlobalSet   = 0x24
	opI64Store    = 0x37
	opI32Store    = 0x36 // the first of the stores
	opI32Const    = 0x41
	opI64Const    = 0x42
	opI32Sub      = 0x6b
	opI64Add      = 0x7c
	opWrap        = 0xa7 // i64 to i32
	opExtend      = 0xad // i32 to i64, with zeros
	opVector      = 0xfd // starts every SIMD instruction
	noResult      = 0x40 // the type of a block
	stackGlobal   = 0    // Go's stack pointer
	typeI64       = 0x7e
)

// An instruction is an opcode and the operands that follow it.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// operand returns the first operand, if that is a number of zero or more.
func (i instruction) operand() int {
	rest := reader(i[1:])
	return rest.number()
}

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
	case op == opLocalSet:
		return 1, 0, true
	case i.isAccess() && (in(opI32Store, 0x3e) || op == opVector && i[1] == vectorStore):
		return 2, 0, true
	case in(0x46, 0x4f), in(0x51, 0x66), in(0x6a, 0x78), in(opI64Add, 0x8a), in(0x92, 0x98), in(0xa0, 0xa6): // sums, comparisons and the like
		return 2, 1, true
	case op == opLocalTee, i.isAccess(), in(0x45, 0xc4):
		return 1, 1, true
	}
	return 0, 0, false
}

func decode(code reader) (instructions []instruction) {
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
	case op == 0xfc:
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

// appendConstant appends an i32.const of zero or more. Its operand is signed, so a set top bit
// needs one more byte.
func appendConstant(code []byte, n int) []byte {
	code = binary.AppendUvarint(append(code, opI32Const), uint64(n))
	if last := len(code) - 1; code[last]&0x40 != 0 {
		code[last] |= 0x80
		code = append(code, 0)
	}
	return code
}
