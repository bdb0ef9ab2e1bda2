package physics

// Ledger accounts for a world's energy since [Config.Ledger] was set:
//
//	Totals.Energy() = Outside + Lines - Impacts - Friction - Contacts - Drag + Error
//
// Each loss is the work of the force that causes it, and never falls.
type Ledger struct {
	Outside float64 // brought by your program: balls added and removed, edits, forces and impulses
	Lines   float64 // the work of driven lines and belts

	Impacts  float64 // lost to restitution below 1, to ropes snapping taut, and with links that break
	Friction float64 // lost to sliding and to rolling resistance
	Contacts float64 // lost in the give of things that lie on each other
	Drag     float64 // lost to the air and to damping

	Error float64 // what none of those accounts for
}

// Ledger returns the account of energy. It is all zeros unless [Config.Ledger] is set.
func (w *World) Ledger() Ledger {
	if !w.state.Laws.Ledger {
		return Ledger{}
	}
	sums, energy := &w.state.Ledger, w.Totals().Energy()
	l := Ledger{Outside: sums.Outside + energy - w.accounted, Lines: sums.Lines,
		Impacts: sums.Impacts, Friction: sums.Friction, Contacts: sums.Contacts, Drag: sums.Drag}
	l.Error = energy - (l.Outside + l.Lines - l.Impacts - l.Friction - l.Contacts - l.Drag)
	return l
}

// openBooks books whatever the program has done to the world since the last step.
func (w *World) openBooks() {
	if w.state.Laws.Ledger {
		w.state.Ledger.Outside += w.Totals().Energy() - w.accounted
	}
}

func (w *World) closeBooks() {
	if w.state.Laws.Ledger {
		w.accounted = w.Totals().Energy()
	}
}
