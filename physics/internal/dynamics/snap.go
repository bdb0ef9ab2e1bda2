package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rope that snaps taut may pull a ball into what it rests on. That is a blow, which the sweep must take
// before the solver sees it. So a hard snap is an event of its rig, and cuts the interval as an impact does.

// snapDelay is enough for a rope that is due at its length to be there.
const snapDelay = tuning.LongestStride / (1 << 16)

// AwaitSnap sees that Snapping lists a rig, whose paths are final, if a hard snap is due before they end.
func (dy *System) AwaitSnap(r *rig.Rig, now float64) {
	root := r.Balls[0].Ball
	s := dy.surroundings(dy.contacts.IslandOf(root))
	r.SnapDue = geom.Never
	if !r.MaySnap(s) {
		return
	}
	dy.loadRig(r, now)
	r.SnapDue = now + r.TimeToHardSnap(now, s) + snapDelay
	if r.SnapDue < dy.contacts.Until(root) {
		dy.Snapping = append(dy.Snapping, root)
	}
}

// Snap deals the hard snaps of a rig, if any are due.
func (dy *System) Snap(r *rig.Rig, now float64) {
	is := dy.contacts.IslandOf(r.Balls[0].Ball)
	dy.loadRig(r, now)
	if s := dy.surroundings(is); r.MustSnap(now, s) {
		dy.closeGlide(is, now)
		r.Snap(now, s)
		dy.storeRig(r, now)
	}
}
