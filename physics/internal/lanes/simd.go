//go:build goexperiment.simd && (wasm || amd64 || arm64)

package lanes

import (
	"simd/archsimd"
	"unsafe"
)

// Floats is four numbers.
type Floats = archsimd.Float32x4

// All returns x in every lane.
func All(x float32) Floats { return archsimd.BroadcastFloat32x4(x) }

// Load reads a row.
func Load(r *Row) Floats { return archsimd.LoadFloat32x4Array(r) }

// Where returns x in the lanes where m holds and zero in the others.
func Where(m archsimd.Mask32x4, x Floats) Floats { return x.Masked(m) }

// Any reports whether any bit of x is set.
func Any(x Floats) bool {
	halves := x.ToBits().ReshapeToUint64s()
	return halves.GetElem(0)|halves.GetElem(1) != 0
}

// Gather returns element k of four rows.
func Gather(a, b, c, d *Row, k int) Floats {
	return All(a[k]).SetElem(1, b[k]).SetElem(2, c[k]).SetElem(3, d[k])
}

// Scatter writes element k of four rows.
func Scatter(a, b, c, d *Row, k int, v Floats) {
	a[k], b[k], c[k], d[k] = v.GetElem(0), v.GetElem(1), v.GetElem(2), v.GetElem(3)
}

// Points is the x and y of two rows. Moving them as one 64-bit word each halves the loads and
// stores, and shifts sort them into lanes, as Go has no shuffle of two vectors for WebAssembly.
type Points = archsimd.Uint64x2

// LoadPoints reads the x and y of two rows.
func LoadPoints(a, b *Row) Points {
	var p Points
	return p.SetElem(0, *(*uint64)(unsafe.Pointer(a))).SetElem(1, *(*uint64)(unsafe.Pointer(b)))
}

// StorePoints writes the x and y of two rows.
func StorePoints(a, b *Row, p Points) {
	*(*uint64)(unsafe.Pointer(a)), *(*uint64)(unsafe.Pointer(b)) = p.GetElem(0), p.GetElem(1)
}

// Unzip returns the x and the y of four points: even has lanes 0 and 2, odd has lanes 1 and 3.
func Unzip(even, odd Points) (x, y Floats) {
	swap := even.ShiftAllRight(32).Xor(odd).ShiftAllLeft(32)
	return even.Xor(swap).ReshapeToUint32s().BitsToFloat32(),
		odd.Xor(swap.ShiftAllRight(32)).ReshapeToUint32s().BitsToFloat32()
}

// Zip undoes Unzip.
func Zip(x, y Floats) (even, odd Points) {
	even, odd = x.ToBits().ReshapeToUint64s(), y.ToBits().ReshapeToUint64s()
	swap := even.ShiftAllRight(32).Xor(odd).ShiftAllLeft(32)
	return even.Xor(swap), odd.Xor(swap.ShiftAllRight(32))
}
