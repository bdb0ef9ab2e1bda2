package scene

import (
	"strings"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/fmath"
)

// draft is everything that a key can set.
type draft struct {
	laws   laws
	view   View
	random random
	shape
	placement placement // of this copy of a repeated shape
}

// edit gathers and checks the changes that some text asks for. The scene sees none of them
// before commit, which is what makes Add and Set all or nothing.
type edit struct {
	parser
	draft
	scene *Scene

	shapes       []shape
	vecs         []physics.Vec  // holds the points of shapes
	names        map[string]int // the ids among shapes, with their indexes
	parts        int            // what the scene will have
	worldChanged bool

	number    string          // of this copy, if the statement makes several
	subpaths  []physics.Line  // of a path: those of the shape that is being made
	held      map[string]bool // the free bodies of the world that the edit fastens something to
	compounds []int           // the indexes of the free bodies among shapes, which may get more pieces until the text ends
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
	e.shapes, e.vecs, e.names, e.compounds, e.held = e.shapes[:0], e.vecs[:0], nil, nil, nil
}

// next takes in one statement. It returns false at the end of the text or at a mistake.
func (e *edit) next() bool {
	statement := e.readStatement()
	switch {
	case e.err != nil:
	case statement == nil:
		e.closeCompounds()
		return false
	case statement == sliderStatement:
		e.addSlider()
	case statement.finish == nil:
		e.changeWorld()
	default:
		e.makeShapes(statement)
	}
	return e.err == nil
}

// change takes in the text as new points and keys for something that exists.
func (e *edit) change(statement *Statement, current shape) {
	e.readChange(statement)
	if e.err != nil {
		return
	}
	if statement.finish == nil {
		e.changeWorld()
		return
	}
	e.refuseCopyKeys("can be given only when a shape is added")
	e.shape = current
	e.parts -= current.size()
	if len(e.pointSpans) > 0 && statement == lineStatement {
		e.line.Pivot, e.line.Bends = nil, nil // those were for the old points
	}
	e.fillShape("")
}

func (e *edit) changeWorld() {
	e.setKeys()
	e.worldChanged = true
}

// refuseCopyKeys fails on the keys that only a whole statement can have.
func (e *edit) refuseCopyKeys(reason string) {
	for i := range e.arguments {
		if a := &e.arguments[i]; a.key.set == nil || a.key.Name == "id" {
			e.fail(a.at, a.key.Name+" "+reason)
		}
	}
}

// refuse fails on any of some keys, unless it is a flag that is off.
func (e *edit) refuse(reason string, names ...string) {
	for _, name := range names {
		if a := e.argument(name); a != nil && (a.key.Kind != Flag || a.on) {
			e.fail(a.at, name+" "+reason)
		}
	}
}

// fillShape gives the draft's shape the statement's points and keys, checks it and keeps it.
func (e *edit) fillShape(idSuffix string) {
	if first := len(e.vecs); len(e.pointSpans) > 0 {
		for _, p := range e.pointSpans {
			e.vecs = append(e.vecs, e.placement.place(physics.Vec{X: e.random.draw(p[0]), Y: e.random.draw(p[1])}))
		}
		e.points = e.vecs[first:]
	}
	e.setKeys()
	if id := e.argument("id"); id != nil {
		e.name += idSuffix
		e.claim(e.name, id.at)
	}
	err := e.statement.finish(e)
	if err == nil && e.details != nil && e.part != nil {
		err = e.part.Check()
	}
	if err != nil {
		e.fail(e.start, err.Error())
	}
	if e.statement == arcStatement || e.statement == pathStatement { // once made
		e.statement = lineStatement
	}
	if e.err == nil && e.details != nil && e.argument("body") != nil && e.refs[0].name != "" {
		isPiece := e.joinBody()
		if isPiece {
			return
		}
	}
	e.takeRoom(e.size())
	e.shapes = append(e.shapes, e.shape)
}

// setKeys draws each argument's numbers, in the order of the text, and hands them to its key.
func (e *edit) setKeys() {
	for i := range e.arguments {
		if a := &e.arguments[i]; a.key.set != nil {
			a.X = e.random.draw(a.x)
			a.Y = e.random.draw(a.y)
			if a.key.Kind == Words {
				e.numberGroups(a)
			}
			a.key.set(&e.draft, &a.value)
		}
	}
}

func (e *edit) claim(name string, at int) {
	_, taken := e.scene.ID(name)
	_, claimed := e.names[name]
	switch {
	case name == "":
		e.fail(at, "id needs a name, such as id=m1")
	case len(name) > MaxWord:
		e.fail(at, "an id, with the number of its copy,"+wordTooLong)
	case name == worldID || strings.HasPrefix(name, generated):
		e.fail(at, "the id "+quote(name)+" is reserved, as are world and all that start with _")
	case taken || claimed:
		e.fail(at, "the id "+quote(name)+" is already in use")
	}
	e.nameNext(name)
}

// nameNext gives an id to the next of the edit's shapes.
func (e *edit) nameNext(name string) {
	if e.names == nil {
		e.names = map[string]int{}
	}
	e.names[name] = len(e.shapes)
}

// load reads the whole text into a new scene. One that fails is thrown away, so shapes go in as
// they come, and a large scene is never held twice. A change of the world touches every ball, so
// those that come after the first shape wait for the end. So does all that follows a free body.
func (e *edit) load() (err error) {
	if e.err != nil {
		return nil
	}
	e.scene.grow(min(strings.Count(e.text, "\nball "), MaxParts))
	for started := false; err == nil && e.next(); {
		switch {
		case len(e.compounds) > 0:
		case !started && len(e.shapes) > 0:
			started, err = true, e.commit(nil)
		default:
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
	s.random, s.laws.groups = e.random, e.laws.groups
	if e.worldChanged {
		e.worldChanged = false
		if err := s.setWorld(e.laws, e.view); err != nil {
			return err
		}
	}
	return e.commitShapes(added)
}

func (e *edit) commitShapes(added func(physics.ID)) error {
	balls := 0
	for i := range e.shapes {
		balls += fmath.Bit(e.shapes[i].statement == ballStatement)
	}
	if balls > 1 {
		e.scene.grow(balls)
	}
	for i := range e.shapes {
		sh := &e.shapes[i]
		isNew := !sh.exists()
		if err := e.scene.put(sh); err != nil {
			return err
		}
		if added != nil && isNew {
			added(sh.id)
		}
	}
	e.dropShapes()
	return nil
}
