package rig

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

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
	Pos, Turn, Arm [2]geom.Vec // the arm is from there to where the link is fastened
	Angle          [2]float64
}

// Place sets one end of a stance.
func (s *Stance) Place(end int, pos geom.Vec, angle float64, offset geom.Vec) {
	s.Pos[end], s.Turn[end], s.Arm[end], s.Angle[end] = pos, geom.Vec{X: 1}, offset, angle
	if angle != 0 {
		s.Turn[end] = geom.Rotation(angle)
		s.Arm[end] = offset.Turned(s.Turn[end])
	}
}

// Span returns the way from where the first end is fastened to where the second is.
func (s *Stance) Span() geom.Vec { return s.Pos[1].Sub(s.Pos[0]).Add(s.Arm[1].Sub(s.Arm[0])) }

// Turns reports whether the link can turn what is at one of its ends.
func (l *Link) Turns(end int) bool {
	return l.Ends[end].Offset != geom.Vec{} || l.Gauge.Kind == Twist || l.Gauge.Carried && end == 0
}

// IsPlain reports whether the link is just a distance between two centres.
func (l *Link) IsPlain() bool { return l.Gauge.Kind == Distance && !l.Turns(0) && !l.Turns(1) }

// Axis returns that of the gauge.
func (l *Link) Axis(s *Stance) geom.Vec {
	if l.Gauge.Carried {
		return l.Gauge.Axis.Turned(s.Turn[0])
	}
	return l.Gauge.Axis
}

// wayTo returns the straight part of a link that leads to one of its ends: from the other, or from a pulley.
func (l *Link) wayTo(s *Stance, end int) geom.Vec {
	if l.Pulleys.Count > 0 {
		return s.Pos[end].Sub(l.Pulleys.Nearest[end]).Add(s.Arm[end])
	}
	return s.Span().Scale(float64(2*end - 1))
}

// LengthAt returns the length of a link.
func (l *Link) LengthAt(s *Stance) float64 {
	reading := s.Angle[1] - s.Angle[0]
	switch l.Gauge.Kind {
	case Distance:
		if l.Pulleys.Count > 0 {
			return l.Pulleys.Between + l.wayTo(s, 0).Len() + l.wayTo(s, 1).Len()
		}
		return s.Span().Len()
	case Gap:
		reading = s.Span().Dot(l.Axis(s))
	}
	return l.Length + float64(l.Gauge.Scale*(reading-l.Gauge.Zero))
}

// A slope is how a length grows as each end moves, and as it turns.
type slope struct {
	move [2]geom.Vec
	turn [2]float64
}

// between makes it the mean slope of a link between two stances: the one that gives just the change of length.
func (s *slope) between(l *Link, from, to *Stance) {
	if l.Gauge.Kind == Twist {
		s.turn[0], s.turn[1] = -l.Gauge.Scale, l.Gauge.Scale
		return
	}
	for end := range s.move {
		if l.Gauge.Kind == Gap {
			s.move[end] = l.Axis(from).Add(l.Axis(to)).Scale(float64(2*end-1) * l.Gauge.Scale / 2)
		} else {
			first, last := l.wayTo(from, end), l.wayTo(to, end)
			s.move[end] = first.Add(last).Scale(1 / fmath.Max(first.Len()+last.Len(), 1e-300))
		}
		arms := from.Arm[end].Add(to.Arm[end])
		if l.Gauge.Carried && end == 0 { // as if it were fastened where the other end is
			arms = arms.Add(from.Span()).Add(to.Span())
		}
		// The chord of a vector that turns by an angle is across the mean of its ends, and 2 tan(angle/2) times as long.
		x := float64((to.Angle[end] - from.Angle[end]) * (to.Angle[end] - from.Angle[end]) / 4)
		chord := float64((1 + float64(x*(1.0/3+float64(x*(2.0/15+float64(x*(17.0/315))))))) / 2)
		s.turn[end] = float64(chord * arms.Cross(s.move[end]))
	}
}
