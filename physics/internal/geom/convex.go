package geom

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// A Convex is all that is within Radius of a convex polygon. With one corner it is a disc, and with two a capsule.
type Convex struct {
	Corners []Corner // in the order that turns from +x toward +y
	Radius  float64
	Middle  Vec // the mean of the corners
}

// A Corner is a vertex, and the edge from there to the next.
type Corner struct {
	Point, Normal Vec  // the normal points out
	Inner         bool // the edge is a cut through a larger shape, and no part of its surface
}

// FindNormals completes the corners.
func (c *Convex) FindNormals() {
	c.Middle = Vec{}
	for i := range c.Corners {
		c.Middle = c.Middle.Plus(c.Corners[i].Point, 1/float64(len(c.Corners)))
		c.Corners[i].Normal = c.Corners[i].Point.Sub(c.next(i).Point).Perp().Unit()
	}
}

// Place makes it a copy of another, turned about the origin and then moved, and returns it.
func (c *Convex) Place(own *Convex, pos, turn Vec) *Convex {
	if cap(c.Corners) < len(own.Corners) {
		c.Corners = make([]Corner, 2*len(own.Corners))
	}
	c.Corners = c.Corners[:len(own.Corners)]
	corners := c.Corners
	for i := range corners {
		from, to := &own.Corners[i], &corners[i]
		to.Point, to.Normal, to.Inner = pos.Add(from.Point.Turned(turn)), from.Normal.Turned(turn), from.Inner
	}
	c.Radius, c.Middle = own.Radius, pos.Add(own.Middle.Turned(turn))
	return c
}

func (c *Convex) next(i int) *Corner {
	if i+1 == len(c.Corners) {
		return &c.Corners[0]
	}
	return &c.Corners[i+1]
}

// least returns how far the hindmost corner is along a direction, from a point.
func (c *Convex) least(direction, from Vec) float64 {
	least := Never
	for i := range c.Corners {
		p := &c.Corners[i].Point
		if along := float64((p.X-from.X)*direction.X) + float64((p.Y-from.Y)*direction.Y); along < least {
			least = along
		}
	}
	return least
}

// AreApart reports whether two shapes, each turned about its origin, are more than a gap apart along the way between
// those origins. It is a quick test that spares most neighbours from being placed.
func AreApart(a, b *Convex, turnA, turnB, way Vec, gap float64) bool {
	between := way.Dot(way) + a.least(Along(way.Scale(-1), turnA), Vec{}) + b.least(Along(way, turnB), Vec{})
	return between > (gap+a.Radius+b.Radius)*way.Len()
}

// An Axis is a direction along which two convex shapes are apart, or overlap least. One of them, the
// reference, lies all behind a line across it.
type Axis struct {
	Normal, Point Vec     // out of the reference, and a corner of it on that line
	Gap           float64 // between the surfaces
	Edge          int     // of the reference that faces that way; negative if it is only a corner
	Flipped       bool    // the reference is the second shape
}

// Separate finds the axis with the greatest gap, or any with more than enough. Two convex polygons that are apart are so
// across an edge of one of them: that is the separating axis theorem. Rounded ones may instead be nearest at two corners.
func (axis *Axis) Separate(a, b *Convex, withInner bool, enough float64) {
	radii := a.Radius + b.Radius
	axis.Gap = -Never
	// An edge that has the other's middle behind it can be the answer only if they overlap deeply.
	skipped := axis.tryEdges(a, b, withInner, 0, enough+radii)
	if skipped >= axis.Gap {
		axis.tryEdges(a, b, withInner, -Never, Never)
	}
	if radii > 0 && axis.Gap <= enough+radii {
		axis.tryCorners(a, b)
	}
	axis.Gap -= radii
}

// tryEdges tries those that have the other shape's middle more than least in front of them. It returns the most that
// the gap of any other could be.
func (axis *Axis) tryEdges(a, b *Convex, withInner bool, least, enough float64) (skipped float64) {
	skipped = -Never
	for _, flipped := range [...]bool{false, true} {
		for i := 0; i < len(a.Corners) && len(a.Corners) > 1 && axis.Gap <= enough; i++ {
			c := &a.Corners[i]
			most := b.Middle.Sub(c.Point).Dot(c.Normal)
			if most <= least {
				skipped = fmath.Max(skipped, most)
			} else if gap := b.least(c.Normal, c.Point); gap > axis.Gap && (withInner || !c.Inner) {
				axis.Normal, axis.Point, axis.Gap, axis.Edge, axis.Flipped = c.Normal, c.Point, gap, i, flipped
			}
		}
		a, b = b, a
	}
	return skipped
}

func (axis *Axis) tryCorners(a, b *Convex) {
	flipped := len(a.Corners) < len(b.Corners) // a disc has no sides, so it is a poor reference
	if flipped {
		a, b = b, a
	}
	var from, way Vec
	nearest := Never
	for i := range a.Corners {
		for k := range b.Corners {
			if d := b.Corners[k].Point.Sub(a.Corners[i].Point); d.Dot(d) < nearest {
				from, way, nearest = a.Corners[i].Point, d, d.Dot(d)
			}
		}
	}
	normal := way.Unit()
	if nearest == 0 {
		normal.Y = -1
	}
	// Only if each corner is the foremost of its shape.
	gap := b.least(normal, from) + a.least(normal.Scale(-1), from)
	if gap > axis.Gap+float64(1e-12*math.Abs(gap)) && gap >= (1-1e-9)*math.Sqrt(nearest) {
		*axis = Axis{normal, from, gap, -1, flipped}
	}
}

// Across returns how far two shapes overlap in the direction across an axis.
func (axis *Axis) Across(a, b *Convex) float64 {
	way, back := axis.Normal.Perp(), axis.Normal.Perp().Scale(-1)
	return a.Radius + b.Radius - fmath.Max(a.least(way, axis.Point)+b.least(back, axis.Point), b.least(way, axis.Point)+a.least(back, axis.Point))
}

// Clip returns the ends of that part of the other shape's nearest edge which is in front of the reference's.
// Two flat sides bear on each other as if at just those points.
func (axis *Axis) Clip(reference, other *Convex) (ends [2]Vec, count int) {
	facing := 0
	for i := range other.Corners {
		c, best := &other.Corners[i], &other.Corners[facing]
		if axis.Edge >= 0 && c.Normal.Dot(axis.Normal) < best.Normal.Dot(axis.Normal) || axis.Edge < 0 && c.Point.Sub(best.Point).Dot(axis.Normal) < 0 {
			facing = i
		}
	}
	p, q := other.next(facing).Point, other.Corners[facing].Point
	if axis.Edge < 0 || len(other.Corners) == 1 {
		return [2]Vec{q}, 1
	}
	along := axis.Normal.Perp()
	from, to, width := p.Sub(axis.Point).Dot(along), q.Sub(axis.Point).Dot(along), reference.next(axis.Edge).Point.Sub(axis.Point).Dot(along)
	if slack := float64(1e-9 * width); to < -slack || from > width+slack {
		return ends, 0
	}
	if to-from <= 1e-9*q.Sub(p).Span() { // a capsule, end on
		if p.Sub(q).Dot(axis.Normal) < 0 {
			q = p
		}
		return [2]Vec{q}, 1
	}
	ends[0] = p.Plus(q.Sub(p), fmath.Min(1, fmath.Positive(-from)/(to-from)))
	ends[1] = q.Plus(p.Sub(q), fmath.Min(1, fmath.Positive(to-width)/(to-from)))
	return ends, 2
}

// IsWithin reports whether a point is within a distance of the shape.
func (c *Convex) IsWithin(point Vec, distance float64) bool {
	inside := len(c.Corners) > 2
	for i := range c.Corners {
		if ClosestPoint(point, c.Corners[i].Point, c.next(i).Point).Sub(point).Len() <= distance+c.Radius {
			return true
		}
		inside = inside && point.Sub(c.Corners[i].Point).Dot(c.Corners[i].Normal) <= 0
	}
	return inside
}

// Side returns the edge from a corner.
func (c *Convex) Side(i int) Shape { return Shape{A: c.Corners[i].Point, B: c.next(i).Point} }
