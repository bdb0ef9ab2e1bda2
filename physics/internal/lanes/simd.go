//go:build goexperiment.simd && (wasm || amd64 || arm64)

package lanes

import (
	"simd/archsimd"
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

// SwapHalves returns a0 a1 b0 b1 and a2 a3 b2 b3.
func SwapHalves(a, b Floats) (Floats, Floats) {
	x, y := a.ToBits().ReshapeToUint64s().BitsToFloat64(), b.ToBits().ReshapeToUint64s().BitsToFloat64()
	return x.SetElem(1, y.GetElem(0)).ToBits().ReshapeToUint32s().BitsToFloat32(),
		y.SetElem(0, x.GetElem(1)).ToBits().ReshapeToUint32s().BitsToFloat32()
}

// SwapOdd returns a0 b0 a2 b2 and a1 b1 a3 b3. It shifts, as Go has no shuffle of two vectors for WebAssembly.
func SwapOdd(a, b Floats) (Floats, Floats) {
	x, y := a.ToBits().ReshapeToUint64s(), b.ToBits().ReshapeToUint64s()
	swap := x.ShiftAllRight(32).Xor(y).ShiftAllLeft(32)
	return x.Xor(swap).ReshapeToUint32s().BitsToFloat32(), y.Xor(swap.ShiftAllRight(32)).ReshapeToUint32s().BitsToFloat32()
}
