package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Every question about a rig has one form. Given a push on each node, find how each changes, x, and
// the pull in each link, such that
//
//	mass x = push + the pulls of its links
//	pull = weight (excess + along·(xB - xA))
//
// It is the same for impulses and velocities as for forces and accelerations. With a great weight the
// bracket is zero, and the link is rigid. A rope over pulleys has a term in its bracket for each leg.

// A row is one link's part in that.
type row struct {
	weight, excess   float64
	least            float64 // the least pull of a rope, and the pull of one that is not active
	most             float64 // the most pull of a motor
	pull             float64
	force, stretched float64 // for push, and from stretch
	atMost           bool    // a motor that is not active has that pull, and not the least
	able, active     bool    // it takes part; and it does so now
}

// These two take many links at a time, as a call costs more in WebAssembly than the work for one.

// push adds each link's force to the pushes on its ends, which are in r.unknowns.
func (r *Rig) push() {
	x, constraints := r.unknowns, r.constraints
	for k := range constraints {
		c := &constraints[k]
		for g := &c.leg; g != nil; g = g.next {
			force := g.along.Scale(c.force)
			x[g.A] = x[g.A].Add(force)
			if g.B != store.None {
				x[g.B] = x[g.B].Sub(force)
			}
		}
	}
}

// stretch finds along·(xB - xA) for some links.
func (r *Rig) stretch(constraints []constraint) {
	x := r.unknowns
	for k := range constraints {
		c, sum := &constraints[k], 0.0
		for g := &c.leg; g != nil; g = g.next {
			if g.B == store.None {
				sum -= g.along.Dot(x[g.A])
			} else {
				sum += g.along.Dot(x[g.B].Sub(x[g.A]))
			}
		}
		c.stretched = sum
	}
}

// stretching returns the bracket, as the last solve left it.
func (c *row) stretching() float64 { return c.excess + c.stretched }

func (r *Rig) factor() {
	r.matrix.Clear()
	for k := range r.Nodes {
		r.matrix.SetMass(int32(k), r.Nodes[k].Mass)
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		if !c.active || c.loose {
			continue
		}
		r.matrix.Couple(c.leg.Edge, c.block, c.leg.along, c.weight, c.leg.across)
		if c.mount != nil {
			r.coupleMount(c)
		}
		if other := c.farLeg; other != nil {
			r.matrix.Couple(other.Edge, c.block, other.along, c.weight, other.across)
			r.matrix.Cross(c.Edge, c.block, c.leg.along, other.along.Scale(c.weight))
		}
	}
	r.matrix.Factor()
	r.factored = true
}

// solve takes the pushes from each node's Change, and leaves x in r.unknowns. Loose links are
// corrected one by one, in turns with the matrix.
func (r *Rig) solve() {
	if !r.factored {
		r.factor()
	}
	for round := range 1 + fmath.Bit(r.hasLoose) {
		for k := range r.Nodes {
			r.unknowns[k] = r.Nodes[k].Change
		}
		for k := range r.constraints {
			switch c := &r.constraints[k]; {
			case !c.active:
				c.pull = c.least
				if c.atMost {
					c.pull = c.most
				}
				c.force = c.pull
			case !c.loose:
				c.force = c.weight * c.excess
			case round == 0:
				c.pull, c.force = 0, 0
			default:
				c.force = c.pull
			}
		}
		r.push()
		r.matrix.Solve(r.unknowns)
		r.stretch(r.constraints)
		for k := range r.constraints {
			if c := &r.constraints[k]; c.active && !c.loose {
				c.pull = float64(c.weight * c.stretching())
			}
		}
		for k := 0; k < len(r.constraints) && r.hasLoose; k++ {
			if c := &r.constraints[k]; c.active && c.loose {
				r.stretch(r.constraints[k : k+1])
				r.correct(c)
			}
		}
	}
	if r.hasLoose {
		r.stretch(r.constraints)
	}
}

func (r *Rig) correct(c *constraint) {
	more := (c.stretching() - c.pull/c.weight) / (c.give + 1/c.weight)
	if r.link(c).Kind == Rope {
		more = fmath.Max(more, c.least-c.pull)
	} else if r.link(c).Kind == Motor {
		more = fmath.Clamp(more, c.least-c.pull, c.most-c.pull)
	}
	x := r.unknowns
	for g := &c.leg; g != nil; g = g.next {
		x[g.A] = x[g.A].Plus(g.along, more/r.Nodes[g.A].Mass)
		if g.B != store.None {
			x[g.B] = x[g.B].Plus(g.along, -more/r.Nodes[g.B].Mass)
		}
	}
	c.pull += more
}

// respond solves until no rope pushes, none that is let go stretches, and no motor is past its strength,
// and leaves x in each node's Change.
func (r *Rig) respond() {
	const mostTries = 8
	r.solve()
	for tries := 1; tries < mostTries && r.hasBounds; tries++ {
		r.reviewRopes()
		if r.factored {
			break
		}
		r.solve()
	}

	// Links alone cannot move the centre of mass, but rounding under their great weights does a little.
	var drift geom.Vec
	for k := 0; k < len(r.Balls) && !r.Anchored; k++ {
		drift = drift.Add(r.Nodes[k].Change).Plus(r.unknowns[k], -r.Nodes[k].Mass)
	}
	for k := range r.Balls {
		r.Nodes[k].Change = r.unknowns[k].Plus(drift, 1/r.Mass)
	}
	for k := range r.Rotors {
		r.Rotors[k].Change = r.unknowns[len(r.Balls)+k]
	}
}

func (r *Rig) reviewRopes() {
	var noise float64 // what rounding may do to a pull
	for k := range r.constraints {
		noise = fmath.Max(noise, 1e-7*math.Abs(r.constraints[k].pull))
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		kind := r.link(c).Kind
		if !c.able || kind != Rope && kind != Motor {
			continue
		}
		over := kind == Motor && c.active && c.pull > c.most+noise
		if over || c.active && c.pull < c.least-noise || !c.active && float64(1-2*fmath.Bit(c.atMost))*c.stretching() > noise*c.give {
			c.active, c.atMost, r.factored = !c.active, over, false
		}
	}
}

func (r *Rig) clearPushes() {
	for k := range r.Nodes {
		r.Nodes[k].Change = geom.Vec{}
	}
}
