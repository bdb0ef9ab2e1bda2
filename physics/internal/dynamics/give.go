package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A contact gives a little whenever a link pulls it harder, and so would damp whatever swings from that link. Real
// supports are far stiffer. So what an island with links loses to its contacts, beyond the work of friction and of driven
// lines, is owed to its rigs. A pendulum on a cart then swings for ever, whatever the cart stands on.

// isSteady reports whether no contact of the crew may take a blow within a time, and so rightly keep some energy.
func (dy *System) isSteady(now, time float64) bool {
	gr := dy.contacts
	for _, i := range dy.crew.moving {
		for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.State == contact.Resting && dy.mayTakeBlow(p, i, now, time) {
				return false
			}
		}
	}
	return !dy.crew.landing
}

// shake notes that a rig has taken a blow that was not elastic.
func (dy *System) shake(r *rig.Rig) { dy.contacts.IslandOf(r.Balls[0].Ball).Glide.Shaken = 2 }

// mayTakeBlow is that for a resting pair of ball i. Elastic rigs are to lose nothing even to a blow.
func (dy *System) mayTakeBlow(p *contact.Pair, i int32, now, time float64) bool {
	gr := dy.contacts
	if dy.Traits.Items[i].Swell > 0 || p.IsLine() && (gr.LineOf(p).Swell > 0 || gr.BodyOf(p).Stop > 0) {
		return true
	}
	if restitution, _ := gr.Between(p); restitution == 1 && dy.Nodes[i].Rig != 0 {
		return false
	}
	if dy.Balls[i].Hits > 0 || p.Lane == store.None || gr.Solver.Load(p.Lane) > 0 {
		return dy.Balls[i].Hits > 0
	}
	var c contact.Point
	gr.Measure(&c, p, now)
	return isLanding(c.Gap, c.Approach, c.Size, time)
}

// isLanding reports whether a point that bears nothing will close within a time, at a speed that matters.
func isLanding(gap, approach, size, time float64) bool {
	return gap < approach*time && approach*tuning.LongestStride > tuning.Sliver*size
}

// oweRigs shares among an island's rigs what their contacts have taken for no good reason, and returns that.
// Lost is what the island has, besides the work of its links. If nothing swings, it is only settling into its dents.
func (dy *System) oweRigs(is *island.Island, lost, now float64) float64 {
	dy.swinging = dy.swinging[:0]
	var kinetic float64
	for m := is.Awake.First; m != 0; m = dy.contacts.Islands.Members[m].Next {
		if i := m >> 1; !island.IsHinge(m) && dy.Nodes[i].Rig != 0 && dy.Traits.Items[i].Place == 0 {
			r := dy.Links.RigOf(i)
			dy.loadRig(r, now)
			lost, kinetic, dy.swinging = lost+r.Work(), kinetic+r.Kinetic(r.Velocity()), append(dy.swinging, r)
		}
	}
	lost += is.Driven.Read(now)
	lost = fmath.Clamp(lost-fmath.Clamp(lost, 0, fmath.Positive(is.Rubbed.Read(now))), -kinetic, float64(fmath.Bit(is.Glide.Steady))*kinetic)
	for _, r := range dy.swinging {
		if lost != 0 {
			r.Owe(lost * r.Kinetic(r.Velocity()) / kinetic)
		}
	}
	return lost
}

// floorOf returns the normal of the line that bears a rig hardest, if any does, and its velocity there.
func (dy *System) floorOf(r *rig.Rig, now float64) (normal, velocity geom.Vec) {
	gr, most := dy.contacts, float32(0)
	var c contact.Point
	for k := range r.Balls {
		for end := gr.FirstEnd(r.Balls[k].Ball); end != contact.NoEnd; end = gr.NextEnd(end) {
			if p := &gr.Pairs.Items[end>>1]; p.IsLine() && gr.ForceOf(p).Normal > most {
				most = gr.ForceOf(p).Normal
				gr.Measure(&c, p, now)
			}
		}
	}
	return c.Normal, c.Velocity
}
