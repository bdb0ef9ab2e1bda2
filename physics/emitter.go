package physics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Emitter adds balls at a steady rate. It waits while there is no room for the next.
type Emitter struct {
	Ball      Ball    // each is like this one
	Rate      float64 // balls per second
	Spread    float64 // the whole angle, in radians, over which their velocities fan out
	Width     float64 // they start anywhere on a line this long, across the velocity or else level
	MaxRadius float64 // if not zero, radii are drawn from Ball.Radius up to this
	Limit     int     // if not zero, it stops once Emitted has reached this
	Emitted   int
	Seed      uint64 // the state of its random numbers
	// Wait is the share of the time between two balls that must pass before the next. If it is zero a
	// new emitter starts at once, and one that is being set keeps its rhythm.
	Wait float64
}

// mostEmitted is the number of balls in a world at which emitters wait.
const mostEmitted = 200_000

// Check reports what is wrong with e, if anything.
func (e Emitter) Check() error {
	check := check{e.Ball.Check()}
	check.that(!e.Ball.Fixed, "an emitter's balls cannot be fixed")
	check.notNegative("rate", e.Rate)
	check.notNegative("spread", e.Spread)
	check.notNegative("width", e.Width)
	check.notNegative("the greatest radius", e.MaxRadius)
	check.that(e.MaxRadius == 0 || e.MaxRadius >= e.Ball.Radius, "the greatest radius is less than the least")
	check.notNegative("limit", float64(e.Limit))
	check.notNegative("the number emitted", float64(e.Emitted))
	check.that(e.Wait >= 0 && e.Wait <= 1, "wait must be from 0 to 1")
	return check.err
}

// Emission is the birth of a ball.
type Emission struct{ Emitter, Ball ID }

// Emitted returns the balls that emitters added in the last step. The slice is valid until the next.
func (w *World) Emitted() []Emission { return w.emitted }

type emitter struct {
	Emitter // with no pointers in its Ball
	finish  finish
	id      ID
	owed    float64 // balls that are due
}

func (e *emitter) describe() Emitter {
	d := e.Emitter
	d.Ball.Restitution, d.Ball.Friction = e.finish.surface.Restitution.Pointer(), e.finish.surface.Friction.Pointer()
	d.Ball.Damping, d.Wait = e.finish.damping.Pointer(), fmath.Positive(1-e.owed)
	return d
}

func (e *emitter) isSpent() bool { return e.Rate == 0 || e.Limit > 0 && e.Emitted >= e.Limit }

func (Emitter) kind() model.Kind     { return model.EmitterKind }
func (Emitter) fit(*World, ID) error { return nil }

func (e Emitter) put(w *World, id ID) {
	stored := place(w, id, model.EmitterKind, &w.emitters)
	if stored.id != id || e.Wait > 0 {
		stored.owed = 1 - e.Wait
	}
	stored.id, stored.finish = id, e.Ball.finish()
	e.Ball.Restitution, e.Ball.Friction, e.Ball.Damping = nil, nil, nil
	stored.Emitter = e
}

// random returns a number from -1/2 to 1/2.
func (e *emitter) random() float64 { return fmath.Random(&e.Seed) - 0.5 }

func (w *World) emit() {
	for i := range w.emitters.Items {
		e := &w.emitters.Items[i]
		for misses := 0; e.owed >= 1-1e-9 && misses < 8 && !e.isSpent() && w.state.BallCount() < mostEmitted; {
			b := e.next()
			if w.isOccupied(b.Pos, b.Radius, &e.finish.surface) {
				misses++
				continue
			}
			id := w.state.NewID()
			w.putBall(id, &b, e.finish)
			w.state.Ledger.Outside += w.energyOf(w.state.Find(id).Slot)
			w.emitted = append(w.emitted, Emission{e.id, id})
			e.owed, e.Emitted = e.owed-1, e.Emitted+1
		}
		e.owed = fmath.Min(e.owed, 1) + float64(e.Rate*w.state.H)
	}
}

func (e *emitter) next() Ball {
	b, across := e.Ball, Vec{X: 1, Y: 0}
	if b.Velocity != (Vec{}) {
		across = b.Velocity.Perp().Unit()
	}
	b.Pos = b.Pos.Plus(across, e.Width*e.random())
	b.Velocity = b.Velocity.Turned(geom.Rotation(e.Spread * e.random()))
	if e.MaxRadius > 0 {
		b.Radius += float64((e.MaxRadius - b.Radius) * (e.random() + 0.5))
	}
	return b
}

func (w *World) isOccupied(centre Vec, radius float64, s *model.Surface) bool {
	for _, i := range w.near.Search(centre, radius) {
		if b := &w.state.Balls[i]; b.Pos.Sub(centre).Len() < radius+b.Radius && !s.Ignores(&w.state.Traits.Items[i].Surface) {
			return true
		}
	}
	return false
}
