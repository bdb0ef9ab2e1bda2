package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A link's steady force does just the right work only if its interval runs to the end, undisturbed.
// An impact cuts it short. But the work that it did and the energy that it stored are both known, so
// their difference is too. That is the rig's debt, and it is paid to the rig's own motion.

func (r *Rig) debt() *float64 { return &r.first().Debt }

// Owe adds to the rig's debt some energy that an approximation has cost it.
func (r *Rig) Owe(energy float64) { *r.debt() += energy }

// Surroundings is what a rig must know of the world.
type Surroundings struct {
	Restitution   float64  // of a rope that snaps taut
	RestingSpeed  float64  // under which it stays taut
	Pressed       bool     // contacts have acted on the rig
	Floor         geom.Vec // the normal of a line that bears the rig, and so takes momentum; or zero
	FloorVelocity geom.Vec
	HardSnap      float64 // the speed above which a rope's snap is left to Snap; never if zero
}

// Close ends an interval, and may change the nodes' velocities.
func (r *Rig) Close(now float64, s Surroundings) {
	before, time := *r.debt(), now-r.start
	r.audit(now)
	r.endure(time)
	for k := 0; k < len(r.constraints) && s.HardSnap > 0; k++ {
		c := &r.constraints[k]
		c.snapping = c.tension == 0 && r.isSnappingHard(c, now, s)
	}
	r.brace(now, r.Shortest)
	if lost := *r.debt() - before; r.winding {
		r.Account.Driven -= lost
		r.Owe(-lost)
	} else if r.Stiff {
		r.rebound(now, time, s)
	}
	kinetic := r.repay(s)
	r.noteSpringing(s.Pressed)
	r.forgive(time, kinetic)
	for k := range r.constraints {
		c := &r.constraints[k]
		if l := r.link(c); l.Kind == Rope && c.stiff && !(l.Taut && c.wasTaut) {
			l.Tension = 0 // that of a snap is no guide to the next interval
		}
		c.tension = 0
	}
	for k := range r.Nodes {
		r.Nodes[k].Pull = geom.Vec{}
	}
	r.winding = false
	r.Listen(now)
}

// Work returns what the links' steady forces have done, in an interval that has had no blow.
func (r *Rig) Work() (work float64) {
	for k := range r.Nodes {
		n := &r.Nodes[k]
		work += float64(n.Mass * n.Pull.Dot(n.Pos.Sub(n.from)))
	}
	return work
}

// audit compares the work of the links' steady forces with what it should have been, since the last audit.
func (r *Rig) audit(now float64) {
	work, stored := r.Work(), 0.0
	for k := range r.Nodes {
		r.Nodes[k].from = r.Nodes[k].Pos
	}
	elapsed := now - r.start
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		if c.B == store.None && (l.Anchor.Velocity != geom.Vec{} || l.Anchor.Spin != 0) {
			direction := c.leg.along
			if c.mount == nil {
				direction = c.leg.span.Add(r.spanOf(&c.leg, now)).Unit()
			}
			driven := float64(c.tension * r.hauling(c, direction, now-float64(elapsed/2)) * elapsed)
			r.Account.Driven, work = r.Account.Driven+driven, work-driven
		}
		if l.Stiffness == 0 && l.Kind != Motor {
			continue
		}
		length := r.lengthOf(c, now)
		if l.Kind == Motor { // one that is set to no speed is friction
			driven := float64(c.tension * (c.length - length))
			work -= driven
			if l.Setting == 0 {
				r.Account.Rubbed += fmath.Positive(-driven)
			} else {
				r.Account.Driven += driven
			}
		}
		stored += l.Stored(length)
		if c.tension != 0 && elapsed > 0 {
			damped := l.Damping * (length - c.length) * (length - c.length) / elapsed
			r.Account.Damped, work = r.Account.Damped+damped, work+damped
		}
		c.length = length
	}
	r.Owe(r.stored - stored - work)
	r.start, r.stored = now, stored
}

// repay speeds up or slows down the motion of the rig's balls among themselves, which keeps its
// momentum and stretches no rod. What that motion is too small to take waits for the next interval.
// It returns the energy that the motion had.
func (r *Rig) repay(s Surroundings) (kinetic float64) {
	var centre geom.Vec // the velocity of the centre of mass, or of the anchors
	if !r.Anchored {
		centre = r.Velocity()
	}
	for k := 0; k < len(r.constraints) && r.Anchored; k++ {
		if c := &r.constraints[k]; c.B == store.None && c.stiff && r.link(c).Anchor.Velocity != (geom.Vec{}) {
			centre = r.link(c).Anchor.Velocity
			if c.isWinched() {
				centre = c.leg.along.Scale(r.hauling(c, c.leg.along, r.braced))
			}
		}
	}
	centre = centre.Plus(s.Floor, s.FloorVelocity.Sub(centre).Dot(s.Floor))
	kinetic = r.Kinetic(centre)

	debt, most := r.debt(), 0.5
	if s.Pressed { // more would shake what is coming to rest
		most = tuning.MostRepaid
	}
	paid := fmath.Clamp(*debt, -0.75*kinetic, most*kinetic)
	if math.Abs(paid) <= tuning.SpeedNoise*kinetic || math.Abs(*debt) < r.balanceNoise() {
		return kinetic
	}
	more := math.Sqrt(1+paid/kinetic) - 1
	for k := range r.Nodes {
		n := &r.Nodes[k]
		if k == len(r.Balls) {
			centre = geom.Vec{}
		}
		n.Vel = n.Vel.Plus(n.Vel.Sub(centre), more)
	}
	*debt -= paid
	return kinetic
}

// Velocity returns that of the centre of mass.
func (r *Rig) Velocity() (mean geom.Vec) {
	for k := range r.Balls {
		mean = mean.Plus(r.Nodes[k].Vel, r.Nodes[k].Mass/r.Mass)
	}
	return mean
}

// Kinetic returns the energy of the nodes' motion, as seen from a frame that has a velocity.
func (r *Rig) Kinetic(frame geom.Vec) (sum float64) {
	for k := range r.Nodes {
		if k == len(r.Balls) {
			frame = geom.Vec{}
		}
		v := r.Nodes[k].Vel.Sub(frame)
		sum += float64(r.Nodes[k].Mass * v.Dot(v) / 2)
	}
	return sum
}

// balanceNoise returns the work that a plan's error may do in ropes over pulleys. Only there can weights balance
// at any height, and they would drift for ever on that.
func (r *Rig) balanceNoise() (work float64) {
	_, tolerance := r.precision()
	for k := range r.constraints {
		if c := &r.constraints[k]; c.leg.atPulley {
			work += float64(2 * tolerance * c.tension * c.length)
		}
	}
	return work
}

// noteSpringing accounts for a surplus that the rig's motion is too small to give up. Its links are jammed,
// and have sprung back and worked on the contacts.
func (r *Rig) noteSpringing(pressed bool) {
	first := r.first()
	sprung := fmath.Positive(-first.Debt)
	if !pressed {
		sprung = fmath.Min(sprung, first.Sprung)
	}
	r.Account.Sprung, first.Sprung = r.Account.Sprung+sprung-first.Sprung, sprung
}

// forgive lets a debt lapse that the rig has no motion to take. In springs that are too quick to
// follow, it is vibration that has been damped away.
func (r *Rig) forgive(time, kinetic float64) {
	lapsed := float64((*r.debt() - fmath.Clamp(*r.debt(), -kinetic, kinetic)) * fmath.Min(1, time/tuning.DebtTime))
	r.Owe(-lapsed)
	if r.hasQuick {
		r.Account.Damped += fmath.Positive(lapsed)
	}
	r.first().Sprung = fmath.Min(r.first().Sprung, fmath.Positive(-*r.debt()))
}
