// Package verify helps to check a state that has been read from bytes, which may be anything.
//
// A check just follows each index, and states each rule with That. An index that is out of range
// panics as a broken rule does, and Passes turns either into false.
package verify

import (
	"math"
	"unsafe"
)

// Passes runs a check.
func Passes(check func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	check()
	return
}

// That states a rule.
//
//go:noinline
func That(rule bool) {
	if !rule {
		panic("verify")
	}
}

// Numbers states that none is NaN, or so large that a product of a few could overflow.
//
//go:noinline
func Numbers(numbers ...float64) {
	for _, x := range numbers {
		That(math.Abs(x) < 1e60)
	}
}

// Range states that each number is from low to high.
//
//go:noinline
func Range(low, high float64, numbers ...float64) {
	for _, x := range numbers {
		That(x >= low && x <= high)
	}
}

// Block does as Numbers for a value that is nothing but float64.
func Block[T any](v *T) {
	Numbers(unsafe.Slice((*float64)(unsafe.Pointer(v)), unsafe.Sizeof(*v)/8)...)
}

// Flags states that the byte of each is that of true or false.
//
//go:noinline
func Flags(flags ...*bool) {
	for _, flag := range flags {
		That(*(*byte)(unsafe.Pointer(flag)) <= 1)
	}
}

// Used returns which of n items are not in a list of free ones, which must name none twice.
func Used(n int, free []int32) []bool {
	used := make([]bool, n)
	for i := range used {
		used[i] = true
	}
	for _, i := range free {
		That(used[i])
		used[i] = false
	}
	return used
}
