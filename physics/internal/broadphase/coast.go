package broadphase

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A ball coasts while only gravity and drag act on it. Those act alike on all, so two that coast see
// each other move in a straight line, and if that line misses they need not be a candidate. In a gas
// that leaves out most. The price is that a ball must search again as soon as it stops coasting.

func (bp *Finder) isCoasting(i int32) bool {
	b := &bp.Balls[i]
	return b.Acc == bp.Laws.Gravity && b.Contacts == 0 && bp.Nodes[i].Rig == 0 && bp.Attractors.Len() == 0
}

// onCourse leaves out of near the ball i, which coasts, and those that coast and will miss it. Their
// least distance, squared, is d² - (d·v)²/v².
func (bp *Finder) onCourse(i int32, near []int32, now float64) []int32 {
	balls, n := bp.Balls, 0
	a := &balls[i]
	for _, j := range near {
		b := &balls[j]
		v, reach := b.Vel.Sub(a.Vel), float64((a.Radius+b.Radius)*(1+tuning.Sliver))
		d := b.Pos.Sub(a.Pos).Plus(v, now)
		beyond, closing := d.Dot(d)-float64(reach*reach), fmath.Positive(-d.Dot(v))
		hits := fmath.Bit(beyond < 0) | fmath.Bit(beyond*v.Dot(v) < closing*closing)
		near[n] = j
		n += (hits | fmath.Bit(!b.Coasting)) & fmath.Bit(j != i)
	}
	return near[:n]
}
