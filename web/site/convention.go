//go:build !js

package site

import (
	"slices"
)

// Go's functions share the stack pointer through a global, which is a word in memory that each call writes three
// times and reads twice. And every caller has code of its own to push its return address. This file makes both
// parameters, which travel in registers:
//
//	Go's:  func(pc) (putAside bool)
//	ours:  func(pc, stackPointer, returnAddress) (stackPointer, or zero if put aside)
//
// The function that is called pushes the address, so Go's stack holds just what it did. The global is brought up to
// date only for those that still read it: the scheduler's loop, JavaScript, and a few functions written by hand.

const (
	stackLocal   = 1 // Go's copy of the stack pointer, which becomes the second parameter
	addressLocal = 2 // the third. Once pushed, it gives way to the address of the function's own start.
	addressSize  = 8
	parameters   = 3
)

var (
	getStack, setStack, teeStack = get(stackLocal), set(stackLocal), tee(stackLocal)
	getGlobal, setGlobal         = instruction{opGlobalGet, stackGlobal}, instruction{opGlobalSet, stackGlobal}
	loadAddress, storeAddress    = instruction{opI64Load, 3, 0}, instruction{opI64Store, 3, 0}

	// What Go writes.
	returns, returnsAside = sequence{i32(0), {opReturn}}, sequence{i32(putAside), {opReturn}}
	direct                = sequence{i32(0), {opCall}}
	reload                = sequence{getGlobal, setStack} // at the start, and after each call
	publish               = sequence{teeStack, setGlobal}
	push                  = sequence{getStack, i32(addressSize), {opI32Sub}, teeStack, setGlobal, getStack, {opI64Const}, storeAddress}
	// For an indirect call: from a function's address to its place in the table, which waits in pc.
	lookUp = sequence{i64(counterBits), {opI64ShrU}, {opWrap}, set(pcLocal)}
)

// A convention knows which functions of a module it applies to.
type convention struct {
	imports   int    // these are numbered before the others
	applies   []bool // to each of the others
	signature int    // of those that it applies to
	entry     int    // the function through which the rest call them
}

// newConvention adds to a module what the convention needs.
func newConvention(m *module) *convention {
	c := &convention{imports: m.imports, signature: m.addSignature([]byte{typeI32, typeI32, typeI64}, typeI32)}
	for _, b := range m.bodies {
		c.applies = append(c.applies, b.signature == goFunction && b.code.startsWith(reload))
	}

	// The entry takes a counter and a place in the table, and does just what Go's own indirect call would.
	const place, result = 1, 0
	entry := m.newBody(m.addSignature([]byte{typeI32, typeI32}, typeI32))
	entry.code = slices.Concat(sequence{get(pcLocal)}, inPlace(getGlobal), sequence{
		get(place), c.callTable(), tee(result),
		{opIf, noResult}, get(result), setGlobal, {opEnd},
		get(result), {opI32Eqz}, {opEnd},
	})
	c.entry = m.addFunction(entry)
	return c
}

func (c *convention) isCall(i instruction) bool {
	return i.op() == opCallTable || i.op() == opCall && i.operand() >= c.imports && c.applies[i.operand()-c.imports]
}

// startsCall reports whether code starts with a call to one of ours, direct or not.
func (c *convention) startsCall(code sequence) bool {
	return code.startsWith(lookUp) || code.startsWith(direct) && c.isCall(code[1])
}

// adopt rewrites the function that has a certain number.
func (c *convention) adopt(b *body, number int) {
	b.signature, b.parameters, b.locals = c.signature, parameters, slices.Insert(b.locals, addressLocal, typeI64)
	b.code.renumberLocals(func(local int) int { return local + min(local/addressLocal, 1) })
	start := (firstFunction + number) << counterBits
	out := sequence{getStack, i32(addressSize), {opI32Sub}, teeStack, get(addressLocal), storeAddress, i64(start), set(addressLocal)}
	code := b.code[len(reload):]
	for len(code) > 0 {
		switch {
		case code.startsWith(push) && c.startsCall(code[len(push):]):
			address := code[len(push)-2].value()
			code = code[len(push):]
			out = c.call(out, &code, getStack, get(addressLocal), i64(address-start), instruction{opI64Add})
		case c.startsCall(code): // a tail call, which leaves the stack as it is
			out = c.call(out, &code, inPlace(getStack)...)
		case code.skip(publish...):
			out = append(out, setStack)
		case code.skip(returns...):
			out = append(out, getStack, instruction{opReturn})
		case code.skip(returnsAside...): // here a goroutine starts to be put aside
			out = append(out, getStack, setGlobal, i32(0), instruction{opReturn})
		case len(code) == 2 && code.skip(i32(putAside)): // the function's end, where calls branch to pass that on
			out = append(out, i32(0))
		case code[0].op() == opCall && !c.isCall(code[0]) && code[1:].startsWith(reload):
			out, code = append(out, getStack, setGlobal, code[0], getGlobal, setStack), code[1+len(reload):]
		case c.isCall(code[0]), code[0].op() == opReturn, code[0].is(getGlobal), code[0].is(setGlobal):
			panic("a function calls, returns or moves its stack in a new way")
		default:
			out, code = append(out, code[0]), code[1:]
		}
	}
	b.code = out
}

// inPlace returns the arguments with which a function's push changes nothing: it writes what is already there.
func inPlace(stack instruction) sequence {
	return sequence{stack, i32(addressSize), {opI32Add}, stack, loadAddress}
}

// call takes a call from the front of code, with what checks its result, and appends it with two more arguments.
func (c *convention) call(out sequence, code *sequence, arguments ...instruction) sequence {
	if code.skip(lookUp...) {
		out = append(out, lookUp...)
		code.expect(i32(0), get(pcLocal), instruction{opCallTable, goFunction})
		out = append(append(append(out, i32(0)), arguments...), get(pcLocal), c.callTable())
	} else {
		out = append(append(append(out, i32(0)), arguments...), (*code)[1])
		*code = (*code)[2:]
	}
	code.expect(reload...)
	ret := instruction{opReturn}
	if code.skip(ret) || code.skip(returnsAside...) { // the second is for more stack or a panic, which never return
		return append(out, ret)
	}
	out = append(out, teeStack, instruction{opI32Eqz})
	if code.skip(instruction{opIf, noResult}, i32(putAside), ret) {
		out = append(out, instruction{opIf, noResult}, i32(0), ret)
	}
	return out
}

func (c *convention) callTable() instruction {
	return append(appendNumber([]byte{opCallTable}, c.signature), 0)
}

// bridge has a function that keeps its own convention call ours through the entry.
func (c *convention) bridge(b *body) {
	var out sequence
	for _, next := range b.code {
		if c.isCall(next) {
			if next.op() == opCall {
				out = append(out, i32(firstFunction+next.operand()-c.imports))
			}
			next = withOperand(opCall, c.entry)
		}
		out = append(out, next)
	}
	b.code = out
}
