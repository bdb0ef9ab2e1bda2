package physics

import "math"

// Totals are sums over the balls that are not fixed.
type Totals struct {
	Kinetic    float64 // of travel and spin together
	Rotational float64 // the part of Kinetic that is spin
	Potential  float64 // in the world's gravity, zero at the origin
	Momentum   Vec
	Collisions int // impacts since time zero
}

// Totals adds up the world's energy and momentum.
func (w *World) Totals() Totals {
	sum := Totals{Collisions: int(w.impacts)}
	for i := range w.eachBall {
		b, t := &w.balls[i], &w.traits.items[i]
		rim := b.rimAt(0)
		sum.Kinetic += float64(t.mass * b.vel.Dot(b.vel) / 2)
		sum.Rotational += float64(t.mass * t.inertia * rim * rim / 2)
		sum.Potential -= float64(t.mass * w.config.Gravity.Dot(b.pos))
		sum.Momentum = sum.Momentum.plus(b.vel, t.mass)
	}
	sum.Kinetic += sum.Rotational
	return sum
}

// Stats say how much work the last step was.
type Stats struct {
	Balls, Awake int // fixed balls are not counted
	Contacts     int // pairs held apart by the contact solver
	Substeps     int // of that solver
	Deferred     int // impacts of jammed balls, which were not allowed to bounce
}

// Stats describes the last step.
func (w *World) Stats() Stats {
	return Stats{Balls: w.ballCount(), Awake: len(w.awake.list), Substeps: int(w.substeps), Deferred: int(w.deferred),
		Contacts: w.contacts.Balls.Len() + w.contacts.Lines.Len()}
}

// Hash sums up the time and the place and motion of every shape. Equal states have equal hashes,
// on any machine.
func (w *World) Hash() uint64 {
	hash := mix(0, w.time)
	for _, id := range w.order {
		switch h := w.find(id); h.kind {
		case ballKind:
			b := &w.balls[h.slot]
			hash = mix(hash, b.pos.X, b.pos.Y, b.vel.X, b.vel.Y, b.angle, b.spin, b.radius, b.invMass)
		case pegKind, lineKind:
			l := &w.lines.items[h.slot]
			hash = mix(hash, l.velocity.X, l.velocity.Y, l.spin, l.halfWidth)
			for i := l.first; i != none; i = w.segments.items[i].next {
				s := &w.segments.items[i]
				hash = mix(hash, s.a.X, s.a.Y, s.b.X, s.b.Y)
			}
		}
	}
	return hash
}

func mix(hash uint64, numbers ...float64) uint64 {
	for _, x := range numbers {
		hash = (hash ^ math.Float64bits(x+0) + 1) * 0x9E3779B97F4A7C15 // adding zero makes -0 into 0
		hash ^= hash >> 29
	}
	return hash
}
