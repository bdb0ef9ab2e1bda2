package display

import (
	"math"

	"github.com/ballpit/ballpit/physics"
)

// AppendArc appends points from a to b along an arc that turns through bend, near enough to each
// other for straight pieces to look round. A piece that turns through t strays by radius t²/8.
func (c *Camera) AppendArc(path []physics.Vec, a, b physics.Vec, bend float64) []physics.Vec {
	path = append(path, a)
	if bend != 0 {
		chord := b.Sub(a)
		half := Turning(bend / 2)
		pieces := piecesFor(bend, chord.Len()/2/math.Abs(half.Y)*c.Scale)
		each := Turning(bend / pieces / 2)
		piece := turned(turned(chord, physics.Vec{X: half.X, Y: -half.Y}), each).Scale(each.Y / half.Y)
		for each = turned(each, each); pieces > 1; pieces-- {
			a, piece = a.Add(piece), turned(piece, each)
			path = append(path, a)
		}
	}
	return append(path, b)
}

func piecesFor(angle, radius float64) float64 {
	const stray = 0.15 // device pixels
	return math.Ceil(min(math.Abs(angle)*math.Sqrt(radius/(8*stray)), 256))
}

// Turning returns the unit vector at an angle.
func Turning(angle float64) physics.Vec {
	sin, cos := math.Sincos(angle)
	return physics.Vec{X: cos, Y: sin}
}

func turned(v, by physics.Vec) physics.Vec { return v.Scale(by.X).Add(v.Perp().Scale(by.Y)) }

// Path adds a line through the points.
func (l *List) Path(points []physics.Vec, width float64, color Color) {
	for i := 1; i < len(points) && len(l.Shapes) < mostPieces; i++ {
		l.Capsule(points[i-1], points[i], width, color)
	}
}

// Ellipse adds the outline of an ellipse with the given half axes.
func (l *List) Ellipse(centre, half physics.Vec, width float64, color Color) {
	pieces := piecesFor(2*math.Pi, max(half.X, half.Y)*l.Camera.Scale)
	at, each, from := physics.Vec{X: 1}, Turning(2*math.Pi/pieces), centre.Add(physics.Vec{X: half.X})
	for ; pieces > 0; pieces-- {
		at = turned(at, each)
		to := centre.Add(physics.Vec{X: at.X * half.X, Y: at.Y * half.Y})
		l.Capsule(from, to, width, color)
		from = to
	}
}
