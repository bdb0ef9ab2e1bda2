package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rod or a taut rope passes a blow on at once, and lets its ends have no speed along it.

// weightOver returns the mass with which a link resists being stretched steadily for a time.
func (r *Rig) weightOver(c *constraint, time float64) float64 {
	switch l := r.link(c); {
	case l.Stiffness > 0:
		return fmath.Min(c.rigid, time*(float64(l.Stiffness*time)+l.Damping))
	case c.loose:
		return r.Shortest * r.Shortest / c.compliance
	}
	return fmath.Min(c.rigid, tuning.LongestStride*tuning.LongestStride/c.compliance)
}

// Affords reports whether a rig can pass on another blow in this stride. Each takes a visit to all its
// links. One that is not passed on moves its ball alone until the interval ends, so the harder it is, in
// radii per stride, the more it is worth.
func (r *Rig) Affords(hardness float64) bool {
	worth := fmath.Clamp(hardness/tuning.GentleBlow, 1, tuning.HardestBlow)
	return r.blows < tuning.FewestBlows || float64(r.blows*r.cost) < tuning.BlowWork*worth
}

// Brace readies a rig for a blow. It takes out the speed along the stiff links: a parabola is not quite
// an arc, so there is a little. And it settles the energy, as the blow may leave no motion to pay it to.
// A rope that is coming taut is left to snap.
func (r *Rig) Brace(now float64, pressed bool) {
	due := !r.winding
	r.blows++
	for k := range r.constraints {
		c := &r.constraints[k]
		c.snapping = r.link(c).Kind == Rope && !r.link(c).Taut
		due = due && !(c.snapping && c.tension > 0)
	}
	r.brace(now, tuning.LongestStride)
	if due {
		r.audit(now)
		r.repay(Surroundings{Pressed: pressed})
	}
}

// brace has stiff springs stop the motion that they would stop within a time.
func (r *Rig) brace(now, time float64) {
	if !r.Stiff {
		return
	}
	var moving bool
	for k := range r.constraints {
		c := &r.constraints[k]
		l, length := r.link(c), r.faceNow(c, now)
		c.weight, c.least, c.pull, c.atMost = r.weightOver(c, time), 0, 0, false
		c.able = c.stiff && !l.Broken
		if c.able && l.Kind == Rope {
			play := tuning.Skin
			if c.tension > 0 && c.wasTaut {
				play = tuning.Sliver
			} else if c.tension > 0 { // it has begun to snap, and finishes though its interval was cut short
				play = 1
			}
			c.able = length >= (1-play)*l.Reach && !c.snapping
			if c.able { // it may take back what it has pulled
				c.least = -float64(fmath.Positive(c.tension) * (now - r.braced))
			}
		}
		c.snapping, c.active, c.excess = false, c.able, r.speedAlong(c, now)
		moving = moving || c.able && math.Abs(c.excess)*tuning.LongestStride > tuning.SpeedNoise*length
	}
	r.braced, r.factored = now, false
	for round, again := 0, moving; again; round++ {
		r.clearPushes()
		r.respond()
		again = r.BreakUnderBlow(1, now, round)
	}
	if moving {
		r.bear(1)
		r.jerk(1, 0)
	}
	r.noteTaut()
}

func (r *Rig) noteTaut() {
	for k := range r.constraints {
		c := &r.constraints[k]
		c.able = c.active
		if r.link(c).Kind == Rope {
			r.link(c).Taut = c.active
		}
	}
}

// jerk changes each node's velocity by a multiple of its Change, at which something else does some
// work. Any other change of energy is the links' doing, and is owed.
func (r *Rig) jerk(times, work float64) {
	for k := range r.constraints {
		if c := &r.constraints[k]; c.B == store.None {
			driven := float64(times * c.pull * r.hauling(c, c.leg.along, r.braced))
			r.Account.Driven, work = r.Account.Driven+driven, work+driven
		}
	}
	for k := range r.Nodes {
		n := &r.Nodes[k]
		work -= float64(n.Mass * times * n.Vel.Plus(n.Change, times/2).Dot(n.Change))
		n.Vel = n.Vel.Plus(n.Change, times)
	}
	r.Owe(work)
}

// A Push is an impulse on a node, or on none.
type Push struct {
	Node    int32
	Impulse geom.Vec
}

// Pushes are those of a blow: on the two balls, and on their rotors.
type Pushes [4]Push

// Respond finds the Change that a blow would make to each node of a braced rig, and returns its give:
// the speed that it would add where it lands, along it. Two of a rig's own balls may hit each other.
func (r *Rig) Respond(pushes *Pushes) (give float64) {
	for k := range r.constraints {
		c := &r.constraints[k]
		c.excess, c.least = 0, 0
	}
	r.clearPushes()
	for _, p := range pushes {
		if p.Node != store.None {
			r.Nodes[p.Node].Change = p.Impulse
		}
	}
	r.respond()
	for _, p := range pushes {
		if p.Node != store.None {
			give += r.Nodes[p.Node].Change.Dot(p.Impulse)
		}
	}
	return give
}

// Blow deals a multiple of the blow that Respond was last asked about.
func (r *Rig) Blow(pushes *Pushes, times float64) {
	var work float64
	for _, p := range pushes {
		if p.Node != store.None {
			n := &r.Nodes[p.Node]
			work += float64(times * n.Vel.Plus(n.Change, times/2).Dot(p.Impulse))
		}
	}
	r.bear(times)
	r.jerk(times, work)
	r.noteTaut()
}

// Jolt takes in a change that a program has made to the rig's balls or links, between strides. A rope
// that it stretches suddenly is left to snap, and so to bounce.
func (r *Rig) Jolt(s Surroundings) {
	debt := *r.debt()
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		reach, speed := r.extentOf(c, 0)
		c.tension, c.snapping = 0, l.Kind == Rope && speed > s.RestingSpeed
		if l.Stiffness > 0 {
			reach -= l.Tension / l.Stiffness
		}
		if c.stiff && (l.Stiffness == 0 || l.Rigid || math.Sqrt(l.Stiffness*c.give) > r.quickest) {
			if off := reach - l.Reach; off > tuning.Sliver*l.Reach || l.Kind != Rope && off < -tuning.Sliver*l.Reach {
				l.Reach = fmath.Positive(reach)
			}
		} else {
			l.Reach = l.Length
		}
	}
	r.brace(0, r.Shortest)
	r.Renew()
	*r.debt(), r.Account = debt, Account{Broke: r.Account.Broke}
}

// IsStrained reports whether the ends of some stiff link, other than a rope, are parting or closing by more than rounding.
// If that could break a link, it is left to a step.
func (r *Rig) IsStrained() bool {
	for k := 0; k < len(r.constraints) && !r.breakable; k++ {
		c := &r.constraints[k]
		_, speed := r.extentOf(c, 0)
		if l := r.link(c); l.Kind != Rope && c.stiff && math.Abs(speed) > tuning.Sliver*fmath.Max(r.velocityOf(&c.leg).Len(), l.Length) {
			return true
		}
	}
	return false
}
