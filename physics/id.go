package physics

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// ID is the handle of a [Part] in a world. The zero ID names nothing, and the ID of a removed
// part never names another.
//
// Its method Index returns a small int that no other part in the world has at the same time, for
// keeping your own data about parts in a slice. A removed part's index is used again.
type ID = store.ID

// ErrStale is the error for an ID whose part has been removed, or never was.
var ErrStale = errors.New("nothing has this ID: it was removed, or never added")

var kindNames = [...]string{
	"", "a ball", "a ball", "a line", "a body", "a link", "an emitter", "a sensor", "an attractor", "a joint",
}

// wrongKind is the error for a handle that is not of the kind wanted.
func (w *World) wrongKind(h model.Handle, wanted model.Kind) error {
	if h.Kind == model.NoKind {
		return ErrStale
	}
	name := kindNames[h.Kind]
	if w.isSolid(h) {
		name = "a solid"
	}
	return errors.New("this ID is that of " + name + ", not of " + kindNames[wanted])
}

// Has reports whether id names a part of the world.
func (w *World) Has(id ID) bool { return w.state.Find(id).Kind != model.NoKind }

// place returns where a part is kept, after making room for it if its ID is new.
func place[T any](w *World, id ID, kind model.Kind, in *store.Pool[T]) *T {
	if !w.Has(id) {
		w.state.Bind(id, kind, in.Add())
	}
	return &in.Items[w.state.Find(id).Slot]
}
