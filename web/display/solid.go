package display

import (
	"math"
	"unsafe"

	"github.com/ballpit/ballpit/physics"
)

// A Texel is four words of List.Outlines. A Solid's first one has the number of corners that follow in X, the
// width of its rim in Z, and the rim's Color in W. A corner has its place in X and Y, its outline's radius in Z, and
// its role in W. The inside is to the right of each edge, and a ring's first corner comes again at its end.
type Texel struct {
	X, Y, Z float32
	W       uint32
}

// The roles of a corner. shapes.frag.glsl and canvas.ts know these numbers.
const (
	startsRing = iota
	continuesRing
	endsHole
	endsOutline
)

// Sizes in device pixels.
const (
	finestDetail = 0.25    // a corner that is nearer to the one before is left out
	farthest     = 1 << 16 // beyond this, float32 would misplace an edge that comes back into view
)

// Solid adds all that some outlines cover, after they are turned by an angle and moved to a place. It has a thin rim
// just outside, which tells it from its neighbours. The outlines must wind as [physics.World.Outlines] has them.
func (l *List) Solid(outlines []physics.Outline, pose *physics.Pose, color Color) {
	c := &l.Camera
	centre, reach := c.ToCanvas(pose.Pos), pose.Radius*c.Scale
	if !l.sees(centre, reach+c.Ratio+1) || len(l.Shapes) >= mostShapes || len(l.Outlines) >= mostTexels {
		return
	}
	turn, bounds := Turning(pose.Angle), boundsOf(outlines)
	f := frame{centre, c.toCanvasWay(turn), c.toCanvasWay(turn.Perp()), reach > farthest}
	size := bounds.Max.Sub(bounds.Min).Scale(c.Scale)
	rim := max(min(c.Ratio, min(size.X, size.Y)/8), thinnest)

	first := len(l.Outlines)
	l.Outlines = append(l.Outlines, Texel{})
	for i := range outlines {
		o := &outlines[i]
		for _, hole := range o.Holes {
			l.ring(hole, &f, o.Radius*c.Scale, endsHole)
		}
		l.ring(o.Points, &f, o.Radius*c.Scale, endsOutline)
	}
	corners, rimColor := len(l.Outlines)-first-1, color.rim()
	if color.A < 255 && len(outlines) > 1 { // on a 2D canvas, the rim of each outline would show through the others
		rimColor.A = 0
	}
	l.Outlines[first] = Texel{X: float32(corners), Z: float32(rim), W: *(*uint32)(unsafe.Pointer(&rimColor))}

	margin, y := rim/c.Scale, (bounds.Min.Y+bounds.Max.Y)/2
	s := shape(Solid, f.place(physics.Vec{X: bounds.Min.X - margin, Y: y}), f.place(physics.Vec{X: bounds.Max.X + margin, Y: y}), size.Y/2+rim, color)
	if f.vast {
		s = shape(Solid, physics.Vec{}, physics.Vec{X: c.Canvas.X}, c.Canvas.Y, color)
	}
	s.First = uint32(first)
	l.Shapes, l.edgeTests = append(l.Shapes, s), l.edgeTests+float64(corners)*s.cover(c.Canvas.X*c.Canvas.Y)
}

// A frame takes a solid's own coordinates to the canvas.
type frame struct {
	origin, x, y physics.Vec
	vast         bool // the solid reaches far out of the canvas
}

func (f *frame) place(p physics.Vec) physics.Vec {
	return physics.Vec{X: f.origin.X + p.X*f.x.X + p.Y*f.y.X, Y: f.origin.Y + p.X*f.x.Y + p.Y*f.y.Y}
}

func boundsOf(outlines []physics.Outline) physics.Rect {
	far := math.Inf(1)
	left, top, right, bottom := far, far, -far, -far
	for i := range outlines {
		radius := outlines[i].Radius
		for _, p := range outlines[i].Points {
			left, top, right, bottom = min(left, p.X-radius), min(top, p.Y-radius), max(right, p.X+radius), max(bottom, p.Y+radius)
		}
	}
	return physics.Rect{Min: physics.Vec{X: left, Y: top}, Max: physics.Vec{X: right, Y: bottom}}
}

func (l *List) ring(points []physics.Vec, f *frame, radius float64, end uint32) {
	ring, mirrored := l.placed[:0], l.Camera.scaleY < 0
	for i := range points {
		if mirrored {
			i = len(points) - 1 - i
		}
		if p := f.place(points[i]); len(ring) == 0 || p.Sub(ring[len(ring)-1]).Span() >= finestDetail {
			ring = append(ring, p)
		}
	}
	if f.vast {
		ring = clipRing(ring, l.Camera.Canvas, radius+farthest/8)
	}
	l.placed = ring
	role := uint32(startsRing)
	for _, p := range ring {
		l.Outlines, role = append(l.Outlines, Texel{float32(p.X), float32(p.Y), float32(radius), role}), continuesRing
	}
	if len(ring) > 0 {
		l.Outlines = append(l.Outlines, Texel{float32(ring[0].X), float32(ring[0].Y), float32(radius), end})
	}
}

// clipRing cuts a ring to a canvas with a margin round it, one side at a time, as Sutherland and Hodgman did.
func clipRing(ring []physics.Vec, size physics.Vec, margin float64) []physics.Vec {
	out := physics.Vec{X: 1}
	for _, side := range [...]float64{size.X, size.Y, 0, 0} {
		n := len(ring)
		for i := range n {
			a, b := ring[i], ring[(i+1)%n]
			beyondA, beyondB := a.Dot(out)-side-margin, b.Dot(out)-side-margin
			if beyondA <= 0 {
				ring = append(ring, a)
			}
			if beyondA*beyondB < 0 {
				ring = append(ring, Lerp(a, b, beyondA/(beyondA-beyondB)))
			}
		}
		ring, out = ring[:copy(ring, ring[n:])], out.Perp()
	}
	return ring
}
