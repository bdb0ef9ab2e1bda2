package physics

import (
	"errors"
	"iter"
)

// A Part is anything that a world holds: a [Ball], [Line], [Body], [Link], [Emitter], [Sensor] or
// [Attractor]. Balls and lines also have methods of their own, which need no type switch.
type Part interface {
	// Check reports what is wrong with the part, if anything, apart from the IDs that it names.
	Check() error

	kind() kind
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
	id := w.newID()
	p.put(w, id)
	return id, nil
}

// Set replaces a part with another of its kind.
func (w *World) Set(id ID, p Part) error {
	if h := w.find(id); p != nil && !h.is(p.kind()) {
		return h.wrongKind(p.kind())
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
	switch h := w.find(id); h.kind {
	case ballKind, pegKind:
		return w.describeBall(h), nil
	case lineKind:
		return w.describeLine(&w.lines.items[h.slot]), nil
	case bodyKind:
		return w.bodies.items[h.slot].describe(), nil
	case linkKind:
		return w.links.items[h.slot].describe(), nil
	case emitterKind:
		return w.emitters.items[h.slot].describe(), nil
	case sensorKind:
		return w.sensors.items[h.slot].Sensor, nil
	case attractorKind:
		return w.attractors.items[h.slot], nil
	}
	return nil, ErrStale
}

// Parts yields every part, in the order of creation.
func (w *World) Parts() iter.Seq2[ID, Part] {
	return func(yield func(ID, Part) bool) {
		for _, id := range w.order {
			if p, err := w.Get(id); err == nil && !yield(id, p) {
				return
			}
		}
	}
}

// Remove takes a part out of the world. A ball takes its links with it, and a body its lines.
// What lay on it wakes.
func (w *World) Remove(id ID) error {
	h := w.find(id)
	switch h.kind {
	case noKind:
		return ErrStale
	case ballKind, pegKind:
		w.removeLinksOf(id)
		w.discardBall(h)
	case lineKind:
		w.discardLine(h.slot)
	case bodyKind:
		for b := &w.bodies.items[h.slot]; b.firstLine != none; {
			w.Remove(w.lines.items[b.firstLine].id)
		}
		w.discardBody(h.slot)
	case linkKind:
		w.discardLink(h.slot)
	case emitterKind:
		w.emitters.clear(h.slot)
	case sensorKind:
		w.sensors.clear(h.slot)
		w.sensorsChanged = true
	case attractorKind:
		w.attractors.clear(h.slot)
		w.wakeAll()
	}
	w.bind(id, noKind, 0)
	w.handles.remove(int32(id.index))
	return nil
}
