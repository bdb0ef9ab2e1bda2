package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/grid"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// A Capsule is a segment's fat circle: all that is within margin of where the segment once was.
type Capsule struct {
	geom.Shape
	Margin float64 // none if the segment needs a new one
}

// Overlaps reports whether the capsule and a fat circle share a point.
func (s *Capsule) Overlaps(circle *grid.Disc) bool {
	centre := geom.Vec{X: circle.X, Y: circle.Y}
	if s.Radius != 0 {
		return s.DistanceTo(centre) <= s.Margin+circle.Radius
	}
	q := geom.ClosestPoint(centre, s.A, s.B)
	return circle.Overlaps(q.X, q.Y, s.Margin)
}

// Box returns the least box round the capsule.
func (s *Capsule) Box() tree.Box {
	out := s.Margin + s.Bulge()
	return tree.Box{
		Min: [2]float64{fmath.Min(s.A.X, s.B.X) - out, fmath.Min(s.A.Y, s.B.Y) - out},
		Max: [2]float64{fmath.Max(s.A.X, s.B.X) + out, fmath.Max(s.A.Y, s.B.Y) + out},
	}
}
