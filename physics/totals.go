package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/model"
)

// Totals are sums over all that is free to move.
type Totals struct {
	Kinetic    float64 // of travel and spin together
	Rotational float64 // the part of Kinetic that is spin
	Potential  float64 // of gravity, zero at the origin, and of attractors, zero far from them
	Elastic    float64 // stored in springs and other links with stiffness

	Mass         float64
	CentreOfMass Vec
	Momentum     Vec
	Collisions   int // impacts since time zero
}

// Energy returns the whole of it.
func (t Totals) Energy() float64 { return t.Kinetic + t.Potential + t.Elastic }

// Totals adds up the world's energy and momentum.
func (w *World) Totals() Totals {
	sum := Totals{Potential: w.potential(), Collisions: int(w.sweep.Count)}
	for i := range w.state.EachBall {
		b, mass := &w.state.Balls[i], w.state.Traits.Items[i].Mass
		travel, spin := w.state.KineticOf(i, 0)
		sum.Kinetic, sum.Rotational = sum.Kinetic+travel, sum.Rotational+spin
		sum.Mass += mass
		sum.CentreOfMass, sum.Momentum = sum.CentreOfMass.Plus(b.Pos, mass), sum.Momentum.Plus(b.Vel, mass)
	}
	for _, i := range w.state.Restless.List {
		b := &w.state.Bodies.Items[i]
		sum.Rotational += b.SpinEnergy(b.Spin)
	}
	for i := range w.dynamics.Links.Items {
		if l := &w.dynamics.Links.Items[i]; l.Stiffness > 0 {
			sum.Elastic += l.Stored(w.dynamics.Links.Distance(l))
		}
	}
	sum.Kinetic += sum.Rotational
	if sum.Mass > 0 {
		sum.CentreOfMass = sum.CentreOfMass.Scale(1 / sum.Mass)
	}
	return sum
}

// potential is NaN in a world with more attractors than a step may look at.
func (w *World) potential() (sum float64) {
	if n := len(w.state.Attractors.Items); n >= model.LongList && int64(n)*int64(len(w.state.Awake.List)) > w.state.MostLooks() {
		return math.NaN()
	}
	for i := range w.state.EachBall {
		sum += w.potentialOf(i)
	}
	return sum
}

func (w *World) potentialOf(i int32) float64 {
	b := &w.state.Balls[i]
	perMass := w.state.Potential(b.Pos, b.Radius) - w.state.Laws.Gravity.Dot(b.Pos)
	return float64(w.state.Traits.Items[i].Mass * perMass)
}

func (w *World) energyOf(i int32) float64 {
	travel, spin := w.state.KineticOf(i, 0)
	return travel + spin + w.potentialOf(i)
}

// Stats say how much work the last step was.
type Stats struct {
	Balls, Awake int // fixed balls are not counted; solids that are awake are
	Solids       int
	Contacts     int // pairs held apart by the contact solver
	Substeps     int // of that solver, for the island that took the most
	Deferred     int // impacts of jammed balls, which were not allowed to bounce
}

// Stats describes the last step.
func (w *World) Stats() Stats {
	stats := Stats{Balls: w.state.BallCount() - w.state.SolidCount, Solids: w.state.SolidCount, Awake: len(w.state.Awake.List), Substeps: w.dynamics.Substeps, Deferred: w.sweep.Deferred}
	for _, k := range w.contacts.Islands.Active.List {
		stats.Contacts += int(w.contacts.Islands.Items[k].Contacts.Len() + w.contacts.Islands.Items[k].Bearings)
	}
	return stats
}
