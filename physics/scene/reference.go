package scene

import "github.com/ballpit/ballpit/physics"

// A reference names another part, which may not be in the world yet. Without a name it is a point.
type reference struct {
	name     string
	point    physics.Vec
	fastened *physics.Vec // where a link is fastened to the part, if not at its centre
}

// connected returns the shape's part with the IDs of those that it names, which exist by now.
func (s *Scene) connected(sh *shape) physics.Part {
	var ids [2]physics.ID
	for i, ref := range sh.refs {
		if id, ok := s.ID(ref.name); ok {
			ids[i], s.entry(id).holds = id, true
		}
	}
	switch p := sh.part.(type) {
	case physics.Line:
		p.Body = ids[0]
		return p
	case physics.Link:
		p.From.Ball, p.To.Ball = ids[0], ids[1]
		return p
	case physics.Joint:
		p.From, p.To = ids[0], ids[1]
		return p
	}
	return sh.part
}

// standIns take the place of IDs while a part is checked, since what it names may have none yet.
var standIns = func() (ids [2]physics.ID) {
	w := physics.NewWorld(physics.Config{})
	for i := range ids {
		ids[i], _ = w.Add(physics.Body{})
	}
	return ids
}()

// A target is what a reference finds.
type target struct {
	exists bool
	kind   targetKind
	centre physics.Vec
	angle  float64
	part   physics.Part
	shape  *shape // if it is among those of the edit, and so not in the world yet
}

type targetKind uint8

const (
	ballOrSolid targetKind = 1 << iota
	pivotedBody
	freeBody

	anyBody     = pivotedBody | freeBody
	anyHoldable = ballOrSolid | anyBody
)

// place returns where a point of the target is, that is at an offset when its angle is zero.
func (t *target) place(offset physics.Vec) physics.Vec {
	if offset == (physics.Vec{}) {
		return t.centre
	}
	return t.centre.Add(offset.Turned(direction(t.angle)))
}

func targetOf(part physics.Part, statement *Statement) target {
	t := target{exists: true, part: part}
	switch p := part.(type) {
	case physics.Ball:
		t.kind, t.centre, t.angle = ballOrSolid, p.Pos, p.Angle
	case physics.Solid:
		t.kind, t.centre, t.angle = ballOrSolid, p.Pos, p.Angle
	case physics.Body:
		t.kind, t.centre, t.angle = pivotedBody, p.Pivot, p.Angle
	}
	if statement == compoundStatement {
		t.kind = freeBody
	}
	return t
}

func (s *Scene) target(id physics.ID) target {
	part, _ := s.World.Get(id)
	return targetOf(part, s.entry(id).solidStatement())
}

// find looks for an id among the shapes of the edit, and then in the scene.
func (e *edit) find(name string) target {
	if i, ok := e.names[name]; ok && i < len(e.shapes) {
		sh := &e.shapes[i]
		part := physics.Part(sh.ball)
		if sh.details != nil {
			part = sh.part
		}
		t := targetOf(part, sh.statement)
		t.shape = sh
		return t
	}
	if id, ok := e.scene.ID(name); ok {
		return e.scene.target(id)
	}
	return target{}
}

// resolve returns what a reference names, which must be of a wanted kind. In a repeated statement,
// "b" stands for the copy of b with the same number.
func (e *edit) resolve(ref *reference, key string, wanted targetKind) target {
	at, noun := e.start, pick(wanted == anyBody, "body", "ball, solid or body")
	if a := e.argument(key); a != nil {
		at = a.at
	}
	for _, name := range [...]string{ref.name, ref.name + e.number} {
		if t := e.find(name); t.exists {
			ref.name = name
			if t.kind&wanted == 0 {
				e.fail(at, key+" needs the id of a "+noun+", which "+quote(name)+" is not")
			}
			return t
		}
	}
	tried := quote(ref.name) + pick(e.number == "", "", " or "+quote(ref.name+e.number))
	e.fail(at, "no "+noun+" before this has the id "+tried)
	return target{}
}

// hold resolves what a link or a joint is fastened to. A free body is complete from then on, since
// another piece would move its centre of mass.
func (e *edit) hold(ref *reference, key string) target {
	t := e.resolve(ref, key, anyHoldable)
	if body, ok := t.part.(physics.Body); ok && body.Inertia > 0 {
		e.refuse("names a body with inertia, to which nothing can be fastened: make it a free body on a hinge", key)
	}
	if t.kind != freeBody || e.err != nil {
		return t
	}
	if t.shape != nil {
		e.closeCompound(t.shape)
		return e.find(ref.name)
	}
	if e.held == nil {
		e.held = map[string]bool{}
	}
	e.held[ref.name] = true
	return t
}
