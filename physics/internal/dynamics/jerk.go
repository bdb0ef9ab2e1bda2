package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rod or a taut rope passes a blow on at once, and lets its ends have no speed along it.

// stiffen sets a rig up for respond with its links as they lie at a time, and reports whether any
// can pass on a blow.
func (dy *System) stiffen(r *rig, now float64) (any bool) {
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		l := &dy.Links.Items[s.link]
		d := dy.spanOf(s, now)
		s.along, s.want = d.Unit(), 0
		s.active = l.Stiffness == 0 && (l.Kind == Rod || l.tension > 0 || d.Dot(d) >= l.Length*l.Length)
		any = any || s.active
	}
	return any
}

// slacken lets go of the ropes that the last response had pushing, and reports whether there were any.
func (dy *System) slacken(r *rig, perImpulse float64) (any bool) {
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		if l := &dy.Links.Items[s.link]; l.Kind == Rope && !(s.snapped && l.tension > 0) &&
			s.strength > 1e-3*l.tension*dy.H*perImpulse {
			s.active, any = false, true
		}
	}
	return any
}

// TightenLinks takes out the speed along rods and taut ropes, between strides.
func (dy *System) TightenLinks() {
	for i := range dy.Rigs {
		r := &dy.Rigs[i]
		if !dy.stiffen(r, 0) {
			continue
		}
		strands := dy.strandsOf(r)
		for k := range strands {
			s := &strands[k]
			s.want = -dy.stretchingSpeed(s, 0)
		}
		dy.respond(r)
		for tries := 3; tries > 0 && dy.slacken(r, 1); tries-- {
			dy.respond(r)
		}
		var excess, all float64
		for _, k := range dy.knotsOf(r) {
			b := &dy.Balls[k.Ball]
			excess, all = excess+k.moved.Dot(k.moved)/b.InvMass, all+b.Vel.Dot(b.Vel)/b.InvMass
		}
		for _, k := range dy.knotsOf(r) {
			if excess > tuning.ChordEnergy*all {
				dy.Ledger.Impacts -= dy.jerk(k.Ball, k.moved)
			}
		}
		for k := range strands {
			if s := &strands[k]; s.snapped && dy.Links.Items[s.link].tension > 0 && s.active {
				dy.rebound(s)
			}
		}
	}
}

func (dy *System) stretchingSpeed(s *strand, now float64) float64 {
	return dy.Balls[dy.Knots[s.b].Ball].VelocityAt(now).Sub(dy.Balls[dy.Knots[s.a].Ball].VelocityAt(now)).Dot(s.along)
}

// jerk changes a ball's velocity between strides, and returns the energy that gives it.
func (dy *System) jerk(i int32, change geom.Vec) float64 {
	b := &dy.Balls[i]
	energy := float64(dy.Traits.Items[i].Mass * b.Vel.Plus(change, 0.5).Dot(change))
	b.Vel = b.Vel.Add(change)
	return energy
}

// rebound gives back restitution² of the energy that a rope took in snapping taut: the work of its
// tension while it was still slack, and what tightenLinks has just removed.
func (dy *System) rebound(s *strand) {
	l, a, b := &dy.Links.Items[s.link], dy.Knots[s.a].Ball, dy.Knots[s.b].Ball
	giveA, giveB := dy.Balls[a].InvMass, dy.Balls[b].InvMass
	s.snapped = false
	taken := float64(l.tension*fmath.Positive(l.Length-s.length)) + float64(s.want*s.want/(giveA+giveB)/2)
	speed, stretching := float64(dy.Laws.Restitution*math.Sqrt(2*taken*(giveA+giveB))), dy.stretchingSpeed(s, 0)
	if speed <= 2*dy.Gravity*dy.H {
		return
	}
	impulse := (stretching + geom.Vec{X: speed, Y: stretching}.Len()) / (giveA + giveB)
	dy.Ledger.Impacts -= dy.jerk(a, s.along.Scale(impulse*giveA)) + dy.jerk(b, s.along.Scale(-impulse*giveB))
	l.tension = 0
}

// rigsOf returns the rigs, small enough to answer at once, that a pair's balls are in. A blow on
// a larger one is passed on at the end of the stride.
func (dy *System) rigsOf(p *contact.Pair) (rigs [2]*rig) {
	for side, i := range p.Ball {
		if k := dy.Nodes[i].Knot; k != 0 {
			if r := &dy.Rigs[dy.Knots[k].rig]; r != rigs[0] && r.isSmall() {
				rigs[side] = r
			}
		}
	}
	return rigs
}

// HeldBack returns by how much less a pair gives way to an impulse along normal for being linked.
// It leaves in each knot the velocity that the links add, per unit of that impulse.
func (dy *System) HeldBack(p *contact.Pair, c *contact.Point, now float64) (less float64) {
	pushes := [...]geom.Vec{c.Normal.Scale(-1), c.Normal}
	for _, r := range dy.rigsOf(p) {
		if r == nil {
			continue
		}
		dy.stiffen(r, now)
		// The links must undo what the impulse alone would do along them.
		strands := dy.strandsOf(r)
		for k := range strands {
			s := &strands[k]
			for side, i := range p.Ball {
				speed := float64(pushes[side].Dot(s.along) * dy.Balls[i].InvMass)
				if i == dy.Knots[s.a].Ball {
					s.want += speed
				} else if i == dy.Knots[s.b].Ball {
					s.want -= speed
				}
			}
		}
		dy.respond(r)
		for tries := 3; tries > 0 && dy.slacken(r, 0); tries-- {
			dy.respond(r)
		}
		// Links that are already stretching or shrinking would do work. Leave those to tightenLinks.
		var work float64
		for k := range strands {
			work += float64(strands[k].strength * dy.stretchingSpeed(&strands[k], now))
		}
		if work > tuning.Slop*c.Approach {
			for k := r.knots.from; k < r.knots.to; k++ {
				dy.Knots[k].moved = geom.Vec{}
			}
		}
		for side, i := range p.Ball {
			if k := dy.Nodes[i].Knot; k >= r.knots.from && k < r.knots.to {
				less -= dy.Knots[k].moved.Dot(pushes[side])
			}
		}
	}
	return less
}

// PassOn gives the other balls of a pair's rigs their share of an impulse, after heldBack.
func (dy *System) PassOn(p *contact.Pair, impulse, now float64) {
	for _, r := range dy.rigsOf(p) {
		if r != nil {
			for _, k := range dy.knotsOf(r) {
				dy.Kick(k.Ball, k.moved.Scale(impulse), 0, now)
				dy.Shaken = append(dy.Shaken, k.Ball)
			}
		}
	}
}
