package physics

// motion is how a line travels: its pivot slides, and it turns about the pivot.
type motion struct {
	pivot, velocity Vec // pivot and angle are as at the start of the stride
	angle, spin     float64
}

func (m *motion) isStill() bool { return m.spin == 0 && m.velocity == Vec{} }

// velocityAt returns the velocity of the line's own material at a point, t into the stride.
func (m *motion) velocityAt(point Vec, t float64) Vec {
	return m.velocity.plus(point.Sub(m.pivot.plus(m.velocity, t)).Perp(), m.spin)
}

// ends returns where a segment of l is, t into the stride.
func (l *line) ends(s *segment, t float64) (a, b Vec) {
	if !l.moves || t == 0 {
		return s.a, s.b
	}
	pivot, turn := l.pivot.plus(l.velocity, t), rotation(float64(l.spin*t))
	return pivot.Add(s.a.Sub(l.pivot).turned(turn)), pivot.Add(s.b.Sub(l.pivot).turned(turn))
}

// moveLines takes every moving line to the end of the stride. Its points come from its angle each
// time, not from where they last were, so that it keeps its shape for ever.
func (w *World) moveLines() {
	for _, slot := range w.restless {
		l := &w.lines.items[slot]
		l.pivot, l.angle = l.pivot.plus(l.velocity, w.h), l.angle+float64(l.spin*w.h)
		turn := rotation(l.angle)
		for i := l.first; i != none && l.moves; i = w.segments.items[i].next {
			s := &w.segments.items[i]
			s.a, s.b = l.pivot.Add(s.armA.turned(turn)), l.pivot.Add(s.armB.turned(turn))
		}
	}
}
