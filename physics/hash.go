package physics

import "math"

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
			b := &w.bodies.items[l.body]
			hash = mix(hash, b.Velocity.X, b.Velocity.Y, b.Spin, l.halfWidth)
			for i := l.first; i != none; i = w.segments.items[i].next {
				s := &w.segments.items[i]
				hash = mix(hash, s.a.X, s.a.Y, s.b.X, s.b.Y, s.bend)
			}
		case linkKind:
			hash = mix(hash, w.links.items[h.slot].length)
		case emitterKind:
			hash = stir(hash, w.emitters.items[h.slot].Seed)
		case sensorKind:
			hash = stir(hash, uint64(w.sensors.items[h.slot].Count))
		}
	}
	return hash
}

func mix(hash uint64, numbers ...float64) uint64 {
	for _, x := range numbers {
		hash = stir(hash, math.Float64bits(x+0)) // adding zero makes -0 into 0
	}
	return hash
}

func stir(hash, bits uint64) uint64 {
	hash = (hash ^ bits + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}
