package stage

import (
	"math"

	"github.com/ballpit/ballpit/web/plot"
)

// AppendLedger appends two tables, as lines with tabs between the cells: where the energy is, and
// how it came to that. Each adds up to the total.
func (st *Stage) AppendLedger(held, flows []byte) (_, _ []byte) {
	st.measure()
	t, l := st.Scene.World.Totals(), st.Scene.World.Ledger()
	typical := (t.Kinetic + math.Abs(t.Potential) + math.Abs(l.Outside)) / 100
	held = st.format(held, "Energy now\t$E\n"+
		"Kinetic, of travel\t#\nKinetic, of spin\t#\nPotential\t#\nIn springs\t#\nTotal\t#\n",
		clean(typical, t.Kinetic-t.Rotational, t.Rotational, t.Potential, t.Elastic, t.Energy())...)
	flows = st.format(flows, "Gains and losses\t$E\n"+
		"At the start\t#\nPointer, edits and emitters\t#\nMoving lines\t#\n"+
		"Impacts\t#\nFriction\t#\nGive of resting contacts\t#\nDrag and damping\t#\n",
		clean(typical, st.firstEnergy, l.Outside-st.firstEnergy, l.Lines,
			-l.Impacts, -l.Friction, -l.Contacts, -l.Drag)...)
	return held, st.format(flows, "Numerical error\t#\nTotal\t#\n", l.Error, plot.Clean(t.Energy(), typical))
}
