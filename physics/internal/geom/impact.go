package geom

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Never is later than the end of any stride.
const Never = math.MaxFloat64

// MostLooks is how many times TimeToLand closes in before it leaves the rest to a later event.
const MostLooks = 24

// FirstZero returns the first time at which gap + speed t + acc t²/2 comes down to zero, for a gap
// of zero or more. Each branch is the form of the quadratic formula that subtracts nothing small.
func FirstZero(gap, speed, acc float64) float64 {
	discriminant := float64(speed*speed) - float64(2*acc*gap)
	switch {
	case speed < 0 && discriminant >= 0:
		return 2 * gap / (math.Sqrt(discriminant) - speed)
	case acc < 0:
		return (speed + math.Sqrt(discriminant)) / -acc
	}
	return Never
}

// TimeToMeet returns when two discs touch, if one sees the other at d, moving steadily at v.
// That is when |d + v t| = reach. Two balls in free flight see each other so: gravity cancels.
func TimeToMeet(d, v Vec, reach float64) float64 {
	return FirstZero(float64(fmath.Positive(d.Dot(d)-float64(reach*reach))/2), d.Dot(v), v.Dot(v))
}

// TimeToLand returns when a point on a path comes within reach of a shape that turns about the
// origin, or a time before that from which to look again; never, if not within the time left.
//
// The whole shape lies behind the tangent at its closest point, so the point cannot land before it
// crosses that tangent, which is a quadratic. For the flat side of a still segment that is the
// answer. Otherwise go there and repeat: it closes in as Newton's method does.
func TimeToLand(p *Path, s *Shape, spin, reach, touching, left float64) float64 {
	// Seen from a turning shape the path curves. This is the most that the Coriolis and
	// centrifugal terms, and the turning of the acceleration, can add.
	gained := float64(p.Acc.Span() * left)
	var swerve, carried float64
	if turn := math.Abs(spin); turn > 0 {
		speed := p.Vel.Span() + gained
		carried = float64(turn * (p.Pos.Span() + float64(speed*left)))
		swerve = float64(turn * (float64(2*speed) + carried + gained))
	}

	t, now := 0.0, s
	var f Foot
	var turned Shape
	for range MostLooks {
		velocity := p.VelocityAt(t)
		now.Nearest(&f, p.At(t), p.Acc.Scale(-1))
		gap, parting, lifting := f.Distance-reach, velocity.Plus(f.Point.Perp(), -spin).Dot(f.Away), p.Acc.Dot(f.Away)
		if gap <= touching {
			noise := float64(tuning.SpeedNoise * velocity.Span())
			if parting < -noise || parting <= noise && lifting < -tuning.SpeedNoise*p.Acc.Span() {
				return t
			}
			gap = touching
		}
		if now.IsHollowAt(&f) {
			// A hollow does not lie behind its tangent, but it does lie outside its tangent circle.
			// The point is safe while y, its distance from that circle's centre, is under room.
			speed := velocity.Len() + gained + carried
			if room, y := math.Abs(s.Radius)-reach, math.Abs(s.Radius)-f.Distance; y > 0 && room > tuning.Slop*reach {
				gap, parting = gap*(room+y)/(2*room), parting*y/room
				lifting = (float64(lifting*y) - float64(speed*(speed+gained))) / room
			} else if gap > tuning.Sliver*reach {
				parting, lifting = -speed, 0
			}
		}
		t += FirstZero(gap, parting, lifting-swerve)
		if t > left {
			return Never
		}
		if spin != 0 {
			turned, now = s.Moved(Vec{}, Rotation(spin*t), Vec{}), &turned
		}
	}
	return t
}
