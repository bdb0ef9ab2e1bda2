package fmath

import "math"

// Min is min without the care for NaN, which in WebAssembly costs a call.
func Min(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Max is the same for max.
func Max(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// Positive returns x, or zero if x is negative, without a branch.
func Positive(x float64) float64 { return float64((float64(x) + math.Abs(x)) * 0.5) }

// Clamp returns the number from low to high that is nearest to x.
func Clamp(x, low, high float64) float64 { return Max(low, Min(x, high)) }
