package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/plot"
)

// Notches are the values at which a slider can stand, numbered from 0 to Last: its ends, the steps
// between them, and the scene's own value. There may be billions, so none is stored.
type Notches struct {
	Last float64

	low, high  float64
	base, step float64 // notch n is at base + n step, but for the ends and the own value
	own        float64
	ownNotch   float64 // infinite if the own value needs none
}

func newNotches(slider scene.Slider, own float64) Notches {
	const slack = 1e-9 // of a step
	n := Notches{low: slider.Min, high: slider.Max, base: slider.Min, step: slider.Step,
		own: scene.Tidy(own), ownNotch: math.Inf(1)}
	if n.step == 0 { // round numbers, wherever it starts
		n.step = plot.Round((n.high - n.low) / 200)
		n.base = n.step * math.Floor(n.low/n.step+slack)
	}
	n.Last = max(1, math.Ceil((n.high-n.base)/n.step-slack))
	steps := (n.own - n.base) / n.step
	if n.low < n.own && n.own < n.high && math.Abs(steps-math.Round(steps)) > slack {
		n.ownNotch, n.Last = math.Ceil(steps), n.Last+1
	}
	return n
}

// Value returns the value at a notch.
func (n *Notches) Value(notch float64) float64 {
	if notch == n.ownNotch {
		return n.own
	}
	if notch > n.ownNotch {
		notch--
	}
	return min(max(scene.Tidy(plot.Clean(n.base+notch*n.step, n.step)), n.low), n.high)
}

// Nearest returns the notch that is nearest to a value.
func (n *Notches) Nearest(value float64) float64 {
	below := min(max(math.Floor((value-n.base)/n.step), 0), n.Last)
	best := below
	for _, notch := range [2]float64{min(below+1, n.Last), min(below+2, n.Last)} {
		if math.Abs(n.Value(notch)-value) < math.Abs(n.Value(best)-value) {
			best = notch
		}
	}
	return best
}
