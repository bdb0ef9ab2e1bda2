package plot

import (
	"math"
	"strconv"
)

// Round returns the least of 1, 2 and 5 times a power of ten that is at least x, which is positive.
func Round(x float64) float64 {
	exponent := 0
	for math.Pow10(exponent) > x && exponent > -300 {
		exponent--
	}
	for ; exponent < 300; exponent++ {
		for _, digit := range [...]float64{1, 2, 5} {
			if round := digit * math.Pow10(exponent); round >= x*(1-1e-9) {
				return round
			}
		}
	}
	return x
}

// AppendNumber writes x to at most the given number of figures, with a proper minus sign. Only what
// is very large or small gets an exponent.
func AppendNumber(text []byte, x float64, figures int) []byte {
	if x < 0 {
		text = append(text, "−"...)
	}
	if x = math.Abs(x); x > math.MaxFloat64 {
		return append(text, "∞"...)
	}
	if x >= math.Pow10(figures)-0.5 && x < 1e7 {
		return strconv.AppendFloat(text, x, 'f', 0, 64)
	}
	return strconv.AppendFloat(text, x, 'g', figures, 64)
}

// Clean returns zero for what is only rounding error beside a typical value, and otherwise x.
func Clean(x, typical float64) float64 {
	if math.Abs(x) <= 1e-7*math.Abs(typical) {
		return 0
	}
	return x
}
