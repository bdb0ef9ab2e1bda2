package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// DriveBodies gives each moving body the steady motion that takes it where it is due at the end
// of the stride.
func (dy *System) DriveBodies() {
	for _, slot := range dy.Restless.List {
		b := &dy.Bodies.Items[slot]
		b.Motion = model.Motion{Sliding: b.Velocity, Turning: b.Spin}
		switch s := &b.Steering; {
		case s.Left > 0:
			rate := 1 / fmath.Max(s.Left, dy.H)
			b.Sliding, b.Turning = s.Pivot.Sub(b.Pivot).Scale(rate), (s.Angle-b.Angle)*rate
		case b.Swings():
			phase := b.Phase + 2*math.Pi*dy.H/b.Period
			rate := (geom.Rotation(phase).Y - geom.Rotation(b.Phase).Y) / dy.H
			b.Sliding, b.Turning, b.Phase = b.Sliding.Plus(b.Sway, rate), b.Turning+float64(b.Swing*rate), phase
			dy.Pace.wish(2 * math.Pi / b.Period / 4)
		case b.IsFree():
			b.Turning = b.WithinStops(float64(b.Turning*fmath.Decay(b.Damping*dy.H)), 0, dy.H)
			dy.Ledger.Drag += b.SpinEnergy(b.Spin) - b.SpinEnergy(b.Turning)
		}
	}
}

// MoveBodies takes every moving body to the end of the stride.
func (dy *System) MoveBodies() {
	for _, slot := range dy.Restless.List {
		b := &dy.Bodies.Items[slot]
		b.Pivot, b.Angle = b.Pivot.Plus(b.Sliding, dy.H), b.Angle+b.Lag+float64(b.Turning*dy.H)
		if b.IsFree() {
			if b.Spin = b.Turning + b.Late; b.Stop > 0 {
				b.Angle = fmath.Max(fmath.Min(b.Angle, b.Stop), -b.Stop)
			}
		}
		if s := &b.Steering; s.Left > 0 {
			if s.Left -= dy.H; s.Left < 1e-6*dy.H {
				b.Pivot, b.Angle, s.Left = s.Pivot, s.Angle, 0
			}
		}
		if b.Moves {
			dy.PlaceLines(b)
		}
	}
}
