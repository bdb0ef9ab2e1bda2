package physics

// Ledger returns the account of energy. It is all zeros unless [Config.Ledger] is set.
func (w *World) Ledger() Ledger {
	if !w.state.Laws.Ledger {
		return Ledger{}
	}
	l, energy := w.state.Ledger, w.Totals().Energy()
	l.Outside += energy - w.accounted
	l.Error = energy - (l.Outside + l.Lines - l.Impacts - l.Friction - l.Contacts - l.Drag)
	return l
}

// openStep books whatever the program has done to the world since the last step.
func (w *World) openStep() {
	if w.state.Laws.Ledger {
		w.state.Ledger = w.Ledger()
	}
}

func (w *World) closeStep() {
	if w.state.Laws.Ledger {
		w.accounted = w.Totals().Energy()
	}
}
