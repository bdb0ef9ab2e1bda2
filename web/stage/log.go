package stage

import (
	"math"
	"slices"
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

const mostRows = 6 * 60 * 60 // six minutes; then the oldest minute goes

// A quantity is a column of the log, and may be a line of the chart that scene.Plots names.
type quantity struct {
	name  string
	plots string // the names of the plots that it is in, with a space either side of each
	unit  unit
}

func (q *quantity) isIn(plot string) bool { return strings.Contains(q.plots, " "+plot+" ") }

// These are in the order that measure writes them. The last few are taken only with the ledger on.
var wholeQuantities = [...]quantity{
	{"kinetic", " kinetic energy ", energyUnit}, {"potential", " potential energy ", energyUnit},
	{"spring", " energy ", energyUnit}, {"total energy", " energy ", energyUnit}, {"rotational", "", energyUnit},
	{"momentum x", " momentum ", momentumUnit}, {"momentum y", " momentum ", momentumUnit},
	{"collisions", " collisions ", noUnit}, {"balls", " count ", noUnit}, solidCount,
	{"at the start or added", "", energyUnit}, {"work of lines", "", energyUnit}, {"lost to impacts", "", energyUnit},
	{"lost to friction", "", energyUnit}, {"lost to contacts", "", energyUnit}, {"lost to drag", "", energyUnit},
	{"numerical error", "", energyUnit},
}

const ledgerQuantities = 7

var solidCount = quantity{"solids", " count ", noUnit}

// These are of a ball or a solid.
var ballQuantities = [...]quantity{
	{"x", " x ", lengthUnit}, {"y", " y ", lengthUnit}, {"vx", " vx ", speedUnit}, {"vy", " vy ", speedUnit},
	{"speed", " speed ", speedUnit}, {"angle", " angle ", angleUnit}, {"spin", " spin ", spinUnit},
}

var sensorQuantities = [...]quantity{{"count", "", noUnit}}

// A log holds measurements, one row for each step.
type log struct {
	first, rows int  // first is the step of row 0
	dropped     bool // there have been rows before that
	columns     []column
	subjects    []subject // in the order of their columns, which follow those of the whole
	revision    int       // of the scene when they were chosen
	row         []float64 // scratch space
}

type column struct {
	quantity
	part   physics.ID
	of     string // that part's name
	values []float64
	ofBall bool
}

// isIdle reports whether a column has nothing to say of its scene: it counts solids where there are none.
func (c *column) isIdle() bool {
	return c.quantity == solidCount && !slices.ContainsFunc(c.values, func(count float64) bool { return count > 0 })
}

// forgetFrom drops a future that is not going to be, with the parts that only it had.
func (l *log) forgetFrom(step int) {
	l.rows = max(0, min(l.rows, step-l.first))
	for last := len(l.subjects) - 1; last >= 0 && l.subjects[last].since >= step; last-- {
		l.columns, l.subjects, l.revision = l.columns[:l.subjects[last].column], l.subjects[:last], 0
	}
}

// AppendLogNote says so if the log has dropped rows.
func (st *Stage) AppendLogNote(text []byte) []byte {
	if !st.log.dropped {
		return text
	}
	return st.format(text, "Measurements before # s have been dropped: at most six minutes are kept.", timeAt(st.log.first))
}

// measure writes the present into the log, if the scene has a use for one and it is not there yet.
func (st *Stage) measure() {
	l, view, world, now := &st.log, &st.Scene.View, st.Scene.World, st.Timeline.Now
	if st.Timeline.Astray {
		return
	}
	if now == 0 {
		st.firstEnergy = world.Totals().Energy()
	}
	if view.Plots == 0 && !view.Show.Has(scene.ShowSave) || l.rows > 0 && now < l.first+l.rows {
		return
	}
	if now != l.first+l.rows {
		l.first, l.rows = now, 0
	}
	l.dropped = l.dropped && l.first > 0
	st.chooseSubjects()

	t, ledger, stats := world.Totals(), world.Ledger(), world.Stats()
	l.row = append(l.row[:0], t.Kinetic, t.Potential, t.Elastic, t.Energy(), t.Rotational,
		t.Momentum.X, t.Momentum.Y, float64(t.Collisions), float64(stats.Balls), float64(stats.Solids),
		ledger.Outside, ledger.Lines, ledger.Impacts, ledger.Friction, ledger.Contacts, ledger.Drag, ledger.Error)
	for i := range l.subjects {
		l.row = st.appendSubject(l.row, &l.subjects[i])
	}
	l.addRow()
}

func (l *log) addRow() {
	dropped := 0
	if l.rows == mostRows {
		dropped, l.dropped = mostRows/6, true
	}
	for i := range l.columns {
		c := &l.columns[i]
		for len(c.values) < l.rows { // its part came later
			c.values = append(c.values, math.NaN())
		}
		c.values = c.values[:l.rows]
		if dropped > 0 {
			c.values = c.values[:copy(c.values, c.values[dropped:])]
		}
		c.values = append(c.values, l.row[i])
	}
	l.first, l.rows = l.first+dropped, l.rows-dropped+1
}
