package model

import "github.com/ballpit/ballpit/physics/internal/geom"

// A star is a point that pulls with an acceleration of Strength / distance².
type Attractor struct {
	Pos      geom.Vec
	Strength float64
}

// Potential returns the energy of a unit mass. Where the ball covers the attractor, the pull falls
// to nothing at the centre, as it does inside a planet.
func (a Attractor) Potential(b *Ball) float64 {
	d := b.Pos.Sub(a.Pos)
	if r := d.Len(); r > b.Radius {
		return -a.Strength / r
	}
	return -a.Strength * (3 - d.Dot(d)/(b.Radius*b.Radius)) / (2 * b.Radius)
}
