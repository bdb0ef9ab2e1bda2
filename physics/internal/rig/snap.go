package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rope that comes taut is like a spring that is too quick to see. It takes in energy as it stops its
// ends, steadily during an interval and then at once as the rig is braced, and gives some back.

// Contacts that rest would swallow that. So while they hold the rig, a hard snap is left out of the plan and
// dealt in an instant, as an impact is, and the caller can pass it on to them as one.

// canSnap reports whether a link is a rope that is slack, and stiff.
func (r *Rig) canSnap(c *constraint) bool {
	l := r.link(c)
	return l.Kind == Rope && c.stiff && !l.Taut && !l.Broken
}

func (r *Rig) isSnappingHard(c *constraint, now float64, s Surroundings) bool {
	if s.HardSnap == 0 || !r.canSnap(c) {
		return false
	}
	_, speed := r.extentOf(c, now)
	hardness := speed * tuning.LongestStride / r.link(c).Reach
	return speed > s.HardSnap && hardness > tuning.Sliver && r.Affords(hardness)
}

// MaySnap reports whether there is any need to ask TimeToHardSnap.
func (r *Rig) MaySnap(s Surroundings) bool {
	for k := 0; k < len(r.constraints) && s.HardSnap > 0; k++ {
		if r.canSnap(&r.constraints[k]) {
			return true
		}
	}
	return false
}

// TimeToHardSnap returns how soon one of the ropes that the plan has left out will be at its length.
// Each node's Acc must be the whole of its acceleration.
func (r *Rig) TimeToHardSnap(now float64, s Surroundings) float64 {
	soonest := geom.Never
	for k := range r.constraints {
		switch c := &r.constraints[k]; {
		case c.tension != 0 || !r.isSnappingHard(c, now, s):
		case r.lengthOf(c, now) >= r.link(c).Reach:
			return 0
		default:
			soonest = fmath.Min(soonest, r.timeToSnap(c, now))
		}
	}
	return soonest
}

// MustSnap reports whether a rope has come to its length hard.
func (r *Rig) MustSnap(now float64, s Surroundings) bool {
	for k := range r.constraints {
		if c := &r.constraints[k]; r.isSnappingHard(c, now, s) && r.lengthOf(c, now) >= (1-tuning.Skin)*r.link(c).Reach {
			return true
		}
	}
	return false
}

// Snap deals with that, in the middle of an interval.
func (r *Rig) Snap(now float64, s Surroundings) {
	r.Brace(now, s.Pressed)
	for k := range r.constraints {
		c := &r.constraints[k]
		c.wasTaut = c.wasTaut && r.link(c).Taut
	}
	r.brace(now, tuning.LongestStride)
	r.rebound(now, 0, s)
}

// rebound gives back restitution² of what the ropes have taken, by pulling again as they did then.
// The rig has just been braced, and its ropes had been pulling steadily for a time before that.
func (r *Rig) rebound(now, time float64, s Surroundings) {
	taken := r.gatherSnaps(now, time)
	if taken <= 0 {
		return
	}
	r.factored = false
	r.clearPushes()
	r.respond()

	// A multiple t of that pull gives the energy t x (2 along + t x own). An impact may have turned
	// the ends round already, and then along is not zero.
	var own, along, fastest float64
	for k := range r.Nodes {
		own += float64(r.Nodes[k].Mass * r.Nodes[k].Change.Dot(r.Nodes[k].Change) / 2)
	}
	for k := range r.constraints {
		if c := &r.constraints[k]; c.least > 0 {
			along -= float64(c.least * r.speedAlong(c, now) / 2)
			fastest = fmath.Max(fastest, -c.stretching())
		}
	}
	kept := float64(s.Restitution * s.Restitution * taken)
	times := kept / (along + math.Sqrt(float64(along*along)+float64(own*kept)))
	if own > 0 && times*fastest > s.RestingSpeed {
		r.jerk(times, 0)
		r.noteTaut()
	} else if s.Restitution < 1 {
		kept = 0
	}
	r.Account.Snapped += taken - kept
	r.Owe(kept - taken)
}

// gatherSnaps returns the energy that ropes have taken in coming taut, and sets their rows to repeat
// their impulses.
func (r *Rig) gatherSnaps(now, time float64) (taken float64) {
	for k := range r.constraints {
		c := &r.constraints[k]
		impulse := c.pull + float64(c.tension*time)
		c.least = 0
		if l := r.link(c); l.Kind == Rope && c.stiff && !c.wasTaut && impulse > 0 {
			own := float64(c.pull * c.excess / 2)
			if time > 0 {
				own += float64(c.tension * (r.lengthOf(c, now) - c.firstLength))
			}
			if l.Broken { // it gives nothing back
				r.Account.Snapped += fmath.Positive(own)
				r.Owe(-fmath.Positive(own))
			} else {
				taken += own
				c.able, c.active, c.least = false, false, impulse
			}
		}
		c.excess = 0
	}
	return taken
}
