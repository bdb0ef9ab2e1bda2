package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

// Motion is a body's path during a stride: t into it, the pivot has moved by Offset + Sliding t, and
// the body has turned by Lag + Turning t.
type Motion struct {
	Offset, Sliding geom.Vec
	Lag, Turning    float64
	// A free body under a torque turns at its mean spin. Its true spin is more by Late + LateRate t.
	Late, LateRate float64
}

// Move gives a body another velocity and spin from now on.
func (m *Motion) Move(sliding geom.Vec, turning, now float64) {
	m.Offset, m.Lag = m.Offset.Plus(sliding.Sub(m.Sliding), -now), m.Lag-float64((turning-m.Turning)*now)
	m.Sliding, m.Turning = sliding, turning
}

// PivotAt returns where the pivot is, t into the stride.
func (b *Body) PivotAt(t float64) geom.Vec { return b.Pivot.Add(b.Offset).Plus(b.Sliding, t) }

// ArmTo returns the way from the pivot to a point.
func (b *Body) ArmTo(point geom.Vec, t float64) geom.Vec { return point.Sub(b.PivotAt(t)) }

// VelocityAt returns the velocity of the body's own material at a point.
func (b *Body) VelocityAt(point geom.Vec, t float64) geom.Vec {
	return b.Sliding.Plus(b.ArmTo(point, t).Perp(), b.Turning)
}

// ShapeAt returns where a segment of the body is.
func (b *Body) ShapeAt(s *Segment, t float64) geom.Shape {
	if !b.Moves || t == 0 && b.Lag == 0 {
		return s.Shape
	}
	return s.Shape.Moved(b.Pivot, geom.Rotation(b.Lag+float64(b.Turning*t)), b.PivotAt(t))
}

// MovesWith reports whether two bodies keep their places on each other.
func (b *Body) MovesWith(other *Body) bool {
	if !b.Moves || !other.Moves {
		return b.Moves == other.Moves
	}
	return b.Turning == other.Turning && b.Sliding == other.Sliding && (b.Turning == 0 || b.Pivot == other.Pivot)
}

// WithinStops returns as much of a spin, from now until h, as keeps a free body between its stops.
func (b *Body) WithinStops(spin, now, h float64) float64 {
	if b.Stop == 0 || now >= h {
		return spin
	}
	angle := b.Angle + b.Lag + float64(b.Turning*now)
	return fmath.Clamp(spin, -fmath.Positive(b.Stop+angle)/(h-now), fmath.Positive(b.Stop-angle)/(h-now))
}

// SpinAt returns the true spin of a free body.
func (b *Body) SpinAt(t float64) float64 { return b.Turning + b.Late + float64(b.LateRate*t) }

// SpinEnergy returns the energy of a free body at a spin.
func (b *Body) SpinEnergy(spin float64) float64 { return float64(b.Moment * spin * spin / 2) }

// Turn gives a free body an angular impulse. Its stops take what it has no room for.
func (st *State) Turn(b *Body, impulse, now float64) {
	free := b.Turning + impulse/b.Moment
	spin := b.WithinStops(free, now, st.H)
	st.Ledger.Impacts += b.SpinEnergy(free) - b.SpinEnergy(spin)
	b.Balance += b.SpinEnergy(spin) - b.SpinEnergy(b.Turning)
	b.Move(b.Sliding, spin, now)
}
