package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// swingEase is how many times slower than its cycle a swinging body counts as turning.
const swingEase = 4

// swingRate returns the radians per second of a body's cycle, if it has one.
func swingRate(b *model.Body) float64 {
	if !b.Swings() {
		return 0
	}
	return 2 * math.Pi / b.Period
}

// driveBodies gives each moving body its first motion of the stride.
func (dy *System) driveBodies() {
	for _, slot := range dy.Restless.List {
		b := &dy.Bodies.Items[slot]
		b.Motion = model.Motion{Sliding: b.Velocity, Turning: b.Spin}
		switch s := &b.Steering; {
		case s.Left > 0:
			rate := 1 / fmath.Max(s.Left, dy.H)
			b.Sliding, b.Turning = s.Pivot.Sub(b.Pivot).Scale(rate), (s.Angle-b.Angle)*rate
		case b.Swings():
			dy.Swing(b, 0)
		case b.IsFree():
			b.Turning = float64(b.Spin * fmath.Decay(b.Damping*dy.H))
			dy.Ledger.Drag += b.SpinEnergy(b.Spin) - b.SpinEnergy(b.Turning)
			b.Balance = b.SpinEnergy(b.Turning)
			dy.Turn(b, 0, 0)
		}
	}
}

// SwingEnd returns when a swinging body's steady motion from now ends. A quick one has several in a stride.
func (dy *System) SwingEnd(b *model.Body, now float64) float64 {
	shortest, _ := tuning.Intervals(1)
	return now + island.Divide(dy.H-now, island.Longest(swingRate(b)/swingEase, shortest, shortest))
}

// Swing gives a body the steady motion that takes it where it is due at SwingEnd.
func (dy *System) Swing(b *model.Body, now float64) {
	sliding, turning := swingBetween(b, now, dy.SwingEnd(b, now))
	b.Move(sliding, turning, now)
}

// swingBetween returns a swinging body's mean velocity and spin between two times.
func swingBetween(b *model.Body, now, end float64) (sliding geom.Vec, turning float64) {
	wave := func(t float64) float64 { return geom.Rotation(b.Phase + float64(swingRate(b)*t)).Y }
	rate := (wave(end) - wave(now)) / (end - now)
	return b.Velocity.Plus(b.Sway, rate), b.Spin + float64(b.Swing*rate)
}

// moveBodies takes every moving body to the end of the stride.
func (dy *System) moveBodies() {
	for _, slot := range dy.Restless.List {
		b := &dy.Bodies.Items[slot]
		b.Pivot, b.Angle = b.PivotAt(dy.H), b.Angle+b.Lag+float64(b.Turning*dy.H)
		b.Phase += float64(swingRate(b) * dy.H)
		b.Offset, b.Lag = geom.Vec{}, 0
		if b.IsFree() {
			b.Spin = b.Turning
			if b.Stop > 0 {
				b.Angle = fmath.Clamp(b.Angle, -b.Stop, b.Stop)
			}
		}
		if s := &b.Steering; s.Left > 0 {
			s.Left -= dy.H
			if s.Left < 1e-6*dy.H {
				b.Pivot, b.Angle, s.Left = s.Pivot, s.Angle, 0
			}
		}
		if b.Moves {
			dy.PlaceLines(b)
		}
	}
}
