// Package geom is vectors, segments and parabolas, and the times at which they meet.
package geom

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// Vec is a point or a direction in the plane.
//
// Every product here is wrapped in float64(...). The conversion stops Go from fusing a multiply
// and an add into one instruction, which rounds differently and exists only on some processors.
type Vec struct{ X, Y float64 }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y} }

// Scale returns a times k.
func (a Vec) Scale(k float64) Vec { return Vec{float64(a.X * k), float64(a.Y * k)} }

// Dot returns the dot product of a and b.
func (a Vec) Dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

// Cross returns the signed area of the parallelogram from a to b.
func (a Vec) Cross(b Vec) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// Len returns the length of a.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Perp returns a turned by a quarter turn, from +x toward +y.
func (a Vec) Perp() Vec { return Vec{-a.Y, a.X} }

// Unit returns a at length 1, or the zero Vec as it is.
func (a Vec) Unit() Vec {
	if length := a.Len(); length > 0 {
		return Vec{a.X / length, a.Y / length}
	}
	return a
}

// Plus returns a + b*k.
func (a Vec) Plus(b Vec, k float64) Vec { return Vec{a.X + float64(b.X*k), a.Y + float64(b.Y*k)} }

// Span is a cheap bound on the length of a: never less, and at most 42% more.
func (a Vec) Span() float64 { return math.Abs(a.X) + math.Abs(a.Y) }

// Turned returns a rotated by the angle whose cosine and sine are turn.X and turn.Y.
func (a Vec) Turned(turn Vec) Vec { return a.Scale(turn.X).Plus(a.Perp(), turn.Y) }

// Along undoes Turned: it returns the parts of a along a unit vector, and across it.
func Along(a, unit Vec) Vec { return Vec{a.Dot(unit), unit.Cross(a)} }

// Rotation returns the unit vector at an angle.
func Rotation(angle float64) Vec {
	sin, cos := fmath.SinCos(angle)
	return Vec{cos, sin}
}

// SmallAngle is the most at which SmallRotation is right to rounding error.
const SmallAngle = 0.02

// SmallRotation is a quick Rotation: the first terms of Taylor's series.
func SmallRotation(angle float64) Vec {
	x := float64(angle * angle)
	return Vec{1 - float64(x*(1.0/2-float64(x*(1.0/24-float64(x*(1.0/720)))))), float64(angle * (1 - float64(x*(1.0/6-float64(x*(1.0/120))))))}
}

// AngleBetween returns the angle that turns a toward b, at most a half turn either way.
func AngleBetween(a, b Vec) float64 {
	v := Vec{X: a.Dot(b), Y: a.Cross(b)}
	length := v.Len()
	if length == 0 {
		return 0
	}
	// Start within a quarter turn. Adding the sine of what is left then cubes the error each time.
	angle := math.Copysign(math.Pi/2, v.Y)
	if v.X > 0 {
		angle = 0
	}
	for range 5 {
		sin, cos := fmath.SinCos(angle)
		angle += Vec{X: cos, Y: sin}.Cross(v) / length
	}
	return angle
}
