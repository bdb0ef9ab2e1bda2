// Package display holds the display list: one frame's picture as a flat array that crosses to
// JavaScript in a single copy, and that either painter can draw.
package display

import (
	"unsafe"

	"github.com/ballpit/ballpit/physics"
)

// Kind says how a Shape is drawn. shapes.frag.glsl and canvas.ts know these numbers.
type Kind uint32

const (
	Capsule   Kind = iota // all points within Radius of the segment AB; a disc if A is B
	Arrowhead             // a triangle with its tip at B and a base of 2 Radius centred on A
	Label                 // the next line of List.Text at A, in letters Radius high; BX is its Align
	Box                   // a Capsule with square ends, which stop at A and B
	Solid                 // the outlines at First in List.Outlines, which are within such a Box
)

// Align says which part of a label is at its point.
type Align uint8

// canvas.ts knows these numbers.
const (
	Centred Align = iota
	Left
	Right
)

// A Shape is eight 32-bit words: two texels for WebGL. Lengths are in device pixels.
type Shape struct {
	AX, AY, BX, BY float32
	Radius         float32
	Color          Color
	Kind           Kind
	First          uint32
}

// ShapeSize is the size of a Shape in bytes.
const ShapeSize = int(unsafe.Sizeof(Shape{}))

// thinnest is the least radius drawn, in device pixels, so that nothing vanishes for being small.
const thinnest = 0.5

// widest is the greatest radius of a disc, in device pixels, whose edge float32 can still place.
const widest = 1 << 21

// A List is a picture, back to front. Its methods take the world's coordinates, and leave out
// what the camera cannot see.
type List struct {
	Camera   Camera
	Shapes   []Shape
	Labels   []Shape // drawn over Shapes
	Text     []byte  // one line for each label
	Outlines []Texel // of the solids

	edgeTests float64       // that a shader would make: one for each edge of a solid, at each pixel of its box
	placed    []physics.Vec // scratch space
}

// Clear empties the list and keeps its memory.
func (l *List) Clear() {
	l.Shapes, l.Labels, l.Text = l.Shapes[:0], l.Labels[:0], l.Text[:0]
	l.Outlines, l.edgeTests = l.Outlines[:0], 0
}

// Fill covers the whole canvas.
func (l *List) Fill(color Color) {
	centre := l.Camera.Canvas.Scale(0.5)
	l.Shapes = append(l.Shapes, shape(Capsule, centre, centre, centre.Len()+1, color))
}

// Underlay covers the whole canvas, behind all that the list has.
func (l *List) Underlay(color Color) {
	l.Fill(color)
	ground := l.Shapes[len(l.Shapes)-1]
	copy(l.Shapes[1:], l.Shapes)
	l.Shapes[0] = ground
}

// Disc adds a filled circle.
func (l *List) Disc(centre physics.Vec, radius float64, color Color) {
	p, r := l.Camera.ToCanvas(centre), radius*l.Camera.Scale
	if r < thinnest { // not max: on wasm that is a call, and this runs for every ball
		r = thinnest
	} else if r > widest {
		p, r = l.standIn(p, r), widest
	}
	if !l.sees(p, r) {
		return
	}
	// Filled in place: appending a finished Shape would zero one and copy it.
	n := len(l.Shapes)
	if n == cap(l.Shapes) {
		if n >= mostShapes {
			return
		}
		l.Shapes = append(l.Shapes, Shape{})
	}
	l.Shapes = l.Shapes[:n+1]
	s, x, y := &l.Shapes[n], float32(p.X), float32(p.Y)
	s.AX, s.AY, s.BX, s.BY, s.Radius, s.Color, s.Kind = x, y, x, y, float32(r), color, Capsule
}

// standIn returns the centre of a disc of the widest radius whose edge passes the canvas where that
// of a still wider one does. Across a canvas, both are as good as straight.
func (l *List) standIn(centre physics.Vec, radius float64) physics.Vec {
	middle := l.Camera.Canvas.Scale(0.5)
	distance := centre.Sub(middle).Len()
	if distance <= radius-widest {
		return middle
	}
	return Lerp(middle, centre, (distance-radius+widest)/distance)
}

// Capsule adds a line of the given full width with round ends.
func (l *List) Capsule(from, to physics.Vec, width float64, color Color) {
	a, b, r, seen := l.Camera.ToCanvas(from), l.Camera.ToCanvas(to), width*l.Camera.Scale/2, true
	if r < thinnest { // fainter looks thinner
		r, color = thinnest, color.Faded(max(r/thinnest, 0.25))
	}
	// A painter works in float32, which would misplace a line whose ends are far outside.
	if !l.sees(a, r) || !l.sees(b, r) {
		a, b, seen = clip(a, b, l.Camera.Canvas, r+1)
	}
	if seen && len(l.Shapes) < mostShapes {
		l.Shapes = append(l.Shapes, shape(Capsule, a, b, r, color))
	}
}

// Arrow adds an arrow whose tip is at to. A short one is all head, and shrinks to nothing.
func (l *List) Arrow(from, to physics.Vec, width float64, color Color) {
	length := to.Sub(from).Len()
	if length*l.Camera.Scale < 1 {
		return
	}
	head := min(4*width, length)
	neck := Lerp(to, from, head/length)
	if head < length {
		l.Capsule(from, neck, width, color)
	}
	tip, size := l.Camera.ToCanvas(to), head*l.Camera.Scale
	if l.sees(tip, 2*size) {
		l.Shapes = append(l.Shapes, shape(Arrowhead, l.Camera.ToCanvas(neck), tip, size/2, color))
	}
}

// Box adds a filled rectangle.
func (l *List) Box(r physics.Rect, color Color) {
	a, b, size := l.Camera.ToCanvas(r.Min), l.Camera.ToCanvas(r.Max), l.Camera.Canvas
	left, right, top, bottom := max(a.X, -1), min(b.X, size.X+1), max(min(a.Y, b.Y), -1), min(max(a.Y, b.Y), size.Y+1)
	if y := (top + bottom) / 2; left < right && top < bottom {
		l.Shapes = append(l.Shapes, shape(Box, physics.Vec{X: left, Y: y}, physics.Vec{X: right, Y: y}, y-top, color))
	}
}

// Label adds one line of text, centred on a point, in letters of the given height.
func (l *List) Label(text string, centre physics.Vec, height float64, color Color) {
	l.Write(unsafe.Slice(unsafe.StringData(text), len(text)), centre, Centred, height, color)
}

// Write is like Label, for text that is put together anew in each picture.
func (l *List) Write(text []byte, at physics.Vec, align Align, height float64, color Color) {
	p, h := l.Camera.ToCanvas(at), height*l.Camera.Scale
	if l.sees(p, h*float64(len(text))) && len(l.Labels) < mostLabels {
		l.Labels = append(l.Labels, shape(Label, p, physics.Vec{X: float64(align)}, h, color))
		l.Text = append(append(l.Text, text...), '\n')
	}
}

// Packed returns the shapes, and after them the memory of the outlines, as a painter takes them. It is valid until the
// list is next changed.
func (l *List) Packed() []Shape {
	if len(l.Outlines)%2 == 1 {
		l.Outlines = append(l.Outlines, Texel{})
	}
	packed := append(l.Shapes, unsafe.Slice((*Shape)(unsafe.Pointer(unsafe.SliceData(l.Outlines))), len(l.Outlines)/2)...)
	l.Shapes = packed[:len(l.Shapes)]
	return packed
}

// Bytes returns the memory of shapes, without copying it.
func Bytes(shapes []Shape) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(shapes))), len(shapes)*ShapeSize)
}

func (l *List) sees(p physics.Vec, reach float64) bool {
	size := l.Camera.Canvas
	return p.X > -reach && p.Y > -reach && p.X < size.X+reach && p.Y < size.Y+reach
}

func shape(kind Kind, a, b physics.Vec, radius float64, color Color) Shape {
	return Shape{
		AX: float32(a.X), AY: float32(a.Y), BX: float32(b.X), BY: float32(b.Y),
		Radius: float32(radius), Color: color, Kind: kind,
	}
}

// Lerp returns the point a share t of the way from a to b.
func Lerp(a, b physics.Vec, t float64) physics.Vec { return a.Add(b.Sub(a).Scale(t)) }

// clip cuts the segment ab to a canvas of the given size with a margin round it. Each axis
// narrows the stretch of a + t(b - a) that is inside.
func clip(a, b, size physics.Vec, margin float64) (from, to physics.Vec, seen bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [2][3]float64{{a.X, b.X - a.X, size.X}, {a.Y, b.Y - a.Y, size.Y}} {
		start, run, extent := axis[0], axis[1], axis[2]
		// With no run these are infinite, with signs that keep all of the segment or none.
		low, high := (-margin-start)/run, (extent+margin-start)/run
		enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
	}
	return Lerp(a, b, enter), Lerp(a, b, leave), enter <= leave
}
