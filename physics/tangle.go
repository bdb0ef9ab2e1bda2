package physics

import "github.com/ballpit/ballpit/physics/internal/model"

// ErrTangled is the error of a step that gave up half way. The world can be read, and restored
// from a snapshot, but takes no more steps.
var ErrTangled = model.ErrTangled

// stopStepping must be deferred. It turns wade's panic into the step's error.
func (w *World) stopStepping(err *error) {
	w.state.Stepping = false
	if cause := recover(); cause == ErrTangled {
		w.tangled, *err = true, ErrTangled
	} else if cause != nil {
		panic(cause)
	}
}
