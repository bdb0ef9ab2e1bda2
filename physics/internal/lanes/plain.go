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

// Gather returns element k of four rows.
func Gather(a, b, c, d *Row, k int) Floats { return Floats{a[k], b[k], c[k], d[k]} }

// Scatter writes element k of four rows.
func Scatter(a, b, c, d *Row, k int, v Floats) { a[k], b[k], c[k], d[k] = v.a, v.b, v.c, v.d }

// Points is the x and y of two rows.
type Points struct{ x0, y0, x1, y1 float32 }

// LoadPoints reads the x and y of two rows.
func LoadPoints(a, b *Row) Points { return Points{a[0], a[1], b[0], b[1]} }

// StorePoints writes the x and y of two rows.
func StorePoints(a, b *Row, p Points) { a[0], a[1], b[0], b[1] = p.x0, p.y0, p.x1, p.y1 }

// Unzip returns the x and the y of four points: even has lanes 0 and 2, odd has lanes 1 and 3.
func Unzip(even, odd Points) (x, y Floats) {
	return Floats{even.x0, odd.x0, even.x1, odd.x1}, Floats{even.y0, odd.y0, even.y1, odd.y1}
}

// Zip undoes Unzip.
func Zip(x, y Floats) (even, odd Points) {
	return Points{x.a, y.a, x.c, y.c}, Points{x.b, y.b, x.d, y.d}
}
