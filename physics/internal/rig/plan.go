package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Plan finds each node's Pull for an interval, and reports whether it found it to full precision.
// If not, a shorter interval may be tried. Begin makes the plan final.
//
// A link pulls with a steady force along the mean of its directions at the start and the end of
// the interval. The work of such a force is just the tension times the change of length, so a rod
// does none and a spring does exactly what it stores: energy is kept.
// The end depends on the force and the force on the end, so they are found by Newton's method.
func (r *Rig) Plan(now, time float64, s Surroundings) bool {
	r.start, r.time = now, time
	r.aim(s)
	rounds, tolerance := r.precision()
	for round := range rounds {
		worst := r.measure()
		if worst < tolerance {
			return !r.isHasty()
		}
		r.factored = round > 0 && !r.Stiff && !r.hasMotor && len(r.Rotors) == 0 // springs alone change the matrix too little to matter
		r.solve()
		r.improve()
	}
	worst := r.measure()
	return worst < tuning.Sliver && !r.isHasty()
}

// precision returns the most rounds that a plan takes, and the error, as a share of a link's length, that is enough.
func (r *Rig) precision() (rounds int, tolerance float64) {
	switch {
	case r.hasLoose:
		return 3, 1e-4
	case r.hasLoops || !r.Stiff: // its links give in any case
		return 8, 1e-6
	}
	return 16, 1e-9
}

// isHasty reports whether the interval is too long for the tensions that have been found, and need not be.
func (r *Rig) isHasty() bool {
	for k := 0; k < len(r.constraints) && r.time > 2*r.Shortest; k++ {
		if c := &r.constraints[k]; c.stiff && c.twangs(r.time) {
			return true
		}
	}
	return false
}

// twangs reports whether, in a time, the least error in a link's direction would throw its ends far.
func (c *constraint) twangs(time float64) bool {
	shortest := c.leg.distance
	if c.farLeg != nil && c.mount == nil {
		shortest = fmath.Min(shortest, c.farLeg.distance)
	}
	return math.Abs(c.tension)*c.give*time*time > shortest || c.mount != nil && math.Abs(c.tension)*c.mount.twang*time*time > 1
}

// aim works out what each link is to do, and guesses that it will pull as it last did.
func (r *Rig) aim(s Surroundings) {
	h, trusted := r.time, 1.0
	clear(r.unknowns)
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		c.firstLength, c.atMost = r.faceStart(c), false
		c.length, c.tension, c.deferred = c.firstLength, l.Tension, r.isSnappingHard(c, r.start, s)
		if c.deferred {
			c.tension = 0
		}
		switch {
		case l.Kind == Motor: // it is to end the interval at its rate
			c.yield, c.target = c.compliance, c.length+float64((r.speedAlong(c, r.start)+float64(l.Setting*l.Gauge.Scale))*h/2)
			c.tension = fmath.Clamp(c.tension, -l.Most, l.Most)
		case !c.stiff: // tension = stiffness x (mean length - rest length) + damping x speed of stretching
			c.yield = 1 / (float64(l.Stiffness/2) + l.Damping/h)
			c.target = c.length + float64(c.yield*l.Stiffness*(l.Length-c.length))
		case l.Stiffness > 0: // the same with the final length, which lets no ringing build up
			c.yield = 1 / (l.Stiffness + l.Damping/h)
			c.target = c.length + float64(c.yield*l.Stiffness*(r.reachOf(c)-c.length))
		default:
			stretch := c.length - l.Reach // what its tension does not account for is an error
			excess := stretch - fmath.Clamp(c.compliance*l.Tension, fmath.Min(stretch, 0), fmath.Positive(stretch))
			if l.Kind == Rope {
				excess = fmath.Positive(excess)
			}
			left := l.beyondMending(excess, h)
			if eased := float64(excess * fmath.Positive(1-h/tuning.MendTime)); s.Pressed && math.Abs(eased) > math.Abs(left) {
				left = eased
			}
			c.yield, c.target = c.compliance, r.reachOf(c)+left
		}
		if c.loose && c.yield < c.compliance {
			c.yield, c.target = c.compliance, l.Reach
		}
		if c.twangs(h) {
			trusted = 0
		}
		c.force = c.tension
	}
	r.push()
	for k := range r.Nodes {
		r.Nodes[k].Pull = r.unknowns[k].Scale(trusted / r.Nodes[k].Mass)
	}
}

// reachOf returns the reach that a link will have at the end of the interval.
func (r *Rig) reachOf(c *constraint) float64 {
	l := r.link(c)
	if l.Reach == l.Length {
		return l.Reach
	}
	wound := *l
	wound.wind(c.length, r.time)
	return wound.Reach
}

// measure sees where the pulls would leave each link, and sets up the rows that would correct them.
// It returns the worst error, as a share of a link's length.
func (r *Rig) measure() (worst float64) {
	fall := float64(r.time * r.time / 2) // distance per acceleration
	perFall, shortest := 1/fall, geom.Never
	clear(r.unknowns)
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		length, perSize := r.facePlan(c, fall)
		excess, size := length-c.target-float64(c.yield*c.tension), c.length+length
		if c.mount != nil {
			size = 1 / perSize
		}
		pulls := l.Kind != Rope || c.tension > 0 || excess > tuning.Skin*size/8 && length > l.Length
		c.active, c.least = size > 0 && pulls && !l.Broken && !c.deferred, -c.tension
		if l.Kind == Motor && !l.Broken {
			c.active, c.least = math.Abs(c.tension) < l.Most || c.tension*excess < 0, 0
		}
		c.force = c.tension * float64(fmath.Bit(size != 0))
		if size == 0 {
			continue
		}
		c.excess, c.weight = float64(excess*perFall), fmath.Min(c.rigid, fall/c.yield)
		if c.active {
			worst = fmath.Max(worst, math.Abs(excess)*perSize)
		}
		shortest = fmath.Min(shortest, size)
	}
	r.push()
	for k := range r.Nodes {
		n := &r.Nodes[k]
		n.Change = r.unknowns[k].Plus(n.Pull, -n.Mass)
		worst = fmath.Max(worst, n.Change.Span()*fall/(n.Mass*shortest))
	}
	return worst
}

// improve takes Newton's step, or as much of it as turns no stiff link too far to trust it.
func (r *Rig) improve() {
	share, fall := 1.0, float64(r.time*r.time/2)
	for k := range r.constraints {
		c := &r.constraints[k]
		for g := &c.leg; g != nil && c.active && c.stiff; g = g.next {
			change := r.unknowns[g.A]
			if g.B != store.None {
				change = change.Sub(r.unknowns[g.B])
			}
			if turn := 2 * math.Abs(g.along.Cross(change)) * fall; turn*share > g.distance && g.distance > 0 {
				share = g.distance / turn
			}
		}
	}
	for k := range r.Nodes {
		r.Nodes[k].Pull = r.Nodes[k].Pull.Plus(r.unknowns[k], share)
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		c.tension += float64(c.pull * share)
		if l := r.link(c); l.Kind == Rope {
			c.tension = fmath.Positive(c.tension)
		} else if l.Kind == Motor {
			c.tension = fmath.Clamp(c.tension, -l.Most, l.Most)
		}
	}
}

// Begin starts the interval that was last planned.
func (r *Rig) Begin() {
	r.braced, r.stored, r.winding = r.start, 0, false
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		if l.Reach != l.Length {
			wound := l.wind(c.length, r.time)
			r.winding = r.winding || wound && c.stiff && c.active
		}
		l.Tension, c.wasTaut = c.tension, l.Taut
		r.stored += l.Stored(c.length)
	}
	var drift geom.Vec // see respond
	for k := 0; k < len(r.Balls) && !r.Anchored; k++ {
		drift = drift.Plus(r.Nodes[k].Pull, r.Nodes[k].Mass/r.Mass)
	}
	for k := range r.Nodes {
		n := &r.Nodes[k]
		n.from = n.Pos
		if k < len(r.Balls) {
			n.Pull = n.Pull.Sub(drift)
		}
	}
}

// MostLoad returns a bound on the force that the links put on contacts, weight aside: that of the elastic ones,
// and what it takes to whirl the whole rig round.
func (r *Rig) MostLoad() float64 {
	const motorLeverage = 16
	sum := float64(r.Mass * r.whirl)
	for k := range r.constraints {
		switch c := &r.constraints[k]; {
		case r.link(c).Kind == Motor: // one that has stalled bears down with what it last did, and may do so on a short arm
			sum += float64(motorLeverage * fmath.Max(math.Abs(c.tension), math.Abs(r.link(c).Tension)))
		case !c.stiff:
			sum += math.Abs(c.tension)
		}
	}
	return sum
}

// Ringing returns the rate of the quickest elastic link that is pulling or pushing, in radians per second.
func (r *Rig) Ringing() (rate float64) {
	for k := range r.constraints {
		if c := &r.constraints[k]; !c.stiff && c.tension != 0 {
			rate = fmath.Max(rate, c.ringing)
		}
	}
	return rate
}

// IsHeldBack reports whether some anchor or pulley holds the rig by a stiff link, with over a force.
func (r *Rig) IsHeldBack(force float64) bool {
	for k := range r.constraints {
		if c := &r.constraints[k]; c.stiff && c.leg.B == store.None && math.Abs(r.link(c).Tension) > force {
			return true
		}
	}
	return false
}
