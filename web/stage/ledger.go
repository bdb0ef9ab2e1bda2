package stage

import (
	"math"

	"github.com/ballpit/ballpit/web/plot"
)

// AppendLedger appends two tables, as lines with tabs between the cells: where the energy is, and
// how it came to that. Each adds up to the total.
func (st *Stage) AppendLedger(held, flows []byte) (_, _ []byte) {
	t, l := st.Scene.World.Totals(), st.Scene.World.Ledger()
	typical := (t.Kinetic + math.Abs(t.Potential) + math.Abs(l.Outside)) / 100
	row := func(table []byte, name string, energy float64) []byte {
		table = append(append(table, name...), '\t')
		return append(plot.AppendNumber(table, plot.Clean(energy, typical), figures), '\n')
	}
	held = append(append(append(held, "Energy now\t"...), st.units[energyUnit]...), '\n')
	held = row(held, "Kinetic, of travel", t.Kinetic-t.Rotational)
	held = row(held, "Kinetic, of spin", t.Rotational)
	held = row(held, "Potential", t.Potential)
	held = row(held, "In springs", t.Elastic)
	held = row(held, "Total", t.Energy())

	flows = append(append(append(flows, "Gains and losses\t"...), st.units[energyUnit]...), '\n')
	flows = row(flows, "At the start", st.firstEnergy)
	flows = row(flows, "Pointer, edits and emitters", l.Outside-st.firstEnergy)
	flows = row(flows, "Moving lines", l.Lines)
	flows = row(flows, "Impacts", -l.Impacts)
	flows = row(flows, "Friction", -l.Friction)
	flows = row(flows, "Give of resting contacts", -l.Contacts)
	flows = row(flows, "Drag and damping", -l.Drag)
	flows = append(plot.AppendNumber(append(flows, "Numerical error\t"...), l.Error, 2), '\n')
	return held, row(flows, "Total", t.Energy())
}
