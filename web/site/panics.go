//go:build !js

package site

import (
	"slices"
	"strings"
)

// Every index and every pointer that Go checks has a call of its own for when the check fails, so
// that a stack trace can give the line. There are thousands, no two alike. With the lines gone, one
// of each sort is enough for a function. A failed check still panics and can be recovered from, but
// the numbers in its message mean nothing.

// A check is a sort of test that the compiler adds.
type check uint8

const (
	noCheck check = iota
	boundsCheck
	nilCheck
)

// checkOf tells, by a function's name, which check calls it when it fails.
func checkOf(name string) check {
	name = strings.TrimPrefix(strings.TrimPrefix(name, "runtime.goP"), "runtime.p")
	switch {
	case name == "runtime.sigpanic":
		return nilCheck
	case strings.HasPrefix(name, "anicIndex"), strings.HasPrefix(name, "anicSlice"):
		return boundsCheck
	}
	return noCheck
}

// failureOf returns the check whose failure code reports, if it does no more than that.
func (f *function) failureOf(code []instruction) check {
	call := slices.IndexFunc(code, func(i instruction) bool { return i.op() == opCall })
	if call < 0 || !endsWithCall(code) || slices.ContainsFunc(code, instruction.opens) {
		return noCheck
	}
	return f.checks[code[call].operand()]
}

// shareFailures moves the first failure of each sort to a piece at the end, and sends all there.
func (f *function) shareFailures() {
	var shared [nilCheck + 1]int
	jumpToShared := func(sort check, failure []instruction) []instruction {
		if shared[sort] == 0 {
			shared[sort] = len(f.pieces)
			f.pieces = append(f.pieces, piece{code: slices.Concat(failure, []instruction{{opUnreachable}})})
		}
		return jumpTo(shared[sort])
	}
	for i := range f.pieces {
		code := f.pieces[i].code
		if f.failureOf(code) == boundsCheck {
			code = jumpToShared(boundsCheck, code)
			f.pieces[i].code, f.pieces[i].alias = code, shared[boundsCheck]
		}
		for start := 0; start < len(code); start++ {
			if code[start].op() != opIf {
				continue
			}
			end := start + slices.IndexFunc(code[start:], func(i instruction) bool { return i.op() == opEnd })
			if inside := code[start+1 : end]; f.failureOf(inside) == nilCheck {
				code = slices.Concat(code[:start+1], jumpToShared(nilCheck, inside), code[end:])
				f.pieces[i].code = code
			}
		}
	}
}
