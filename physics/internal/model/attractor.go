package model

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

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

// Potential returns the energy of a unit mass, at a distance. Within the core of a ball of the given
// radius the pull falls to nothing at the centre, as it does inside a planet.
func (a *Attractor) Potential(distance, radius float64) float64 {
	core := float64(tuning.SoftCore * radius)
	if distance > core {
		return -a.Strength / distance
	}
	return -a.Strength * (3 - distance*distance/(core*core)) / (2 * core)
}

// Potential returns the energy that attractors give a ball of unit mass at a point.
func (st *State) Potential(point geom.Vec, radius float64) (sum float64) {
	for k := range st.Attractors.Items {
		a := &st.Attractors.Items[k]
		sum += a.Potential(point.Sub(a.Pos).Len(), radius)
	}
	return sum
}
