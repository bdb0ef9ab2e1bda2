//go:build js && wasm

package figure

import (
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/dom"
)

// tapSlop is how far, in CSS pixels, a finger may stray and still be tapping or holding.
const tapSlop = 10

func (v *view) listenToPointers() {
	canvas := v.surface.Canvas
	v.scope.On(canvas, "pointerdown", func(e dom.Event) {
		if e.Number("button") != 0 || v.size.X == 0 {
			return
		}
		slop := 0.0
		if kind := e.Text("pointerType"); kind == "touch" || kind == "pen" { // both can scroll
			slop = v.camera.Pixels(tapSlop)
		}
		v.dropLostPointers()
		v.stage.Press(pointer(e), v.locate(e), slop)
		// Capturing brings the release here wherever it happens. A script's event has no pointer.
		if e.Flag("isTrusted") {
			canvas.Call("setPointerCapture", pointer(e))
			v.captured = append(v.captured, pointer(e))
		}
	})
	v.scope.On(canvas, "pointermove", func(e dom.Event) {
		if !v.stage.Down(pointer(e)) {
			return
		}
		// pointerup waits for the last button. One that goes up before it comes as a move.
		if e.Flag("isTrusted") && e.Number("button") == 0 && int(e.Number("buttons"))&1 == 0 {
			v.stage.Release(pointer(e))
		} else {
			v.stage.Move(pointer(e), v.locate(e))
		}
	})
	v.scope.On(canvas, "pointerup", func(e dom.Event) { v.stage.Release(pointer(e)) })
	for _, event := range [...]string{"pointercancel", "lostpointercapture"} {
		v.scope.On(canvas, event, func(e dom.Event) { v.stage.Cancel(pointer(e)) })
	}

	// touch-action would have to be settled before the finger lands. These events come just after
	// pointerdown, when it is known whether the touch is the figure's or the page's.
	for _, event := range [...]string{"touchstart", "touchmove", "contextmenu"} {
		v.scope.On(canvas, event, func(e dom.Event) {
			v.dropLostPointers()
			if v.stage.Busy() {
				e.PreventDefault()
			}
		})
	}
}

// dropLostPointers forgets those whose release would go elsewhere. The canvas gets no event if an
// ancestor takes the capture during pointerdown, or if the element is moved.
func (v *view) dropLostPointers() {
	v.captured = slices.DeleteFunc(v.captured, func(id int) bool {
		lost := !v.surface.Canvas.Call("hasPointerCapture", id).Bool()
		if lost {
			v.stage.Cancel(id)
		}
		return lost
	})
}

func pointer(e dom.Event) int { return int(e.Number("pointerId")) }

// locate returns where in the world a pointer is. The offsets have CSS transforms undone, but
// not CSS zoom.
func (v *view) locate(e dom.Event) physics.Vec {
	scale := v.camera.Ratio / v.zoom()
	return v.camera.ToWorld(physics.Vec{X: e.Number("offsetX"), Y: e.Number("offsetY")}.Scale(scale))
}

func (v *view) zoom() float64 { return v.hooks.Call("zoom").Float() }
