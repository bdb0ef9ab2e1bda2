package physics

import (
	"errors"
	"slices"
)

// ID is the handle of a ball or a line. The zero ID names nothing, and the ID of a removed
// shape never names another.
type ID struct{ index, generation uint32 }

// Index is a small number that no other shape in the world has at the same time, for keeping
// your own data about shapes in a slice. A removed shape's index is used again.
func (id ID) Index() int { return int(id.index) }

// ErrStale is the error for an ID whose shape has been removed, or never was.
var ErrStale = errors.New("no shape has this ID: it was removed, or never added")

type kind uint8

const (
	noKind kind = iota
	ballKind
	pegKind // a fixed ball, which is kept as a wide line of no length
	lineKind
)

type handle struct {
	generation uint32
	slot       int32 // among the shapes of its kind
	kind       kind
}

func (w *World) newID() ID {
	if len(w.order) > 2*w.handles.len() {
		w.order = slices.DeleteFunc(w.order, func(id ID) bool { return !w.Has(id) })
	}
	i := w.handles.add()
	w.handles.items[i].generation++
	id := ID{uint32(i), w.handles.items[i].generation}
	w.order = append(w.order, id)
	return id
}

func (w *World) bind(id ID, kind kind, slot int32) {
	w.handles.items[id.index] = handle{id.generation, slot, kind}
}

// find returns what id names; the kind is noKind if that is nothing.
func (w *World) find(id ID) handle {
	if int(id.index) < len(w.handles.items) && w.handles.items[id.index].generation == id.generation {
		return w.handles.items[id.index]
	}
	return handle{}
}

// wrongKind is the error for a handle that is not of the kind wanted.
func (h handle) wrongKind(wanted string) error {
	if h.kind == noKind {
		return ErrStale
	}
	return errors.New("this ID is not that of " + wanted)
}

// Has reports whether id names a shape in the world.
func (w *World) Has(id ID) bool { return w.find(id).kind != noKind }

// Remove takes a shape out of the world. What lay on it wakes.
func (w *World) Remove(id ID) error {
	h := w.find(id)
	if h.kind == noKind {
		return ErrStale
	}
	w.discard(h)
	w.bind(id, noKind, 0)
	w.handles.remove(int32(id.index))
	return nil
}

func (w *World) discard(h handle) {
	if h.kind == ballKind {
		w.discardBall(h.slot)
	} else {
		w.discardLine(h.slot)
	}
}
