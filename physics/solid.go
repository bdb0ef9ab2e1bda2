package physics

import (
	"cmp"
	"errors"
	"iter"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

// An Outline is a polygon, convex or not and in either winding, and all that is within Radius of it.
// With a Radius, one point makes a disc and two make a capsule.
type Outline struct {
	Points []Vec
	Holes  [][]Vec
	Radius float64
	Weight float64 // its share of a solid's mass, against the other outlines'. Give it to all of them, or to none
}

// Box returns the outline of a rectangle round the origin, whose corners are rounded to a radius. Half the
// shorter side, or more, makes a capsule.
func Box(width, height, round float64) Outline {
	round = fmath.Min(round, fmath.Min(width, height)/2)
	x, y := float64(width/2)-round, float64(height/2)-round
	return Outline{Points: []Vec{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}, Radius: round}
}

// Solid describes a rigid body of any shape. Its mass is spread evenly over its outlines, unless they have weights.
type Solid struct {
	// The outlines are turned by Angle, and then moved by Pos. A solid that is read from a world has them about
	// its centre of mass, so that is where its Pos is.
	Outlines    []Outline
	Pos         Vec
	Velocity    Vec     // of its centre of mass
	Angle, Spin float64 // radians and radians per second, positive from +x toward +y

	Mass    float64 // 1 if both it and Density are left out
	Density float64 // mass per area, in place of Mass
	Inertia float64 // the moment about its centre of mass. It is there to be read, and setting it does nothing

	Fixed bool // it keeps its place and its spin whatever hits it, and has no velocity

	Restitution, Friction *float64 // the world's if nil
	Group, Ignore         Groups
	Damping               *float64 // as for a Ball
}

// Check reports what is wrong with s, if anything.
func (s Solid) Check() error {
	_, _, err := s.asBall(nil)
	return err
}

// asBall returns the ball that the engine keeps a solid as, and its shape. That is the old one if it will do.
func (s *Solid) asBall(old *outline.Shape) (b Ball, shape *outline.Shape, err error) {
	b = Ball{Pos: s.Pos, Velocity: s.Velocity, Angle: s.Angle, Spin: s.Spin, Radius: 1, Mass: s.Mass, Fixed: s.Fixed,
		Restitution: s.Restitution, Friction: s.Friction, Group: s.Group, Ignore: s.Ignore, Damping: s.Damping}
	check := check{b.Check()}
	check.notNegative("density", s.Density)
	check.that(s.Mass == 0 || s.Density == 0, "give mass or density, not both")
	if check.err != nil {
		return b, nil, check.err
	}
	outlines := make([]outline.Outline, len(s.Outlines))
	for i, o := range s.Outlines {
		outlines[i] = outline.Outline(o)
	}
	shape = old
	if old == nil || !old.Is(outlines) {
		var centre Vec
		shape, centre, err = outline.New(outlines)
		if err != nil {
			return b, nil, err
		}
		b.Pos = b.Pos.Add(centre.Turned(geom.Rotation(s.Angle)))
	}
	b.holdShape(shape)
	b.Mass = cmp.Or(s.Mass, float64(s.Density*shape.Area))
	return b, shape, b.Check()
}

// holdShape makes it the ball that just holds a shape.
func (b *Ball) holdShape(shape *outline.Shape) {
	b.Radius, b.Inertia = shape.Reach, shape.Gyration/(shape.Reach*shape.Reach)
}

func (Solid) kind() model.Kind { return model.BallKind }
func (Solid) fit(w *World, id ID) error {
	if id != (ID{}) && !w.isSolid(w.state.Find(id)) {
		return errors.New("this ID is that of a ball, not of a solid")
	}
	return nil
}

func (s Solid) put(w *World, id ID) {
	st, old := w.state, w.state.ShapeOf(id)
	b, shape, _ := s.asBall(old)                                                     // it has been checked
	if last := w.lastShape; last != nil && shape != old && last.Is(shape.Outlines) { // copies keep one shape in the processor's cache
		shape = last
	}
	w.lastShape = shape
	if h := st.Find(id); h.Kind != model.BallKind {
		st.SetShape(id, shape)
	} else if shape != old || b.Angle != st.Balls[h.Slot].Angle {
		w.contacts.WakeAround(h.Slot)
		w.contacts.Reweigh(h.Slot, -1)
		st.SetShape(id, shape)
		w.contacts.Reweigh(h.Slot, 1)
	}
	w.putBall(id, &b, b.finish())
}

func (w *World) isSolid(h model.Handle) bool { return h.Solid && h.Is(model.BallKind) }

// isBall reports whether a handle is that of a ball, fixed or not, and not of a solid.
func (w *World) isBall(h model.Handle) bool { return h.Is(model.BallKind) && !w.isSolid(h) }

// Solids yields every solid, in the order of creation.
func (w *World) Solids() iter.Seq2[ID, Solid] {
	return func(yield func(ID, Solid) bool) {
		for _, id := range w.state.Order {
			if h := w.state.Find(id); w.isSolid(h) && !yield(id, w.describeSolid(id)) {
				return
			}
		}
	}
}

func (w *World) describeSolid(id ID) Solid {
	b, shape := w.describeBall(w.state.Find(id)), w.state.ShapeOf(id)
	return Solid{Outlines: outlinesOf(shape), Pos: b.Pos, Velocity: b.Velocity, Angle: b.Angle, Spin: b.Spin,
		Mass: b.Mass, Inertia: float64(b.Mass * shape.Gyration), Fixed: b.Fixed,
		Restitution: b.Restitution, Friction: b.Friction, Group: b.Group, Ignore: b.Ignore, Damping: b.Damping}
}

// outlinesOf returns copies of those of a shape, which may be nil.
func outlinesOf(shape *outline.Shape) (outlines []Outline) {
	for i := 0; shape != nil && i < len(shape.Outlines); i++ {
		outlines = append(outlines, Outline(shape.Outlines[i].Scaled(1)))
	}
	return outlines
}
