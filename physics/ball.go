package physics

import (
	"cmp"
	"iter"

	"github.com/ballpit/ballpit/physics/internal/model"
)

// Ball describes a disc.
type Ball struct {
	Pos, Velocity Vec
	Angle, Spin   float64 // radians and radians per second, positive from +x toward +y
	Radius        float64
	Mass          float64 // 1 if left out
	Inertia       float64 // as a share of mass x radius^2; 0.5, a solid disc, if left out
	Fixed         bool    // it keeps its place and its spin whatever hits it, and has no velocity

	Restitution, Friction *float64 // the world's if nil
	Group, Ignore         Groups
	Damping               *float64 // per second: its spin falls as exp(-Damping t). The world's if nil
}

// Check reports what is wrong with b, if anything.
func (b Ball) Check() error {
	var check check
	check.vec("position", b.Pos)
	check.vec("velocity", b.Velocity)
	check.number("angle", b.Angle)
	check.number("spin", b.Spin)
	check.positive("radius", b.Radius)
	check.positive("mass", cmp.Or(b.Mass, 1))
	check.positive("inertia", cmp.Or(b.Inertia, 1))
	check.surface(b.Restitution, b.Friction)
	if b.Damping != nil {
		check.notNegative("damping", *b.Damping)
	}
	return check.err
}

// AddBall adds a ball.
func (w *World) AddBall(b Ball) (ID, error) {
	if err := b.Check(); err != nil {
		return ID{}, err
	}
	id := w.state.NewID()
	w.putBall(id, &b, b.finish())
	return id, nil
}

// Ball returns a ball as it is now.
func (w *World) Ball(id ID) (Ball, error) {
	h := w.state.Find(id)
	if !w.isBall(h) {
		return Ball{}, w.wrongKind(h, model.BallKind)
	}
	return w.describeBall(h), nil
}

// SetBall changes a ball. A new position is a jump, which may cross a line; a new velocity never is.
// A ball that grows pushes what is in its way. So does a fixed ball that is moved a little before each
// step, and it pulls its links along.
func (w *World) SetBall(id ID, b Ball) error {
	h := w.state.Find(id)
	if !w.isBall(h) {
		return w.wrongKind(h, model.BallKind)
	}
	if err := cmp.Or(b.Check(), b.fit(w, id)); err != nil {
		return err
	}
	w.putBall(id, &b, b.finish())
	return nil
}

// Balls yields every ball, in the order of creation.
func (w *World) Balls() iter.Seq2[ID, Ball] {
	return func(yield func(ID, Ball) bool) {
		for _, id := range w.state.Order {
			if h := w.state.Find(id); w.isBall(h) && !yield(id, w.describeBall(h)) {
				return
			}
		}
	}
}

func (Ball) kind() model.Kind      { return model.BallKind }
func (b Ball) put(w *World, id ID) { w.putBall(id, &b, b.finish()) }

func (b Ball) fit(w *World, id ID) error {
	if h := w.state.Find(id); w.isSolid(h) {
		return w.wrongKind(h, model.BallKind)
	}
	return nil
}

func (w *World) describeBall(h model.Handle) Ball {
	if h.Kind == model.PegKind {
		l := &w.state.Lines.Items[h.Slot]
		b := &w.state.Bodies.Items[l.Body]
		radius := l.HalfWidth
		if h.Solid {
			radius = w.state.ShapeOf(l.ID).Reach
		}
		return Ball{Pos: b.Pivot, Angle: b.Angle, Spin: b.Spin, Radius: radius, Mass: l.Mass, Inertia: l.Inertia,
			Fixed: true, Restitution: l.Restitution.Pointer(), Friction: l.Friction.Pointer(), Group: l.Group, Ignore: l.Ignore,
			Damping: l.Damping.Pointer()}
	}
	b, t := &w.state.Balls[h.Slot], &w.state.Traits.Items[h.Slot]
	return Ball{Pos: b.Pos, Velocity: b.Vel, Angle: b.Angle, Spin: b.Spin, Radius: b.Radius, Mass: t.Mass,
		Inertia: t.Inertia, Restitution: t.Restitution.Pointer(), Friction: t.Friction.Pointer(),
		Group: t.Group, Ignore: t.Ignore, Damping: t.Damping.Pointer()}
}

// A finish is a ball's optional numbers, without the pointers.
type finish struct {
	surface model.Surface
	damping model.Coefficient
}

func (b *Ball) finish() finish {
	return finish{model.NewSurface(b.Restitution, b.Friction, b.Group, b.Ignore), model.NewCoefficient(b.Damping)}
}

func (b *Ball) massAndInertia() (mass, inertia float64) {
	return cmp.Or(b.Mass, 1), cmp.Or(b.Inertia, 0.5)
}
