package physics

import (
	"cmp"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

// Emitter adds balls, or solids, at a steady rate. It waits while there is no room for the next.
type Emitter struct {
	Ball Ball // each is like this one
	// If there are outlines, each is a solid of that shape with the rest of Ball. Its Radius is then the size that they
	// are drawn at, which matters only against a MaxRadius, and its Inertia is not used.
	Outlines  []Outline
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
	if len(e.Outlines) > 0 {
		e.Ball.Radius = cmp.Or(e.Ball.Radius, 1)
		check.err = cmp.Or(e.Ball.Check(), Solid{Outlines: e.Outlines}.Check())
	}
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

// Emission is the birth of a ball or a solid.
type Emission struct{ Emitter, Ball ID }

// Emitted returns the balls that emitters added in the last step. The slice is valid until the next.
func (w *World) Emitted() []Emission { return w.emitted }

// An emitter is an Emitter without the pointers, which a snapshot cannot hold.
type emitter struct {
	id                                 ID
	pos, velocity                      Vec
	angle, spin, radius, mass, inertia float64
	finish                             finish
	rate, spread, width, maxRadius     float64
	limit, emitted                     int
	seed                               uint64
	owed                               float64 // balls that are due
}

// ball returns the ball that it was given, but for the finish.
func (e *emitter) ball() Ball {
	return Ball{Pos: e.pos, Velocity: e.velocity, Angle: e.angle, Spin: e.spin, Radius: e.radius, Mass: e.mass, Inertia: e.inertia}
}

func (w *World) describeEmitter(e *emitter) Emitter {
	b, s := e.ball(), &e.finish.surface
	b.Restitution, b.Friction, b.Group, b.Ignore = s.Restitution.Pointer(), s.Friction.Pointer(), s.Group, s.Ignore
	b.Damping = e.finish.damping.Pointer()
	return Emitter{b, outlinesOf(w.state.ShapeOf(e.id)), e.rate, e.spread, e.width, e.maxRadius, e.limit, e.emitted, e.seed, fmath.Positive(1 - e.owed)}
}

func (e *emitter) isSpent() bool { return e.rate == 0 || e.limit > 0 && e.emitted >= e.limit }

func (e Emitter) put(w *World, id ID) {
	stored, b := place(w, id, model.EmitterKind, &w.emitters), &e.Ball
	if stored.id != id || e.Wait > 0 {
		stored.owed = 1 - e.Wait
	}
	var shape *outline.Shape
	if len(e.Outlines) > 0 {
		_, shape, _ = (&Solid{Outlines: e.Outlines}).asBall(w.state.ShapeOf(id)) // it has been checked
		b.Radius = cmp.Or(b.Radius, 1)
	}
	w.state.SetShape(id, shape)
	*stored = emitter{id, b.Pos, b.Velocity, b.Angle, b.Spin, b.Radius, b.Mass, b.Inertia, b.finish(),
		e.Rate, e.Spread, e.Width, e.MaxRadius, e.Limit, e.Emitted, e.Seed, stored.owed}
}

func (Emitter) kind() model.Kind     { return model.EmitterKind }
func (Emitter) fit(*World, ID) error { return nil }

func (w *World) emit() {
	for i := range w.emitters.Items {
		e := &w.emitters.Items[i]
		for misses := 0; e.owed >= 1-1e-9 && misses < 8 && !e.isSpent() && w.state.BallCount() < mostEmitted; {
			b, shape := e.next(), w.state.ShapeOf(e.id)
			scale := b.Radius / e.radius
			if shape != nil {
				b.Radius = shape.Reach * scale
			}
			if w.isOccupied(b.Pos, b.Radius, &e.finish.surface) {
				misses++
				continue
			}
			id := w.state.NewID()
			if shape != nil {
				shape = cmp.Or(shape.Scaled(scale), shape)
				b.holdShape(shape)
				w.state.SetShape(id, shape)
			}
			w.putBall(id, &b, e.finish)
			w.state.Ledger.Outside += w.energyOf(w.state.Find(id).Slot)
			w.emitted = append(w.emitted, Emission{e.id, id})
			e.owed, e.emitted = e.owed-1, e.emitted+1
		}
		e.owed = fmath.Min(e.owed, 1) + float64(e.rate*w.state.H)
	}
}

// random returns a number from -1/2 to 1/2.
func (e *emitter) random() float64 { return fmath.Random(&e.seed) - 0.5 }

func (e *emitter) next() Ball {
	b, across := e.ball(), Vec{X: 1}
	if b.Velocity != (Vec{}) {
		across = b.Velocity.Perp().Unit()
	}
	b.Pos = b.Pos.Plus(across, e.width*e.random())
	b.Velocity = b.Velocity.Turned(geom.Rotation(e.spread * e.random()))
	if e.maxRadius > 0 {
		b.Radius += float64((e.maxRadius - b.Radius) * (e.random() + 0.5))
	}
	return b
}

func (w *World) isOccupied(centre Vec, radius float64, s *model.Surface) bool {
	for _, i := range w.near.Search(centre, radius) {
		if b := &w.state.Balls[i]; b.Pos.Sub(centre).Len() < radius+b.Radius && !s.Ignores(&w.state.Traits.Items[i].Surface) &&
			(!b.Solid || w.isWithin(w.state.Nodes[i].ID, centre, radius)) {
			return true
		}
	}
	return false
}
