package model

import "github.com/ballpit/ballpit/physics/internal/geom"

// An Attractor is a point that pulls with an acceleration of Strength / distance².
type Attractor struct {
	Pos      geom.Vec
	Strength float64
}

// Orbit is what it takes to check the work that attractors do on a ball in an interval.
type Orbit struct {
	From, Pull geom.Vec
	Debt       float64 // energy that impacts have cost it by cutting intervals short
}

// Potential returns the energy of a unit mass, at a distance. Where a ball of the given radius covers
// the attractor, the pull falls to nothing at the centre, as it does inside a planet.
func (a *Attractor) Potential(distance, radius float64) float64 {
	if distance > radius {
		return -a.Strength / distance
	}
	return -a.Strength * (3 - distance*distance/(radius*radius)) / (2 * radius)
}

// Potential returns the energy that attractors give a ball of unit mass at a point.
func (st *State) Potential(point geom.Vec, radius float64) (sum float64) {
	for k := range st.Attractors.Items {
		a := &st.Attractors.Items[k]
		sum += a.Potential(point.Sub(a.Pos).Len(), radius)
	}
	return sum
}
