package rig

import "github.com/ballpit/ballpit/physics/internal/fmath"

// The plan takes it that contacts will push as they last did. The contact solver finds what they
// really do, substep by substep, and in each the links answer the difference. So a weight that hangs
// from a ball on a table is borne by the table, from the first substep.

// BeginRelay readies a planned rig for substeps of a length.
func (r *Rig) BeginRelay(substep float64) {
	r.substep, r.relayedFor, r.factored = substep, 0, false
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		c.relayed, c.carried, c.strayed, c.slack = 0, 0, 0, 0
		c.idle = !c.active && l.Kind == Rope && !l.Broken && !c.deferred
		c.weight, c.able = r.weightOver(c, substep), c.active || c.idle
		if l.Kind == Motor && !l.Broken {
			c.able, c.atMost = true, !c.active && c.tension > 0
		}
		for g := &c.leg; g != nil; g = g.next {
			g.across = 0
		}
		if c.idle {
			r.measureSlack(c)
			c.active = l.Taut
		}
	}
}

// measureSlack is for a rope that the plan leaves idle, and the contacts may yet draw taut. It finds how
// much more than the plan it can lengthen in the coming substep.
func (r *Rig) measureSlack(c *constraint) {
	now, next := r.plannedLength(c, r.relayedFor), r.plannedLength(c, r.relayedFor+r.substep)
	l := r.link(c)
	c.slack = l.Reach - next
	if l.Stiffness == 0 {
		c.slack += fmath.Positive(now - l.Reach) // the next plan mends that
	}
}

// Relay finds the Change that the links make to each node's velocity, given its Stray.
func (r *Rig) Relay() {
	r.measureStraying()
	for k := range r.constraints {
		c := &r.constraints[k]
		if !c.able {
			c.least = 0
			continue
		}
		// A spring's impulse in a substep is its weight times its speed, and more for its stretch so far.
		c.excess, c.least = c.stretched, -float64(c.tension*r.substep)-c.relayed
		if l := r.link(c); l.Kind == Motor {
			c.least, c.most = c.least-float64(l.Most*r.substep), c.least+float64(l.Most*r.substep)
		}
		stretch := c.strayed
		if c.idle {
			stretch = -c.slack
		}
		if stiffness := r.link(c).Stiffness; stiffness > 0 {
			c.excess += (float64(stiffness*stretch*r.substep) - c.relayed) / c.weight
		} else if c.idle {
			c.excess += stretch / r.substep
		}
	}
	r.clearPushes()
	r.respond()
	for k := range r.constraints {
		r.constraints[k].relayed += r.constraints[k].pull
	}
	for k := range r.Nodes {
		r.Nodes[k].Stray = r.Nodes[k].Stray.Add(r.Nodes[k].Change)
	}
}

// measureStraying finds how much faster than the plan each link is being stretched.
func (r *Rig) measureStraying() {
	for k := range r.Nodes {
		r.unknowns[k] = r.Nodes[k].Stray
	}
	r.stretch(r.constraints)
}

// EndSubstep follows each substep. The next starts with the same impulses.
func (r *Rig) EndSubstep() {
	r.measureStraying()
	r.relayedFor += r.substep
	for k := range r.constraints {
		c := &r.constraints[k]
		c.carried, c.strayed = c.carried+c.relayed, c.strayed+float64(c.stretched*r.substep)
		if c.idle {
			r.measureSlack(c)
		}
	}
}

// EndRelay adds what the links have relayed to the plan.
func (r *Rig) EndRelay() {
	clear(r.unknowns)
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		l.Tension = c.tension + c.relayed/r.substep
		if l.Kind == Rope {
			l.Tension = fmath.Positive(l.Tension)
		}
		c.force = c.carried / r.time
		c.tension += c.force
	}
	r.push()
	for k := range r.Nodes {
		n := &r.Nodes[k]
		n.Pull = n.Pull.Plus(r.unknowns[k], 1/n.Mass)
	}
}
