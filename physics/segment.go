package physics

import "math"

// A segment is one piece of a line.
type segment struct {
	shape            // at the start of the stride
	local      shape // from its body's pivot, at angle zero
	sleeve     sleeve
	travel     float64 // the most that any of its points moves in the stride
	line, body int32   // line is none in an unused slot
	next       int32
	stamp      uint32 // of the last search that met it
}

// A shape goes from a to b: straight, or along an arc of at most half a circle.
type shape struct {
	a, b   Vec
	bend   float64 // the angle that it turns through on the way
	radius float64 // of the arc, with the sign of bend; zero if straight
	inset  float64 // from the middle of the chord to the centre, in chords
}

func newShape(a, b Vec, bend float64) shape {
	if math.Abs(bend) < 1e-6 || a == b {
		return shape{a: a, b: b}
	}
	half := rotation(bend / 2)
	return shape{a, b, bend, b.Sub(a).Len() / (2 * half.Y), half.X / (2 * half.Y)}
}

// moved returns the shape turned about from, and carried to to.
func (s shape) moved(from, turn, to Vec) shape {
	s.a, s.b = to.Add(s.a.Sub(from).turned(turn)), to.Add(s.b.Sub(from).turned(turn))
	return s
}

func (s *shape) middle() Vec { return s.a.Add(s.b).Scale(0.5) }
func (s *shape) centre() Vec { return s.middle().plus(s.b.Sub(s.a).Perp(), s.inset) }

// bulge returns how far the shape strays from its chord.
func (s *shape) bulge() float64 {
	return math.Abs(s.radius) - float64(math.Abs(s.inset)*s.b.Sub(s.a).Len())
}

// closestPoint returns the point of the straight segment from a to b that is nearest to p.
//
// The points of the whole line are a + s(b - a). The nearest is where the way to p is square to
// the line, at s = (p - a)·(b - a) / |b - a|². Past either end, it is that end.
func closestPoint(p, a, b Vec) Vec {
	along := b.Sub(a)
	reach, length2 := p.Sub(a).Dot(along), along.Dot(along)
	if reach <= 0 {
		return a
	}
	if reach >= length2 {
		return b
	}
	return a.plus(along, reach/length2)
}

// A foot is the point of a shape that is nearest to some point p.
type foot struct {
	point    Vec
	away     Vec // unit length, toward p
	distance float64
	atEnd    bool
}

// nearest finds the foot of p. If p is on the shape, away is to the side that up is on.
func (s *shape) nearest(f *foot, p, up Vec) {
	if s.radius == 0 {
		f.point = closestPoint(p, s.a, s.b)
		f.atEnd = f.point == s.a || f.point == s.b
		// Beside the segment, its own normal has no rounding error along a floor.
		f.away = s.b.Sub(s.a).Perp()
	} else {
		centre := s.centre()
		f.away = p.Sub(centre)
		pastA, beforeB := s.a.Sub(centre).Cross(f.away), f.away.Cross(s.b.Sub(centre))
		if f.atEnd = pastA*s.radius <= 0 || beforeB*s.radius <= 0; !f.atEnd {
			f.point = centre.plus(f.away, math.Abs(s.radius)/f.away.Len())
		} else if f.point = s.a; p.Sub(s.middle()).Dot(s.b.Sub(s.a)) > 0 {
			f.point = s.b
		}
	}

	d := p.Sub(f.point)
	if f.atEnd && d != (Vec{}) {
		f.away = d
	} else if f.away == (Vec{}) {
		f.away = Vec{0, -1}
	}
	length := f.away.Len()
	f.away = Vec{f.away.X / length, f.away.Y / length}
	if f.distance = d.Dot(f.away); f.distance < 0 || f.distance == 0 && f.away.Dot(up) < 0 {
		f.away, f.distance = f.away.Scale(-1), -f.distance
	}
}

func (s *shape) distanceTo(p Vec) float64 {
	var f foot
	s.nearest(&f, p, Vec{})
	return f.distance
}

// isHollowAt reports whether the shape curves toward what stands at a foot.
func (s *shape) isHollowAt(f *foot) bool {
	return s.radius != 0 && f.away.Dot(s.centre().Sub(f.point)) > 0
}
