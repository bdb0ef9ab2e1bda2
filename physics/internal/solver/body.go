package solver

import (
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/lanes"
)

// Body is what the interval's forces have done to a ball so far.
type Body struct {
	Gain  lanes.Row // change of velocity
	Shift lanes.Row // distance from where it would have coasted to
}

// A table is the bodies without bounds checks, which would be a quarter of the kernel. Only
// indices that Add was given are looked up in it.
type table struct{ first unsafe.Pointer }

func (s *Solver) table() table { return table{unsafe.Pointer(&s.Bodies[0])} }

func (t table) at(i int32) *Body {
	return (*Body)(unsafe.Add(t.first, uintptr(uint32(i))*unsafe.Sizeof(Body{})))
}

// Start readies a body for a job, with the velocity that it would gain in one substep if free.
func (b *Body) Start(x, y float32) {
	lanes.All(0).StoreArray(&b.Gain)
	lanes.All(0).StoreArray(&b.Shift)
	b.Gain[X], b.Gain[Y] = x, y
}

// A body is a row, and the kernel wants one element of four bodies. So it takes the difference of each
// pair's rows, and transposes those: see lanes.SwapHalves.

func (b *Body) shiftPast(a *Body) lanes.Floats { return lanes.Load(&b.Shift).Sub(lanes.Load(&a.Shift)) }

// gainPast takes a sign for each element, as rims that turn the same way move against each other.
func (b *Body) gainPast(a *Body, signs lanes.Floats) lanes.Floats {
	return lanes.Load(&b.Gain).Sub(lanes.Load(&a.Gain).Mul(signs))
}

func (b *Body) lose(row lanes.Floats) { lanes.Load(&b.Gain).Sub(row).StoreArray(&b.Gain) }

// lose takes a lane of each of four elements from the gains of four bodies.
func (t table) lose(four *[4]int32, x, y, rim, squeeze lanes.Floats) {
	row0, row1, row2, row3 := rowsOf(x, y, rim, squeeze)
	t.at(four[0]).lose(row0)
	t.at(four[1]).lose(row1)
	t.at(four[2]).lose(row2)
	t.at(four[3]).lose(row3)
}

func (t table) gains(four *[4]int32) (x, y, rim lanes.Floats) {
	return columns(&t.at(four[0]).Gain, &t.at(four[1]).Gain, &t.at(four[2]).Gain, &t.at(four[3]).Gain)
}

func columns(a, b, c, d *lanes.Row) (x, y, rim lanes.Floats) {
	even, evenRim := lanes.SwapHalves(lanes.Load(a), lanes.Load(c))
	odd, oddRim := lanes.SwapHalves(lanes.Load(b), lanes.Load(d))
	x, y = lanes.SwapOdd(even, odd)
	rim, _ = lanes.SwapOdd(evenRim, oddRim)
	return x, y, rim
}

// rowsOf undoes columns.
func rowsOf(x, y, rim, squeeze lanes.Floats) (a, b, c, d lanes.Floats) {
	a, b = lanes.SwapOdd(x, y)
	c, d = lanes.SwapOdd(rim, squeeze)
	a, c = lanes.SwapHalves(a, c)
	b, d = lanes.SwapHalves(b, d)
	return
}
