package rig

import "github.com/ballpit/ballpit/physics/internal/geom"

// Every link keeps one number, its length, at or under a value, or pulls it toward one. For a rod that is the
// distance between two points. A joint is a few links whose lengths stand for other things: a hinge is two rods
// that keep a gap at zero along x and along y, its stops are ropes on its angle, and its spring is a spring on that.

// A Gauge says what a link's length stands for. It is Length + Scale x (the reading - Zero).
type Gauge struct {
	Kind        GaugeKind
	Carried     bool     // the axis turns with the first end
	Axis        geom.Vec // unit length
	Scale, Zero float64
}

// GaugeKind is what a gauge reads, from the link's first end to its second.
type GaugeKind uint8

// The kinds of gauge.
const (
	Distance GaugeKind = iota // which is the length itself
	Gap                       // along an axis
	Twist                     // the difference of their angles
)

// A Stance is where the things at a link's two ends are, and how far they have turned.
type Stance struct {
	Pos, Turn [2]geom.Vec
	Angle     [2]float64
}

// Place sets one end of a stance.
func (s *Stance) Place(end int, pos geom.Vec, angle float64) {
	s.Pos[end], s.Turn[end], s.Angle[end] = pos, geom.Vec{X: 1}, angle
	if angle != 0 {
		s.Turn[end] = geom.Rotation(angle)
	}
}

// Turns reports whether the link can turn what is at one of its ends.
func (l *Link) Turns(end int) bool {
	return l.Ends[end].Offset != geom.Vec{} || l.Gauge.Kind == Twist || l.Gauge.Carried && end == 0
}

// IsPlain reports whether the link is just a distance between two centres.
func (l *Link) IsPlain() bool { return l.Gauge.Kind == Distance && !l.Turns(0) && !l.Turns(1) }

func (l *Link) arm(s *Stance, end int) geom.Vec { return l.Ends[end].Offset.Turned(s.Turn[end]) }

// Span returns the way from where the first end is fastened to where the second is.
func (l *Link) Span(s *Stance) geom.Vec {
	return s.Pos[1].Sub(s.Pos[0]).Add(l.arm(s, 1).Sub(l.arm(s, 0)))
}

// Axis returns that of the gauge.
func (l *Link) Axis(s *Stance) geom.Vec {
	if l.Gauge.Carried {
		return l.Gauge.Axis.Turned(s.Turn[0])
	}
	return l.Gauge.Axis
}

// LengthAt returns the length of a link that has no pulleys.
func (l *Link) LengthAt(s *Stance) float64 {
	reading := s.Angle[1] - s.Angle[0]
	switch l.Gauge.Kind {
	case Distance:
		return l.Span(s).Len()
	case Gap:
		reading = l.Span(s).Dot(l.Axis(s))
	}
	return l.Length + float64(l.Gauge.Scale*(reading-l.Gauge.Zero))
}

// A slope is how a length grows as the second end moves from the first, and as each turns.
type slope struct {
	along geom.Vec
	turn  [2]float64
}

// slope returns the mean slope between two stances: the one that gives just the change of length.
func (l *Link) slope(from, to *Stance) (s slope) {
	if l.Gauge.Kind == Twist {
		s.turn[0], s.turn[1] = -l.Gauge.Scale, l.Gauge.Scale
		return s
	}
	// The chord of a vector that turns by an angle is across the mean of its ends, and 2 tan(angle/2) times as long.
	var chord [2]float64
	for end := range chord {
		x := float64((to.Angle[end] - from.Angle[end]) * (to.Angle[end] - from.Angle[end]) / 4)
		chord[end] = float64((1 + float64(x*(1.0/3+float64(x*(2.0/15+float64(x*(17.0/315))))))) / 2)
	}
	first, last := l.Span(from), l.Span(to)
	if l.Gauge.Kind == Gap {
		s.along = l.Axis(from).Add(l.Axis(to)).Scale(l.Gauge.Scale / 2)
	} else if size := first.Len() + last.Len(); size > 0 {
		s.along = first.Add(last).Scale(1 / size)
	}
	for end := range chord {
		s.turn[end] = float64(float64(2*end-1) * chord[end] * l.arm(from, end).Add(l.arm(to, end)).Cross(s.along))
	}
	if l.Gauge.Carried {
		s.turn[0] += float64(chord[0] * s.along.Cross(first.Add(last)))
	}
	return s
}
