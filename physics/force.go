package physics

import (
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
)

// ApplyForce pushes a ball steadily throughout the next step. Forces add up.
func (w *World) ApplyForce(id ID, force Vec) error {
	i, err := w.toPush(id, "force", force)
	if i != model.Ground {
		w.dynamics.Push(i, force)
	}
	return err
}

// ApplyImpulse changes a ball's momentum at once.
func (w *World) ApplyImpulse(id ID, impulse Vec) error {
	i, err := w.toPush(id, "impulse", impulse)
	if i != model.Ground {
		var check check
		change := impulse.Scale(w.state.Balls[i].InvMass)
		check.vec("the velocity after the impulse", w.state.Balls[i].Vel.Add(change))
		if check.err != nil {
			return check.err
		}
		w.state.Balls[i].Vel = w.state.Balls[i].Vel.Add(change)
		w.dynamics.Links.Jolt(id)
	}
	return err
}

// toPush wakes and returns a ball, or the ground if the ball is fixed or there is an error.
func (w *World) toPush(id ID, name string, v Vec) (int32, error) {
	if h := w.state.Find(id); !h.Is(model.BallKind) {
		return model.Ground, w.wrongKind(h, model.BallKind)
	}
	var check check
	check.vec(name, v)
	if check.err != nil {
		return model.Ground, check.err
	}
	i := w.dynamics.Links.Movable(rig.End{Ball: id})
	w.contacts.Wake(i)
	return i, nil
}
