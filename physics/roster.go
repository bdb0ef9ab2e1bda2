package physics

import (
	"cmp"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Grow makes room for n more balls, so that adding them one by one copies nothing.
func (w *World) Grow(n int) {
	n = max(n, 0)
	parts := n + n/64 // a few lines come with them
	w.state.Handles.Items, w.state.Order = slices.Grow(w.state.Handles.Items, parts), slices.Grow(w.state.Order, parts)
	w.near.Circles.Grow(n)
	n += len(w.state.Balls)
	store.Reserve(&w.state.Balls, n)
	store.Reserve(&w.state.Nodes, n)
	store.Reserve(&w.state.Traits.Items, n)
	store.Reserve(&w.contacts.Solver.Bodies, n)
	for _, list := range [...]*[]int32{&w.state.Changed, &w.state.Awake.List, &w.state.Awake.Place, &w.contacts.Supported.Place} {
		store.Reserve(list, n)
	}
}

// putBall stores a checked ball under an ID that is new, or a ball's.
func (w *World) putBall(id ID, from *Ball, surface model.Surface) {
	h := w.state.Find(id)
	if h.Links > 0 {
		w.dynamics.LinksJolted, w.dynamics.LinksChanged = true, w.dynamics.LinksChanged || from.Fixed || h.Kind == model.PegKind
	}
	if h.Kind != model.NoKind && from.Fixed != (h.Kind == model.PegKind) {
		w.discardBall(h)
		w.state.Bind(id, model.NoKind, 0)
		h.Kind = model.NoKind
	}
	mass, inertia := cmp.Or(from.Mass, 1), cmp.Or(from.Inertia, 0.5)
	if from.Fixed {
		l := w.putLine(id, model.PegKind, &Line{Points: []Vec{from.Pos, from.Pos}, Width: 2 * from.Radius, Spin: from.Spin,
			Restitution: from.Restitution, Friction: from.Friction, Group: from.Group, Ignore: from.Ignore})
		w.state.Bodies.Items[l.Body].Angle, l.Mass, l.Inertia = from.Angle, mass, inertia
		return
	}

	if h.Kind == model.NoKind {
		h.Slot = w.state.NewBall()
		w.state.Nodes[h.Slot], w.state.Traits.Items[h.Slot] = model.Node{ID: id, Changed: w.state.Nodes[h.Slot].Changed}, model.Traits{}
		w.state.Bind(id, model.BallKind, h.Slot)
		w.state.Awake.Put(h.Slot, true)
	}
	i := h.Slot
	b, t := &w.state.Balls[i], &w.state.Traits.Items[i]
	w.contacts.Wake(i)
	if b.Pos != from.Pos || b.Radius != from.Radius {
		w.contacts.WakeAround(i)
		w.near.Circles.Put(i, from.Pos.X, from.Pos.Y, from.Radius)
		w.state.LookAgain(i)
		if w.sensors.Len() > 0 {
			*w.state.NotesOf(i) = model.Notes{Seen: from.Pos}
		}
	}
	oldRadius, oldMass := b.Radius, t.Mass
	b.Path = geom.Path{Pos: from.Pos, Vel: from.Velocity, Acc: w.state.Laws.Gravity}
	b.Angle, b.Spin, b.Radius = from.Angle, from.Spin, from.Radius
	b.InvMass, b.InvRim = 1/mass, 1/(mass*inertia)
	t.Mass, t.Inertia = mass, inertia
	w.state.Tally(from.Radius-oldRadius, mass-oldMass)
	w.resurface(i, surface)
}

// resurface gives a ball a surface, and brings its pairs up to date.
func (w *World) resurface(i int32, s model.Surface) {
	t := &w.state.Traits.Items[i]
	if t.Group != s.Group || t.Ignore != s.Ignore {
		w.unpairAll(i)
		w.state.LookAgain(i)
	}
	t.Surface = s
	w.contacts.RefileAll(i)
}

func (w *World) unpairAll(i int32) {
	w.contacts.WakeAround(i)
	for w.contacts.FirstEnd(i) != contact.NoEnd {
		w.contacts.Unpair(w.contacts.FirstEnd(i) >> 1)
	}
}

func (w *World) discardBall(h model.Handle) {
	i := h.Slot
	if h.Kind == model.PegKind {
		w.discardLine(i)
		return
	}
	w.unpairAll(i)
	w.near.Circles.Remove(i)
	w.state.Awake.Put(i, false)
	radius := w.state.Balls[i].Radius
	w.state.Balls[i] = model.Ball{Version: w.state.Balls[i].Version + 1}
	w.state.Traits.Remove(i)
	w.state.Tally(-radius, -w.state.Traits.Items[i].Mass)
}
