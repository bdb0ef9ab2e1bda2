//go:build js && wasm

package jsapi

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"syscall/js"
	"unsafe"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// World is the Go side of a world object. The class in web/src/world.ts holds its handle.
type World struct {
	Scene   *scene.Scene // may be replaced at any time
	Step    func() error // if set, takes the place of Scene.Step
	Changed func()       // if set, is called after a script has stepped or edited the scene

	handle int
	// The scene and the revision for which JavaScript last got the ids of the balls.
	namedScene    *scene.Scene
	namedRevision int
}

var (
	worlds     = map[int]*World{}
	lastHandle int
)

// Open makes a scene reachable from JavaScript until Close.
func Open(s *scene.Scene) *World {
	lastHandle++
	w := &World{Scene: s, handle: lastHandle}
	worlds[w.handle] = w
	return w
}

// Handle is the number by which JavaScript knows the world.
func (w *World) Handle() int { return w.handle }

// Close lets go of the world. Later calls from JavaScript throw.
func (w *World) Close() { delete(worlds, w.handle) }

func exportWorlds() {
	Export("createWorld", func(args []js.Value) (any, error) {
		text, err := sceneText(args[0])
		if err != nil {
			return nil, err
		}
		s, err := scene.Load(text)
		if err != nil {
			return nil, err
		}
		return Open(s).handle, nil
	})
	Export("world.dispose", func(args []js.Value) (any, error) {
		delete(worlds, args[0].Int())
		return nil, nil
	})

	method("step", (*World).step)
	method("add", (*World).add)
	method("set", (*World).set)
	method("remove", (*World).remove)
	method("ball", (*World).ball)
	getter("balls", (*World).balls)
	getter("changedIds", (*World).changedIDs)
	getter("positions", (*World).positions)
	getter("totals", (*World).totals)
	getter("time", func(w *World) any { return w.Scene.World.Time() })
	getter("hash", (*World).hash)
	getter("toString", func(w *World) any { return w.Scene.String() })
}

// method exports a function whose first argument is the handle of a world.
func method(name string, fn func(*World, []js.Value) (any, error)) {
	Export("world."+name, func(args []js.Value) (any, error) {
		w := worlds[args[0].Int()]
		if w == nil {
			return nil, errors.New("this world has been disposed of")
		}
		return fn(w, args[1:])
	})
}

func getter(name string, fn func(*World) any) {
	method(name, func(w *World, _ []js.Value) (any, error) { return fn(w), nil })
}

// sceneText refuses what is not a string, which js.Value.String would describe in words.
func sceneText(v js.Value) (string, error) {
	if v.Type() != js.TypeString {
		return "", errors.New("a scene must be a string of scene text, not " + v.Type().String())
	}
	return v.String(), nil
}

func (w *World) step(args []js.Value) (any, error) {
	n := math.NaN()
	if args[0].Type() == js.TypeNumber {
		n = args[0].Float()
	}
	if n < 0 || n > 1e9 || n != math.Trunc(n) {
		return nil, errors.New("the number of steps must be a whole number from 0 to 1e9")
	}
	var err error
	for ; n > 0 && err == nil; n-- {
		if w.Step != nil {
			err = w.Step()
		} else {
			err = w.Scene.Step()
		}
	}
	w.changed()
	return nil, err
}

func (w *World) changed() {
	if w.Changed != nil {
		w.Changed()
	}
}

// Lists of ids cross as one string, with a separator that no id can hold.
const idSeparator = "\n"

func (w *World) add(args []js.Value) (any, error) {
	text, err := sceneText(args[0])
	if err != nil {
		return nil, err
	}
	ids, err := w.Scene.Add(text)
	if err != nil && args[1].Truthy() {
		err = withoutPlace(err)
	}
	return strings.Join(ids, idSeparator), w.edited(err)
}

func (w *World) set(args []js.Value) (any, error) {
	return nil, w.edited(withoutPlace(w.Scene.Set(args[0].String(), args[1].String())))
}

func (w *World) remove(args []js.Value) (any, error) {
	return nil, w.edited(w.Scene.Remove(strings.Split(args[0].String(), idSeparator)...))
}

func (w *World) edited(err error) error {
	if err == nil {
		w.changed()
	}
	return err
}

// withoutPlace drops the line and column of a mistake in text that world.ts made from an object.
func withoutPlace(err error) error {
	if mistake, ok := err.(*scene.Error); ok {
		return errors.New(mistake.Message)
	}
	return err
}

// Bulk results are written here, after a count, and JavaScript reads them straight from the
// wasm's memory. An array made from Go would stay alive until Go's next collection, which can be
// thousands of calls away.
var (
	floats []float64
	poses  []physics.Pose
)

func startFloats() []float64 { return append(floats[:0], 0) }

// publish returns the address of what follows startFloats, for Engine.floats.
func publish(out []float64) any {
	floats, out[0] = out, float64(len(out)-1)
	return uintptr(unsafe.Pointer(&floats[0]))
}

func (w *World) positions() any {
	out := startFloats()
	poses = w.Scene.World.AppendPoses(poses[:0])
	for i := range poses {
		out = append(out, poses[i].Pos.X, poses[i].Pos.Y)
	}
	return publish(out)
}

// appendBall writes a ball in the order that readBall in world.ts expects.
func appendBall(out []float64, b *physics.Ball) []float64 {
	return append(out, b.Pos.X, b.Pos.Y, b.Velocity.X, b.Velocity.Y, b.Angle, b.Spin, b.Radius, b.Mass)
}

func (w *World) balls() any {
	out := startFloats()
	for _, b := range w.Scene.World.Balls() {
		out = appendBall(out, &b)
	}
	return publish(out)
}

func (w *World) ball(args []js.Value) (any, error) {
	name := args[0].String()
	id, err := w.Scene.Find(name)
	if err != nil {
		return nil, err
	}
	b, err := w.Scene.World.Ball(id)
	if err != nil {
		return nil, errors.New(name + " is not a ball")
	}
	return publish(appendBall(startFloats(), &b)), nil
}

// changedIDs returns the ids of the balls, or nil if they are what it returned last time.
func (w *World) changedIDs() any {
	s := w.Scene
	if w.namedScene == s && w.namedRevision == s.Revision() {
		return nil
	}
	w.namedScene, w.namedRevision = s, s.Revision()
	poses = s.World.AppendPoses(poses[:0])
	ids := make([]string, len(poses))
	for i := range poses {
		ids[i] = s.Name(poses[i].ID)
	}
	return strings.Join(ids, idSeparator)
}

func (w *World) totals() any {
	t := w.Scene.World.Totals()
	return map[string]any{
		"kinetic": t.Kinetic, "rotational": t.Rotational, "potential": t.Potential,
		"momentum": []any{t.Momentum.X, t.Momentum.Y}, "collisions": t.Collisions,
	}
}

func (w *World) hash() any {
	digits := strconv.FormatUint(w.Scene.World.Hash(), 16)
	return strings.Repeat("0", 16-len(digits)) + digits
}
