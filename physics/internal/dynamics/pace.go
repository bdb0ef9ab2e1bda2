package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Pace is how quickly things turn or swing, in radians per second, as found in the last stride.
// A path is one parabola a stride, so what curves otherwise needs shorter strides.
type Pace struct {
	needed float64 // to be stable
	wished float64 // to be exact, if the world is small enough to afford it
}

func (p *Pace) need(rate float64) { p.needed = fmath.Max(p.needed, rate) }
func (p *Pace) wish(rate float64) { p.wished = fmath.Max(p.wished, rate) }

// StridesIn returns how many strides a time takes: more than one only if it is long, or gravity is
// strong for the size of the balls, or something turns quickly.
func (dy *System) StridesIn(time float64) int {
	perSecond := 1 / tuning.LongestStride
	if g := dy.Laws.Gravity.Len(); dy.BallCount() > 0 && g > 0 && dy.Radii > 0 {
		fallTime := math.Sqrt(2 * tuning.FallPerStride * dy.Radii / float64(dy.BallCount()) / g)
		perSecond = fmath.Max(perSecond, fmath.Min(1/fallTime, tuning.MostStrides/4/tuning.LongestStride))
	}
	affordable := fmath.Min(tuning.MostStrides, tuning.StrideWork/float64(len(dy.Awake.List)+len(dy.strands)+1))
	perSecond = fmath.Max(perSecond, fmath.Min(dy.Pace.wished/tuning.ExactTurn, math.Floor(affordable)/tuning.LongestStride))
	perSecond = fmath.Max(perSecond, fmath.Min(dy.Pace.needed/tuning.StableTurn, tuning.MostStrides/tuning.LongestStride))
	return max(1, int(math.Ceil(float64(time*perSecond)-1e-6)))
}
