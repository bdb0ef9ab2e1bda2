//go:build js && wasm

package jsapi

import (
	"errors"
	"unsafe"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A table is a reply of numbers and words. World.#table in world.ts reads it.
type table struct {
	scene   *scene.Scene
	numbers []float64 // the first says how many follow
	words   []byte
}

func (w *World) newTable() *table { return &table{scene: w.Scene, numbers: append(floats[:0], 0)} }

func (t *table) word(word string)       { t.words = append(append(t.words, word...), separator...) }
func (t *table) name(id physics.ID)     { t.word(t.scene.Name(id)) }
func (t *table) add(numbers ...float64) { t.numbers = append(t.numbers, numbers...) }

func (t *table) names(ids []physics.ID) {
	for _, id := range ids {
		t.name(id)
	}
}

func (t *table) bytes() []byte {
	t.numbers[0] = float64(len(t.numbers) - 1)
	return append(floatReply(t.numbers), t.words...)
}

// ask answers the methods whose reply is a table.
func (w *World) ask(method, argument string, data []byte) ([]byte, error) {
	world, x := w.Scene.World, fromBytes[float64](data)
	t := w.newTable()
	switch method {
	case "get":
		if err := t.describe(argument); err != nil {
			return nil, err
		}
	case "ids":
		for id := range world.Parts() {
			t.name(id)
		}
	case "names":
		t.names(fromBytes[physics.ID](data))
	case "collisions":
		for _, c := range world.Collisions() {
			t.names([]physics.ID{c.A, c.B})
			t.add(c.Time, c.Point.X, c.Point.Y, c.Normal.X, c.Normal.Y, c.Impulse)
		}
	case "entries":
		for _, e := range world.Entries() {
			t.names([]physics.ID{e.Sensor, e.Ball})
		}
	case "emitted":
		for _, e := range world.Emitted() {
			t.names([]physics.ID{e.Emitter, e.Ball})
		}
	case "removed":
		t.names(world.Removed())
	case "broken":
		t.names(world.Broken())
	case "atPoint":
		t.names(world.AtPoint(vec(x)))
	case "inRect":
		t.names(world.InRect(physics.Rect{Min: vec(x), Max: vec(x[2:])}))
	case "raycast":
		if hit, ok := world.Raycast(vec(x), vec(x[2:])); ok {
			t.name(hit.ID)
			t.add(hit.Point.X, hit.Point.Y, hit.Normal.X, hit.Normal.Y, hit.Distance)
		}
	default:
		return nil, errors.New("a world has no method " + method)
	}
	return t.bytes(), nil
}

// describe writes a part's points, its keyword, and the name, the type and the value of each key.
// The type of one that follows from the others is "derived".
func (t *table) describe(id string) error {
	d, err := t.scene.Describe(id)
	if err != nil {
		return err
	}
	for _, p := range d.Points {
		t.add(p.X, p.Y)
	}
	t.word(d.Statement.Name)
	for i, value := range d.Values {
		key, kind := &d.Statement.Keys[i], "text"
		switch key.Kind {
		case scene.Number, scene.Angle, scene.Pair, scene.NumberOrPair, scene.Whole:
			kind = "numbers"
		case scene.End:
			if _, isID := t.scene.ID(value); !isID {
				kind = "numbers"
			}
		case scene.Angles:
			kind = "angles"
		case scene.Flag:
			kind = "flag"
		case scene.Words, scene.Choices:
			kind = "words"
		}
		if value == "" {
			kind, value = "derived", d.Derived[i]
		}
		if value == "" {
			continue
		}
		t.word(key.Name)
		t.word(kind)
		t.word(value)
	}
	return nil
}

// push runs the methods that act on one part with some numbers.
func (w *World) push(method, name string, x []float64) error {
	id, err := w.Scene.Find(name)
	if err != nil {
		return err
	}
	switch world := w.Scene.World; method {
	case "applyForce":
		err = world.ApplyForce(id, vec(x))
	case "applyForceAt":
		err = world.ApplyForceAt(id, vec(x), vec(x[2:]))
	case "applyImpulse":
		err = world.ApplyImpulse(id, vec(x))
	case "applyImpulseAt":
		err = world.ApplyImpulseAt(id, vec(x), vec(x[2:]))
	case "applyTorque":
		err = world.ApplyTorque(id, x[0])
	default:
		err = world.Steer(id, vec(x), x[2], x[3])
	}
	if err != nil {
		return errors.New(name + ": " + err.Error())
	}
	return w.edited(nil)
}

// addBalls takes the lengths of the four columns of scene.Balls and then their numbers. It returns
// the new IDs as they lie in memory, which JavaScript only ever hands back.
func (w *World) addBalls(keys string, x []float64) ([]byte, error) {
	var b scene.Balls
	rest := x[4:]
	for i, column := range [...]*[]float64{&b.Positions, &b.Velocities, &b.Radii, &b.Masses} {
		*column, rest = rest[:int(x[i])], rest[int(x[i]):]
	}
	ids, err := w.Scene.AddBalls(b, keys)
	return asBytes(ids), w.edited(withoutPlace(err))
}

func vec(x []float64) physics.Vec { return physics.Vec{X: x[0], Y: x[1]} }

// eightBytes is what may cross the border as raw memory.
type eightBytes interface{ float64 | physics.ID }

func asBytes[T eightBytes](items []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), 8*len(items))
}

// fromBytes copies, since data follows text of any length and so is not aligned.
func fromBytes[T eightBytes](data []byte) []T {
	items := make([]T, len(data)/8)
	copy(asBytes(items), data)
	return items
}
