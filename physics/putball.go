package physics

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Grow makes room for n more balls, so that adding them one by one copies nothing.
func (w *World) Grow(n int) {
	st := w.state
	n = max(n, 0)
	parts := n + n/64 // a few lines come with them
	st.Handles.Items, st.Order = slices.Grow(st.Handles.Items, parts), slices.Grow(st.Order, parts)
	w.near.Circles.Grow(n)
	n += len(st.Balls)
	store.Reserve(&st.Balls, n)
	store.Reserve(&st.Nodes, n)
	store.Reserve(&st.Traits.Items, n)
	store.Reserve(&st.Changed, n)
	st.Awake.Reserve(n)
}

// putBall stores a checked ball under an ID that is new, or a ball's.
func (w *World) putBall(id ID, from *Ball, finish finish) {
	h := w.state.Find(id)
	if h.Kind != model.NoKind && from.Fixed != (h.Kind == model.PegKind) {
		w.dynamics.Links.Dissolve(id)
		w.discardBall(h)
		w.state.Bind(id, model.NoKind, 0)
		defer w.dynamics.Links.Refasten(id)
	}
	if from.Fixed {
		w.putPeg(id, from, finish)
	} else {
		w.putFreeBall(id, from, finish)
	}
	w.dynamics.Links.Jolt(id)
}

// putPeg stores a fixed ball, as a wide line of no length, or a fixed solid, as the lines round it.
func (w *World) putPeg(id ID, from *Ball, finish finish) {
	old := *from
	if h := w.state.Find(id); h.Kind == model.PegKind {
		old = w.describeBall(h)
	}
	sides, radius := []geom.Shape{geom.NewShape(from.Pos, from.Pos, 0)}, from.Radius
	if shape := w.state.ShapeOf(id); shape != nil {
		sides, radius = shape.Sides(from.Pos, geom.Rotation(from.Angle))
		old.Radius = from.Radius
	}
	l := w.putSegments(id, model.PegKind, sides, from.Angle, &Line{Pivot: &from.Pos, Width: 2 * radius, Spin: from.Spin,
		Restitution: from.Restitution, Friction: from.Friction, Group: from.Group, Ignore: from.Ignore})
	l.Damping = finish.damping
	l.Mass, l.Inertia = from.massAndInertia()
	w.dynamics.Resize(&l.Swell, from.Radius-old.Radius)
	if from.Pos != old.Pos {
		w.dynamics.MovePeg(l, from.Pos.Sub(old.Pos))
	}
}

func (w *World) putFreeBall(id ID, from *Ball, finish finish) {
	st, h := w.state, w.state.Find(id)
	i := h.Slot
	if h.Kind == model.NoKind {
		i = st.NewBall()
		st.Nodes[i], st.Traits.Items[i] = model.Node{ID: id, Changed: st.Nodes[i].Changed}, model.Traits{}
		if int(i) < len(st.Notes) {
			st.Notes[i] = model.Notes{}
		}
		st.Bind(id, model.BallKind, i)
		st.Awake.Put(i, true)
		st.Balls[i].Solid = h.Solid
		st.SolidCount += fmath.Bit(h.Solid)
	}
	b, t := &st.Balls[i], &st.Traits.Items[i]
	w.contacts.Wake(i)
	if b.Pos != from.Pos || b.Radius != from.Radius {
		w.contacts.WakeAround(i)
		w.near.Circles.Put(i, from.Pos.X, from.Pos.Y, from.Radius)
		st.LookAgain(i)
		if w.sensors.Len() > 0 {
			notes := st.NotesOf(i)
			notes.Seen, notes.Followed = from.Pos, false
		}
	}
	if h.Kind != model.NoKind && !b.Solid {
		w.dynamics.Resize(&t.Swell, from.Radius-b.Radius)
	}
	w.contacts.Reweigh(i, -1)
	b.Path = geom.Path{Pos: from.Pos, Vel: from.Velocity, Acc: st.Laws.Gravity}
	b.Angle, b.Spin, b.Radius = from.Angle, from.Spin, from.Radius
	t.Mass, t.Inertia = from.massAndInertia()
	b.InvMass, b.InvRim = 1/t.Mass, 1/(t.Mass*t.Inertia)
	t.Damping, st.Damped = finish.damping, st.Damped || finish.damping != model.Unstated
	w.contacts.Reweigh(i, 1)
	w.contacts.Resurface(i, finish.surface)
}

func (w *World) discardBall(h model.Handle) {
	st, i := w.state, h.Slot
	if h.Kind == model.PegKind {
		w.discardLine(i)
		return
	}
	w.contacts.UnpairAll(i)
	w.contacts.Discharge(island.Ball(i))
	w.near.Circles.Remove(i)
	st.Awake.Put(i, false)
	st.SolidCount -= fmath.Bit(h.Solid)
	st.Balls[i] = model.Ball{Version: st.Balls[i].Version + 1}
	st.Traits.Remove(i)
}
