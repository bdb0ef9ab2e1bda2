package model

import "github.com/ballpit/ballpit/physics/internal/geom"

// Ledger holds the running sums of physics.Ledger.
type Ledger struct {
	Outside, Lines          float64
	Impacts, Friction, Drag float64

	// Absorbed is the work that resting contacts have taken in, less friction. Their dents are springs,
	// and give a little back. What is lost for good is Contacts, the most that it has ever been.
	Absorbed, Contacts float64
}

// A Tab measures the work that contacts do on a ball in an interval. All else that acts on it is
// either steady or an impulse. Without contacts, its kinetic energy less the work of the steady
// forces would stay at Balance, to which each impulse adds.
type Tab struct {
	Field   geom.Vec // the acceleration that the steady forces give it
	Torque  float64  // and theirs
	Balance float64
}

// BalanceOf returns a ball's kinetic energy now, less the work of a steady acceleration.
func (st *State) BalanceOf(i int32, field geom.Vec, now float64) float64 {
	travel, spin := st.KineticOf(i, now)
	return travel + spin - float64(st.Traits.Items[i].Mass*field.Dot(st.Balls[i].At(now)))
}

// OpenTab starts a ball's interval.
func (st *State) OpenTab(i int32, field geom.Vec, now float64) {
	if st.Laws.Ledger {
		b := &st.Balls[i]
		torque := b.SpinAcc * b.Radius * b.Radius / b.InvRim
		st.NotesOf(i).Tab = Tab{field, torque, st.BalanceOf(i, field, now) - float64(torque*b.AngleAt(now))}
	}
}

// CloseTab ends the interval of a ball that has had contacts.
func (st *State) CloseTab(i int32, now float64) {
	if st.Laws.Ledger {
		tab := &st.NotesOf(i).Tab
		st.Ledger.Absorbed += tab.Balance - st.BalanceOf(i, tab.Field, now) + float64(tab.Torque*st.Balls[i].AngleAt(now))
	}
}
