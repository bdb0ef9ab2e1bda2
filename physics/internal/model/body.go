package model

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Drive is a body's state as physics.Body describes it.
type Drive struct {
	Pivot, Velocity geom.Vec
	Angle, Spin     float64
	Swing           float64
	Sway            geom.Vec
	Period, Phase   float64

	Inertia, Damping, Stop float64
}

// Swings reports whether the body is driven to and fro.
func (b *Drive) Swings() bool { return b.Swing != 0 || b.Sway != geom.Vec{} }

// A Body is what a line moves with. A line that names none has one of its own.
type Body struct {
	Drive          // as at the start of the stride
	ID    store.ID // zero if it is one line's own
	Motion
	Steering Steering
	Arm      float64 // how far its lines reach from its pivot

	// For one that is free to turn.
	Moment  float64 // Inertia, or the least that the balls it has met allow
	Balance float64 // what its energy would be without its contacts
	Doze    Doze
	Island  int32
	Hinge   int32 // its number in the solver's job

	FirstLine int32
	Pairs     int32 // the first end in its list of pairs
	IsPeg     bool
	Moves     bool // its outline does; a fixed ball may spin and not move
	Asleep    bool
	Marked    bool
}

// Steering is where a driven body has been told to go.
type Steering struct {
	Pivot       geom.Vec
	Angle, Left float64 // Left is the time to get there in; zero if it is not being steered
}

// IsFree reports whether balls turn the body.
func (b *Body) IsFree() bool { return b.Inertia > 0 }

// IsDriven reports whether the body moves whatever is in its way.
func (b *Body) IsDriven() bool { return b.Moves && !b.IsFree() }

// IsStill reports whether the body will stay as it is.
func (b *Body) IsStill() bool {
	return b.Spin == 0 && b.Velocity == geom.Vec{} && !b.Swings() && (!b.IsFree() || b.Asleep) && b.Steering.Left == 0
}

// OutlineMoves returns what Moves should be.
func (b *Body) OutlineMoves() bool {
	return !b.IsStill() && (!b.IsPeg || b.Arm > 0 || b.Steering.Left > 0)
}

// NewBody returns the slot of a body with no lines.
func (st *State) NewBody(id store.ID) int32 {
	slot := st.Bodies.Add()
	st.Bodies.Items[slot] = Body{ID: id, FirstLine: store.None}
	return slot
}

// DiscardBody frees the slot of a body that has no lines and no island.
func (st *State) DiscardBody(slot int32) {
	st.Restless.Put(slot, false)
	st.Bodies.Clear(slot)
}

// PlaceLines puts a body's segments where its pivot and angle say. They come from the angle each
// time, not from where they last were, so that the body keeps its shape for ever.
func (st *State) PlaceLines(b *Body) {
	turn := geom.Rotation(b.Angle)
	for i := st.FirstSegment(b.FirstLine); i != store.None; i = st.NextSegment(i) {
		s := &st.Segments.Items[i]
		s.Shape = s.Local.Moved(geom.Vec{}, turn, b.Pivot)
	}
}
