// Package fmath has the few functions of package math that the engine needs, written so that
// they give the same bits on every processor. Those in package math are more exact in the last
// place, but use assembly or fused instructions where they can, and a last place is enough to
// send a pile of balls another way.
package fmath

import "math"

// SinCos returns the sine and cosine of x.
func SinCos(x float64) (sin, cos float64) {
	// Take out whole quarter turns. Pi/2 is split in two so that the first product is exact.
	const high, low = 1.57079632673412561417e+00, 6.07710050650619224932e-11
	if math.Abs(x) > 1e6 {
		x = math.Mod(x, 2*math.Pi)
	}
	quarters := math.Floor(float64(x*(2/math.Pi)) + 0.5)
	x = x - float64(quarters*high) - float64(quarters*low)

	// Taylor's series from the inside out: sin x = x(1 - x²/(2·3)(1 - x²/(4·5)(1 - ...))).
	sin, cos = 1, 1
	square, terms := float64(x*x), 8
	if square < 1e-3 {
		terms = 4
	}
	for n := terms; n > 0; n-- {
		sin = 1 - float64(sin*square*inversePairs[2*n])
		cos = 1 - float64(cos*square*inversePairs[2*n-1])
	}
	sin = float64(sin * x)

	switch int(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// inversePairs[n] is 1/(n(n+1)).
var inversePairs = [...]float64{0, 1. / 2, 1. / 6, 1. / 12, 1. / 20, 1. / 30, 1. / 42, 1. / 56, 1. / 72,
	1. / 90, 1. / 110, 1. / 132, 1. / 156, 1. / 182, 1. / 210, 1. / 240, 1. / 272}

// Decay returns e to the power -x, for x of zero or more.
func Decay(x float64) float64 {
	if x > 700 {
		return 0
	}
	halvings := math.Floor(x / math.Ln2)
	x -= float64(halvings * math.Ln2)
	sum := 1.0
	for n := 18.0; n > 0; n-- {
		sum = 1 - sum*x/n
	}
	return math.Ldexp(sum, -int(halvings))
}

// Bit returns 1 for true and 0 for false. It compiles to no branch, so that a loop can count or
// keep items at a steady pace: every jump in Go's WebAssembly goes through a table.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Decayed returns the mean of e to the power -t for t from 0 to x, which is (1 - Decay(x))/x, and
// then (1 - that)/x. They are the terms of motion under drag, and must not be lost to rounding.
func Decayed(x float64) (once, twice float64) {
	if x > 0.5 {
		once = (1 - Decay(x)) / x
		return once, (1 - once) / x
	}
	sum := 1.0
	for n := 18.0; n > 2; n-- {
		sum = 1 - sum*x/n
	}
	twice = float64(sum / 2)
	return 1 - float64(x*twice), twice
}
