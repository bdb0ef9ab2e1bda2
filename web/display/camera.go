package display

import "github.com/ballpit/ballpit/physics"

// A Camera maps the world to the device pixels of a canvas, whose y points down.
type Camera struct {
	Canvas physics.Vec // the canvas's size
	Scale  float64     // device pixels in one unit of the world
	Ratio  float64     // device pixels in one CSS pixel

	originY float64 // how far down the canvas the world's origin is
	scaleY  float64 // Scale, negated where y points up
}

// Fit returns the camera that fills the width of a canvas with a view. The canvas has the view's
// shape but for rounding, which must not stretch the balls: both axes get the same scale.
func Fit(view physics.Vec, yUp bool, canvas physics.Vec, ratio float64) Camera {
	scale := canvas.X / view.X
	c := Camera{Canvas: canvas, Scale: scale, Ratio: ratio, scaleY: scale}
	if yUp {
		c.originY, c.scaleY = view.Y*scale, -scale
	}
	return c
}

// ToCanvas returns the place on the canvas of a point in the world.
func (c *Camera) ToCanvas(p physics.Vec) physics.Vec {
	return physics.Vec{X: p.X * c.Scale, Y: c.originY + p.Y*c.scaleY}
}

func (c *Camera) toCanvasWay(v physics.Vec) physics.Vec {
	return physics.Vec{X: v.X * c.Scale, Y: v.Y * c.scaleY}
}

// ToWorld is the inverse of ToCanvas.
func (c *Camera) ToWorld(p physics.Vec) physics.Vec {
	return physics.Vec{X: p.X / c.Scale, Y: (p.Y - c.originY) / c.scaleY}
}

// Pixels returns the length in the world of n CSS pixels.
func (c *Camera) Pixels(n float64) float64 { return n * c.Ratio / c.Scale }
