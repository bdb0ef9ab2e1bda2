//go:build js && wasm

package figure

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/dom"
	"github.com/ballpit/ballpit/web/stage"
)

const keysHelp = "Space pauses, full stop steps, R restarts, F is full screen. Arrow keys move a cursor. " +
	"Enter adds a ball there; held down, it pours them or drags the ball or solid under the cursor."

// cursorStride is how far an arrow key moves the cursor, as a share of the view's width.
const cursorStride = 1.0 / 70

func (v *view) listenToKeys() {
	canvas := v.surface.Canvas
	canvas.SetAttribute("role", "img")
	canvas.SetAttribute("tabindex", "0")
	canvas.SetAttribute("aria-description", keysHelp)
	v.scope.On(v.shadow(), "keydown", func(e dom.Event) {
		if e.Flag("ctrlKey") || e.Flag("metaKey") || e.Flag("altKey") {
			return
		}
		// The controls have their own use for Space, Enter and the arrows, but none for the letters.
		if key := e.Text("key"); len(key) == 1 && key != " " || e.Get("target").Equal(canvas.Value) {
			v.keyDown(e)
		}
	})
	v.scope.On(canvas, "keyup", func(e dom.Event) {
		if e.Text("key") == "Enter" {
			v.stage.Release(stage.KeyPointer)
		}
	})
	v.scope.On(canvas, "blur", func(dom.Event) {
		v.stage.Cancel(stage.KeyPointer)
		v.stage.ShowCursor(nil)
	})
}

func (v *view) keyDown(e dom.Event) {
	var once func() // an action that a key held down does not repeat
	switch e.Text("key") {
	case "ArrowLeft":
		v.moveCursor(-1, 0)
	case "ArrowRight":
		v.moveCursor(1, 0)
	case "ArrowUp":
		v.moveCursor(0, -1)
	case "ArrowDown":
		v.moveCursor(0, 1)
	case ".":
		v.stepOnce()
	case ",":
		if !v.shown.Show.Has(scene.ShowTimeline) {
			return
		}
		v.stepBack()
	case "Enter":
		once = func() { v.stage.Press(stage.KeyPointer, v.moveCursor(0, 0), 0) }
	case " ":
		once = v.togglePause
	case "r", "R":
		once = v.reset
	case "f", "F":
		once = v.toggleFullscreen
	default:
		return
	}
	e.PreventDefault()
	if once != nil && !e.Flag("repeat") {
		once()
	}
}

// moveCursor moves the cursor by strides on the screen, and returns its place in the world. It
// first appears in the middle.
func (v *view) moveCursor(right, down float64) physics.Vec {
	size := v.shown.Size
	at := size.Scale(0.5)
	if cursor := v.stage.Cursor(); cursor != nil {
		at = *cursor
	}
	if v.shown.YUp {
		down = -down
	}
	at = at.Add(physics.Vec{X: right, Y: down}.Scale(cursorStride * size.X))
	at = physics.Vec{X: min(max(at.X, 0), size.X), Y: min(max(at.Y, 0), size.Y)}
	v.stage.ShowCursor(&at)
	v.stage.Move(stage.KeyPointer, at)
	return at
}
