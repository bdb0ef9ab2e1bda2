//go:build js && wasm

package figure

import (
	_ "embed"
	"syscall/js"

	"github.com/ballpit/ballpit/web/clock"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
	"github.com/ballpit/ballpit/web/jsapi"
	"github.com/ballpit/ballpit/web/paint"
)

//go:embed figure.css
var css string

// A page is what all views share, above all the one frame loop. It exists only while there are
// views, and its loop runs only while one of them has something to do.
type page struct {
	scope   dom.Scope
	painter *paint.Painter
	list    display.List

	figures []*figure // those with a view
	turns   []*figure // a copy of that, for one frame

	requestFrame, onFrame js.Value
	request               int     // of the frame to come; 0 if none
	lastFrame             float64 // its timestamp in seconds; negative if the loop has rested since
	hidden                bool

	ratioWatch dom.Scope
}

var thePage *page

// performanceNow is bound once, on first use: the same program also runs where there is no page.
var performanceNow js.Value

// now returns the time in seconds.
func now() float64 {
	if performanceNow.IsUndefined() {
		performanceNow = dom.Method(js.Global().Get("performance"), "now")
	}
	return performanceNow.Invoke().Float() / 1000
}

// join adds a figure to the page.
func join(f *figure, canvas2D js.Value) *page {
	if thePage == nil {
		thePage = newPage(canvas2D)
	}
	thePage.figures = append(thePage.figures, f)
	return thePage
}

func newPage(canvas2D js.Value) *page {
	p := &page{lastFrame: -1}
	p.scope.Guard, p.ratioWatch.Guard = report, report
	p.painter = paint.New(&p.scope, canvas2D, p.refresh)
	p.requestFrame = dom.Method(js.Global(), "requestAnimationFrame")
	p.onFrame = p.scope.Func(func(timestamp js.Value) { p.frame(timestamp.Float() / 1000) })
	p.hidden = dom.Document().Get("hidden").Bool()
	p.scope.On(dom.Document(), "visibilitychange", func(dom.Event) {
		p.hidden = dom.Document().Get("hidden").Bool()
		p.rest()
		p.wake()
	})
	p.watchPixelRatio()
	return p
}

// report sends a panic that belongs to no one figure to the console.
func report(callback func()) {
	if err := jsapi.Guard(func() error { callback(); return nil }); err != nil {
		js.Global().Call("reportError", jsapi.Error(err))
	}
}

func (p *page) leave(f *figure) {
	p.figures = without(p.figures, f)
	if len(p.figures) == 0 {
		p.rest()
		p.scope.Close()
		p.ratioWatch.Close()
		p.painter.Close()
		thePage = nil
	}
}

// watchPixelRatio notices a zoom or a move to another screen. No event says so, but a media
// query for the present ratio stops matching.
func (p *page) watchPixelRatio() {
	p.ratioWatch.Close()
	ratio := js.Global().Call("String", js.Global().Get("devicePixelRatio")).String()
	p.ratioWatch.On(dom.Media("(resolution:"+ratio+"dppx)"), "change", func(dom.Event) {
		p.watchPixelRatio()
		p.refresh()
	})
}

// refresh has every picture measured and painted anew.
func (p *page) refresh() {
	for _, f := range p.figures {
		f.view.dirty = true
		f.view.measure()
	}
}

// wake asks for a frame if any view has a use for one.
func (p *page) wake() {
	if p.request != 0 || p.hidden {
		return
	}
	for _, f := range p.figures {
		if f.view.running() || f.view.needsPaint() || f.stage.Held() {
			p.request = p.requestFrame.Invoke(p.onFrame).Int()
			return
		}
	}
}

func (p *page) rest() {
	js.Global().Call("cancelAnimationFrame", p.request)
	p.request, p.lastFrame = 0, -1
}

func (p *page) frame(timestamp float64) {
	elapsed := 0.0
	if p.lastFrame >= 0 {
		elapsed = timestamp - p.lastFrame
	}
	p.request, p.lastFrame = 0, timestamp

	// The listeners that a step calls may add and remove figures, so these loops use a copy.
	p.turns = append(p.turns[:0], p.figures...)
	for _, f := range p.turns {
		if v := f.view; v != nil && f.stage.Held() {
			v.check(jsapi.Guard(func() error { v.dropLostPointers(); f.stage.Elapse(elapsed); return nil }))
		}
		if f.view != nil && f.view.running() {
			f.clock.Advance(elapsed, f.view.speed)
		}
	}
	clock.Share(p.turns, elapsed)

	p.turns = append(p.turns[:0], p.figures...)
	for _, f := range p.turns {
		if v := f.view; v != nil {
			v.check(jsapi.Guard(v.show))
		}
	}
	clear(p.turns)
	p.painter.Finish()

	p.wake()
	if p.request == 0 {
		p.lastFrame = -1
	}
}
