package scene

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

// flatTolerance is how far the sides of a solid may stray from an arc, as a share of the size of the drawing.
const flatTolerance = 2e-4

// flatten returns points along a line, with sides in place of its arcs. A side that spans an angle θ
// of a circle of radius r strays from it by r θ² / 8.
func flatten(l *physics.Line, size float64) (points []physics.Vec) {
	for i, a := range l.Points {
		points = append(points, a)
		if i >= len(l.Bends) || len(points) > outline.MostPoints {
			continue
		}
		arc := geom.NewShape(a, l.Points[(i+1)%len(l.Points)], l.Bends[i])
		sides := math.Ceil(math.Abs(arc.Bend) * math.Sqrt(math.Abs(arc.Radius)/(8*flatTolerance*size)))
		for k, centre := 1.0, arc.Centre(); k < sides; k++ {
			points = append(points, centre.Add(a.Sub(centre).Turned(direction(arc.Bend*k/sides))))
		}
	}
	return points
}

// An extent is the least rectangle round some points.
type extent physics.Rect

func extentOf(points []physics.Vec) extent {
	x := extent{Min: points[0], Max: points[0]}
	for _, p := range points {
		x.Min = physics.Vec{X: fmath.Min(x.Min.X, p.X), Y: fmath.Min(x.Min.Y, p.Y)}
		x.Max = physics.Vec{X: fmath.Max(x.Max.X, p.X), Y: fmath.Max(x.Max.Y, p.Y)}
	}
	return x
}

func (x *extent) size() float64 { return x.Max.Sub(x.Min).Len() }

func (x *extent) surrounds(other *extent) bool {
	return x.Min.X < other.Min.X && x.Min.Y < other.Min.Y && x.Max.X > other.Max.X && x.Max.Y > other.Max.Y
}

// fillPath returns the outlines of all that the subpaths enclose. As with SVG's even-odd rule, one that is
// inside an odd number of others is a hole.
func (e *edit) fillPath() (outlines []physics.Outline, err error) {
	lines, all := make([]physics.Line, len(e.subpaths)), []physics.Vec(nil)
	for i := range lines {
		lines[i] = e.placeSubpath(&e.subpaths[i])
		all = append(all, lines[i].Points...)
	}
	type ring struct {
		extent
		points                 []physics.Vec
		depth, parent, outline int
	}
	rings, whole, count := make([]ring, len(lines)), extentOf(all), 0
	for i := range rings {
		points := flatten(&lines[i], whole.size())
		// Relative numbers come back to the start only nearly, and the stub could cross the first side.
		if last := len(points) - 1; last > 2 && points[last].Sub(points[0]).Len() < 1e-9*whole.size() {
			points = points[:last]
		}
		rings[i], count = ring{extent: extentOf(points), points: points}, count+max(3, len(points))
		if count > outline.MostPoints {
			return nil, errTooLarge
		}
	}
	for i := range rings {
		r := &rings[i]
		for k := range rings {
			if other := &rings[k]; other.surrounds(&r.extent) && encloses(other.points, r.points[0]) {
				if r.depth == 0 || other.size() < rings[r.parent].size() {
					r.parent = k
				}
				r.depth++
			}
		}
	}
	for i := range rings {
		if r := &rings[i]; r.depth%2 == 0 {
			r.outline, outlines = len(outlines), append(outlines, physics.Outline{Points: r.points})
		}
	}
	for _, r := range rings {
		if o := &outlines[rings[r.parent].outline]; r.depth%2 == 1 {
			o.Holes = append(o.Holes, r.points)
		}
	}
	return outlines, nil
}

// encloses reports whether a ray from a point crosses a ring an odd number of times.
func encloses(ring []physics.Vec, p physics.Vec) (inside bool) {
	for i, a := range ring {
		if b := ring[(i+1)%len(ring)]; (a.Y <= p.Y) != (b.Y <= p.Y) && (b.Sub(a).Cross(p.Sub(a)) > 0) == (a.Y < b.Y) {
			inside = !inside
		}
	}
	return inside
}

// formatPath writes outlines as path data, as they are when their solid has a place and a rotation.
func formatPath(outlines []physics.Outline, pos, turn physics.Vec, yUp bool) string {
	var out []byte
	for _, o := range outlines {
		for _, ring := range append([][]physics.Vec{o.Points}, o.Holes...) {
			out = append(out, 'M')
			for _, p := range placeRing(ring, pos, turn) {
				if yUp {
					p.Y = 0 - p.Y
				}
				out = append(append(out, formatPair(p)...), ' ')
			}
			out = append(out, 'Z')
		}
	}
	return `"` + string(out) + `"`
}
