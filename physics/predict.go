package physics

import "math"

// never is later than the end of any stride.
const never = math.MaxFloat64

// firstZero returns the first time at which gap + speed t + acc t²/2 comes down to zero, for a gap
// of zero or more. Each branch is the form of the quadratic formula that subtracts nothing small.
func firstZero(gap, speed, acc float64) float64 {
	discriminant := float64(speed*speed) - float64(2*acc*gap)
	switch {
	case speed < 0 && discriminant >= 0:
		return 2 * gap / (math.Sqrt(discriminant) - speed)
	case acc < 0:
		return (speed + math.Sqrt(discriminant)) / -acc
	}
	return never
}

// timeToMeet returns when two discs touch, if one sees the other at d, moving steadily at v.
// That is when |d + v t| = reach. Two balls in free flight see each other so: gravity cancels.
func timeToMeet(d, v Vec, reach float64) float64 {
	return firstZero(float64(positive(d.Dot(d)-float64(reach*reach))/2), d.Dot(v), v.Dot(v))
}

// timeToLand returns when a point on a path comes within reach of a segment that turns about the
// origin, or a time before that from which to look again; never, if not within the time left.
//
// The whole segment lies behind the tangent at its closest point, so the point cannot land before
// it crosses that tangent, which is a quadratic. For the flat side of a still segment that is the
// answer. Otherwise go there and repeat: it closes in as Newton's method does.
func timeToLand(p *path, a, b Vec, spin, reach, touching, left float64) float64 {
	// Seen from a turning segment the path curves. This is the most that the Coriolis and
	// centrifugal terms, and the turning of the acceleration, can add.
	var swerve float64
	if turn := math.Abs(spin); turn > 0 {
		gained := float64(p.acc.span() * left)
		speed := p.vel.span() + gained
		swerve = float64(turn * (float64(2*speed) + float64(turn*(p.pos.span()+float64(speed*left))) + gained))
	}

	t, from, to := 0.0, a, b
	for range 24 {
		centre, velocity := p.at(t), p.velocityAt(t)
		q := closestPoint(centre, from, to)
		away, distance := awayFrom(centre, q, from, to, p.acc.Scale(-1))
		gap, parting, lifting := distance-reach, velocity.plus(q.Perp(), -spin).Dot(away), p.acc.Dot(away)
		if gap <= touching {
			noise := float64(speedNoise * velocity.span())
			if parting < -noise || parting <= noise && lifting < -speedNoise*p.acc.span() {
				return t
			}
			gap = touching
		}
		if t += firstZero(gap, parting, lifting-swerve); t > left {
			return never
		}
		if spin != 0 {
			turn := rotation(spin * t)
			from, to = a.turned(turn), b.turned(turn)
		}
	}
	return t
}

// touchingGap returns the gap that counts as none, which must outgrow rounding far from the origin.
func (w *World) touchingGap(b *ball) float64 {
	return float64(skin*b.radius) + float64(4e-15*(b.pos.span()+float64(b.vel.span()*w.h)))
}

// timeToBall returns how long after now two balls meet.
func (w *World) timeToBall(a, b *ball, now float64) float64 {
	va, vb := a.velocityAt(now), b.velocityAt(now)
	d, v, reach := b.at(now).Sub(a.at(now)), vb.Sub(va), a.radius+b.radius
	if a.acc != b.acc {
		return timeToLand(&path{d, v, b.acc.Sub(a.acc)}, Vec{}, Vec{}, 0, reach, w.touchingGap(a), w.h-now)
	}
	if d.Dot(v) >= -speedNoise*reach*(va.span()+vb.span()) {
		return never
	}
	return timeToMeet(d, v, reach)
}

// timeToSegment returns how long after now a ball is depth deep in the segment of a pair.
func (w *World) timeToSegment(p *pair, depth, now float64) float64 {
	b, s := &w.balls[p.ball[0]], &w.segments.items[p.segment]
	l := &w.lines.items[s.line]
	seen := path{b.at(now), b.velocityAt(now), b.acc}
	from, to := l.ends(s, now)
	var spin float64
	if l.moves {
		pivot := l.pivot.plus(l.velocity, now)
		seen.pos, seen.vel = seen.pos.Sub(pivot), seen.vel.Sub(l.velocity)
		from, to, spin = from.Sub(pivot), to.Sub(pivot), l.spin
	}
	reach := l.halfWidth + greater(b.radius-depth, core*b.radius)
	return timeToLand(&seen, from, to, spin, reach, w.touchingGap(b), w.h-now)
}

// mayMeet is a quick test that is never false for two balls that meet within a time. It leaves
// out the terms of |d + v t + a t²/2|² that can only add to it.
func mayMeet(d, v, acc Vec, reach, time float64) bool {
	closing := float64(2*positive(-d.Dot(v))) + float64(positive(-d.Dot(acc))*time)
	return d.Dot(d)-float64(closing*time) <= reach*reach
}
