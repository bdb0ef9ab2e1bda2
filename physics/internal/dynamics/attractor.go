package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// attract adds the attractors' pull to every path.
//
// Between distances r and s the potential changes by GM (s² - r²) / (r s (r + s)). A steady pull of
// GM (start + end) / (r s (r + s)) does just that much work, so an orbit keeps its energy. The end
// of the path depends a little on the pull, and three rounds settle it.
func (dy *System) attract() {
	if dy.Attractors.Len() == 0 {
		return
	}
	dy.Charge(len(dy.Attractors.Items), int64(len(dy.Awake.List)))
	var weight, mass, quickest float64
	for _, i := range dy.Awake.List {
		b := &dy.Balls[i]
		others := b.Acc
		for range 3 {
			end, acc := b.At(dy.H), others
			for _, a := range dy.Attractors.Items {
				from, to := b.Pos.Sub(a.Pos), end.Sub(a.Pos)
				r, s := fmath.Max(from.Len(), b.Radius), fmath.Max(to.Len(), b.Radius)
				rate := a.Strength / (r * s * (r + s))
				acc, quickest = acc.Plus(from.Add(to), -rate), fmath.Max(quickest, math.Abs(rate))
			}
			b.Acc = acc
		}
		if b.Contacts > 0 {
			weight, mass = weight+b.Acc.Len()/b.InvMass, mass+1/b.InvMass
		}
	}
	if mass > 0 {
		dy.Gravity = weight / mass
	}
	dy.Pace.wish(math.Sqrt(2 * quickest))
	dy.Pace.need(math.Sqrt(2 * quickest))
}
