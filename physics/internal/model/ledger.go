package model

import "github.com/ballpit/ballpit/physics/internal/geom"

// Ledger accounts for a world's energy since [Config.Ledger] was set:
//
//	Totals.Energy() = Outside + Lines - Impacts - Friction - Contacts - Drag + Error
type Ledger struct {
	Outside float64 // brought by your program: balls added and removed, edits, forces and impulses
	Lines   float64 // the work of driven lines and belts

	Impacts  float64 // lost to restitution below 1, and to links snapping taut
	Friction float64 // lost to sliding and to rolling resistance
	Contacts float64 // lost in the give of things that lie on each other
	Drag     float64 // lost to the air and to damping

	Error float64 // what none of those accounts for
}

// A tab is a ball's account for one stride. If only forces from afar act on the ball, its kinetic
// energy less their work stays at balance. What else it gains or loses is the work of contacts.
type tab struct {
	field   geom.Vec // the acceleration that those forces give it
	Balance float64
	Rested  bool // on something, earlier in the stride
}

func (st *State) BalanceOf(i int32) float64 {
	travel, spin := st.KineticOf(i)
	return travel + spin - float64(st.Traits.Items[i].Mass*st.NotesOf(i).field.Dot(st.Balls[i].Pos))
}

func (st *State) OpenTab(i int32) {
	if st.Laws.Ledger {
		t := st.NotesOf(i)
		t.field, t.Rested = st.Balls[i].Acc, st.Balls[i].Contacts > 0
		t.Balance = st.BalanceOf(i)
	}
}
