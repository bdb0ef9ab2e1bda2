// Package lanes is arithmetic on four float32 numbers at once.
//
// Under GOEXPERIMENT=simd a Floats is one vector register. Otherwise it is a struct with the same
// methods and the same rounding, so a kernel is written once and gives the same bits either way.
// Every function here is small enough to be inlined, which matters: calls are slow in WebAssembly.
package lanes

// Row is four numbers in memory: one for each lane, or the x, y, z and w of one body.
type Row = [4]float32

// Min returns the lesser of each lane. The processors' own minimum instructions disagree about
// zeros of either sign; a comparison does not.
func Min(a, b Floats) Floats { return a.IfElse(a.Less(b), b) }

// Max returns the greater of each lane.
func Max(a, b Floats) Floats { return a.IfElse(b.Less(a), b) }

// Abs returns the size of each lane.
func Abs(x Floats) Floats { return Max(x, All(0).Sub(x)) }
