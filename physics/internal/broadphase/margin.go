package broadphase

import "github.com/ballpit/ballpit/physics/internal/fmath"

// A larger fat circle lasts longer, and has more neighbours. So the room that a fat circle gives a ball for
// its speed has a limit, which follows the crowding.
const (
	// The limit, in radii, is whichever leaves the balls that it limits with about fewNeighbours.
	leastMargin   = 0.7
	mostMargin    = 16
	fewNeighbours = 5
	// A ball that could use fastCircle times that has a limit of its own. It grows while the ball has
	// fewNeighbours, and shrinks again if it has manyNeighbours.
	fastCircle     = 6
	manyNeighbours = 16
)

type margin struct {
	radii               float64
	limited, neighbours int64 // the fat circles that it has limited lately, and what they found
}

func (r *margin) note(neighbours int) {
	r.limited++
	r.neighbours += int64(neighbours)
}

func (r *margin) adjust() {
	const enough, change = 200, 1.08
	if r.limited < enough {
		return
	}
	if r.neighbours < (fewNeighbours-1)*r.limited {
		r.radii = fmath.Min(mostMargin, r.radii*change)
	} else if r.neighbours > (fewNeighbours+1)*r.limited {
		r.radii = fmath.Max(leastMargin, r.radii/change)
	}
	r.limited, r.neighbours = 0, 0
}
