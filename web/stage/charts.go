package stage

import (
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/plot"
)

// A Chart is one of those that a scene asks for.
type Chart struct {
	Title string // names the upright axis
	Alt   string

	across string // names the level axis
	name   string // of a plot, from scene.Plots
	draw   func(st *Stage, c *Chart, theme *Theme)
}

func (st *Stage) plots(name string) bool {
	return st.Scene.View.Plots&(1<<slices.Index(scene.Plots, name)) != 0
}

// Charts lists the scene's charts.
func (st *Stage) Charts() (charts []Chart) {
	view := &st.Scene.View
	for _, name := range scene.Plots {
		if !st.plots(name) {
			continue
		}
		c := Chart{Alt: "A plot of " + name + " against time", name: name,
			across: "time (s)", draw: (*Stage).drawPlot}
		for _, q := range append(wholeQuantities[:], ballQuantities[:]...) {
			if q.isIn(name) {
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

func (st *Stage) drawBars(c *Chart, theme *Theme) {
	st.updateParts()
	sensors, top := st.parts.sensors, 0
	for i := range sensors {
		top = max(top, sensors[i].Count)
	}
	// The room above the tallest bar is for its number.
	data := physics.Rect{Max: physics.Vec{X: float64(max(len(sensors), 1)), Y: 1.15 * float64(top)}}
	st.chart.Axes(data, physics.Vec{X: plot.NoTicks, Y: 1}, c.across)
	longest := 0
	for i := range sensors {
		longest = max(longest, len(sensors[i].name))
	}
	for i := range sensors {
		s := &sensors[i]
		color := st.chart.Visible(stated(st.Scene.Look(s.id).Color, theme.Ball))
		st.chart.Bar(float64(i), float64(i+1), float64(s.Count), color)
		st.chart.Caption(i, s.name, longest, s.Count, top)
	}
}
