package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Attractor pulls every ball toward a point as a star does, with an acceleration of
// Strength / distance². Nothing hits it: put a fixed ball there for that.
type Attractor struct {
	Pos      Vec
	Strength float64 // Newton's GM; negative repels
}

// Check reports what is wrong with a, if anything.
func (a Attractor) Check() error {
	var check check
	check.vec("position", a.Pos)
	// The Sun's is 1.3e20 in SI units, so this one number may pass the usual limit.
	if !(math.Abs(a.Strength) <= tuning.Largest*tuning.Largest) {
		check.fail("strength", "a finite number no larger than 1e24", a.Strength)
	}
	return check.err
}

func (Attractor) kind() model.Kind     { return model.AttractorKind }
func (Attractor) fit(*World, ID) error { return nil }

func (a Attractor) put(w *World, id ID) {
	*place(w, id, model.AttractorKind, &w.state.Attractors) = model.Attractor(a)
	w.contacts.WakeAll()
}
