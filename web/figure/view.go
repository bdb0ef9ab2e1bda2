//go:build js && wasm

package figure

import (
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/clock"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
	"github.com/ballpit/ballpit/web/jsapi"
	"github.com/ballpit/ballpit/web/paint"
	"github.com/ballpit/ballpit/web/stage"
)

const (
	// longestSide keeps a canvas, in device pixels, within what phones and GPUs will allocate.
	longestSide = 4096

	// measureEvery is a number of pictures. A change of CSS transform has no event or observer.
	measureEvery = 60

	// readoutPeriod is in seconds. Text that changes faster cannot be read, and costs a layout.
	readoutPeriod = 0.1

	fastestSpeed = 16
)

// A view is the part of a figure that is in the page.
type view struct {
	*figure
	page  *page
	scope dom.Scope
	hooks js.Value // #hooks in element.ts

	host, frame, picture dom.Element
	swatch               swatch
	surface              *paint.Surface
	controls             controls
	captured             []int // the pointers that the canvas has taken

	paused, onScreen, invisible bool
	speed                       float64

	shown     scene.View  // what the frame was last laid out for
	size      physics.Vec // of the canvas in CSS pixels, before any transform
	camera    display.Camera
	theme     stage.Theme
	pageTheme stage.Theme // for charts, which are not on the scene's background
	dirty     bool        // the picture is out of date for reasons that the stage does not know
	pictures  int
	pacer     clock.Pacer

	panels   *panels // nil unless the scene has some
	readouts lines
	text     []byte // scratch space for them
	readLow  bool   // they have made way for a collision
	readAt   float64

	collided js.Value // a hook, looked up once
}

// mount builds the view inside frame, the box that host has reserved for it.
func (f *figure) mount(host, frame, hooks js.Value) {
	if f.view != nil {
		f.view.moved()
		return
	}
	v := &view{figure: f, hooks: hooks, host: dom.Element{Value: host}, frame: dom.Element{Value: frame}}
	v.collided = hooks.Get("collided")
	v.scope.Guard = func(callback func()) {
		v.check(jsapi.Guard(func() error { callback(); return nil }))
		v.page.wake()
	}
	// unmount counts on these, also after a failure further down.
	v.picture = v.frame.Add("span", "part", "picture")
	v.addControls()
	f.view, v.page = v, join(f, hooks.Get("paint"))
	hooks.Call("style", css)

	v.surface = paint.NewSurface(v.picture)
	v.readouts.Element = v.picture.Add("span", "part", "readouts")
	v.swatch = v.addSwatch(v.picture, &v.scope)
	v.listenToPointers()
	v.listenToKeys()
	v.scope.Observe("ResizeObserver", v.picture, func(dom.Event) { v.measure() })
	v.scope.Observe("IntersectionObserver", v.host, func(entry dom.Event) {
		v.onScreen = entry.Flag("isIntersecting")
		if v.onScreen {
			v.measure()
			v.readTheme()
		}
	})
	v.scope.On(v.surface.Canvas, "contextrestored", func(dom.Event) { v.dirty = true })
	v.readAttributes()

	// The first picture does not wait for a frame, or for the figure to scroll into view.
	v.draw()
	v.page.painter.Finish()
}

// moved catches up with a move in the DOM. That starts no transition on the swatch, and may take
// the focus without a blur event.
func (v *view) moved() {
	v.stage.Cancel(stage.KeyPointer)
	v.readTheme()
	v.measure()
}

func (f *figure) unmount() {
	v := f.view
	if v == nil {
		return
	}
	f.view = nil
	f.stage.CancelAll()
	f.stage.ShowCursor(nil)
	v.removePanels()
	v.scope.Close()
	v.page.painter.Forget(v.surface)
	v.page.leave(f)
	v.picture.Remove()
	v.controls.bar.Remove()
}

func (v *view) shadow() dom.Element { return dom.Element{Value: v.frame.Get("parentNode")} }

// check ends this figure, and no other, if err is not nil.
func (v *view) check(err error) {
	if err != nil && v.view == v {
		v.close()
		v.hooks.Call("fail", jsapi.Error(err))
	}
}

func (v *view) readAttributes() {
	_, v.paused = v.host.Attribute("paused")
	v.stage.Hunting = v.stage.Hunting && !v.paused
	v.speed = min(v.host.Get("speed").Float(), fastestSpeed)
	v.stage.Speed = v.speed
	if v.paused {
		v.stage.Speed = 0
	}
	alt, _ := v.host.Attribute("alt")
	if alt == "" {
		alt = v.stage.Description()
	}
	v.surface.Canvas.SetAttribute("aria-label", alt)
	v.controls.show(v.paused, v.speed)
	v.dirty = true // a paused picture shows the world as it is, not as it was mid-step
	v.page.wake()
}

func (v *view) seen() bool { return v.onScreen && !v.invisible }

func (v *view) running() bool { return v.seen() && !v.paused && v.speed > 0 }

func (v *view) needsPaint() bool { return v.seen() && v.size.X > 0 && (v.dirty || v.stage.Stale()) }

// show does the view's part of a frame.
func (v *view) show() error {
	if !v.needsPaint() {
		return nil
	}
	if start := now(); v.pacer.Due(start) || !v.running() {
		v.draw()
		v.pacer.Drew(start, now())
	}
	return nil
}

func (v *view) draw() {
	if v.stage.Scene.View != v.shown {
		v.layOut()
	}
	v.pictures++
	if v.pictures%measureEvery == 0 {
		v.measure()
	}
	if v.size.X == 0 {
		return
	}
	blend := 1.0
	if v.running() {
		blend = v.clock.Blend()
	}
	list := &v.page.list
	list.Camera = v.camera
	v.stage.Draw(list, &v.theme, blend)
	v.page.painter.Paint(v.surface, list)
	v.dirty = false

	// The last picture before a rest must have its readouts right.
	resting := !v.stage.Stale() && !(v.running() && v.stage.ShowsTime())
	if time := v.page.lastFrame; resting || math.Abs(time-v.readAt) >= readoutPeriod {
		v.readAt = time
		v.text = v.stage.AppendReadouts(v.text[:0])
		v.readouts.fill(v.text)
		if low := v.stage.ActionIsHigh(); low != v.readLow {
			v.readLow = low
			v.readouts.Toggle("data-low", low)
		}
		v.showPanels()
	}
}

// layOut gives the frame the shape of the scene's view.
func (v *view) layOut() {
	v.shown = v.stage.Scene.View
	v.frame.SetStyle("--ratio", decimal(v.shown.Size.X/v.shown.Size.Y))
	background := v.stage.Background()
	v.picture.Toggle("data-dark", background.A > 127 && background.Dark())
	v.picture.Toggle("data-light", background.A > 127 && !background.Dark())
	v.buildPanels()
	v.measure()
	v.readTheme()
}

// measure gives the canvas one pixel for each pixel of the screen that it covers.
func (v *view) measure() {
	defer v.page.wake()
	element := v.surface.Canvas
	v.size = physics.Vec{X: pixels(element.Style("width")), Y: pixels(element.Style("height"))}
	left, top, right, bottom := element.Box()
	if v.size.X < 1 || v.size.Y <= 0 || right == left {
		v.size = physics.Vec{}
		return
	}
	ratio := js.Global().Get("devicePixelRatio").Float()
	if v.panels != nil {
		v.measureCharts(ratio)
	}
	// The browser snaps each edge to the screen's pixels, so rounding the size could be one off.
	canvas := physics.Vec{
		X: math.Round(right*ratio) - math.Round(left*ratio),
		Y: math.Round(bottom*ratio) - math.Round(top*ratio),
	}
	zoom := v.zoom()                                                                   // WebKit leaves it out of the box
	if zoom > 1 || math.Abs(right-left-v.size.X)+math.Abs(bottom-top-v.size.Y) > 0.5 { // transformed
		canvas = v.size.Scale(ratio * max(1, zoom, min((right-left)/v.size.X, (bottom-top)/v.size.Y)))
	}
	canvas = canvas.Scale(min(1, longestSide/max(canvas.X, canvas.Y, 1)))
	canvas = physics.Vec{X: max(1, math.Round(canvas.X)), Y: max(1, math.Round(canvas.Y))}

	if camera := display.Fit(v.shown.Size, v.shown.YUp, canvas, canvas.X/v.size.X); camera != v.camera {
		v.camera, v.dirty = camera, true
	}
}

// pixels reads a computed length. That of an element which is not displayed counts as zero.
func pixels(length string) float64 {
	n, _ := strconv.ParseFloat(strings.TrimSuffix(length, "px"), 64)
	return n
}
