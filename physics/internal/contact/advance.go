package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// No formula says when two turning polygons meet. But the one lies all behind its axis, so they cannot meet before
// some corner of the other crosses that line, and a quadratic bounds when that can be. Go there and look again.
// This is conservative advancement, and it closes in on the impact as Newton's method does.

// An Advance asks how long a pair can be left alone.
type Advance struct {
	Left float64 // the time that matters
	// For a pair that rests. A corner that comes slower than Struck may sink by Slop before the next look.
	Resting      bool
	Struck, Slop float64

	Safe float64 // the answer
}

func (a *Advance) limit(time float64) { a.Safe = fmath.Min(a.Safe, time) }

// slack returns how far a corner may go before the next look.
func (s *Survey) slack(gap, parting float64) float64 {
	switch a := s.advance; {
	case !a.Resting && gap+s.Dent > -16*s.Touching:
		return fmath.Max(gap+s.Dent, s.Touching)
	case a.Resting && -parting <= a.Struck:
		return fmath.Positive(gap) + a.Slop
	case gap > s.Touching:
		return gap
	}
	// It is past the line, and that has been no impact.
	return float64(tuning.Sliver * s.Size)
}

// topSpin returns the most that a frame spins within a time.
func topSpin(f *model.Frame, time float64) float64 {
	return math.Abs(f.Spin) + float64(math.Abs(f.SpinAcc)*time)
}

// Speed bounds how fast the points within a radius of the first's centre move, as the second sees them, for a time.
func (s *Survey) Speed(radius, time float64) float64 {
	a, b := &s.Frames[0], &s.Frames[1]
	gained := float64(a.Acc.Sub(b.Acc).Span() * time)
	travel := float64((a.Vel.Sub(b.Vel).Span() + gained) * time)
	spin := math.Abs(a.Spin-b.Spin) + float64(math.Abs(a.SpinAcc-b.SpinAcc)*time)
	carried := float64(topSpin(b, time)*travel) + float64(math.Abs(b.SpinAcc)*time*a.Pos.Sub(b.Pos).Span())
	return a.Vel.Sub(b.VelocityAt(a.Pos)).Span() + gained + carried + float64(spin*radius)
}

// pointBounds returns the most speed that a point of one frame has past another's centre within a time, and
// the most that its turning adds to its acceleration.
func pointBounds(p geom.Vec, own, other *model.Frame, time float64) (speed, acc float64) {
	arm, spin := p.Sub(own.Pos).Len(), topSpin(own, time)
	speed = own.Vel.Sub(other.Vel).Span() + float64(own.Acc.Sub(other.Acc).Span()*time) + float64(spin*arm)
	return speed, float64((float64(spin*spin) + math.Abs(own.SpinAcc)) * arm)
}

// safeTime returns a time before which no corner uses up its slack. The arguments are those of look.
func (s *Survey) safeTime(axis *geom.Axis, a, b *geom.Convex, side int) float64 {
	if axis.Flipped {
		a, b, side = b, a, 1-side
	}
	reference, other, left := &s.Frames[side], &s.Frames[1-side], s.advance.Left
	spin, acc := topSpin(reference, left), other.Acc.Sub(reference.Acc)
	lifting, safe, radii := acc.Dot(axis.Normal)-float64(acc.Span()*spin*left), geom.Never, a.Radius+b.Radius

	// What turning can add to the acceleration of any corner.
	var far geom.Vec
	for i := range b.Corners {
		if arm := b.Corners[i].Point.Sub(other.Pos); arm.Dot(arm) > far.Dot(far) {
			far = arm
		}
	}
	speed, swerve := pointBounds(other.Pos.Add(far), other, reference, left)
	distance := other.Pos.Sub(reference.Pos).Span() + far.Span() + float64(speed*left)
	lifting -= swerve + float64(2*spin*speed) + float64((float64(spin*spin)+math.Abs(reference.SpinAcc))*distance)

	centre, turning := other.Vel.Sub(reference.VelocityAt(other.Pos)).Dot(axis.Normal), other.Spin-reference.Spin
	for i := range b.Corners {
		p := b.Corners[i].Point
		gap, parting := p.Sub(axis.Point).Dot(axis.Normal)-radii, centre+float64(turning*p.Sub(other.Pos).Cross(axis.Normal))
		if gap <= float64(left*(fmath.Positive(-parting)+float64(fmath.Positive(-lifting)*left))) {
			safe = fmath.Min(safe, geom.FirstZero(s.slack(gap, parting), parting, lifting))
		}
	}
	return safe
}
