package broadphase

import (
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// PrefetchCandidates reads the paths of their balls.
func (bp *Finder) PrefetchCandidates(candidates []events.Candidate) {
	if balls, sum := bp.Balls, uint32(0); len(balls) > model.FitsCache {
		for k := range candidates {
			sum += balls[candidates[k].A.Ball].Version + balls[candidates[k].B.Ball].Version
		}
		bp.Fetched = int32(sum)
	}
}

// PrefetchAround reads what it takes to give some balls new paths and new fat circles.
func (bp *Finder) PrefetchAround(list []int32) {
	if balls, nodes, circles, sum := bp.Balls, bp.Nodes, bp.Circles.Discs, int32(0); len(balls) > model.FitsCache {
		for _, i := range list {
			sum += balls[i].Hits + nodes[i].Pairs + int32(circles[i].Radius)
		}
		bp.Fetched = sum + bp.Circles.Fetch(list)
	}
}
