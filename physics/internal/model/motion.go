package model

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Motion is a body's path during a stride: t into it, the pivot has moved by velocity t, and the
// body has turned by lag + spin t.
type Motion struct {
	Sliding      geom.Vec
	Lag, Turning float64
	Late         float64 // spin that a free body has gained by the end of the stride
}

// Turn gives a free body an angular impulse.
func (st *State) Turn(b *Body, impulse, now float64) {
	free := b.Turning + impulse/b.Moment
	spin := b.WithinStops(free, now, st.H)
	st.Ledger.Impacts += b.SpinEnergy(free) - b.SpinEnergy(spin)
	st.Ledger.Contacts -= float64(b.Moment * b.Late * (spin - b.Turning))
	b.Lag, b.Turning = b.Lag-float64((spin-b.Turning)*now), spin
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
