package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// timeToBall returns how long after now two balls meet, if that is within the time left.
func (sw *Sweep) timeToBall(a, b *model.Ball, now, left float64) float64 {
	va, vb := a.VelocityAt(now), b.VelocityAt(now)
	d, v, reach := b.At(now).Sub(a.At(now)), vb.Sub(va), a.Radius+b.Radius
	if a.Acc != b.Acc {
		return geom.TimeToLand(&geom.Path{Pos: d, Vel: v, Acc: b.Acc.Sub(a.Acc)}, &geom.Shape{}, 0, reach, sw.TouchingGap(a), left)
	}
	if d.Dot(v) >= -tuning.SpeedNoise*reach*(va.Span()+vb.Span()) {
		return geom.Never
	}
	return geom.TimeToMeet(d, v, reach)
}

// timeToSegment returns how long after now a ball is depth deep in the segment of a pair.
func (sw *Sweep) timeToSegment(p *contact.Pair, depth, now float64) float64 {
	b, s := &sw.Balls[p.Ball[0]], &sw.Segments.Items[p.Segment]
	body := &sw.Bodies.Items[s.Body]
	seen, shape := geom.Path{Pos: b.At(now), Vel: b.VelocityAt(now), Acc: b.Acc}, body.ShapeAt(s, now)
	var spin float64
	if body.Moves {
		pivot := body.PivotAt(now)
		seen.Pos, seen.Vel = seen.Pos.Sub(pivot), seen.Vel.Sub(body.Sliding)
		shape.A, shape.B, spin = shape.A.Sub(pivot), shape.B.Sub(pivot), body.Turning
	}
	reach := sw.Lines.Items[s.Line].HalfWidth + fmath.Max(b.Radius-depth, tuning.Core*b.Radius)
	if spin != 0 && b.Radius-depth < tuning.Core*b.Radius { // at the core of a line that turns, it would land again at once
		reach = fmath.Min(reach, (1-tuning.Sliver)*shape.DistanceTo(seen.Pos))
	}
	return geom.TimeToLand(&seen, &shape, spin, reach, sw.TouchingGap(b), sw.contacts.Until(p.Ball[0])-now)
}
