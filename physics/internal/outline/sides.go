package outline

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Sides returns segments that run round the shape when it has a place and a rotation, and how far its surface is beyond them.
func (s *Shape) Sides(pos, turn geom.Vec) (sides []geom.Shape, radius float64) {
	radius = geom.Never
	for _, o := range s.Outlines {
		radius = fmath.Min(radius, o.Radius)
	}
	var piece geom.Convex
	for i := range s.Pieces {
		piece.Place(&s.Pieces[i].Convex, pos, turn)
		sides = appendSides(sides, &piece, piece.Radius-radius)
	}
	return sides, radius
}

// appendSides appends the outer edges of a piece, moved out by a distance, and the arcs that then join them.
func appendSides(sides []geom.Shape, piece *geom.Convex, out float64) []geom.Shape {
	corners := piece.Corners
	switch {
	case len(corners) <= 2 && out == 0:
		return append(sides, geom.NewShape(corners[0].Point, corners[len(corners)-1].Point, 0))
	case len(corners) == 1: // as a capsule of no length
		corners = []geom.Corner{{Point: corners[0].Point, Normal: geom.Vec{X: 1}, Inner: true}, {Point: corners[0].Point, Normal: geom.Vec{X: -1}, Inner: true}}
	}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		end := to.Point.Plus(from.Normal, out)
		if !from.Inner {
			sides = append(sides, geom.NewShape(from.Point.Plus(from.Normal, out), end, 0))
		}
		if bend := fmath.Min(math.Abs(geom.AngleBetween(from.Normal, to.Normal)), math.Pi); out > 0 && bend > tuning.Skin {
			sides = append(sides, geom.NewShape(end, to.Point.Plus(to.Normal, out), bend))
		}
	}
	return sides
}
