package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/model"
)

// Body makes lines move as one: those whose [Line.Body] names it.
//
// A body with no Inertia is driven, and nothing slows it: it slides and spins steadily, and swings
// to and fro on top of that. One with Inertia is free to turn on its pivot, as balls push it.
type Body struct {
	Pivot, Velocity Vec
	Angle, Spin     float64

	Swing  float64 // how far it turns each way, in radians
	Sway   Vec     // how far it slides each way
	Period float64 // of both, in seconds
	Phase  float64 // where it is in that cycle, in radians: zero is the middle

	Inertia float64 // its moment of inertia about the pivot, in mass x length^2
	Damping float64 // per second: a free body's spin falls as exp(-Damping t)
	Stop    float64 // if not zero, a free body turns no further than this from angle zero
}

// Check reports what is wrong with b, if anything.
func (b Body) Check() error {
	var check check
	check.vec("pivot", b.Pivot)
	check.vec("velocity", b.Velocity)
	check.number("angle", b.Angle)
	check.number("spin", b.Spin)
	check.number("swing", b.Swing)
	check.vec("sway", b.Sway)
	check.number("phase", b.Phase)
	check.notNegative("period", b.Period)
	check.notNegative("damping", b.Damping)
	check.notNegative("stop", b.Stop)
	swings := (*model.Drive)(&b).Swings()
	if swings {
		check.positive("period", b.Period)
	}
	if b.Inertia != 0 {
		check.positive("inertia", b.Inertia)
		check.that(!swings, "a body with inertia turns freely, so it cannot be driven to swing or sway")
		check.that(b.Stop == 0 || math.Abs(b.Angle) <= b.Stop, "the angle is beyond the stop")
	} else {
		check.that(b.Damping == 0 && b.Stop == 0, "damping and stop are for a body that turns freely: give it inertia")
	}
	return check.err
}

func (Body) kind() model.Kind { return model.BodyKind }

func (b Body) fit(w *World, id ID) error {
	if b.Inertia > 0 && w.state.Find(id).Links != 0 {
		return errPivoted
	}
	return nil
}

func (b Body) put(w *World, id ID) {
	h := w.state.Find(id)
	if h.Kind == model.NoKind {
		h.Slot = w.state.NewBody(id)
		w.state.Bind(id, model.BodyKind, h.Slot)
	}
	stored := &w.state.Bodies.Items[h.Slot]
	if stored.IsFree() != (b.Inertia > 0) {
		w.contacts.Unhinge(h.Slot)
	}
	if stored.Inertia != b.Inertia {
		stored.Moment = b.Inertia
	}
	stored.Drive, stored.Steering = model.Drive(b), model.Steering{}
	w.state.PlaceLines(stored)
	w.contacts.Rouse(h.Slot)
}

// Steer moves a driven body to a place and an angle over some seconds, and leaves it there. Unlike
// setting them, that pushes the balls in its way, as a paddle or a flipper should.
func (w *World) Steer(id ID, pivot Vec, angle, seconds float64) error {
	h := w.state.Find(id)
	if h.Kind != model.BodyKind {
		return w.wrongKind(h, model.BodyKind)
	}
	b := &w.state.Bodies.Items[h.Slot]
	var check check
	check.vec("pivot", pivot)
	check.number("angle", angle)
	check.positive("the time to steer in", seconds)
	check.that(!b.IsFree(), "a body with inertia turns freely, so it cannot be steered")
	if check.err == nil {
		b.Drive, b.Steering = model.Drive{Pivot: b.Pivot, Angle: b.Angle}, model.Steering{Pivot: pivot, Angle: angle, Left: seconds}
		w.contacts.Rouse(h.Slot)
	}
	return check.err
}
