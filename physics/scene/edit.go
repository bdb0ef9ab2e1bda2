package scene

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// shape is a ball or a line on its way into or out of the world.
type shape struct {
	statement *Statement
	id        physics.ID // zero until it is in the world
	name      string
	look      Look
	points    []physics.Vec

	restitution, friction *float64
	density               float64
	ball                  physics.Ball
	line                  physics.Line
}

func (s *shape) exists() bool { return s.id != physics.ID{} }

// shape reads a shape back from the world.
func (s *Scene) shape(id physics.ID) shape {
	sh := shape{id: id}
	if e := s.entry(id); e != nil {
		sh.name, sh.look = e.name, e.look
	}
	for _, sh.statement = range statements {
		if sh.statement.get != nil && sh.statement.get(s.World, &sh) {
			break
		}
	}
	return sh
}

// draft is everything that a key can set.
type draft struct {
	laws   laws
	view   View
	random random
	shape
	offset physics.Vec // of this copy of a repeated shape from the first
}

// edit gathers and checks the changes that some text asks for. The scene sees none of them
// before commit, which is what makes Add and Set all or nothing.
type edit struct {
	parser
	draft
	scene *Scene

	shapes       []shape
	vecs         []physics.Vec   // holds the points of shapes
	names        map[string]bool // the ids among shapes
	parts        int             // what the scene will have
	worldChanged bool
}

func (s *Scene) begin(text string) *edit {
	e := &s.edit
	e.parser.reset(text)
	e.draft = draft{laws: s.laws, view: s.View, random: s.random}
	e.scene, e.parts, e.worldChanged = s, s.parts, false
	e.dropShapes()
	return e
}

func (e *edit) dropShapes() {
	if cap(e.shapes) > 4096 { // more than a script adds at each step, so not worth keeping
		e.shapes, e.vecs = nil, nil
	}
	e.shapes, e.vecs, e.names = e.shapes[:0], e.vecs[:0], nil
}

// next takes in one statement. It returns false at the end of the text or at a mistake.
func (e *edit) next() bool {
	statement := e.readStatement()
	switch {
	case e.err != nil || statement == nil:
		return false
	case statement.finish == nil:
		e.changeWorld()
	default:
		e.makeShapes(statement)
	}
	return e.err == nil
}

// change takes in the text as new points and keys for something that exists.
func (e *edit) change(statement *Statement, current shape) {
	if e.readChange(statement); e.err != nil {
		return
	}
	if statement.finish == nil {
		e.changeWorld()
		return
	}
	for _, name := range [...]string{"id", "repeat", "every"} {
		if a := e.argument(name); a != nil {
			e.fail(a.at, name+" can be given only when a shape is added")
		}
	}
	e.shape = current
	e.parts -= len(current.points)
	if len(e.pointSpans) > 0 {
		e.line.Pivot = nil // new points have their own centre
	}
	e.fillShape("")
}

func (e *edit) changeWorld() {
	e.setKeys()
	e.worldChanged = true
}

// makeShapes makes a shape, or the row or grid of them that repeat and every ask for.
func (e *edit) makeShapes(statement *Statement) {
	columns, rows, isGrid := 1.0, 1.0, false
	repeat, every := e.argument("repeat"), e.argument("every")
	if repeat != nil {
		if columns, isGrid = repeat.x.low, repeat.isPair; isGrid {
			rows = repeat.y.low
		}
		if columns*rows*float64(len(e.pointSpans)) > float64(MaxParts-e.parts) {
			e.fail(repeat.at, tooManyParts)
			return
		}
		e.shapes = slices.Grow(e.shapes, int(columns*rows))
	} else if every != nil {
		e.fail(every.at, "every needs repeat, such as repeat=5 every=40,0")
	}
	var step physics.Vec
	if every != nil {
		step = physics.Vec{X: e.random.draw(every.x), Y: e.random.draw(every.y)}
	}
	numbered := columns*rows > 1 && e.argument("id") != nil
	for i := 0; float64(i) < columns*rows && e.err == nil; i++ {
		e.offset = step.Scale(float64(i))
		if isGrid {
			column, row := float64(i%int(columns)), float64(i/int(columns))
			e.offset = physics.Vec{X: float64(column * step.X), Y: float64(row * step.Y)}
		}
		e.shape = shape{statement: statement, ball: defaultBall}
		suffix := ""
		if numbered {
			suffix = strconv.Itoa(i + 1)
		}
		e.fillShape(suffix)
	}
}

var defaultBall = physics.Ball{Radius: 20, Mass: 1, Inertia: 0.5}

const tooManyParts = "a scene can hold at most 500000 balls and points of lines together"

// fillShape gives the draft's shape the statement's points and keys, checks it and keeps it.
func (e *edit) fillShape(idSuffix string) {
	if first := len(e.vecs); len(e.pointSpans) > 0 {
		for _, p := range e.pointSpans {
			e.vecs = append(e.vecs, physics.Vec{X: e.random.draw(p[0]), Y: e.random.draw(p[1])}.Add(e.offset))
		}
		e.points = e.vecs[first:]
	}
	e.setKeys()
	if e.density != 0 && e.argument("mass") != nil {
		e.fail(e.argument("density").at, "give mass or density, not both")
	}
	if id := e.argument("id"); id != nil {
		e.name += idSuffix
		e.claim(e.name, id.at)
	}
	if e.parts += len(e.points); e.parts > MaxParts {
		e.fail(e.start, tooManyParts)
	}
	if err := e.statement.finish(&e.shape); err != nil {
		e.fail(e.start, strings.TrimPrefix(err.Error(), "physics: "))
	}
	e.shapes = append(e.shapes, e.shape)
}

// setKeys draws each argument's numbers, in the order of the text, and hands them to its key.
func (e *edit) setKeys() {
	for i := range e.arguments {
		if a := &e.arguments[i]; a.key.set != nil {
			a.X = e.random.draw(a.x)
			a.Y = e.random.draw(a.y)
			a.key.set(&e.draft, &a.value)
		}
	}
}

func (e *edit) claim(name string, at int) {
	_, taken := e.scene.named[name]
	switch {
	case name == "":
		e.fail(at, "id needs a name, such as id=m1")
	case name == worldID || strings.HasPrefix(name, generated):
		e.fail(at, "the id "+quote(name)+" is reserved, as are world and all that start with _")
	case taken || e.names[name]:
		e.fail(at, "the id "+quote(name)+" is already in use")
	}
	if e.names == nil {
		e.names = map[string]bool{}
	}
	e.names[name] = true
}

// load reads the whole text into a new scene. One that fails is thrown away, so shapes go in as
// they come, and a large scene is never held twice. A change of the world touches every ball, so
// those that come after the first shape wait for the end.
func (e *edit) load() (err error) {
	for started := false; err == nil && e.next(); {
		if !started && len(e.shapes) > 0 {
			started, err = true, e.commit(nil)
		} else {
			err = e.commitShapes(nil)
		}
	}
	if err != nil || e.err != nil {
		return err
	}
	return e.commit(nil)
}

// commit makes the gathered changes, and tells added about each shape. They have all been
// checked, so the world has no reason to refuse one.
func (e *edit) commit(added func(physics.ID)) error {
	s := e.scene
	s.random = e.random
	if e.worldChanged {
		e.worldChanged = false
		before := s.parts
		if err := s.setWorld(e.laws, e.view); err != nil {
			return err
		}
		e.parts += s.parts - before
	}
	return e.commitShapes(added)
}

func (e *edit) commitShapes(added func(physics.ID)) error {
	for i := range e.shapes {
		sh := &e.shapes[i]
		if err := sh.statement.put(e.scene.World, sh); err != nil {
			return err
		}
		if e.scene.remember(sh.id, sh); added != nil {
			added(sh.id)
		}
	}
	e.dropShapes()
	return nil
}
