//go:build js && wasm

package jsapi

import (
	"errors"
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// World is the Go side of a world object. The class in web/src/world.ts holds its handle.
type World struct {
	Scene   *scene.Scene // may be replaced at any time
	Step    func() error // if set, takes the place of Scene.Step
	Changed func()       // if set, is called after a script has stepped or edited the scene

	handle            int
	ballIDs, solidIDs idCache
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

// load opens a world of scene text, and replies with its handle.
func load(text string) ([]byte, error) {
	s, err := scene.Load(text)
	if err != nil {
		return nil, err
	}
	s.World.Tighten() // so that a script measures a state that the rods allow
	return floatReply(append(floats[:0], float64(Open(s).handle))), nil
}

// call runs a method of the class World in world.ts.
func (w *World) call(method, argument string, data []byte) ([]byte, error) {
	if method == "step" { // apart, so that the browser has no cause to optimise the rest
		return nil, w.step(argument)
	}
	return w.answer(method, argument, data)
}

func (w *World) answer(method, argument string, data []byte) ([]byte, error) {
	switch method {
	case "load":
		return load(argument)
	case "add":
		return w.add(argument)
	case "addKeys":
		ids, err := w.add(argument)
		return ids, withoutPlace(err)
	case "set":
		id, keys, _ := strings.Cut(argument, separator)
		return nil, w.edited(withoutPlace(w.Scene.Set(id, keys)))
	case "remove":
		return nil, w.edited(w.Scene.Remove(strings.Split(argument, separator)...))
	case "addBalls":
		return w.addBalls(argument, fromBytes[float64](data))
	case "removeBatch":
		return nil, w.edited(w.Scene.RemoveIDs(fromBytes[physics.ID](data)))
	case "applyForce", "applyForceAt", "applyImpulse", "applyImpulseAt", "applyTorque", "steer":
		return nil, w.push(method, argument, fromBytes[float64](data))
	case "ball", "solid":
		return w.one(method, argument)
	case "balls":
		return w.balls(), nil
	case "solids":
		return w.solids(), nil
	case "ballsIds":
		return w.ballIDs.refresh(w.Scene, (*physics.World).AppendPoses), nil
	case "solidsIds":
		return w.solidIDs.refresh(w.Scene, (*physics.World).AppendSolidPoses), nil
	case "positions":
		return floatReply(w.Scene.World.AppendPositions(floats[:0])), nil
	case "totals":
		t := w.Scene.World.Totals()
		return floatReply(append(floats[:0],
			t.Energy(), t.Kinetic, t.Rotational, t.Potential, t.Elastic, t.Mass,
			t.CentreOfMass.X, t.CentreOfMass.Y, t.Momentum.X, t.Momentum.Y, float64(t.Collisions))), nil
	case "ledger":
		if !w.Scene.World.Config().Ledger {
			return nil, errors.New("this world keeps no ledger: give it the key ledger")
		}
		l := w.Scene.World.Ledger()
		return floatReply(append(floats[:0], l.Outside, l.Lines, l.Impacts, l.Friction, l.Contacts, l.Drag, l.Error)), nil
	case "time":
		return floatReply(append(floats[:0], w.Scene.World.Time())), nil
	case "hash":
		digits := strconv.FormatUint(w.Scene.World.Hash(), 16)
		return []byte("0000000000000000"[len(digits):] + digits), nil
	case "snapshot":
		return w.Scene.Snapshot(), nil
	case "restore":
		return nil, w.edited(w.Scene.Restore(data))
	case "toString":
		return []byte(w.Scene.String()), nil
	case "dispose":
		if w != nil {
			w.Close()
		}
		return nil, nil
	}
	return w.ask(method, argument, data)
}

func (w *World) step(count string) error {
	n, err := strconv.Atoi(count)
	if err != nil || n < 0 {
		return errors.New("the number of steps must be a whole number, 0 or more")
	}
	for ; n > 0 && err == nil; n-- {
		if w.Step != nil {
			err = w.Step()
		} else {
			err = w.Scene.Step()
		}
	}
	w.edited(nil) // the steps before a failure have happened
	return err
}

func (w *World) add(text string) ([]byte, error) {
	ids, err := w.Scene.Add(text)
	return []byte(strings.Join(ids, separator)), w.edited(err)
}

func (w *World) edited(err error) error {
	if err == nil && w.Changed != nil {
		w.Changed()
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
