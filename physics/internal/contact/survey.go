package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Two balls touch at one point, which Measure finds. A solid may touch at many. A survey looks at each convex
// piece of the one that is near a piece of the other, at one instant.

// A Manifold is where two pieces touch, or nearly do: at one point, or at both ends of a flat side.
type Manifold struct {
	Normal geom.Vec // from the first of the pair toward the second
	Spots  [2]Spot
	Count  int
	Corner int     // the side of the pair whose corners the spots are. The normal turns with the other
	Radius float64 // to which those are rounded
	Curve  float64 // 1 / the radius of such a corner's way round the other: positive in a hollow
}

// A Spot is one point of a manifold.
type Spot struct {
	Point, Core geom.Vec // on the surface, and the centre of the rounding there
	Gap         float64
}

// Survey is how the two shapes of a pair stand.
type Survey struct {
	Frames    [2]model.Frame
	Manifolds []Manifold
	Size      float64
	Belt      float64
	Touching  float64 // the gap that counts as none
	// What rests on one surface is sunk in it by about this much, and must slide on to the next that is flush with it.
	Dent float64

	margin  float64
	room    float64 // and as far as the two could close on each other
	advance *Advance
	plain   geom.Convex // a ball, a segment, or a part of an arc
	placed  [2]geom.Convex
	found   [2][]int32
}

// IsSolid reports whether either of a pair is.
func (gr *Graph) IsSolid(p *Pair) bool { return gr.Balls[p.Ball[0]].Solid || gr.Balls[p.Ball[1]].Solid }

// Frame starts a survey of a pair with a solid in it, t into the stride, with just how its sides are moving. That is
// valid until the next.
func (gr *Graph) Frame(p *Pair, t float64) *Survey {
	s := &gr.survey
	s.Frames[0].OfBall(&gr.Balls[p.Ball[0]], t)
	if p.IsLine() {
		s.Frames[1].OfBody(gr.BodyOf(p), t)
		s.Belt = gr.LineOf(p).Belt
	} else {
		s.Frames[1].OfBall(&gr.Balls[p.Ball[1]], t)
		s.Belt = 0
	}
	return s
}

// Glance also finds the pair's size and what counts as touching.
func (gr *Graph) Glance(p *Pair, t float64) *Survey {
	gr.Frame(p, t)
	return gr.size(p)
}

func (gr *Graph) size(p *Pair) *Survey {
	s, a, b := &gr.survey, &gr.Balls[p.Ball[0]], &gr.Balls[p.Ball[1]]
	s.Size, s.Touching = gr.SizeOf(p.Ball[0]), gr.TouchingGap(a)
	if !p.IsLine() {
		s.Size, s.Touching = fmath.Min(s.Size, gr.SizeOf(p.Ball[1])), s.Touching+gr.TouchingGap(b)
	}
	sunk := fmath.Max(fmath.Max(float64(a.Sunk), float64(b.Sunk)), fmath.Max(float64(gr.Traits.Items[p.Ball[0]].Dent), float64(gr.Traits.Items[p.Ball[1]].Dent)))
	s.Dent = fmath.Min(sunk, tuning.Slop*s.Size)
	return s
}

// Survey is a Glance and then a Look.
func (gr *Graph) Survey(p *Pair, t, share float64, advance *Advance) *Survey {
	gr.Glance(p, t)
	return gr.Look(p, t, share, advance)
}

// Look follows a glance, and finds the manifolds whose gap is under a share of the size. If there is an advance, it works that out too.
func (gr *Graph) Look(p *Pair, t, share float64, advance *Advance) *Survey {
	s := &gr.survey
	gr.Work++
	s.Manifolds, s.margin, s.advance = s.Manifolds[:0], float64(share*s.Size)+s.Touching, advance
	s.room = s.margin
	if advance != nil {
		advance.Safe = geom.Never
		s.room += float64(s.Speed(gr.Balls[p.Ball[0]].Radius, advance.Left) * advance.Left)
	}
	switch {
	case p.IsLine():
		gr.surveyLine(p, t, s.room)
	case gr.Balls[p.Ball[0]].Solid:
		gr.surveyBalls(p, 0, s.room)
	default:
		gr.surveyBalls(p, 1, s.room)
	}
	if len(s.Manifolds) > 1 {
		s.dropHidden()
	}
	return s
}

// piecesNear lists the pieces of a side's solid that are near a disc, and returns the solid and its rotation.
func (gr *Graph) piecesNear(p *Pair, side int, centre geom.Vec, radius float64) (*model.Solid, geom.Vec) {
	s, solid := &gr.survey, gr.SolidOf(p.Ball[side])
	turn := solid.Turn(s.Frames[side].Angle)
	s.found[side] = solid.Near(s.found[side][:0], s.Frames[side].Pos, turn, centre, radius)
	gr.Charge(len(s.found[side]), 8)
	return solid, turn
}

func (gr *Graph) surveyBalls(p *Pair, side int, room float64) {
	s, other := &gr.survey, &gr.Balls[p.Ball[1-side]]
	own, far, placed := &s.Frames[side], &s.Frames[1-side], &s.placed
	if other.Solid {
		if a, b := gr.SolidOf(p.Ball[side]), gr.SolidOf(p.Ball[1-side]); a.Whole.Corners != nil && b.Whole.Corners != nil { // as most are
			turnA, turnB := a.Turn(own.Angle), b.Turn(far.Angle)
			if p.State == Resting || !geom.AreApart(&a.Whole, &b.Whole, turnA, turnB, far.Pos.Sub(own.Pos), room) {
				s.look(placed[0].Place(&a.Whole, own.Pos, turnA), placed[1].Place(&b.Whole, far.Pos, turnB), side)
			}
			return
		}
	}
	solid, turn := gr.piecesNear(p, side, far.Pos, other.Radius+room)
	for _, i := range s.found[side] {
		piece := &solid.Pieces[i]
		placed[0].Place(&piece.Convex, own.Pos, turn)
		if !other.Solid {
			s.look(&placed[0], s.capsule(far.Pos, far.Pos, other.Radius), side)
			continue
		}
		otherSolid, otherTurn := gr.piecesNear(p, 1-side, own.Pos.Add(piece.Centre.Turned(turn)), piece.Reach+room)
		for _, k := range s.found[1-side] {
			s.look(&placed[0], placed[1].Place(&otherSolid.Pieces[k].Convex, far.Pos, otherTurn), side)
		}
	}
}

func (gr *Graph) surveyLine(p *Pair, t, room float64) {
	s, half := &gr.survey, gr.LineOf(p).HalfWidth
	shape, pos := gr.BodyOf(p).ShapeAt(&gr.Segments.Items[p.Segment], t), s.Frames[0].Pos
	solid, turn := gr.piecesNear(p, 0, shape.Middle(), float64(shape.B.Sub(shape.A).Len()/2)+half+room)
	for _, i := range s.found[0] {
		switch piece := &solid.Pieces[i]; {
		case len(s.found[0]) > 1 && shape.DistanceTo(pos.Add(piece.Centre.Turned(turn))) > piece.Reach+half+room:
		case shape.Radius != 0:
			s.lookAtArc(s.placed[0].Place(&piece.Convex, pos, turn), &shape, half)
		default:
			s.look(s.capsule(shape.A, shape.B, half), s.placed[0].Place(&piece.Convex, pos, turn), 1)
		}
	}
	for i := len(s.Manifolds) - 1; i >= 0 && shape.Radius == 0; i-- {
		if m := &s.Manifolds[i]; m.Curve < 0 && gr.isEndHidden(p, m, t) {
			s.drop(i)
		}
	}
}

// capsule returns the survey's spare piece, which is valid until the next call.
func (s *Survey) capsule(a, b geom.Vec, radius float64) *geom.Convex {
	c := &s.plain
	c.Corners = c.Corners[:1+fmath.Bit(a != b)]
	c.Radius = radius
	c.Corners[len(c.Corners)-1].Point, c.Corners[0].Point = b, a
	c.FindNormals()
	return c
}

// look surveys two pieces, of which the first is of a side.
func (s *Survey) look(a, b *geom.Convex, side int) {
	var axis geom.Axis
	axis.Separate(a, b, true, s.room)
	if axis.Gap > s.room {
		return
	}
	if s.advance != nil {
		s.advance.limit(s.safeTime(&axis, a, b, side))
	}
	reference := a
	if axis.Flipped {
		reference = b
	}
	if axis.Gap <= s.margin && axis.Edge >= 0 && reference.Corners[axis.Edge].Inner {
		beside := axis.Gap+a.Radius+b.Radius > 0
		axis.Separate(a, b, false, geom.Never)
		if beside || axis.Gap < -s.Size {
			return
		}
	}
	s.note(&axis, a, b, side)
}

// note adds the manifold of an axis, if it has one. Two corners that overlap by no more than a dent are passing.
func (s *Survey) note(axis *geom.Axis, a, b *geom.Convex, side int) {
	if axis.Gap > s.margin {
		return
	}
	if axis.Flipped {
		a, b, side = b, a, 1-side
	}
	cores, count := axis.Clip(a, b)
	passing := s.Dent + float64(4*s.Touching)
	if count == 0 || math.Abs(axis.Normal.Cross(cores[count-1].Sub(cores[0]))) <= passing && axis.Across(a, b) <= passing {
		return
	}
	m := s.add(axis.Normal, 1-side)
	for _, core := range cores[:count] {
		m.add(core, b.Radius, core.Sub(axis.Point).Dot(axis.Normal)-a.Radius-b.Radius)
	}
	if axis.Edge < 0 {
		m.Curve = -1 / (a.Radius + b.Radius)
	}
}

// add starts a manifold, given the normal toward the side that has the corners.
func (s *Survey) add(normal geom.Vec, corner int) *Manifold {
	s.Manifolds = append(s.Manifolds, Manifold{Normal: normal.Scale(float64(2*corner - 1)), Corner: corner})
	return &s.Manifolds[len(s.Manifolds)-1]
}

func (m *Manifold) add(core geom.Vec, radius, gap float64) {
	spot := &m.Spots[m.Count]
	spot.Point, spot.Core, spot.Gap = core.Plus(m.Normal, float64(1-2*m.Corner)*radius), core, gap
	m.Count, m.Radius = m.Count+1, radius
}

// Patch returns how far to either side of a line the near spots reach, along the tangent of its direction.
func (s *Survey) Patch(direction, through geom.Vec) (least, most float64) {
	least, most = geom.Never, -geom.Never
	for k := range s.Manifolds {
		for _, spot := range s.Manifolds[k].Spots[:s.Manifolds[k].Count] {
			if aside := direction.Cross(spot.Point.Sub(through)); spot.Gap <= s.margin {
				least, most = fmath.Min(least, aside-s.margin), fmath.Max(most, aside+s.margin)
			}
		}
	}
	return least, most
}

// MotionAt completes a contact point whose Point and Normal are known.
func (s *Survey) MotionAt(c *Point) {
	a, b := &s.Frames[0], &s.Frames[1]
	c.Velocity = b.VelocityAt(c.Point).Plus(c.Normal.Perp(), -s.Belt)
	relative := c.Velocity.Sub(a.VelocityAt(c.Point))
	c.Approach, c.Sliding = -relative.Dot(c.Normal), c.Normal.Cross(relative)
}

// Measure gives the contact point at a spot.
func (s *Survey) Measure(c *Point, m *Manifold, spot *Spot) {
	c.Normal, c.Point, c.Gap, c.Size = m.Normal, spot.Point, spot.Gap, s.Size
	s.MotionAt(c)
	own, other := &s.Frames[m.Corner], &s.Frames[1-m.Corner]
	whirl, twist := model.Whirl(own.Pos.Sub(other.Pos), own.Vel.Sub(other.Vel), other.Spin), own.Spin-other.Spin
	past := m.Normal.Cross(s.Frames[0].VelocityAt(spot.Core).Sub(s.Frames[1].VelocityAt(spot.Core)))
	swerve := whirl.Plus(spot.Core.Sub(own.Pos), -twist*twist).Scale(float64(2*m.Corner - 1))
	c.Press = s.Frames[0].AccelerationAt(spot.Point).Sub(s.Frames[1].AccelerationAt(spot.Point)).Sub(swerve).Dot(m.Normal) + float64(Round(m.Curve, past)*past)
}

// Round returns how fast a normal turns as a corner goes past a curve at a speed. That is at most a radian a stride.
func Round(curve, past float64) float64 {
	return fmath.Clamp(curve*past, -1/tuning.LongestStride, 1/tuning.LongestStride)
}

// measureSolids is Measure for a pair with a solid: it finds the deepest point, if any is near.
func (gr *Graph) measureSolids(c *Point, p *Pair, t float64) {
	s := gr.Survey(p, t, 1, nil)
	*c = Point{Gap: s.Size, Size: s.Size}
	for k := range s.Manifolds {
		m := &s.Manifolds[k]
		for i := range m.Count {
			if m.Spots[i].Gap < c.Gap {
				s.Measure(c, m, &m.Spots[i])
			}
		}
	}
}

// Remeasure brings a contact point up to date after a change of velocities.
func (gr *Graph) Remeasure(c *Point, p *Pair, t float64) {
	if gr.IsSolid(p) {
		gr.Frame(p, t).MotionAt(c)
	} else {
		gr.Measure(c, p, t)
	}
}
