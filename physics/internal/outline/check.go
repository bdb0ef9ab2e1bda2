package outline

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// The limits on one shape.
const (
	MostPoints = 20_000
	MostHoles  = 1000
)

// tidied returns a copy of some outlines that repeats no point, and has the inside of each to the side
// that +y is of +x. Or it says what is wrong with them.
func tidied(outlines []Outline) (tidy []Outline, err error) {
	var points, holes int
	for _, o := range outlines {
		for _, ring := range o.rings() {
			points += len(ring)
		}
		holes += len(o.Holes)
	}
	switch {
	case len(outlines) == 0:
		return nil, errors.New("a solid needs an outline")
	case points > MostPoints || holes > MostHoles:
		return nil, errors.New("a solid can have at most 20000 points and 1000 holes")
	}
	for _, o := range outlines {
		if !isNumber(o.Radius) || o.Radius < 0 {
			return nil, errors.New("the radius of an outline must be from 0 to 1e12")
		}
		if !isNumber(o.Weight) || o.Weight < 0 || (o.Weight == 0) != (outlines[0].Weight == 0) {
			return nil, errors.New("either no outline has a weight, or each has a positive one of at most 1e12")
		}
		rings := o.rings()
		for k := range rings {
			rings[k], err = tidyRing(rings[k], k > 0, o.Radius > 0 && len(rings) == 1)
			if err != nil {
				return nil, err
			}
		}
		o.Points, o.Holes = rings[0], rings[1:]
		if err := o.checkCrossings(); err != nil {
			return nil, err
		}
		tidy = append(tidy, o)
	}
	return tidy, nil
}

func tidyRing(ring []geom.Vec, isHole, mayBeThin bool) ([]geom.Vec, error) {
	if len(ring) == 0 || slices.ContainsFunc(ring, func(p geom.Vec) bool { return !isNumber(p.X) || !isNumber(p.Y) }) {
		return nil, errors.New("an outline needs points, whose numbers are finite and no larger than 1e12")
	}
	ring = slices.Compact(slices.Clone(ring))
	if last := len(ring) - 1; last > 0 && ring[last] == ring[0] {
		ring = ring[:last]
	}
	var area, swept, extent float64
	for i := 1; i+1 < len(ring); i++ {
		a, b := ring[i].Sub(ring[0]), ring[i+1].Sub(ring[0])
		area, swept, extent = area+a.Cross(b), swept+math.Abs(a.Cross(b)), extent+a.Dot(a)
	}
	if swept <= 1e-12*extent && !(mayBeThin && len(ring) <= 2) {
		return nil, faultAt("has no area", ring[0])
	}
	if area < 0 != isHole {
		slices.Reverse(ring)
	}
	return ring, nil
}

func faultAt(fault string, p geom.Vec) error {
	return errors.New("the outline " + fault + " at " + strconv.FormatFloat(p.X, 'g', 6, 64) + "," + strconv.FormatFloat(p.Y, 'g', 6, 64))
}

// A vertex knows its neighbours round its ring.
type vertex struct {
	geom.Vec
	prev, next int32
}

// An edge is named by the vertex that it starts at.
type edges struct {
	vertices []vertex
	boxes    tree.Tree
	found    []int32
}

func (o *Outline) edges() (e edges) {
	var items []tree.Item
	for _, ring := range o.rings() {
		first, n := int32(len(e.vertices)), int32(len(ring))
		for i := range n {
			e.vertices = append(e.vertices, vertex{ring[i], first + (i+n-1)%n, first + (i+1)%n})
			items = append(items, tree.Item{Box: around(ring[i], 0).Union(around(ring[(i+1)%n], 0)), ID: first + i})
		}
	}
	e.boxes.Build(items)
	return e
}

func (e *edges) ends(i int32) (a, b geom.Vec) {
	return e.vertices[i].Vec, e.vertices[e.vertices[i].next].Vec
}

// near returns the edges whose boxes touch that of two points. It is valid until the next call.
func (e *edges) near(a, b geom.Vec) []int32 {
	box := around(a, 0).Union(around(b, 0))
	e.found = e.boxes.Search(e.found[:0], box.Min[0], box.Min[1], box.Max[0], box.Max[1])
	return e.found
}

func (o *Outline) checkCrossings() error {
	if len(o.Points) <= 3 && len(o.Holes) == 0 {
		return nil
	}
	e := o.edges()
	for i, v := range e.vertices {
		a, b := e.ends(int32(i))
		for _, k := range e.near(a, b) {
			if c, d := e.ends(k); k > int32(i) && k != v.prev && k != v.next && straddles(a, b, c, d) && straddles(c, d, a, b) {
				if turn := b.Sub(a).Cross(d.Sub(c)); turn != 0 {
					c = a.Plus(b.Sub(a), c.Sub(a).Cross(d.Sub(c))/turn)
				}
				return faultAt("crosses itself", c)
			}
		}
	}
	// A ray from a point inside crosses the rest of the outline once more outward than inward.
	first := int32(len(o.Points))
	for _, hole := range o.Holes {
		p, winding := hole[0], 0
		for _, k := range e.near(p, geom.Vec{X: geom.Never, Y: p.Y}) {
			if a, b := e.ends(k); (k < first || k >= first+int32(len(hole))) && a.Y <= p.Y != (b.Y <= p.Y) && b.Sub(a).Cross(p.Sub(a)) > 0 == (a.Y < b.Y) {
				winding += int(math.Copysign(1, b.Y-a.Y))
			}
		}
		if winding != 1 {
			return faultAt("has a hole that is not inside it", p)
		}
		first += int32(len(hole))
	}
	return nil
}

// straddles reports whether c and d are not both to one side of the line through a and b.
func straddles(a, b, c, d geom.Vec) bool {
	x, y := b.Sub(a).Cross(c.Sub(a)), b.Sub(a).Cross(d.Sub(a))
	return !(x > 0 && y > 0 || x < 0 && y < 0)
}
