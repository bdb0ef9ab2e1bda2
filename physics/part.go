package physics

import (
	"errors"
	"iter"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A Part is anything that a world holds: a [Ball], [Solid], [Line], [Body], [Link], [Joint], [Emitter], [Sensor] or
// [Attractor]. Balls and lines also have methods of their own, which need no type switch.
type Part interface {
	// Check reports what is wrong with the part, if anything, apart from the IDs that it names.
	Check() error

	kind() model.Kind
	// fit reports what is wrong with it in a world. The ID is its own, or zero if it is new.
	fit(w *World, id ID) error
	// put stores it under an ID that is new, or one of its kind.
	put(w *World, id ID)
}

// Add adds a part.
func (w *World) Add(p Part) (ID, error) {
	if err := w.accepts(p, ID{}); err != nil {
		return ID{}, err
	}
	id := w.state.NewID()
	p.put(w, id)
	return id, nil
}

// Set replaces a part with another of its kind.
func (w *World) Set(id ID, p Part) error {
	if h := w.state.Find(id); p != nil && !h.Is(p.kind()) {
		return w.wrongKind(h, p.kind())
	}
	if err := w.accepts(p, id); err != nil {
		return err
	}
	p.put(w, id)
	return nil
}

func (w *World) accepts(p Part, id ID) error {
	if p == nil {
		return errors.New("the part is nil")
	}
	if err := p.Check(); err != nil {
		return err
	}
	return p.fit(w, id)
}

// Get returns a part as it is now.
func (w *World) Get(id ID) (Part, error) {
	switch h := w.state.Find(id); h.Kind {
	case model.BallKind, model.PegKind:
		if w.isSolid(h) {
			return w.describeSolid(id), nil
		}
		return w.describeBall(h), nil
	case model.LineKind:
		return w.describeLine(&w.state.Lines.Items[h.Slot]), nil
	case model.BodyKind:
		return Body(w.state.Bodies.Items[h.Slot].Drive), nil
	case model.LinkKind:
		return w.describeLink(&w.dynamics.Links.Items[h.Slot]), nil
	case model.JointKind:
		return w.describeJoint(h.Slot), nil
	case model.EmitterKind:
		return w.describeEmitter(&w.emitters.Items[h.Slot]), nil
	case model.SensorKind:
		return w.sensors.Items[h.Slot].Sensor, nil
	case model.AttractorKind:
		return Attractor(w.state.Attractors.Items[h.Slot]), nil
	}
	return nil, ErrStale
}

// Parts yields every part, in the order of creation.
func (w *World) Parts() iter.Seq2[ID, Part] {
	return func(yield func(ID, Part) bool) {
		for _, id := range w.state.Order {
			if p, err := w.Get(id); err == nil && !yield(id, p) {
				return
			}
		}
	}
}

// Remove takes a part out of the world. A ball or a solid takes its links and joints with it, and a body its lines too.
// What lay on it wakes.
func (w *World) Remove(id ID) error {
	h := w.state.Find(id)
	switch h.Kind {
	case model.NoKind:
		return ErrStale
	case model.BallKind, model.PegKind:
		w.removeLinksOf(id)
		w.discardBall(h)
	case model.LineKind:
		w.discardLine(h.Slot)
	case model.BodyKind:
		w.removeLinksOf(id)
		for b := &w.state.Bodies.Items[h.Slot]; b.FirstLine != store.None; {
			w.Remove(w.state.Lines.Items[b.FirstLine].ID)
		}
		w.contacts.Unhinge(h.Slot)
		w.state.DiscardBody(h.Slot)
	case model.LinkKind:
		w.discardLink(h.Slot)
	case model.JointKind:
		w.dynamics.Links.DiscardRows(h.Slot)
	case model.EmitterKind:
		w.emitters.Clear(h.Slot)
	case model.SensorKind:
		w.sensors.Clear(h.Slot)
		w.sensorsChanged = true
	case model.AttractorKind:
		w.state.Attractors.Clear(h.Slot)
		w.contacts.WakeAll()
	}
	w.state.SetShape(id, nil)
	w.state.Bind(id, model.NoKind, 0)
	w.state.Handles.Remove(int32(id.Slot))
	return nil
}
