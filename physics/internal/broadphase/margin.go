package broadphase

import "github.com/ballpit/ballpit/physics/internal/fmath"

// A larger fat circle lasts longer, and has more neighbours. So the room that a fat circle gives a ball for
// its speed has a limit, which follows the crowding.
const (
	// The limit, in radii, is whichever leaves the balls that it limits with about fewNeighbours.
	LeastMargin   = 0.7
	mostMargin    = 16
	fewNeighbours = 5
	// A ball that could use fastBubble times that has a limit of its own. It grows while the ball has
	// fewNeighbours, and shrinks again if it has manyNeighbours.
	fastCircle     = 6
	manyNeighbours = 16
)

type Margin struct {
	Radii               float64
	limited, neighbours int64 // the fat circles that it has limited lately, and what they found
}

func (r *Margin) note(neighbours int) {
	r.limited++
	r.neighbours += int64(neighbours)
}

func (r *Margin) adjust() {
	const enough, change = 200, 1.08
	if r.limited < enough {
		return
	}
	if r.neighbours < (fewNeighbours-1)*r.limited {
		r.Radii = fmath.Min(mostMargin, r.Radii*change)
	} else if r.neighbours > (fewNeighbours+1)*r.limited {
		r.Radii = fmath.Max(LeastMargin, r.Radii/change)
	}
	r.limited, r.neighbours = 0, 0
}
