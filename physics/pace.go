package physics

import "math"

// pace is how quickly things turn or swing, in radians per second, as found in the last stride.
// A path is one parabola a stride, so what curves otherwise needs shorter strides.
type pace struct {
	needed float64 // to be stable
	wished float64 // to be exact, if the world is small enough to afford it
}

func (p *pace) need(rate float64) { p.needed = greater(p.needed, rate) }
func (p *pace) wish(rate float64) { p.wished = greater(p.wished, rate) }

// stridesIn returns how many strides a time takes: more than one only if it is long, or gravity is
// strong for the size of the balls, or something turns quickly.
func (w *World) stridesIn(time float64) int {
	perSecond := 1 / longestStride
	if g := w.config.Gravity.Len(); w.ballCount() > 0 && g > 0 && w.radii > 0 {
		fallTime := math.Sqrt(2 * fallPerStride * w.radii / float64(w.ballCount()) / g)
		perSecond = greater(perSecond, lesser(1/fallTime, mostStrides/4/longestStride))
	}
	affordable := lesser(mostStrides, strideWork/float64(len(w.awake.list)+len(w.strands)+1))
	perSecond = greater(perSecond, lesser(w.pace.wished/exactTurn, math.Floor(affordable)/longestStride))
	perSecond = greater(perSecond, lesser(w.pace.needed/stableTurn, mostStrides/longestStride))
	return max(1, int(math.Ceil(float64(time*perSecond)-1e-6)))
}
