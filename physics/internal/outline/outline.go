// Package outline makes the shape of a solid from what was drawn. It checks the outlines, weighs them, and
// cuts them into convex pieces.
package outline

import (
	"errors"
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/tree"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Outline is as physics.Outline describes it.
type Outline struct {
	Points []geom.Vec
	Holes  [][]geom.Vec
	Radius float64
	Weight float64
}

// Shape is some outlines that move as one. It never changes, so solids may share it.
type Shape struct {
	Outlines []Outline // about the centre of mass
	Pieces   []Piece
	Area     float64
	Gyration float64 // the moment of inertia of a unit mass
	Reach    float64 // from the centre to the farthest point
	Size     float64 // that gaps are large or small against: area over perimeter, a half to a quarter of its thickness

	boxes tree.Tree // of the pieces, if there are several
}

// A Piece is a convex part of a shape.
type Piece struct {
	geom.Convex
	Centre geom.Vec
	Reach  float64
}

// New returns the shape of some outlines, and where its centre of mass is among them.
func New(outlines []Outline) (_ *Shape, centre geom.Vec, err error) {
	outlines, err = tidied(outlines)
	if err != nil {
		return nil, centre, err
	}
	centre = weigh(outlines).centre()
	// Outlines that have been centred before stay exactly as they are.
	if centre.Span() <= 1e-13*outlines[0].Points[0].Span() {
		centre = geom.Vec{}
	}
	for _, o := range outlines {
		for _, ring := range o.rings() {
			for i := range ring {
				ring[i] = ring[i].Sub(centre)
			}
		}
	}
	s, err := centred(outlines)
	return s, centre, err
}

// Measure returns the area and the centre of mass of some outlines, without the work of cutting them up.
func Measure(outlines []Outline) (area float64, centre geom.Vec, err error) {
	outlines, err = tidied(outlines)
	if err != nil {
		return 0, centre, err
	}
	m := weigh(outlines)
	return m.area, m.centre(), nil
}

func centred(outlines []Outline) (*Shape, error) {
	outlines, err := tidied(outlines)
	if err != nil {
		return nil, err
	}
	whole := weigh(outlines)
	s := &Shape{Outlines: outlines, Area: whole.area, Gyration: whole.gyration(), Size: geom.Never}
	var items []tree.Item
	for i := range outlines {
		own := weigh(outlines[i : i+1])
		s.Size = fmath.Min(s.Size, own.area/own.perimeter)
		for _, c := range outlines[i].cut() {
			items = append(items, tree.Item{Box: s.add(c), ID: int32(len(items))})
		}
	}
	if !(s.Size >= tuning.Smallest && s.Size >= 1e-6*s.Reach && s.Reach <= tuning.Largest && len(items) > 0) {
		return nil, errors.New("a solid must be from 1e-12 to 1e12 across, and at most a million times as long as it is thick")
	}
	if len(items) > 1 {
		s.boxes.Build(items)
	}
	return s, nil
}

func (s *Shape) add(c geom.Convex) tree.Box {
	c.FindNormals()
	box := around(c.Corners[0].Point, c.Radius)
	for _, corner := range c.Corners {
		box, s.Reach = box.Union(around(corner.Point, c.Radius)), fmath.Max(s.Reach, corner.Point.Len()+c.Radius)
	}
	p := Piece{Centre: geom.Vec{X: box.Min[0] + box.Max[0], Y: box.Min[1] + box.Max[1]}.Scale(0.5), Convex: c}
	for _, corner := range c.Corners {
		p.Reach = fmath.Max(p.Reach, corner.Point.Sub(p.Centre).Len()+c.Radius)
	}
	s.Pieces = append(s.Pieces, p)
	return box
}

func around(p geom.Vec, radius float64) tree.Box {
	return tree.Box{Min: [2]float64{p.X - radius, p.Y - radius}, Max: [2]float64{p.X + radius, p.Y + radius}}
}

// Near appends at least the pieces that come within a radius of a point, when the shape has a place and a rotation.
func (s *Shape) Near(found []int32, pos, turn, p geom.Vec, radius float64) []int32 {
	if len(s.Pieces) == 1 {
		return append(found, 0)
	}
	p = p.Sub(pos).Turned(geom.Vec{X: turn.X, Y: -turn.Y})
	return s.boxes.Search(found, p.X-radius, p.Y-radius, p.X+radius, p.Y+radius)
}

// Core returns the radius of a disc about the centre that the shape is sure to cover.
func (s *Shape) Core() float64 {
	return float64(s.Size * float64(fmath.Bit(len(s.Pieces) == 1)))
}

// Is reports whether the shape has just these outlines.
func (s *Shape) Is(outlines []Outline) bool {
	return slices.EqualFunc(s.Outlines, outlines, func(a, b Outline) bool {
		return a.Radius == b.Radius && a.Weight == b.Weight && slices.EqualFunc(a.rings(), b.rings(), slices.Equal)
	})
}

// Copy saves the outlines of a shape, or returns the shape of those that it restores.
func Copy(c *memory.Copier, s *Shape) *Shape {
	var outlines []Outline
	if !c.Loading {
		outlines = s.Outlines
	}
	count := func(n int) int {
		saved := int32(n)
		memory.Value(c, &saved)
		c.Invalid = c.Invalid || saved < 0 || saved > MostPoints || int(saved) > len(c.Bytes)
		return int(saved) * fmath.Bit(!c.Invalid)
	}
	for i := range count(len(outlines)) {
		if c.Loading {
			outlines = append(outlines, Outline{})
		}
		o := &outlines[i]
		memory.Value(c, &o.Radius)
		memory.Value(c, &o.Weight)
		memory.Slice(c, &o.Points)
		for k := range count(len(o.Holes)) {
			if c.Loading {
				o.Holes = append(o.Holes, nil)
			}
			memory.Slice(c, &o.Holes[k])
		}
	}
	if c.Loading {
		s, _ = centred(outlines)
		c.Invalid = c.Invalid || s == nil
	}
	return s
}

// Scaled returns a copy of the outline that is some times as large.
func (o Outline) Scaled(times float64) Outline {
	rings := o.rings()
	for k, ring := range rings {
		rings[k] = slices.Clone(ring)
		for i, p := range ring {
			rings[k][i] = p.Scale(times)
		}
	}
	o.Points, o.Holes, o.Radius = rings[0], append([][]geom.Vec(nil), rings[1:]...), o.Radius*times
	return o
}

// Scaled does that for a shape. It returns nil if that would be past the limits.
func (s *Shape) Scaled(times float64) *Shape {
	if times == 1 {
		return s
	}
	outlines := slices.Clone(s.Outlines)
	for i := range outlines {
		outlines[i] = outlines[i].Scaled(times)
	}
	s, _ = centred(outlines)
	return s
}

// rings returns the outline's own points, and then those of each hole.
func (o *Outline) rings() [][]geom.Vec { return append([][]geom.Vec{o.Points}, o.Holes...) }

func isNumber(x float64) bool { return math.Abs(x) <= tuning.Largest }
