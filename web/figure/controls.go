//go:build js && wasm

package figure

import (
	"slices"
	"syscall/js"

	"github.com/ballpit/ballpit/web/dom"
)

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}

// controls are always built. Without the element's controls attribute, figure.css leaves only
// the pause button, in a corner of the picture.
type controls struct {
	bar, play, speed dom.Element
	otherSpeed       dom.Element // the option for a speed attribute that is not in the list
}

func (v *view) addControls() {
	c := &v.controls
	c.bar = v.frame.Add("span", "part", "controls", "role", "group", "aria-label", "Simulation controls")
	c.play = v.addButton("play", "Pause", v.togglePause)
	v.addButton("step", "Step", v.stepOnce)
	v.addButton("restart", "Restart", v.reset)

	c.speed = c.bar.Add("select", "part", "speed")
	name(c.speed, "Speed")
	for _, speed := range speeds {
		offer(c.speed.Add("option"), speed)
	}
	c.otherSpeed = c.speed.Add("option")
	v.scope.On(c.speed, "change", func(dom.Event) { v.host.Set("speed", c.speed.Get("value")) })

	if dom.Document().Get("fullscreenEnabled").Truthy() {
		button := v.addButton("fullscreen", "Full screen", v.toggleFullscreen)
		v.scope.On(v.host, "fullscreenchange", func(dom.Event) {
			if v.host.Matches(":fullscreen") {
				name(button, "Exit full screen")
				v.surface.Canvas.Call("focus") // or Space would press the button again
			} else {
				name(button, "Full screen")
			}
		})
	}
}

func (v *view) addButton(part, label string, action func()) dom.Element {
	button := v.controls.bar.Add("button", "part", "button "+part)
	name(button, label)
	v.scope.On(button, "click", func(dom.Event) { action() })
	return button
}

func (c *controls) show(paused bool, speed float64) {
	if paused {
		name(c.play, "Play")
	} else {
		name(c.play, "Pause")
	}
	offer(c.otherSpeed, speed)
	c.otherSpeed.Toggle("hidden", slices.Contains(speeds, speed))
	c.speed.Set("value", c.otherSpeed.Get("value")) // selects the first option that has it
}

func name(control dom.Element, label string) {
	control.SetAttribute("aria-label", label)
	control.SetAttribute("title", label)
}

func offer(option dom.Element, speed float64) {
	value := decimal(speed)
	option.SetAttribute("value", value)
	option.SetText(value + "×")
}

// The actions go through the element, whose attributes are the one record of its state.

func (v *view) togglePause() { v.host.Toggle("paused", !v.paused) }

func (v *view) pause() { v.host.Toggle("paused", true) }

func (v *view) stepOnce() {
	v.pause()
	v.check(v.step())
	v.changed()
}

func (v *view) stepBack() {
	v.pause()
	v.check(v.stage.StepBack())
}

// nextCollision lets the figure run, so that the reader sees the collision coming.
func (v *view) nextCollision() {
	v.check(v.stage.NextCollision())
	if v.stage.Hunting {
		v.host.Toggle("paused", false)
	}
}

func (v *view) endHunt() error {
	ended, err := v.stage.EndHunt()
	if ended {
		v.pause()
	}
	return err
}

func (v *view) toggleFullscreen() {
	switch document := dom.Document(); {
	case !document.Get("fullscreenEnabled").Truthy():
	case v.host.Matches(":fullscreen"):
		ignoreRefusal(document.Call("exitFullscreen"))
	default:
		ignoreRefusal(v.host.Call("requestFullscreen"))
	}
}

// ignoreRefusal keeps a promise's rejection from being reported as an error of the page.
func ignoreRefusal(promise js.Value) { js.Global().Get("Promise").Call("allSettled", []any{promise}) }
