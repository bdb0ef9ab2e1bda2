package rig

import (
	"github.com/ballpit/ballpit/physics/internal/cholesky"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A leg is a straight part of a link that starts at a node. Most links are one leg, to another node or to
// an anchor. A rope over pulleys has a leg from each of its balls to the nearest pulley, and one tension.
type leg struct {
	cholesky.Edge // B is None if it ends at an anchor or a pulley
	next          *leg
	link          int32
	atPulley      bool
	pulley        geom.Vec

	span     geom.Vec // from A to B, at the start of the interval
	distance float64  // the length of that
	along    geom.Vec // the way in which it pulls A
	across   float64  // a weight against turning
}

func (r *Rig) makeLegs(c *constraint) {
	c.leg = leg{Edge: c.Edge, link: c.Link, atPulley: r.link(c).Pulleys.Count > 0}
	if c.leg.atPulley && c.B != store.None {
		c.leg.B, c.leg.next = store.None, &leg{Edge: cholesky.Edge{A: c.B, B: store.None}, link: c.Link, atPulley: true}
		c.farLeg = c.leg.next
	}
}

// placePulleys takes in where the pulleys of a link are, if it has any.
func (r *Rig) placePulleys(c *constraint) {
	if !c.leg.atPulley {
		return
	}
	l := r.link(c)
	near, far := l.Pulleys.Nearest[c.Side], l.Pulleys.Nearest[1-c.Side]
	c.leg.pulley, c.fixed = near, l.Pulleys.Between
	if c.farLeg != nil {
		c.farLeg.pulley = far
	}
}

// isWinched reports whether a link runs on from its pulleys to an anchor.
func (c *constraint) isWinched() bool { return c.leg.atPulley && c.farLeg == nil }

// beyondLegs returns the length of the rest of a link, and how fast that is growing.
func (r *Rig) beyondLegs(c *constraint, now float64) (length, speed float64) {
	if c.isWinched() {
		return r.toWinch(c, now)
	}
	return c.fixed, 0
}

func (r *Rig) toWinch(c *constraint, now float64) (length, speed float64) {
	l := r.link(c)
	d := l.Anchor.Pos.Plus(l.Anchor.Velocity, now).Sub(l.Pulleys.Nearest[1-c.Side])
	return c.fixed + d.Len(), d.Unit().Dot(l.Anchor.Velocity)
}

// hauling returns how fast the motion of a link's anchor stretches it, if its leg has a direction.
func (r *Rig) hauling(c *constraint, direction geom.Vec, now float64) (speed float64) {
	if c.isWinched() {
		_, speed = r.toWinch(c, now)
		return speed
	}
	return direction.Dot(r.link(c).Anchor.Velocity) + c.twisted()
}

// twisted returns how fast the spin of its anchor does.
func (c *constraint) twisted() float64 {
	if c.mount == nil {
		return 0
	}
	return c.mount.twisted
}

// spanOf returns the way from A to B, now.
func (r *Rig) spanOf(g *leg, now float64) geom.Vec {
	switch {
	case g.B != store.None:
		return r.Nodes[g.B].Pos.Sub(r.Nodes[g.A].Pos)
	case g.atPulley:
		return g.pulley.Sub(r.Nodes[g.A].Pos)
	}
	anchor := &(*r.links)[g.link].Anchor
	return anchor.Pos.Plus(anchor.Velocity, now).Sub(r.Nodes[g.A].Pos)
}

// velocityOf returns the velocity of B as A sees it.
func (r *Rig) velocityOf(g *leg) geom.Vec {
	switch {
	case g.B != store.None:
		return r.Nodes[g.B].Vel.Sub(r.Nodes[g.A].Vel)
	case g.atPulley:
		return r.Nodes[g.A].Vel.Scale(-1)
	}
	return (*r.links)[g.link].Anchor.Velocity.Sub(r.Nodes[g.A].Vel)
}

// accelerationOf returns the acceleration of B as A sees it, with a share of the links' pull.
func (r *Rig) accelerationOf(g *leg, pull float64) geom.Vec {
	a := &r.Nodes[g.A]
	if g.B == store.None {
		return a.Acc.Plus(a.Pull, pull).Scale(-1)
	}
	b := &r.Nodes[g.B]
	return b.Acc.Sub(a.Acc).Plus(b.Pull.Sub(a.Pull), pull)
}

// plannedSpan returns the span that the plan gives a leg, a time into the interval.
func (r *Rig) plannedSpan(g *leg, time float64) geom.Vec {
	return g.span.Plus(r.velocityOf(g), time).Plus(r.accelerationOf(g, 1), float64(time*time/2))
}

// extentOf returns how long a link is now, and how fast that is growing.
func (r *Rig) extentOf(c *constraint, now float64) (length, speed float64) {
	if c.mount != nil {
		length, speed, _ = r.mountedExtent(c, now)
		return length, speed
	}
	length, speed = r.beyondLegs(c, now)
	for g := &c.leg; g != nil; g = g.next {
		d := r.spanOf(g, now)
		length, speed = length+d.Len(), speed+r.velocityOf(g).Dot(d.Unit())
	}
	return length, speed
}

// lengthOf returns the first of those.
func (r *Rig) lengthOf(c *constraint, now float64) float64 {
	if c.mount != nil {
		var s Stance
		r.stanceOf(&s, c, now, 0)
		return r.link(c).LengthAt(&s)
	}
	length, _ := r.beyondLegs(c, now)
	for g := &c.leg; g != nil; g = g.next {
		length += r.spanOf(g, now).Len()
	}
	return length
}

// plannedLength returns the length that the plan gives a link a time into the interval, and what it has strayed.
func (r *Rig) plannedLength(c *constraint, time float64) float64 {
	if c.mount != nil {
		var s Stance
		r.stanceOf(&s, c, r.start, time)
		return r.link(c).LengthAt(&s) + c.strayed
	}
	length, _ := r.beyondLegs(c, r.start+time)
	length += c.strayed
	for g := &c.leg; g != nil; g = g.next {
		length += r.plannedSpan(g, time).Len()
	}
	return length
}

// faceNow points a link's legs as it lies now, and returns its length.
func (r *Rig) faceNow(c *constraint, now float64) float64 {
	if c.mount != nil {
		var s Stance
		r.stanceOf(&s, c, now, 0)
		r.aimMount(c, &s, &s, 0)
		return r.link(c).LengthAt(&s)
	}
	length, _ := r.beyondLegs(c, now)
	for g := &c.leg; g != nil; g = g.next {
		d := r.spanOf(g, now)
		g.along, g.across, length = d.Unit(), 0, length+d.Len()
	}
	return length
}

// faceStart does that for the start of an interval, and notes where the link is.
func (r *Rig) faceStart(c *constraint) float64 {
	if m := c.mount; m != nil {
		r.stanceOf(&m.from, c, r.start, 0)
		r.aimMount(c, &m.from, &m.from, 0)
		length := r.link(c).LengthAt(&m.from)
		c.leg.distance = geom.Never
		if r.link(c).Gauge.Kind == Distance {
			c.leg.distance = r.link(c).shortestLeg(&m.from)
		}
		return length
	}
	length, _ := r.beyondLegs(c, r.start)
	for g := &c.leg; g != nil; g = g.next {
		g.span = r.spanOf(g, r.start)
		g.distance, g.along = g.span.Len(), g.span.Plus(r.velocityOf(g), r.time/2).Unit()
		length += g.distance
	}
	return length
}

// facePlan points them for the whole of the planned interval. It returns the final length, and the inverse of one
// that errors in it are large or small against.
func (r *Rig) facePlan(c *constraint, fall float64) (length, perSize float64) {
	if m, l := c.mount, r.link(c); m != nil {
		var to Stance
		r.stanceOf(&to, c, r.start, r.time)
		r.aimMount(c, &m.from, &to, fall*c.tension)
		return l.LengthAt(&to), 1 / (l.Length + m.reach + tuning.Smallest)
	}
	length, _ = r.beyondLegs(c, r.start+r.time)
	for g := &c.leg; g != nil; g = g.next {
		end := r.plannedSpan(g, r.time)
		distance := end.Len()
		length += distance
		if g.distance+distance > 0 {
			perSize = 1 / (g.distance + distance)
			g.along, g.across = g.span.Add(end).Scale(perSize), float64(fall*fmath.Positive(c.tension)*perSize)
		}
	}
	return length, perSize
}

// speedAlong returns how fast a link is being stretched in the directions of its row.
func (r *Rig) speedAlong(c *constraint, now float64) float64 {
	_, speed := r.beyondLegs(c, now)
	for g := &c.leg; g != nil; g = g.next {
		speed += r.velocityOf(g).Dot(g.along)
	}
	return speed + c.twisted()
}
