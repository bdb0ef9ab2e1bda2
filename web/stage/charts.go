package stage

import (
	"math"
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/plot"
)

const (
	plotSteps = 600 // the width of a plot, which moves on by half of that when it is full
	bins      = 20
)

// A Chart is one of those that a scene asks for.
type Chart struct {
	Title string // names the upright axis
	Alt   string

	across string // names the level axis
	word   string // of a plot, as in quantity.plots
	draw   func(st *Stage, c *Chart, theme *Theme)
}

// Charts lists the scene's charts.
func (st *Stage) Charts() (charts []Chart) {
	view := &st.Scene.View
	for i, name := range scene.Plots {
		if view.Plots&(1<<i) == 0 {
			continue
		}
		c := Chart{Alt: "A plot of " + name + " against time", across: "time (s)", word: " " + name + " ", draw: (*Stage).drawPlot}
		for _, q := range append(wholeQuantities[:], ballQuantities[:]...) {
			if strings.Contains(q.plots, c.word) {
				c.Title = st.withUnit(name, q.unit)
			}
		}
		charts = append(charts, c)
	}
	if view.Show.Has(scene.ShowHistogram) {
		charts = append(charts, Chart{Title: "balls", Alt: "A histogram of speeds, with Maxwell's curve",
			across: st.withUnit("speed", speedUnit), draw: (*Stage).drawHistogram})
	}
	if view.Show.Has(scene.ShowBars) {
		charts = append(charts, Chart{Title: "balls counted", Alt: "A bar chart of the sensors' counts",
			across: "sensor", draw: (*Stage).drawBars})
	}
	return charts
}

// DrawChart fills a list, whose camera is in CSS pixels, with a chart.
func (st *Stage) DrawChart(c *Chart, list *display.List, theme *Theme) {
	st.chart.Begin(list, theme.Text, c.Title)
	c.draw(st, c, theme)
}

func (st *Stage) drawPlot(c *Chart, theme *Theme) {
	st.measure()
	l, now := &st.log, st.Timeline.Now
	start := max(0, (now-1)/(plotSteps/2)-1) * (plotSteps / 2)
	from, to := min(max(start-l.first, 0), l.rows), max(min(start+plotSteps+1-l.first, l.rows), 0)
	data := physics.Rect{Min: physics.Vec{X: float64(start) / 60}, Max: physics.Vec{X: float64(start+plotSteps) / 60}}

	lines := st.lines[:0]
	for i := range l.columns {
		column := &l.columns[i]
		if !strings.Contains(column.plots, c.word) {
			continue
		}
		used := column.name != "spring" && column.name != "potential" || c.word != " energy "
		for _, y := range column.values[from:to] {
			if !math.IsNaN(y) {
				data.Min.Y, data.Max.Y, used = min(data.Min.Y, y), max(data.Max.Y, y), used || y != 0
			}
		}
		if used {
			lines = append(lines, line{column, stated(st.Scene.Look(column.ball).Color, plot.Palette[len(lines)%len(plot.Palette)])})
		}
	}
	st.lines = lines

	// Momentum that sums to zero would otherwise be scaled up until its rounding filled the chart.
	least := physics.Vec{}
	if t := st.Scene.World.Totals(); c.word == " momentum " {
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
				st.chart.Line(float64(l.first+row)/60, v[row], line.color)
			}
		}
	}
	if now < st.Timeline.End {
		st.chart.Cursor(st.Scene.World.Time())
	}
}

type line struct {
	*column
	color display.Color
}

// drawHistogram draws the speeds, and Maxwell's law for a gas in a plane: of the balls of mass m,
// the share with a speed near v is (m v / kT) exp(-m v² / 2kT) dv, where kT is the mean energy of travel.
func (st *Stage) drawHistogram(c *Chart, theme *Theme) {
	st.capture()
	speeds, masses := st.speedList[:0], st.massList[:0]
	var squares, energy float64
	for i := range st.now.balls {
		if ball, _ := st.Scene.World.Ball(st.now.balls[i].ID); !ball.Fixed {
			square := ball.Velocity.Dot(ball.Velocity)
			speeds, masses = append(speeds, math.Sqrt(square)), append(masses, ball.Mass)
			squares, energy = squares+square, energy+ball.Mass*square/2
		}
	}
	st.speedList, st.massList = speeds, masses
	count, width := float64(len(speeds)), 1.0
	if energy > 0 {
		// Rounded, so that the bins hold still while the speeds change a little.
		width = plot.Round(math.Sqrt(squares/count)) / 10
		if 2.4*math.Sqrt(squares/count) > bins*width {
			width *= 1.5
		}
	}
	var heights [bins]float64
	var curve [2*bins + 1]float64
	top := 0.0
	for _, speed := range speeds {
		heights[int(min(speed/width, bins-1))]++
	}
	stride := len(masses)/200 + 1 // a sample of the masses is enough
	for i := stride / 2; i < len(masses) && energy > 0; i += stride {
		k := masses[i] * count / energy
		for j := range curve {
			v := float64(j) * width / 2
			curve[j] += float64(stride) * width * k * v * math.Exp(-k*v*v/2)
			top = max(top, 1.3*curve[j])
		}
	}
	for _, height := range heights {
		top = max(top, height)
	}
	st.chart.Key("Maxwell", plot.Palette[1])
	st.chart.Axes(physics.Rect{Max: physics.Vec{X: bins * width, Y: top}}, physics.Vec{Y: 1}, c.across)
	for i, height := range heights {
		st.chart.Bar(float64(i)*width, float64(i+1)*width, height, theme.Ball)
	}
	st.chart.Lift()
	for j, height := range curve {
		st.chart.Line(float64(j)*width/2, height, plot.Palette[1])
	}
}

func (st *Stage) drawBars(c *Chart, theme *Theme) {
	st.updateParts()
	sensors, top := st.parts.sensors, 0
	for i := range sensors {
		top = max(top, sensors[i].Count)
	}
	data := physics.Rect{Min: physics.Vec{X: 0.5}, Max: physics.Vec{X: float64(max(len(sensors), 1)) + 0.5, Y: float64(top)}}
	st.chart.Axes(data, physics.Vec{X: 1, Y: 1}, c.across)
	for i := range sensors {
		color := stated(st.Scene.Look(sensors[i].id).Color, theme.Ball)
		st.chart.Bar(float64(i)+0.5, float64(i)+1.5, float64(sensors[i].Count), color)
	}
}
