package physics

import (
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
)

// ApplyForce pushes a ball or a solid steadily at its centre, throughout the next step. Forces add up.
func (w *World) ApplyForce(id ID, force Vec) error { return w.push(id, force, 0) }

// ApplyForceAt does that at a point, with the torque that the force has there now.
func (w *World) ApplyForceAt(id ID, force, at Vec) error {
	return w.push(id, force, w.armTo(id, at).Cross(force))
}

// ApplyTorque turns it steadily throughout the next step.
func (w *World) ApplyTorque(id ID, torque float64) error { return w.push(id, Vec{}, torque) }

// ApplyImpulse changes the momentum of a ball or a solid at once.
func (w *World) ApplyImpulse(id ID, impulse Vec) error { return w.strike(id, impulse, 0) }

// ApplyImpulseAt does that with a blow at a point, which changes its spin too.
func (w *World) ApplyImpulseAt(id ID, impulse, at Vec) error {
	return w.strike(id, impulse, w.armTo(id, at).Cross(impulse))
}

func (w *World) armTo(id ID, point Vec) Vec {
	return point.Sub(w.dynamics.Links.PlaceOf(rig.End{Ball: id}))
}

func (w *World) push(id ID, force Vec, torque float64) error {
	i, err := w.toPush(id, "force", force, torque)
	if i != model.Ground {
		w.dynamics.Push(i, force, torque)
	}
	return err
}

func (w *World) strike(id ID, impulse Vec, torque float64) error {
	i, err := w.toPush(id, "impulse", impulse, torque)
	if i == model.Ground {
		return err
	}
	var check check
	b := &w.state.Balls[i]
	velocity, spin := b.Vel.Plus(impulse, b.InvMass), b.Spin+torque*b.InvRim/(b.Radius*b.Radius)
	check.vec("the velocity after the impulse", velocity)
	check.number("the spin after the impulse", spin)
	if check.err == nil {
		b.Vel, b.Spin = velocity, spin
		w.dynamics.Links.Jolt(id)
	}
	return check.err
}

// toPush wakes and returns a ball, or the ground if the ball is fixed or there is an error.
func (w *World) toPush(id ID, name string, v Vec, torque float64) (int32, error) {
	if h := w.state.Find(id); !h.Is(model.BallKind) {
		return model.Ground, w.wrongKind(h, model.BallKind)
	}
	var check check
	check.vec(name, v)
	check.number("the torque", torque)
	if check.err != nil {
		return model.Ground, check.err
	}
	i := w.dynamics.Links.Movable(rig.End{Ball: id})
	w.contacts.Wake(i)
	return i, nil
}
