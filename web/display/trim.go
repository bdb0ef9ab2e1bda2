package display

import "math"

// One short statement can ask for millions of shapes, each as large as the view. These limits are
// far beyond any picture that can be made out, and keep such a one from stopping the page.
const (
	mostShapes = 1 << 21 // they fill the largest texture that every WebGL2 device has
	mostPieces = 1 << 19 // paths stop here, and leave the rest for balls
	mostTexels = 1 << 20 // of outlines
	mostLabels = 1 << 12

	mostLayers  = 128     // how many times over a picture may cover its canvas
	leastCanvas = 1 << 19 // device pixels: a smaller canvas counts as this large
)

// mostEdgeTests is how many edges a shader may look at, on average, for each pixel of a canvas.
const mostEdgeTests = 48

// Intricate reports whether the list has too many edges for a shader, which looks at all those of a solid for each pixel
// near it, or for its texture. A painter that fills a line at a time does better then.
func (l *List) Intricate() bool {
	return l.edgeTests > mostEdgeTests*max(l.Camera.Canvas.X*l.Camera.Canvas.Y, leastCanvas) || 2*len(l.Shapes)+len(l.Outlines) > 2*mostShapes
}

// Trim thins a list that would take too long to paint. Small shapes stay. So do the large ones at
// the back, which are the background and the walls, and those in front, which hide the rest.
func (l *List) Trim() {
	l.Shapes = l.Shapes[:min(len(l.Shapes), mostShapes)]
	shapes, canvas := l.Shapes, l.Camera.Canvas.X*l.Camera.Canvas.Y
	budget, total := mostLayers*max(canvas, leastCanvas), 0.0
	for i := range shapes {
		total += shapes[i].cover(canvas)
	}
	if total <= budget {
		return
	}
	small, behind := budget/float64(len(shapes)), 0.0
	l.Shapes = shapes[:0]
	for i := range shapes {
		cover := shapes[i].cover(canvas)
		if cover <= small || behind < budget/8 || total-behind < budget*7/8 {
			l.Shapes = append(l.Shapes, shapes[i])
		}
		behind += cover
	}
}

// cover returns about how many pixels a painter visits for s, on a canvas that has so many.
func (s *Shape) cover(canvas float64) float64 {
	width := float64(2*s.Radius + 1)
	if area := width * (width + math.Abs(float64(s.BX-s.AX)) + math.Abs(float64(s.BY-s.AY))); area < canvas {
		return area
	}
	return canvas
}
