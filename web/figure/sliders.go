//go:build js && wasm

package figure

import (
	"strconv"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/clock"
	"github.com/ballpit/ballpit/web/dom"
)

// A slider's input counts steps or notches. The reader sees, and hears, the number beside it.
type slider struct {
	input  dom.Element
	number writing
}

func (v *view) addTimeline() {
	p := v.panels
	row := p.root.Add("span", "part", "timeline")
	back := row.Add("button", "part", "button back")
	name(back, "Step back")
	p.scope.On(back, "click", func(dom.Event) { v.stepBack() })
	p.timeline = newSlider(row, row.Add("input", "type", "range", "aria-label", "Time"))
	p.scope.On(p.timeline.input, "pointerdown", func(dom.Event) { v.pause() })
	p.scope.On(p.timeline.input, "input", func(dom.Event) {
		step := p.timeline.input.Get("valueAsNumber").Float()
		v.pause()
		v.check(v.stage.Seek(step * clock.Step))
	})
}

func (v *view) addSlider(declared scene.Slider) {
	p, dial := v.panels, v.stage.Dial(declared)
	row := p.root.Add("span", "part", "slider")
	label := row.Add("label")
	label.Add("span").SetText(dial.Name)
	s := newSlider(row, label.Add("input", "type", "range", "max", decimal(dial.Last)))
	p.dials, p.sliders = append(p.dials, dial), append(p.sliders, s)
	i := len(p.sliders) - 1
	p.scope.On(s.input, "input", func(dom.Event) {
		v.stage.Slide(declared, dial.Value(s.input.Get("valueAsNumber").Float()))
		p.sliders[i].number.text = "" // so that it goes back if the value was refused
		v.showPanels()
	})
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func newSlider(row, input dom.Element) slider {
	return slider{input, writing{Element: row.Add("span", "aria-hidden", "true")}}
}

// show moves the slider only if its text has changed, so as not to fight the reader for it.
func (s *slider) show(value float64, text []byte) {
	changed := s.number.write(text)
	if changed {
		s.input.Set("value", value)
		s.input.SetAttribute("aria-valuetext", s.number.text)
	}
}
