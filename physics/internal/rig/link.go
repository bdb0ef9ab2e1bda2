package rig

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Kind is what a link does.
type Kind uint8

// The kinds of link.
const (
	Rod Kind = iota
	Rope
	Spring
	Motor // changes its length at a steady rate, if a bounded tension can
)

// End is where a link is fastened: to a ball, or, if Ball is zero, to a point.
type End struct {
	Ball   store.ID
	Point  geom.Vec
	Offset geom.Vec // from the ball's centre, when its angle is zero
}

// Link is all that lasts of a link from one stride to the next.
type Link struct {
	ID   store.ID // zero in an unused slot
	Ends [2]End
	Next [2]int32 // in the lists of the balls at its ends

	Length, Stiffness, Damping float64
	Breaks                     float64 // the load at which it does, or zero
	Pulleys                    Pulleys

	// For a row of a joint.
	Gauge   Gauge
	Joint   Fitting
	Setting float64 // as it was given: for a motor, the rate of its gauge's reading
	Most    float64 // tension of a motor
	NextRow int32   // one more than its slot, or zero

	Reach   float64 // the length that it keeps now, as it is wound toward Length
	Tension float64
	Load    float64 // of a stiff link that can break: its tension, as a mean over the last moments
	Anchor  Anchor
	Debt    float64 // its rig's, if it is the first link of one
	Sprung  float64 // how much of a negative debt has been accounted for
	Kind    Kind
	Taut    bool // a rope that is at its length, and not on its way in
	Rings   bool // its rig's quick springs do, if it is the first link of one
	Rigid   bool // a rope that is too stiff to follow, and so stores nothing
	Broken  bool // in this stride, at whose end it goes
}

// Fitting is how a joint stood when it was made.
type Fitting struct {
	Along           geom.Vec
	Twist, Position float64
	Kind            uint8
}

// Pulleys is what a rig must know of the points that a rope runs over.
type Pulleys struct {
	Nearest     [2]geom.Vec // to each end
	Between     float64     // the length of the way from the one to the other
	Count, Line int32       // they are the segments of a line
}

// Distance returns the length of a link's way between two places.
func (l *Link) Distance(from, to geom.Vec) float64 {
	if p := &l.Pulleys; p.Count > 0 {
		return p.Between + p.Nearest[0].Sub(from).Len() + p.Nearest[1].Sub(to).Len()
	}
	return to.Sub(from).Len()
}

// Anchor is the end of a link that no force moves. A program may.
type Anchor struct {
	Pos, Velocity geom.Vec // at the start of the stride
	Angle, Spin   float64
	Moved         geom.Vec // between the last two steps
}

// Stored returns the elastic energy of a link whose ends are a distance apart.
func (l *Link) Stored(distance float64) float64 {
	if l.Broken || l.Rigid {
		return 0
	}
	stretch := distance - l.Length
	if l.Kind == Rope {
		stretch = fmath.Positive(stretch)
	}
	return float64(l.Stiffness * stretch * stretch / 2)
}

// wind takes a link toward the length that it was given. One that is far from it is drawn there,
// not snapped. It reports whether there was any way to go.
func (l *Link) wind(distance, time float64) bool {
	if l.Kind == Rope {
		l.Reach = fmath.Max(l.Length, fmath.Min(l.Reach, distance))
	}
	before := l.Reach
	l.Reach = l.Length + l.beyondMending(l.Reach-l.Length, time)
	return l.Reach != before
}

// beyondMending returns what is left of an error in a link's length after a time.
func (l *Link) beyondMending(error, time float64) float64 {
	most := float64(tuning.MendRate * fmath.Max(l.Length, l.Reach) * time)
	return error - fmath.Clamp(error, -most, most)
}
