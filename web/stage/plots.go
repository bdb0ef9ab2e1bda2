package stage

import (
	"math"
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

const plotSteps = 600 // the width of a plot, which moves on by half of that when it is full

func (st *Stage) drawPlot(c *Chart, theme *Theme) {
	st.measure()
	l, now := &st.log, st.Timeline.Now
	start := max(0, (now-1)/(plotSteps/2)-1) * (plotSteps / 2)
	from, to := min(max(start-l.first, 0), l.rows), max(min(start+plotSteps+1-l.first, l.rows), 0)
	data := physics.Rect{Min: physics.Vec{X: timeAt(start)}, Max: physics.Vec{X: timeAt(start + plotSteps)}}

	lines := st.plotLines[:0]
	for i := range l.columns {
		column := &l.columns[i]
		if !column.isIn(c.name) || column.isIdle() {
			continue
		}
		color := st.chart.Distinct(stated(st.Scene.Look(column.part).Color, display.Color{}))
		// Among the energies, one that is always zero would only crowd the legend.
		used, zeroCounts := false, column.name != "spring" && column.name != "potential" || c.name != "energy"
		for _, y := range column.values[from:to] {
			if !math.IsNaN(y) {
				data.Min.Y, data.Max.Y, used = min(data.Min.Y, y), max(data.Max.Y, y), used || zeroCounts || y != 0
			}
		}
		if used {
			lines = append(lines, plotLine{column, color})
		}
	}
	st.plotLines = lines

	// Momentum that sums to zero would otherwise be scaled up until its rounding filled the chart.
	least := physics.Vec{}
	if t := st.Scene.World.Totals(); c.name == "momentum" {
		least.Y = typicalMomentum(&t) / 1000
		data.Max.Y = max(data.Max.Y, least.Y)
	} else if len(lines) > 0 && lines[0].unit == noUnit {
		least.Y = 1
	}
	for _, line := range lines {
		if line.of != "" {
			st.chart.Key(line.of, line.color)
		} else if len(lines) > 1 {
			st.chart.Key(strings.TrimSuffix(strings.TrimPrefix(line.name, "momentum "), " energy"), line.color)
		}
	}
	st.chart.Axes(data, least, c.across)
	for _, line := range lines {
		st.chart.Lift()
		for row, v := from, line.values; row < to; row++ {
			// A point on a straight stretch adds nothing, and most are.
			if row == from || row == to-1 || !(math.Abs(v[row-1]-2*v[row]+v[row+1]) <= 1e-9*math.Abs(v[row])) {
				st.chart.Line(timeAt(l.first+row), v[row], line.color)
			}
		}
	}
	if now < st.Timeline.End {
		st.chart.Cursor(st.Scene.World.Time())
	}
}

type plotLine struct {
	*column
	color display.Color
}
