package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A surface that is made of pieces has corners at its joins. What rests on it is sunk in it a little, and would catch on them.

// IsHidden reports whether a ball touches only the end of a segment, and that end is flush with or
// under a nearer one. Such a corner is no part of the surface, and would push the ball askew.
func (gr *Graph) IsHidden(p *Pair, c *Point, now float64) bool {
	if !c.AtEnd {
		return false
	}
	tiny := gr.TouchingGap(&gr.Balls[p.Ball[0]])
	var nearer Point
	gr.Charge(int(gr.Nodes[p.Ball[0]].Count), 4)
	for end := gr.FirstEnd(p.Ball[0]); end != NoEnd; end = gr.NextEnd(end) {
		if other := &gr.Pairs.Items[end>>1]; other.IsLine() && other != p && other.State != Slipping {
			gr.Measure(&nearer, other, now)
			if nearer.Gap < c.Gap-tiny && (c.Point.Sub(nearer.Point).Dot(nearer.Normal) > -tiny || gr.covers(other, c, now)) {
				return true
			}
		}
	}
	return false
}

// covers reports whether the segment of a pair has a contact point on or under its surface. A hollow
// may, though that is in front of its tangent.
func (gr *Graph) covers(p *Pair, c *Point, now float64) bool {
	shape := gr.BodyOf(p).ShapeAt(&gr.Segments.Items[p.Segment], now)
	return shape.DistanceTo(c.Point) <= gr.LineOf(p).HalfWidth+float64(tuning.Sliver*c.Size)
}

// isEndHidden is IsHidden for a manifold between a segment's end and a solid's corner.
func (gr *Graph) isEndHidden(p *Pair, m *Manifold, now float64) bool {
	spot, half := &m.Spots[0], gr.LineOf(p).HalfWidth
	c := Point{Point: spot.Point.Plus(m.Normal, float64(1-m.Corner)*spot.Gap), Size: gr.survey.Size}
	distance := spot.Gap - 1/m.Curve - half // from there to the centre of the corner's rounding
	core := c.Point.Plus(m.Normal, -distance)
	gr.Charge(int(gr.Nodes[p.Ball[0]].Count), 4)
	for end := gr.FirstEnd(p.Ball[0]); end != NoEnd; end = gr.NextEnd(end) {
		if other := &gr.Pairs.Items[end>>1]; other.IsLine() && other != p && other.State != Slipping && gr.covers(other, &c, now) {
			shape := gr.BodyOf(other).ShapeAt(&gr.Segments.Items[other.Segment], now)
			if shape.DistanceTo(core)-gr.LineOf(other).HalfWidth < distance-gr.survey.Touching {
				return true
			}
		}
	}
	return false
}

// dropHidden leaves out a corner that is flush with a nearer side, as where a flat top has been cut in two.
// It would push what rolls over it askew.
func (s *Survey) dropHidden() {
	for i := len(s.Manifolds) - 1; i >= 0; i-- {
		for k := 0; k < len(s.Manifolds) && s.Manifolds[i].Curve < 0; k++ {
			if m, side := &s.Manifolds[i], &s.Manifolds[k]; side.Curve == 0 && side.hides(m, s.Touching) {
				s.drop(i)
				break
			}
		}
	}
}

func (m *Manifold) hides(other *Manifold, tiny float64) bool {
	toward := float64(1 - 2*m.Corner) // the surface, along the normal
	surface, corner := m.Spots[0].Point.Plus(m.Normal, toward*m.Spots[0].Gap), other.Spots[0].Point.Plus(other.Normal, toward*other.Spots[0].Gap)
	return m.Corner == other.Corner && m.Normal.Dot(other.Normal) > 0 && math.Abs(corner.Sub(surface).Dot(m.Normal)) <= 4*tiny
}

func (s *Survey) drop(i int) {
	last := len(s.Manifolds) - 1
	s.Manifolds[i], s.Manifolds = s.Manifolds[last], s.Manifolds[:last]
}
