package scene

import "github.com/ballpit/ballpit/physics"

// A reference names another part, which may not be in the world yet. Without a name it is a point.
type reference struct {
	name  string
	point physics.Vec
}

// connected returns the shape's part with the IDs of those that it names, which exist by now.
func (s *Scene) connected(sh *shape) physics.Part {
	var ends [2]physics.End
	for i, ref := range sh.refs {
		if id, ok := s.ID(ref.name); ok {
			ends[i].Ball, s.entry(id).holds = id, true
		} else {
			ends[i].Point = ref.point
		}
	}
	switch p := sh.part.(type) {
	case physics.Line:
		p.Body = ends[0].Ball
		return p
	case physics.Link:
		p.From, p.To = ends[0], ends[1]
		return p
	}
	return sh.part
}

// standIn takes the place of an ID while a part is checked, since what it names may have none yet.
var standIn, _ = physics.NewWorld(physics.Config{}).Add(physics.Body{})

// resolve checks that a reference names a part made by the wanted statement, and returns where that
// is. In a repeated statement, "b" stands for the copy of b with the same number.
func (e *edit) resolve(ref *reference, key string, wanted *Statement) physics.Vec {
	if ref.name == "" {
		return ref.point
	}
	at := e.start
	if a := e.argument(key); a != nil {
		at = a.at
	}
	for _, name := range [...]string{ref.name, ref.name + e.number} {
		var found shape
		if i, ok := e.names[name]; ok && i < len(e.shapes) {
			found = e.shapes[i]
		} else if id, ok := e.scene.ID(name); ok {
			part, _ := e.scene.World.Get(id)
			found = placeOf(part)
		} else {
			continue
		}
		ref.name = name
		if found.statement == wanted {
			return found.points[0]
		}
		e.fail(at, key+" needs the id of a "+wanted.Name+", which "+quote(name)+" is not")
	}
	tried := quote(ref.name) + pick(e.number == "", "", " or "+quote(ref.name+e.number))
	e.fail(at, "no "+wanted.Name+" before this has the id "+tried)
	return physics.Vec{}
}

// placeOf returns the statement and the point of a part that others can name.
func placeOf(part physics.Part) shape {
	switch p := part.(type) {
	case physics.Ball:
		return shape{statement: ballStatement, points: []physics.Vec{p.Pos}}
	case physics.Body:
		return shape{statement: bodyStatement, points: []physics.Vec{p.Pivot}}
	}
	return shape{}
}
