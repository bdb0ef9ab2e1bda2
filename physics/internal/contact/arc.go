package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An arc is not convex. A piece can touch its hollow side with a corner, its outer side as it would a disc,
// and its ends as it would any points. Where the piece is at no such side, a rough bound on its speed will do.

// lookAtArc surveys a piece of the first of the pair against an arc that has half a width.
func (s *Survey) lookAtArc(piece *geom.Convex, arc *geom.Shape, half float64) {
	first := len(s.Manifolds)
	s.lookInside(piece, arc, half)
	s.lookOutside(piece, arc, half)
	// If the piece is on the arc, an end may only be the join with the next. It must stand out to count.
	var dent float64
	for _, m := range s.Manifolds[first:] {
		dent = fmath.Clamp(float64(tuning.Sliver*s.Size)-m.Spots[0].Gap, dent, s.Dent)
	}
	for _, end := range [...]geom.Vec{arc.A, arc.B} {
		s.look(piece, s.capsule(end, end, half-dent), 0)
	}
}

// timeToCover returns the least time in which a piece could go a distance past the arc, or a small one.
func (s *Survey) timeToCover(piece *geom.Convex, distance float64) float64 {
	var reach float64
	for i := range piece.Corners {
		reach = fmath.Max(reach, piece.Corners[i].Point.Sub(s.Frames[0].Pos).Span())
	}
	return fmath.Max(distance, tuning.Crushed*s.Size) / s.Speed(reach, s.advance.Left)
}

func (s *Survey) lookInside(piece *geom.Convex, arc *geom.Shape, half float64) {
	centre, n := arc.Centre(), len(piece.Corners)
	room := math.Abs(arc.Radius) - half - piece.Radius
	var f geom.Foot
	for i := range piece.Corners {
		p := piece.Corners[i].Point
		d := p.Sub(centre)
		out, gap := d.Unit(), room-d.Len()
		arc.Nearest(&f, p, geom.Vec{})
		// Only a corner that leads its neighbours outward can touch.
		edges := [...]geom.Vec{piece.Corners[(i+1)%n].Point.Sub(p), piece.Corners[(i+n-1)%n].Point.Sub(p)}
		past := d.Len() - math.Abs(arc.Radius)
		inside := !f.AtEnd && room > 0 && (past < 0 || n > 1 && gap > -s.Size &&
			(past <= s.Dent+s.Touching || pierces(arc, p, edges[0], out, past) || pierces(arc, p, edges[1], out, past)))
		faces := inside && edges[0].Dot(out) <= 0 && edges[1].Dot(out) <= 0
		if faces && gap <= s.margin {
			m := s.add(out.Scale(-1), 0)
			m.add(p, piece.Radius, gap)
			m.Curve = 1 / room
		}
		switch {
		case s.advance == nil:
		case faces || inside && gap > tuning.Crushed*s.Size:
			s.advance.limit(s.timeToHollow(p, centre, gap))
		default:
			s.advance.limit(s.timeToCover(piece, f.Distance-half-piece.Radius))
		}
	}
}

// pierces reports whether an edge from a corner that is a little past the circle goes well back through the arc.
// If none does, the piece is outside, or its corner has come round an end.
func pierces(arc *geom.Shape, corner, edge, out geom.Vec, past float64) bool {
	var f geom.Foot
	back := -edge.Dot(out)
	arc.Nearest(&f, corner.Plus(edge, past/fmath.Max(past, back)), geom.Vec{})
	return back > 2*past && !f.AtEnd
}

// timeToHollow bounds the growth of half the square of a corner's distance from the centre.
func (s *Survey) timeToHollow(p, centre geom.Vec, gap float64) float64 {
	own, line, left := &s.Frames[0], &s.Frames[1], s.advance.Left
	d, v := p.Sub(centre), own.VelocityAt(p).Sub(line.VelocityAt(centre))
	slack := s.slack(gap, -v.Dot(d.Unit()))
	speed, acc := pointBounds(p, own, line, left)
	carried, whirled := pointBounds(centre, line, line, left)
	speed, acc = speed+carried, acc+whirled+own.Acc.Span()
	return geom.FirstZero(float64(slack*(d.Len()+float64(slack/2))), -d.Dot(v), -float64(speed*speed)-float64((d.Len()+slack)*acc))
}

func (s *Survey) lookOutside(piece *geom.Convex, arc *geom.Shape, half float64) {
	centre := arc.Centre()
	disc := s.capsule(centre, centre, math.Abs(arc.Radius)+half)
	var axis geom.Axis
	axis.Separate(piece, disc, true, geom.Never)
	var f geom.Foot
	arc.Nearest(&f, centre.Plus(axis.Normal, -math.Abs(arc.Radius)), geom.Vec{})
	beyond := axis.Gap + half + piece.Radius // how far its core is outside the circle
	var farthest float64
	for i := range piece.Corners {
		farthest = fmath.Max(farthest, piece.Corners[i].Point.Sub(centre).Len())
	}
	faces := !f.AtEnd && (beyond > 0 || len(piece.Corners) > 2 && -beyond < fmath.Min(s.Size, farthest-math.Abs(arc.Radius)-s.Dent))
	if faces {
		s.note(&axis, piece, disc, 0)
	}
	switch {
	case s.advance == nil:
	case faces:
		s.advance.limit(s.safeTime(&axis, piece, disc, 0))
	default:
		s.advance.limit(s.timeToCover(piece, fmath.Max(axis.Gap, -beyond)))
	}
}
