//go:build !(goexperiment.simd && (wasm || amd64 || arm64))

package lanes

import "math"

// Floats is four numbers.
type Floats struct{ a, b, c, d float32 }

// Mask is the outcome of a comparison in each lane.
type Mask struct{ a, b, c, d bool }

// All returns x in every lane.
func All(x float32) Floats { return Floats{x, x, x, x} }

// Load reads a row.
func Load(r *Row) Floats { return Floats{r[0], r[1], r[2], r[3]} }

// StoreArray writes a row.
func (x Floats) StoreArray(r *Row) { r[0], r[1], r[2], r[3] = x.a, x.b, x.c, x.d }

// Add returns x + y.
func (x Floats) Add(y Floats) Floats { return Floats{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }

// Sub returns x - y.
func (x Floats) Sub(y Floats) Floats { return Floats{x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d} }

// Mul returns x * y. The conversions keep the product from being fused with a later sum.
func (x Floats) Mul(y Floats) Floats {
	return Floats{float32(x.a * y.a), float32(x.b * y.b), float32(x.c * y.c), float32(x.d * y.d)}
}

// Div returns x / y.
func (x Floats) Div(y Floats) Floats { return Floats{x.a / y.a, x.b / y.b, x.c / y.c, x.d / y.d} }

// Less compares x < y.
func (x Floats) Less(y Floats) Mask { return Mask{x.a < y.a, x.b < y.b, x.c < y.c, x.d < y.d} }

// IfElse returns x in the lanes where m holds and y in the others.
func (x Floats) IfElse(m Mask, y Floats) Floats {
	if m.a {
		y.a = x.a
	}
	if m.b {
		y.b = x.b
	}
	if m.c {
		y.c = x.c
	}
	if m.d {
		y.d = x.d
	}
	return y
}

// Where returns x in the lanes where m holds and zero in the others.
func Where(m Mask, x Floats) Floats { return x.IfElse(m, Floats{}) }

// Any reports whether any bit of x is set.
func Any(x Floats) bool {
	return math.Float32bits(x.a)|math.Float32bits(x.b)|math.Float32bits(x.c)|math.Float32bits(x.d) != 0
}

// SwapHalves returns a0 a1 b0 b1 and a2 a3 b2 b3.
func SwapHalves(a, b Floats) (Floats, Floats) {
	return Floats{a.a, a.b, b.a, b.b}, Floats{a.c, a.d, b.c, b.d}
}

// SwapOdd returns a0 b0 a2 b2 and a1 b1 a3 b3.
func SwapOdd(a, b Floats) (Floats, Floats) {
	return Floats{a.a, b.a, a.c, b.c}, Floats{a.b, b.b, a.d, b.d}
}
