package broadphase

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

const mostReordered = 1 << 21

// Reorder moves the balls of a large world about in memory, now and then, so that neighbours in the
// plane are neighbours there too. It returns each ball's new index, or nil if it has moved none.
func (bp *Finder) Reorder() (newIndex []int32) {
	due := bp.Strides%contact.RepackPeriod == 2 && len(bp.Awake.List) >= max(contact.Large, bp.BallCount()/2)
	if !due || len(bp.Balls) > mostReordered || !bp.isScattered() {
		return nil
	}
	order := append(bp.inPlaceOrder(), bp.Traits.Free...)
	bp.newIndex = append(bp.newIndex[:0], order...)
	for i, old := range order {
		bp.newIndex[old] = int32(i)
	}
	for k := range bp.Candidates {
		c := &bp.Candidates[k]
		c.A.Ball, c.B.Ball = bp.newIndex[c.A.Ball], bp.newIndex[c.B.Ball]
	}
	bp.found = append(order[:0], bp.newIndex...)
	circles := bp.Circles.Discs
	bp.Renumber(bp.newIndex, bp.found, func(i, j int32) { circles[i], circles[j] = circles[j], circles[i] })
	bp.Circles.Rebuild()
	bp.contacts.Renumber(bp.newIndex)
	return bp.newIndex
}

// Reserve makes room for the candidates and contacts of a heap, once one starts to form in a large world.
func (bp *Finder) Reserve() {
	const candidatesPerBall = 4
	if len(bp.Balls) >= contact.Large && bp.contacts.Pairs.Len()-len(bp.contacts.Watched[contact.NearLines]) > len(bp.Balls)/64 {
		bp.contacts.Reserve()
		store.Reserve(&bp.Candidates, candidatesPerBall*len(bp.Balls))
	}
}

// isScattered reports whether most neighbours are far apart in memory, going by a sample.
func (bp *Finder) isScattered() bool {
	const samples = 64
	far := 0
	for k := 0; k < samples && len(bp.Candidates) > contact.Large/4; k++ {
		c := &bp.Candidates[k*len(bp.Candidates)/samples]
		far += fmath.Bit(max(c.A.Ball-c.B.Ball, c.B.Ball-c.A.Ball) > 2*contact.Block)
	}
	return far > samples/2
}

// inPlaceOrder returns the ground and then the balls, along a Z curve: one that fills each square
// of a grid, of any size, before it leaves it.
func (bp *Finder) inPlaceOrder() []int32 {
	perCell := 1 / (2 * bp.Circles.Usual())
	spread := func(x float64) uint32 { // the cell's number, with a gap after each bit
		bits := uint32(math.Mod(math.Abs(float64(x*perCell)+1<<15), 1<<16))
		bits = (bits | bits<<8) & 0x00FF00FF
		bits = (bits | bits<<4) & 0x0F0F0F0F
		bits = (bits | bits<<2) & 0x33333333
		return (bits | bits<<1) & 0x55555555
	}
	bp.keys = slices.Grow(bp.keys[:0], len(bp.Balls))
	for i := range bp.EachBall {
		pos := bp.Balls[i].Pos
		bp.keys = append(bp.keys, float64(uint64(spread(pos.X)|spread(pos.Y)<<1)*mostReordered+uint64(i)))
	}
	slices.Sort(bp.keys)
	bp.found = append(bp.found[:0], model.Ground)
	for _, key := range bp.keys {
		bp.found = append(bp.found, int32(uint64(key)%mostReordered))
	}
	return bp.found
}
