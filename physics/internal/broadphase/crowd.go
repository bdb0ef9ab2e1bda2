package broadphase

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Pairing n balls that are heaped on one spot would take n² pairs. A few each are enough to push
// them apart.
const (
	// A ball that lies deep inside this many others is crowded, and gets no more candidates.
	mostInside = 12
	// A search stops at this many neighbours, to see if that is so.
	mostFound = 256
)

// withoutCrowd completes a search that found many balls, or cuts it short if they are a crowd.
func (bp *Finder) withoutCrowd(i int32, near []int32, now float64) []int32 {
	b, circle := &bp.Balls[i], &bp.Circles.Discs[i]
	if len(near) >= mostFound { // it may have stopped before it came to the nearest
		pos := b.At(now)
		near = bp.Circles.Search(pos.X, pos.Y, 0, mostFound)
		if !bp.isCrowded(i, near, now) {
			near = bp.Search(geom.Vec{X: circle.X, Y: circle.Y}, circle.Radius)
		}
	}
	bp.Work += int64(len(near) / model.PairsPerWork)
	bp.Nodes[i].Crowded = bp.isCrowded(i, near, now)
	if !bp.Nodes[i].Crowded {
		return near
	}
	near = slices.DeleteFunc(near, func(j int32) bool { return bp.Balls[j].Contacts > 2*mostInside })
	return near[:min(len(near), max(0, mostInside-int(b.Contacts)))]
}

// isCrowded counts the overlaps that no pile could have. A boulder may well dent hundreds of grains,
// so a much smaller ball counts only if it is wholly inside.
func (bp *Finder) isCrowded(i int32, near []int32, now float64) bool {
	const shallow = 0.25 // what an overlap of under half the radius counts for
	b, inside := &bp.Balls[i], 0.0
	pos, own := b.At(now), bp.CoreOf(i)
	for _, j := range near {
		other := bp.CoreOf(j)
		depth, isSmall := own+other-bp.Balls[j].At(now).Sub(pos).Len(), other < own/2
		switch {
		case depth <= 0 || own*other == 0 || isSmall && depth < 2*other || bp.Traits.Items[i].Ignores(&bp.Traits.Items[j].Surface):
		case isSmall || depth > own/2:
			inside++
		default:
			inside += shallow
		}
		if inside > mostInside {
			return true
		}
	}
	return false
}
