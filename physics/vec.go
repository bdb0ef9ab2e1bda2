package physics

import "math"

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

// Rect is a rectangle with its sides along the axes.
type Rect struct{ Min, Max Vec }
