package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/cholesky"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A link that is not plain may turn its balls. The turning of such a ball is a node of its own, a rotor, which moves
// along x as the ball's rim does. The link has a leg from each rotor, and so all the rest of this package serves it.

// A mount is what the constraint of such a link has besides.
type mount struct {
	nodes   [2]int32 // at the link's ends, or None for an anchor
	rotors  [2]*leg  // or nil
	from    Stance   // at the start of the interval
	blocks  []block
	twang   float64 // the most that a unit of tension can speed up the swinging of an arm, squared
	reach   float64 // the longer arm
	twisted float64 // how fast the spin of its anchor stretches it
}

// A block is where the matrix couples the rotor of one leg to a node of another.
type block struct {
	cholesky.Edge
	rotor, other *leg
	sign         float64
	number       int32
}

// mountOn gives a constraint its mount, and the rig the rotors that are new.
func (r *Rig) mountOn(c *constraint) {
	m := &mount{}
	c.mount, m.nodes[c.Side], m.nodes[1-c.Side] = m, c.A, c.B
	for end, node := range m.nodes {
		if node == store.None || !r.link(c).Turns(end) {
			continue
		}
		if r.Nodes[node].Rotor == 0 {
			r.Nodes[node].Rotor = int32(len(r.Nodes))
			r.Nodes = append(r.Nodes, Node{Ball: r.Nodes[node].Ball, Radius: 1})
		}
		rotor := &leg{Edge: cholesky.Edge{A: r.Nodes[node].Rotor, B: store.None}, next: c.leg.next, atPulley: true, distance: geom.Never}
		for g := &c.leg; g != nil; g = g.next {
			m.blocks = append(m.blocks, block{Edge: cholesky.Edge{A: rotor.A, B: g.A}, rotor: rotor, other: g, sign: 1})
			if g.B != store.None {
				m.blocks = append(m.blocks, block{Edge: cholesky.Edge{A: rotor.A, B: g.B}, rotor: rotor, other: g, sign: -1})
			}
		}
		c.leg.next, m.rotors[end] = rotor, rotor
	}
}

// weighMount adds to a constraint's give the most that its rotors can.
func (r *Rig) weighMount(c *constraint) {
	m, l := c.mount, r.link(c)
	m.twang, m.reach = 0, 0
	if l.Gauge.Kind == Twist {
		c.give = 0
	}
	for end, g := range m.rotors {
		if g == nil {
			continue
		}
		rotor, arm := &r.Nodes[g.A], l.Ends[end].Offset.Len()
		perInertia := 1 / (rotor.Mass * rotor.Radius * rotor.Radius)
		if l.Gauge.Carried && end == 0 {
			arm += l.Length
		}
		if l.Gauge.Kind == Twist {
			c.give += float64(l.Gauge.Scale * l.Gauge.Scale * perInertia)
		} else {
			c.give, m.twang, m.reach = c.give+float64(arm*arm*perInertia), fmath.Max(m.twang, arm*perInertia), fmath.Max(m.reach, arm)
		}
	}
}

// stanceOf finds where a link's ends will be a time from now, if they follow the plan.
func (r *Rig) stanceOf(s *Stance, c *constraint, now, time float64) {
	ahead := func(n *Node) geom.Vec { return n.Pos.Plus(n.Vel, time).Plus(n.Acc.Add(n.Pull), time*time/2) }
	for end, node := range c.mount.nodes {
		switch g, anchor := c.mount.rotors[end], &r.link(c).Anchor; {
		case node == store.None:
			s.Place(end, anchor.Pos.Plus(anchor.Velocity, now+time), anchor.Angle+float64(anchor.Spin*(now+time)), geom.Vec{})
		case g == nil:
			s.Place(end, ahead(&r.Nodes[node]), 0, geom.Vec{})
		default:
			s.Place(end, ahead(&r.Nodes[node]), ahead(&r.Nodes[g.A]).X/r.Nodes[g.A].Radius, r.link(c).Ends[end].Offset)
		}
	}
}

// mountedExtent returns how long such a link is now, how fast that is growing, and roughly how fast that is.
func (r *Rig) mountedExtent(c *constraint, now float64) (length, speed, acc float64) {
	var s Stance
	var slope slope
	l := r.link(c)
	r.stanceOf(&s, c, now, 0)
	slope.between(l, &s, &s)
	for end, node := range c.mount.nodes {
		if node == store.None {
			speed += slope.move[end].Dot(l.Anchor.Velocity) + float64(slope.turn[end]*l.Anchor.Spin)
			continue
		}
		speed, acc = speed+slope.move[end].Dot(r.Nodes[node].Vel), acc+slope.move[end].Dot(r.Nodes[node].Acc)
		if g := c.mount.rotors[end]; g != nil {
			n := &r.Nodes[g.A]
			speed, acc = speed+slope.turn[end]*n.Vel.X/n.Radius, acc+slope.turn[end]*n.Acc.X/n.Radius
		}
	}
	return l.LengthAt(&s), speed, acc
}

// aimMount points a constraint's legs for the way between two stances. Each is made to resist turning as a
// pendulum would under a load.
func (r *Rig) aimMount(c *constraint, from, to *Stance, load float64) {
	var slope slope
	l, m := r.link(c), c.mount
	slope.between(l, from, to)
	for k, g := range [...]*leg{&c.leg, c.farLeg} {
		if end := int(c.Side) ^ k; g != nil {
			g.along, g.across = slope.move[end].Scale(-1), 0
			if l.Gauge.Kind == Distance && load > 0 {
				g.across = load / fmath.Max(l.wayTo(from, end).Len()+l.wayTo(to, end).Len(), tuning.Smallest)
			}
		}
	}
	m.twisted = float64(slope.turn[1-c.Side] * l.Anchor.Spin * float64(fmath.Bit(c.B == store.None)))
	for end, g := range m.rotors {
		if g != nil {
			radius := r.Nodes[g.A].Radius
			g.along.X = -slope.turn[end] / radius
			g.across = fmath.Positive(-load*from.Arm[end].Dot(slope.move[end])) / (2 * radius * radius)
		}
	}
}

// coupleMount puts a constraint's rotors in the matrix.
func (r *Rig) coupleMount(c *constraint) {
	for _, g := range c.mount.rotors {
		if g != nil {
			r.matrix.Couple(g.Edge, 0, geom.Vec{X: 1}, float64(c.weight*g.along.X*g.along.X)+g.across, 0)
		}
	}
	for _, b := range c.mount.blocks {
		r.matrix.Cross(b.Edge, b.number, b.rotor.along, b.other.along.Scale(b.sign*c.weight))
	}
}

// shortestLeg returns the length of the shortest straight part of a link, in a stance.
func (l *Link) shortestLeg(s *Stance) float64 {
	return fmath.Min(l.wayTo(s, 0).Len(), l.wayTo(s, 1).Len())
}

// mountedPace returns the square of the rate at which such a link turns or swings, and its centripetal acceleration.
func (r *Rig) mountedPace(c *constraint, now float64) (square, whirl float64) {
	m, l := c.mount, r.link(c)
	var rims float64
	for _, g := range m.rotors {
		if g != nil && m.reach > 0 {
			spin := r.Nodes[g.A].Vel.X / r.Nodes[g.A].Radius
			square, rims = fmath.Max(square, spin*spin), rims+float64(math.Abs(spin)*m.reach)
		}
	}
	whirl = float64(square * m.reach)
	acc, tension := r.accelerationOf(&c.leg, 0).Len(), math.Abs(l.Tension)
	square = fmath.Max(square, fmath.Max(tension, acc/c.give)*m.twang)
	if l.Gauge.Kind == Distance && l.Length > 0 {
		var s Stance
		r.stanceOf(&s, c, now, 0)
		size, speed := fmath.Max(l.shortestLeg(&s), l.leastLeg()), r.velocityOf(&c.leg).Len()+rims
		if c.farLeg != nil {
			speed += r.velocityOf(c.farLeg).Len()
		}
		whirl = fmath.Max(whirl, speed*speed/size)
		square = fmath.Max(square, fmath.Max(speed*speed/size, fmath.Max(acc, tension*c.give))/size)
	}
	return square, whirl
}
