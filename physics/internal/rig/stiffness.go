package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A rod is a spring that is too stiff to follow. This file says which links count as rods, and how far
// they give.
//
// A spring is followed, in intervals as short as it needs, if it swings at up to tuning.UsualRinging.
// A quicker one is over its swing within the time that a real impact takes. It acts as a rod, which is
// far cheaper, for as long as it holds no energy of its own. A rope cannot ring, as it goes slack: one that
// is as quick snaps like any other.

// Weigh takes in the masses and places of the nodes, and the coefficients of the links.
func (r *Rig) Weigh() {
	r.Mass, r.mayRing, r.breakable, r.hasBounds, r.hasMotor, r.stored = 0, false, false, false, false, 0
	for k := range r.Balls {
		r.Mass += r.Nodes[k].Mass
	}
	workPerLink := tuning.MatrixWorkPerSpring
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		c.give = 1 / r.Nodes[c.A].Mass
		if c.B != store.None {
			c.give += 1 / r.Nodes[c.B].Mass
		}
		if c.mount != nil {
			r.weighMount(c)
		}
		c.rigid = fmath.Min(tuning.Rigid*r.Mass, tuning.MostRigid/c.give)
		c.ringing = fmath.Max(math.Sqrt(l.Stiffness*c.give), l.Damping*c.give)
		r.placePulleys(c)
		r.breakable, r.hasBounds = r.breakable || l.Breaks > 0, r.hasBounds || l.Kind == Rope || l.Kind == Motor
		r.hasMotor = r.hasMotor || l.Kind == Motor
		if c.closesLoop && (l.Stiffness == 0 || c.ringing > tuning.UsualRinging) {
			workPerLink = tuning.MatrixWorkPerRod
		}
	}
	if workPerLink != r.workPerLink {
		r.layOut(workPerLink)
	}
	r.grade()
	for k := range r.constraints {
		c := &r.constraints[k]
		r.mayRing, r.stored = r.mayRing || r.mayRingAt(c), r.stored+r.link(c).Stored(r.lengthOf(c, 0))
	}
	r.Renew()
}

func (r *Rig) mayRingAt(c *constraint) bool {
	return r.link(c).Stiffness > 0 && r.link(c).Kind != Rope && c.ringing > tuning.UsualRinging && c.ringing <= r.quickest
}

// grade sorts the links into stiff and elastic.
func (r *Rig) grade() {
	followed := tuning.UsualRinging
	if r.first().Rings {
		followed = r.quickest
	}
	r.Stiff, r.hasQuick = false, false
	r.Shortest, r.Exactest = tuning.Intervals(r.cost)
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		isElastic := l.Stiffness > 0
		l.Rigid = l.Kind == Rope && c.ringing > tuning.UsualRinging
		c.stiff = !isElastic && l.Kind != Motor || l.Rigid || c.ringing > followed
		r.Stiff, r.hasQuick = r.Stiff || c.stiff, r.hasQuick || c.stiff && isElastic
		if !c.stiff {
			r.Shortest = fmath.Min(r.Shortest, 1/c.ringing)
		}
	}
	for k := range r.constraints {
		switch c := &r.constraints[k]; {
		case c.loose: // as soft as the few rounds that it gets can follow: half solved, it would shake
			c.compliance = float64(tuning.LooseSoftness * c.give * r.Shortest * r.Shortest / 2)
		case r.hasLoops: // it may be asked for the impossible: a straight bridge would need infinite tension
			c.compliance = 1 / (r.Mass * tuning.LoopRinging * tuning.LoopRinging)
		}
	}
}

// Listen decides whether the quick springs ring: whether they hold a share of the rig's energy.
func (r *Rig) Listen(now float64) {
	if !r.mayRing {
		return
	}
	ringing, all := 0.0, r.Kinetic(geom.Vec{})
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		if !r.mayRingAt(c) || l.Broken {
			continue
		}
		length, speed := r.extentOf(c, now)
		creep := tuning.Sliver * l.Length / tuning.LongestStride
		ringing += l.Stored(length) + speed*speed/(2*c.give)
		all += creep * creep / (2 * c.give)
	}
	if rings := ringing > tuning.RingingShare*all; rings != r.first().Rings {
		r.first().Rings = rings
		r.grade()
	}
}
