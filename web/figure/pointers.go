//go:build js && wasm

package figure

import (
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
		v.stage.Press(pointer(e), v.locate(e), slop)
		// Capturing brings the release here wherever it happens. A script's event has no pointer.
		if e.Flag("isTrusted") {
			canvas.Call("setPointerCapture", pointer(e))
		}
	})
	v.scope.On(canvas, "pointermove", func(e dom.Event) {
		if v.stage.Down(pointer(e)) {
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
			if v.stage.Busy() {
				e.PreventDefault()
			}
		})
	}
}

func pointer(e dom.Event) int { return int(e.Number("pointerId")) }

// locate returns where in the world a pointer is. The offsets have CSS transforms undone.
func (v *view) locate(e dom.Event) physics.Vec {
	return v.camera.ToWorld(physics.Vec{X: e.Number("offsetX"), Y: e.Number("offsetY")}.Scale(v.camera.Ratio))
}
