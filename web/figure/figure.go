//go:build js && wasm

// Package figure is the inside of <ball-pit>: the frame loop, the picture, the controls and the
// input. element.ts declares the element, finds its scene, and calls the entries in Register.
package figure

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"syscall/js"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/clock"
	"github.com/ballpit/ballpit/web/jsapi"
	"github.com/ballpit/ballpit/web/stage"
)

// A figure is the run of a scene in an element. It outlives its view for a while, so that an
// element that is taken out of the page and put back carries on where it was.
type figure struct {
	world   *jsapi.World
	stage   *stage.Stage
	clock   clock.Clock
	account clock.Account
	view    *view // nil while the element is out of the page
}

// mostParked is how many removed elements keep their state. Nothing tells Go that an element has
// been dropped for good, so the ones removed longest ago make room.
const mostParked = 8

var figures []*figure // a removed one moves to the end

// Register makes the package's entries callable from JavaScript. Each but the first takes the
// handle of a figure's world, and returns whether that figure still exists.
func Register() {
	jsapi.Export("figure.open", func(args []js.Value) (any, error) {
		f, err := open(args[0], args[1].String())
		if err != nil {
			return nil, err
		}
		return f.world.Handle(), nil
	})
	jsapi.Export("figure.mount", func(args []js.Value) (any, error) {
		f := find(args[0])
		if f == nil {
			return false, nil
		}
		err := jsapi.Guard(func() error { f.mount(args[1], args[2], args[3]); return nil })
		if err != nil {
			f.close() // half a view must not stay in the loop that all figures share
		}
		return true, err
	})
	export("update", func(f *figure, _ []js.Value) { f.update() })
	export("reset", func(f *figure, _ []js.Value) { f.reset() })
	jsapi.Export("figure.seek", func(args []js.Value) (any, error) {
		if f := find(args[0]); f != nil {
			return true, f.seek(args[1])
		}
		return false, nil
	})
	export("park", func(f *figure, _ []js.Value) { f.park() })
	export("close", func(f *figure, _ []js.Value) { f.close() })
}

func export(name string, method func(f *figure, args []js.Value)) {
	jsapi.Export("figure."+name, func(args []js.Value) (any, error) {
		f := find(args[0])
		if f != nil {
			method(f, args[1:])
		}
		return f != nil, nil
	})
}

func find(handle js.Value) *figure {
	for _, f := range figures {
		if f.world.Handle() == handle.Int() {
			return f
		}
	}
	return nil
}

// open loads the built-in scene of the given name or, if that is empty, the text.
func open(name js.Value, text string) (*figure, error) {
	if name.Truthy() {
		var found bool
		text, found = scene.Builtin(name.String())
		if !found {
			return nil, errors.New(`there is no built-in scene "` + name.String() + `"; there are ` +
				strings.Join(scene.Names(), ", "))
		}
	}
	s, err := scene.Load(text)
	if err != nil {
		return nil, err
	}
	f := &figure{world: jsapi.Open(s), stage: stage.New(s, text), clock: clock.New()}
	f.world.Step = f.step
	f.world.Changed = f.scripted
	figures = append(figures, f)
	return f, nil
}

func (f *figure) reset() {
	f.stage = f.stage.Restarted()
	f.world.Scene, f.clock = f.stage.Scene, clock.New()
	f.changed()
	if f.view != nil {
		f.view.host.Dispatch("reset")
	}
}

// scripted is called after a script has stepped or edited the world.
func (f *figure) scripted() {
	if redo, size := jsapi.Repeat(); redo != nil {
		f.stage.Edited(redo, size)
	}
	f.changed()
}

func (f *figure) seek(seconds js.Value) error {
	if seconds.Type() != js.TypeNumber {
		return errors.New("seek takes a number of seconds")
	}
	defer f.changed()
	return f.stage.Seek(seconds.Float())
}

// changed has the world drawn as it now is.
func (f *figure) changed() {
	f.stage.Touch()
	if f.view != nil {
		f.view.page.wake()
	}
}

func (f *figure) update() {
	if f.view != nil {
		f.view.readAttributes()
	}
}

// step takes one step and tells the element's listeners of its impacts. They may do anything:
// afterwards the figure may have been edited, reset, or closed.
func (f *figure) step() (err error) {
	// The collision on show may be some steps ahead of the run, which first has to catch up.
	st := f.stage
	for left := st.Lead(); left >= 0 && err == nil && f.stage == st; left-- {
		err = f.takeStep()
	}
	return err
}

func (f *figure) takeStep() error {
	if f.view != nil {
		f.view.dropLostPointers()
	}
	// What listeners did about a step is on the timeline, so they do not hear of it twice.
	isNew := f.stage.Timeline.Now == f.stage.Timeline.End
	err := f.stage.Step(now)
	if err == nil && f.view != nil && isNew && len(f.stage.Scene.World.Collisions()) > 0 {
		f.view.collided.Invoke()
	}
	return err
}

// Work takes a step if one is due, for clock.Share. The listeners' time counts as the step's.
func (f *figure) Work() (cost float64, worked bool) {
	v := f.view
	if v == nil || !v.running() || !f.clock.Due() {
		return 0, false
	}
	f.clock.Tick()
	start := now()
	v.check(jsapi.Guard(f.step))
	if f.stage.Hunting && f.view == v {
		v.check(jsapi.Guard(v.endHunt))
	}
	return now() - start, true
}

// Account is for clock.Share.
func (f *figure) Account() *clock.Account { return &f.account }

func (f *figure) park() {
	f.unmount()
	figures = append(without(figures, f), f)
	parked := 0
	for _, other := range slices.Backward(figures) {
		if other.view == nil {
			parked++
			if parked > mostParked {
				other.close()
				return
			}
		}
	}
}

func (f *figure) close() {
	f.unmount()
	f.world.Close()
	figures = without(figures, f)
	// The browser keeps the view's nodes until Go collects its references to them. Those are so
	// small that, left alone, Go would let hundreds of views pile up first.
	go runtime.GC()
}

func without(list []*figure, f *figure) []*figure {
	return slices.DeleteFunc(list, func(other *figure) bool { return other == f })
}
