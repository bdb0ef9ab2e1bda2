package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rope that snaps taut may pull a ball into what it rests on. That is a blow, which the sweep must take
// before the solver sees it. So the island's interval ends at the snap, and is then drawn out by an instant.

const instant = tuning.LongestStride / (tuning.SmallIsland * tuning.SmallIsland)

// awaitSnap ends a rig's interval, whose paths are final, when the first hard snap is due.
func (dy *System) awaitSnap(r *rig.Rig, now float64) {
	is := dy.contacts.IslandOf(r.Nodes[0].Ball)
	if is.Size() < tuning.SmallIsland {
		dy.loadRig(r, now)
		if end := now + r.TimeToHardSnap(now) + instant/16; end < fmath.Min(is.End, (1-tuning.Skin)*dy.H) {
			is.End, is.Cuts = end, is.Cuts+1
		}
	}
}

// SnapRopes deals the hard snaps that are due as an island's interval ends. If there are any, the
// interval goes on, and it returns the island's balls.
func (dy *System) SnapRopes(k int32, now float64) (balls []int32) {
	islands := &dy.contacts.Islands
	is := &islands.Items[k]
	s, snapped := dy.surroundings(is), false
	if s.HardSnap == 0 || dy.Links.Len() == 0 {
		return nil
	}
	balls = dy.crew.balls[:0]
	for m := is.Awake.First; m != 0; m = islands.Members[m].Next {
		if island.IsHinge(m) {
			continue
		}
		balls = append(balls, m>>1)
		if r := dy.Links.RigOf(m >> 1); r != nil && dy.Traits.Items[m>>1].Place == 0 {
			dy.loadRig(r, now)
			if r.MustSnap(now, s) {
				r.Snap(now, s)
				dy.storeRig(r, now)
				snapped = true
			}
		}
	}
	dy.crew.balls = balls
	if !snapped {
		return nil
	}
	is.End, is.Due, is.Cuts = now+instant, geom.Never, is.Cuts+1
	if is.End > (1-tuning.Skin)*dy.H {
		is.End = geom.Never
	}
	return balls
}
