package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Drive is a body's state as physics.Body describes it.
type Drive struct {
	Pivot, Velocity geom.Vec
	Angle, Spin     float64
	Swing           float64
	Sway            geom.Vec
	Period, Phase   float64

	Inertia, Damping, Stop float64
}

func (b *Drive) Swings() bool { return b.Swing != 0 || b.Sway != geom.Vec{} }

// A body is what a line moves with. A line that names none has one of its own.
type Body struct {
	Drive          // as at the start of the stride
	ID    store.ID // zero if it is one line's own
	Motion
	Steering Steering
	Moment   float64 // Inertia, or the least that the balls allow

	FirstLine int32
	Pairs     int32 // the first end in its list of pairs
	Hinge     int32 // its number in the solver for this stride, or zero
	IsPeg     bool
	Moves     bool // its outline does; a fixed ball may spin and not move
}

type Steering struct {
	Pivot       geom.Vec
	Angle, Left float64 // left is the time to get there in; zero if it is not being steered
}

func (b *Body) IsFree() bool   { return b.Inertia > 0 }
func (b *Body) IsDriven() bool { return b.Moves && !b.IsFree() }

func (b *Body) IsStill() bool {
	return b.Spin == 0 && b.Velocity == geom.Vec{} && !b.Swings() && !b.IsFree() && b.Steering.Left == 0
}

func (st *State) NewBody(id store.ID) int32 {
	slot := st.Bodies.Add()
	st.Bodies.Items[slot] = Body{ID: id, FirstLine: store.None}
	return slot
}

func (st *State) DiscardBody(slot int32) {
	st.Restless.Put(slot, false)
	st.Bodies.Clear(slot)
}

// VelocityAt returns the velocity of the body's own material at a point, t into the stride.
func (b *Body) VelocityAt(point geom.Vec, t float64) geom.Vec {
	return b.Sliding.Plus(b.ArmTo(point, t).Perp(), b.Turning)
}

func (b *Body) ArmTo(point geom.Vec, t float64) geom.Vec {
	return point.Sub(b.Pivot.Plus(b.Sliding, t))
}

// ShapeAt returns where a segment of the body is, t into the stride.
func (b *Body) ShapeAt(s *Segment, t float64) geom.Shape {
	if !b.Moves || t == 0 && b.Lag == 0 {
		return s.Shape
	}
	return s.Shape.Moved(b.Pivot, geom.Rotation(b.Lag+float64(b.Turning*t)), b.Pivot.Plus(b.Sliding, t))
}

// WithinStops returns as much of a spin, from now on, as keeps a free body between its stops.
func (b *Body) WithinStops(spin, now, h float64) float64 {
	if b.Stop == 0 || now == h {
		return spin
	}
	angle := b.Angle + b.Lag + float64(b.Turning*now)
	return fmath.Max(fmath.Min(spin, fmath.Positive(b.Stop-angle)/(h-now)), -fmath.Positive(b.Stop+angle)/(h-now))
}

func (b *Body) SpinEnergy(spin float64) float64 { return float64(b.Moment * spin * spin / 2) }

func (b *Body) MovesWith(other *Body) bool {
	return b.Turning == other.Turning && b.Sliding == other.Sliding && (b.Turning == 0 || b.Pivot == other.Pivot)
}
