package geom

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Rect is a rectangle with its sides along the axes.
type Rect struct{ Min, Max Vec }

// nearest returns the point of r that is nearest to p.
func (r Rect) nearest(p Vec) Vec {
	return Vec{fmath.Max(r.Min.X, fmath.Min(p.X, r.Max.X)), fmath.Max(r.Min.Y, fmath.Min(p.Y, r.Max.Y))}
}

// Meets reports whether r and the straight segment from a to b share a point. They do unless they
// can be parted along x, along y, or across the segment.
func (r Rect) Meets(a, b Vec) bool {
	if fmath.Max(a.X, b.X) < r.Min.X || fmath.Min(a.X, b.X) > r.Max.X || fmath.Max(a.Y, b.Y) < r.Min.Y ||
		fmath.Min(a.Y, b.Y) > r.Max.Y {
		return false
	}
	along, size := b.Sub(a), r.Max.Sub(r.Min)
	return math.Abs(along.Cross(r.Min.Add(r.Max).Sub(a).Sub(a))) <= Vec{math.Abs(along.Y), math.Abs(along.X)}.Dot(size)
}

// DistanceTo returns the distance from r to a shape. Where they do not cross, the nearest points
// include an end of the shape, a corner of r, or the point of an arc that faces a side.
func (r Rect) DistanceTo(s *Shape) float64 {
	least := fmath.Min(r.nearest(s.A).Sub(s.A).Len(), r.nearest(s.B).Sub(s.B).Len())
	if s.A == s.B {
		return least
	}
	if s.Radius == 0 && r.Meets(s.A, s.B) {
		return 0
	}
	corners := [...]Vec{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
	var f Foot
	for i, corner := range corners[:4] {
		least = fmath.Min(least, s.DistanceTo(corner))
		if s.Radius == 0 {
			continue
		}
		// Try the points of this side that are on the circle, or else nearest to it.
		way := corners[i+1].Sub(corner).Unit()
		across := corner.Plus(way, s.Centre().Sub(corner).Dot(way))
		off := across.Sub(s.Centre())
		half := math.Sqrt(fmath.Positive(float64(s.Radius*s.Radius) - off.Dot(off)))
		for _, p := range [...]Vec{r.nearest(across.Plus(way, half)), r.nearest(across.Plus(way, -half))} {
			s.Nearest(&f, p, Vec{})
			if f.Distance < tuning.Skin*math.Abs(s.Radius) {
				return 0
			}
			least = fmath.Min(least, f.Distance)
		}
	}
	return least
}
