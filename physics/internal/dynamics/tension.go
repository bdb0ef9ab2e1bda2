package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// loadRig tells a rig where its balls are now.
func (dy *System) loadRig(r *rig.Rig, now float64) {
	for k := range r.Balls {
		n := &r.Balls[k]
		b := &dy.Balls[n.Ball]
		n.Pos, n.Vel, n.Acc = b.At(now), b.VelocityAt(now), b.Acc
	}
	for k := range r.Rotors {
		n := &r.Rotors[k]
		b := &dy.Balls[n.Ball]
		n.Radius, n.Pos.X, n.Vel.X, n.Acc.X = b.Radius, float64(b.AngleAt(now)*b.Radius), b.RimAt(now), float64(b.SpinAcc*b.Radius)
	}
}

// storeRig gives a rig's balls the velocities that it has found.
func (dy *System) storeRig(r *rig.Rig, now float64) {
	for k := range r.Balls {
		n := &r.Balls[k]
		if change := n.Vel.Sub(dy.Balls[n.Ball].VelocityAt(now)); change != (geom.Vec{}) {
			dy.Kick(n.Ball, change, 0, now)
		}
	}
	for k := range r.Rotors {
		n := &r.Rotors[k]
		dy.Kick(n.Ball, geom.Vec{}, (n.Vel.X-dy.Balls[n.Ball].RimAt(now))*n.Mass, now)
	}
	dy.bookRig(r)
}

// planRigs finds the pull of the crew's links, and returns the interval that it is for. That is
// shorter than was asked if they turn out to move more sharply than they did in the last.
func (dy *System) planRigs(is *island.Island, now, time float64) float64 {
	rigs := dy.crew.rigs
	var mostLoad float32
	if is.Pressed && len(rigs) > 0 {
		mostLoad = dy.mostLoad(is)
	}
	for _, r := range rigs {
		for k := range r.Balls {
			n := &r.Balls[k]
			n.Acc = dy.Balls[n.Ball].Acc.Add(dy.heldBy(n.Ball, is, mostLoad))
		}
		for k := range r.Rotors {
			n := &r.Rotors[k]
			n.Acc.X = float64(dy.Balls[n.Ball].SpinAcc*n.Radius) + dy.turnedBy(n.Ball, is, mostLoad)/(n.Mass*n.Radius)
		}
	}
	s := dy.surroundings(is)
	for k, breaks := 0, 0; k < len(rigs); k++ {
		found := rigs[k].Plan(now, time, s)
		if !found && time/2 >= rigs[k].Shortest/2 {
			time, k = time/2, -1
			continue
		}
		broke := rigs[k].BreakUnderPlan(breaks)
		if broke {
			k, breaks = k-1, breaks+1
		}
	}
	for _, r := range rigs {
		r.Begin()
	}
	return time
}

// heldBy returns the acceleration that a ball's contacts will give it if they push as they last did.
func (dy *System) heldBy(i int32, is *island.Island, mostLoad float32) (acc geom.Vec) {
	gr, b := dy.contacts, &dy.Balls[i]
	for end := gr.FirstEnd(i); end != contact.NoEnd && b.Contacts > 0; end = gr.NextEnd(end) {
		if p := &gr.Pairs.Items[end>>1]; p.Lane != store.None {
			acc = acc.Plus(gr.Solver.Pressure(p.Lane, float32(is.RestingSpeed()), mostLoad), float64(2*(end&1)-1)*b.InvMass)
		} else if p.Touches != 0 {
			force, _ := gr.Pressure(p, mostLoad)
			acc = acc.Plus(force, float64(2*(end&1)-1)*b.InvMass)
		}
	}
	return acc
}

// turnedBy returns their torque.
func (dy *System) turnedBy(i int32, is *island.Island, mostLoad float32) (torque float64) {
	gr := dy.contacts
	for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
		if p := &gr.Pairs.Items[end>>1]; p.Lane != store.None {
			torque -= float64(gr.Solver.Normal(p.Lane).Cross(gr.Solver.Pressure(p.Lane, float32(is.RestingSpeed()), mostLoad)) * dy.Balls[i].Radius)
		} else if p.Touches != 0 {
			_, torques := gr.Pressure(p, mostLoad)
			torque += float64(float64(2*(end&1)-1) * torques[end&1])
		}
	}
	return torque
}

// followPlan adds the pull of a rig's links to its balls' paths.
func (dy *System) followPlan(r *rig.Rig, now float64) {
	for k := range r.Balls {
		n := &r.Balls[k]
		b := &dy.Balls[n.Ball]
		spinAcc := b.SpinAcc
		if n.Rotor != 0 {
			spinAcc += r.Nodes[n.Rotor].Pull.X / b.Radius
		}
		b.Accelerate(b.Acc.Add(n.Pull), spinAcc, now)
		dy.OpenTab(n.Ball, b.Acc, now)
	}
}

func (dy *System) surroundings(is *island.Island) rig.Surroundings {
	s := rig.Surroundings{Restitution: dy.Laws.Restitution, RestingSpeed: is.RestingSpeed(), Pressed: is.Pressed}
	if is.Pressed {
		s.HardSnap = fmath.Max(s.RestingSpeed, tuning.Smallest)
	}
	if s.Restitution == 1 {
		s.RestingSpeed *= tuning.ElasticHop
	}
	return s
}

func (dy *System) closeRig(r *rig.Rig, is *island.Island, owed bool, now float64) {
	dy.loadRig(r, now)
	for k := 0; k < len(r.Balls) && dy.Attractors.Len() > 0; k++ {
		r.Owe(dy.orbitDebt(r.Balls[k].Ball, now))
	}
	s := dy.surroundings(is)
	if owed {
		s.Floor, s.FloorVelocity = dy.floorOf(r, now)
	}
	r.Close(now, s)
	dy.storeRig(r, now)
	if now == dy.H {
		r.Renew()
	}
}
