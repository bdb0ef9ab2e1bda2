package physics

// A push is a force that a program has put on a ball for one step.
type push struct {
	ball  ID
	force Vec
}

// ApplyForce pushes a ball steadily throughout the next step. Forces add up.
func (w *World) ApplyForce(id ID, force Vec) error {
	i, err := w.toPush(id, "force", force)
	if i != ground {
		w.pushes = append(w.pushes, push{id, force})
	}
	return err
}

// ApplyImpulse changes a ball's momentum at once.
func (w *World) ApplyImpulse(id ID, impulse Vec) error {
	i, err := w.toPush(id, "impulse", impulse)
	if i != ground {
		var check check
		change := impulse.Scale(w.balls[i].invMass)
		if check.vec("the velocity after the impulse", w.balls[i].vel.Add(change)); check.err != nil {
			return check.err
		}
		w.balls[i].vel, w.linksJolted = w.balls[i].vel.Add(change), true
	}
	return err
}

// toPush wakes and returns a ball, or the ground if the ball is fixed or there is an error.
func (w *World) toPush(id ID, name string, v Vec) (int32, error) {
	if h := w.find(id); !h.is(ballKind) {
		return ground, h.wrongKind(ballKind)
	}
	var check check
	if check.vec(name, v); check.err != nil {
		return ground, check.err
	}
	i := w.movable(End{Ball: id})
	w.wake(i)
	return i, nil
}

// applyForces adds to gravity all else that acts on a ball from afar.
func (w *World) applyForces() {
	w.gravity, w.pull = w.config.Gravity.Len(), 0
	for _, p := range w.pushes {
		if i := w.movable(End{Ball: p.ball}); i != ground {
			w.wake(i)
			b := &w.balls[i]
			b.acc, w.pull = b.acc.plus(p.force, b.invMass), w.pull+p.force.Len()
		}
	}
	w.attract()
	w.pullLinks()
}
