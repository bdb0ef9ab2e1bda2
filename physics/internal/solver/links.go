package solver

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/rig"
)

// AddRig adds to the job a rig whose interval has been planned, and all of whose balls are moving.
func (s *Solver) AddRig(r *rig.Rig) {
	r.BeginRelay(float64(s.pace.substep))
	s.rigs = append(s.rigs, r)
}

// Rigs returns the rigs of the job.
func (s *Solver) Rigs() []*rig.Rig { return s.rigs }

// relay has a rig's links answer whatever the contacts have done that its plan did not foresee.
func (s *Solver) relay(r *rig.Rig, elapsed float32) {
	for k := range r.Nodes {
		n := &r.Nodes[k]
		gain := &s.Bodies[n.Ball].Gain
		n.Stray = geom.Vec{X: float64(gain[X]), Y: float64(gain[Y])}
		if k >= len(r.Balls) {
			n.Stray = geom.Vec{X: float64(gain[Rim])}
		}
		n.Stray = n.Stray.Plus(n.Acc.Add(n.Pull), -float64(elapsed))
	}
	r.Relay()
	for k := range r.Rotors {
		s.Bodies[r.Rotors[k].Ball].Gain[Rim] += float32(r.Rotors[k].Change.X)
	}
	for k := range r.Balls {
		n := &r.Nodes[k]
		gain := &s.Bodies[n.Ball].Gain
		gain[X], gain[Y] = gain[X]+float32(n.Change.X), gain[Y]+float32(n.Change.Y)
	}
}
