//go:build js && wasm

package figure

import (
	_ "embed"
	"math"
	"slices"
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
	"github.com/ballpit/ballpit/web/paint"
	"github.com/ballpit/ballpit/web/stage"
)

//go:embed panels.css
var panelsCSS string

const panelWords = scene.ShowHistogram | scene.ShowBars | scene.ShowLedger | scene.ShowTimeline |
	scene.ShowImpulse | scene.ShowSave

// panels are the sliders, tools, tables and charts under a figure's controls.
type panels struct {
	root   dom.Element
	scope  dom.Scope
	plan   plan
	swatch swatch

	declared []scene.Slider
	dials    []stage.Dial
	sliders  []slider
	timeline slider
	span     [2]int // the steps at the timeline's ends

	next                    dom.Element
	hunting                 bool
	working, note           writing
	velocities, held, flows table
	charts                  []chart
	left, right             []byte // scratch space
}

// A plan is what the panels were built for, beside the sliders.
type plan struct {
	show  scene.Show
	plots uint32
	unit  string
}

type chart struct {
	stage.Chart
	surface *paint.Surface
	camera  display.Camera
}

// buildPanels keeps the panels if they are still the right ones, as the reader may be holding one.
func (v *view) buildPanels() {
	s := v.stage.Scene
	wanted, declared := plan{s.View.Show & panelWords, s.View.Plots, s.View.Unit}, s.AppendSliders(nil)
	if v.panels != nil && v.panels.plan == wanted && slices.Equal(v.panels.declared, declared) {
		return
	}
	v.removePanels()
	if wanted.show == 0 && wanted.plots == 0 && declared == nil {
		return
	}
	v.hooks.Call("style", css, panelsCSS)
	p := &panels{root: v.shadow().Add("span", "part", "panels"), plan: wanted, declared: declared, span: [2]int{-1, -1}}
	v.panels, p.scope.Guard = p, v.scope.Guard
	p.swatch = v.addSwatch(p.root, &p.scope)

	if wanted.show.Has(scene.ShowTimeline) {
		v.addTimeline()
	}
	for _, d := range declared {
		v.addSlider(d)
	}
	if wanted.show.Has(scene.ShowImpulse | scene.ShowSave) {
		v.addTools()
	}
	p.note.Element = p.root.Add("span", "part", "note")
	p.working.Element = p.root.Add("span", "part", "working", "role", "status")
	p.velocities.Element = p.root.Add("table", "part", "velocities")
	for _, c := range v.stage.Charts() {
		surface := paint.NewSurface(p.root.Add("span", "part", "chart", "role", "img", "aria-label", c.Alt))
		p.charts = append(p.charts, chart{Chart: c, surface: surface})
		p.scope.Observe("ResizeObserver", surface.Canvas, func(dom.Event) { v.measure() })
		p.scope.On(surface.Canvas, "contextrestored", func(dom.Event) { v.dirty = true })
	}
	p.held.Element, p.flows.Element = p.root.Add("table", "part", "ledger"), p.root.Add("table", "part", "ledger")
	v.showPanels()
}

func (v *view) removePanels() {
	if p := v.panels; p != nil {
		p.scope.Close()
		p.root.Remove()
		v.hooks.Call("style", css)
		v.panels = nil
	}
}

func (v *view) addTools() {
	p := v.panels
	row := p.root.Add("span", "part", "tools")
	add := func(part, label string, action func(dom.Event)) dom.Element {
		button := row.Add("button", "part", "button "+part)
		button.SetText(label)
		p.scope.On(button, "click", action)
		return button
	}
	if p.plan.show.Has(scene.ShowImpulse) {
		p.next = add("next", "Next collision", func(dom.Event) { v.nextCollision() })
	}
	if p.plan.show.Has(scene.ShowSave) {
		add("csv", "Save CSV", func(dom.Event) { v.saveCSV(false) })
		add("csv-commas", "CSV with decimal commas", func(dom.Event) { v.saveCSV(true) })
		add("png", "Save PNG", func(dom.Event) { v.savePNG() })
	}
}

func (v *view) measureCharts(ratio float64) {
	for i := range v.panels.charts {
		c := &v.panels.charts[i]
		size := physics.Vec{X: pixels(c.surface.Canvas.Style("width")), Y: pixels(c.surface.Canvas.Style("height"))}
		ratio := min(ratio, longestSide/max(size.X, size.Y, 1))
		canvas := physics.Vec{X: math.Round(size.X * ratio), Y: math.Round(size.Y * ratio)}
		if camera := display.Fit(size, false, canvas, ratio); canvas.X > 0 && camera != c.camera {
			c.camera, v.dirty = camera, true
		}
	}
}

// showPanels brings the panels up to date.
func (v *view) showPanels() {
	p, st := v.panels, v.stage
	if p == nil {
		return
	}
	if t := st.Timeline; p.plan.show.Has(scene.ShowTimeline) {
		if span := [2]int{t.Start(), t.End}; span != p.span {
			p.span = span
			p.timeline.input.Set("min", span[0])
			p.timeline.input.Set("max", span[1])
		}
		p.left = append(strconv.AppendFloat(p.left[:0], st.Scene.World.Time(), 'f', 3, 64), " s"...)
		p.timeline.show(float64(t.Now), p.left)
	}
	for i, d := range p.declared {
		if _, exists := st.Scene.ID(d.Of); !exists && d.Of != "world" {
			v.buildPanels() // without this slider
			return
		}
		var notch float64
		notch, p.left = st.Read(i, &p.dials[i], p.left[:0])
		p.sliders[i].show(notch, p.left)
	}
	if p.plan.show.Has(scene.ShowImpulse) && p.hunting != st.Hunting {
		p.hunting = st.Hunting
		p.next.Toggle("data-hunting", p.hunting)
	}
	p.left, p.right = st.AppendWorking(p.left[:0], p.right[:0])
	p.velocities.fill(p.left)
	p.working.write(p.right)
	if p.plan.show.Has(scene.ShowLedger) {
		p.left, p.right = st.AppendLedger(p.left[:0], p.right[:0])
		p.held.fill(p.left)
		p.flows.fill(p.right)
	}
	for i := range p.charts {
		if c, list := &p.charts[i], &v.page.list; c.camera.Scale > 0 {
			list.Camera = c.camera
			st.DrawChart(&c.Chart, list, &v.pageTheme)
			v.page.painter.PaintPlain(c.surface, list)
		}
	}
	p.left = st.AppendLogNote(p.left[:0])
	p.note.write(p.left)
}
