package geom

import "math"

// A Shape goes from A to B: straight, or along an arc of at most half a circle.
type Shape struct {
	A, B   Vec
	Bend   float64 // the angle that it turns through on the way
	Radius float64 // of the arc, with the sign of Bend; zero if straight
	inset  float64 // from the middle of the chord to the centre, in chords
}

// NewShape returns the shape that turns through an angle on its way from a to b.
func NewShape(a, b Vec, bend float64) Shape {
	if math.Abs(bend) < 1e-6 || a == b {
		return Shape{A: a, B: b}
	}
	half := Rotation(bend / 2)
	return Shape{a, b, bend, b.Sub(a).Len() / (2 * half.Y), half.X / (2 * half.Y)}
}

// Moved returns the shape turned about from, and carried to to.
func (s Shape) Moved(from, turn, to Vec) Shape {
	s.A, s.B = to.Add(s.A.Sub(from).Turned(turn)), to.Add(s.B.Sub(from).Turned(turn))
	return s
}

// Middle returns the middle of the chord.
func (s *Shape) Middle() Vec { return s.A.Add(s.B).Scale(0.5) }

// Centre returns the centre of an arc.
func (s *Shape) Centre() Vec { return s.Middle().Plus(s.B.Sub(s.A).Perp(), s.inset) }

// Bulge returns how far the shape strays from its chord.
func (s *Shape) Bulge() float64 {
	return math.Abs(s.Radius) - float64(math.Abs(s.inset)*s.B.Sub(s.A).Len())
}

// ClosestPoint returns the point of the straight segment from a to b that is nearest to p.
//
// The points of the whole line are a + s(b - a). The nearest is where the way to p is square to
// the line, at s = (p - a)·(b - a) / |b - a|². Past either end, it is that end.
func ClosestPoint(p, a, b Vec) Vec {
	along := b.Sub(a)
	reach, length2 := p.Sub(a).Dot(along), along.Dot(along)
	if reach <= 0 {
		return a
	}
	if reach >= length2 {
		return b
	}
	return a.Plus(along, reach/length2)
}

// A Foot is the point of a shape that is nearest to some point p.
type Foot struct {
	Point    Vec
	Away     Vec // unit length, toward p
	Distance float64
	AtEnd    bool
}

// Nearest finds the foot of p. If p is on the shape, away is to the side that up is on.
func (s *Shape) Nearest(f *Foot, p, up Vec) {
	if s.Radius == 0 {
		f.Point = ClosestPoint(p, s.A, s.B)
		f.AtEnd = f.Point == s.A || f.Point == s.B
		// Beside the segment, its own normal has no rounding error along a floor.
		f.Away = s.B.Sub(s.A).Perp()
	} else {
		centre := s.Centre()
		f.Away = p.Sub(centre)
		pastA, beforeB := s.A.Sub(centre).Cross(f.Away), f.Away.Cross(s.B.Sub(centre))
		f.AtEnd = pastA*s.Radius <= 0 || beforeB*s.Radius <= 0
		switch {
		case !f.AtEnd:
			f.Point = centre.Plus(f.Away, math.Abs(s.Radius)/f.Away.Len())
		case p.Sub(s.Middle()).Dot(s.B.Sub(s.A)) > 0:
			f.Point = s.B
		default:
			f.Point = s.A
		}
	}

	d := p.Sub(f.Point)
	if f.AtEnd && d != (Vec{}) {
		f.Away = d
	} else if f.Away == (Vec{}) {
		f.Away = Vec{0, -1}
	}
	length := f.Away.Len()
	f.Away = Vec{f.Away.X / length, f.Away.Y / length}
	f.Distance = d.Dot(f.Away)
	if f.Distance < 0 || f.Distance == 0 && f.Away.Dot(up) < 0 {
		f.Away, f.Distance = f.Away.Scale(-1), -f.Distance
	}
}

// DistanceTo returns how far p is from the nearest point of the shape.
func (s *Shape) DistanceTo(p Vec) float64 {
	var f Foot
	s.Nearest(&f, p, Vec{})
	return f.Distance
}

// IsHollowAt reports whether the shape curves toward what stands at a foot.
func (s *Shape) IsHollowAt(f *Foot) bool {
	return s.Radius != 0 && f.Away.Dot(s.Centre().Sub(f.Point)) > 0
}
