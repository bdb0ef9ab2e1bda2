package model

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/store"
)

// Kind is what sort of part an ID names.
type Kind uint8

// The kinds of part.
const (
	NoKind Kind = iota
	BallKind
	PegKind // a fixed ball, which is kept as a wide line of no length; or a fixed solid, as the lines round it
	LineKind
	BodyKind
	LinkKind
	EmitterKind
	SensorKind
	AttractorKind
	JointKind
)

// A Handle says where the part with an ID is kept.
type Handle struct {
	Generation uint32
	Slot       int32 // among the parts of its kind
	Links      int32 // the first end of a link that is fastened to it, or zero
	Kind       Kind
	Solid      bool // it has a shape in State.Solids: it is a solid, fixed or not, or emits them
}

// NewID returns an ID that names nothing until it is bound.
func (st *State) NewID() store.ID {
	if len(st.Order) > 2*st.Handles.Len() {
		st.Order = slices.DeleteFunc(st.Order, func(id store.ID) bool { return st.Find(id).Kind == NoKind })
	}
	i := st.Handles.Add()
	st.Handles.Items[i].Generation++
	id := store.ID{Slot: uint32(i), Generation: st.Handles.Items[i].Generation}
	st.Order = append(st.Order, id)
	return id
}

// Bind has an ID name the part in a slot.
func (st *State) Bind(id store.ID, kind Kind, slot int32) {
	h := &st.Handles.Items[id.Slot]
	h.Kind, h.Slot = kind, slot
}

// Find returns what id names; the kind is NoKind if that is nothing.
func (st *State) Find(id store.ID) Handle {
	if int(id.Slot) < len(st.Handles.Items) && st.Handles.Items[id.Slot].Generation == id.Generation {
		return st.Handles.Items[id.Slot]
	}
	return Handle{}
}

// BodyNamed returns the body that a handle names, or that of a fixed ball; or nil.
func (st *State) BodyNamed(h Handle) *Body {
	switch h.Kind {
	case BodyKind:
		return &st.Bodies.Items[h.Slot]
	case PegKind:
		return &st.Bodies.Items[st.Lines.Items[h.Slot].Body]
	}
	return nil
}

// Is reports whether h is of a kind. A fixed ball is a ball.
func (h Handle) Is(k Kind) bool { return h.Kind == k || h.Kind == PegKind && k == BallKind }
