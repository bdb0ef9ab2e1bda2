package stage

import (
	"strings"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/plot"
)

// A setting is what the scene gave a slider's key, and where the reader has put it since.
type setting struct {
	slider     scene.Slider
	own, value float64
	moved      bool
}

// listSettings notes the scene's own values, before anything has changed them.
func (st *Stage) listSettings() {
	for _, slider := range st.Scene.AppendSliders(nil) {
		st.setting(slider)
	}
}

func (st *Stage) setting(slider scene.Slider) *setting {
	for i := range st.settings {
		if st.settings[i].slider == slider {
			return &st.settings[i]
		}
	}
	st.settings = append(st.settings, setting{slider: slider, own: st.Scene.SliderValue(slider)})
	return &st.settings[len(st.settings)-1]
}

// A Dial is a slider as the reader has it.
type Dial struct {
	scene.Slider
	Notches
	Name string
	unit string // with a space before it, if it takes one
}

// Dial describes one of the scene's sliders.
func (st *Stage) Dial(slider scene.Slider) Dial {
	d := Dial{slider, newNotches(slider, st.setting(slider).own), slider.Label, st.unitOf(slider)}
	if d.Name == "" {
		d.Name = strings.ReplaceAll(slider.Key, ".", " ")
		if id, isPart := st.Scene.ID(slider.Of); isPart {
			d.Name += " of " + st.NameOf(id)
		}
	}
	return d
}

// Read returns the notch at which the scene's ith slider stands, and appends its value and unit.
func (st *Stage) Read(i int, d *Dial, text []byte) (notch float64, _ []byte) {
	value := st.Scene.SliderValue(d.Slider)
	if m := st.moment; m != nil && i < len(m.sliders) {
		value = m.sliders[i]
	}
	value = plot.Clean(value, min(d.Max-d.Min, d.step))
	return d.Nearest(value), append(plot.AppendNumber(text, value, figures), d.unit...)
}

// Slide sets a slider's key, as an edit on the timeline.
func (st *Stage) Slide(slider scene.Slider, value float64) {
	s, set, missed := st.Scene, st.setting(slider), st.missed
	err := s.Slide(slider, value)
	if err != nil {
		return // the slider will go back to the value that the key still has
	}
	set.value, set.moved = value, true
	st.Edited(func() {
		_ = s.Slide(slider, value)
		st.Touch()
	}, 0)
	st.rework(missed) // sliding back brings a collision back
}

// Restarted returns a stage at the start of the same scene, with the sliders as the reader left them.
func (st *Stage) Restarted() *Stage {
	s, _ := scene.Load(st.text) // it has loaded before
	fresh := New(s, st.text)
	fresh.Speed = st.Speed
	fresh.ShowCursor(st.cursor)
	// Twice, since one may need another: a ball at rest takes no heading until it has a speed.
	for range 2 {
		for _, set := range st.settings {
			if set.moved {
				fresh.Slide(set.slider, set.value)
			}
		}
	}
	return fresh
}
