package scene

import "github.com/ballpit/ballpit/physics"

// shape is a part on its way into or out of the world.
type shape struct {
	statement *Statement
	id        physics.ID // zero until it is in the world
	name      string
	look      Look
	points    []physics.Vec

	restitution, friction *float64
	group, ignore         physics.Groups
	density               float64
	speed, heading        *float64
	ball                  physics.Ball // or the ball of an emitter, or what a solid has in common with one
	*details                           // nil for a ball, so that a large scene is quick to load
}

// details are the fields of all but balls. The statement says which of them are in use.
type details struct {
	line      physics.Line
	body      physics.Body
	link      physics.Link
	joint     physics.Joint
	solid     physics.Solid // only its Outlines and Pos: the ball has the rest
	emitter   physics.Emitter
	sensor    physics.Sensor
	attractor physics.Attractor
	refs      [2]reference // the ends of a link or a joint, or first the body that a shape is on

	radius, from, to float64     // of an arc
	scale            float64     // of a path
	vary             float64     // of an emitter
	seed             string      // of an emitter
	breaks           float64     // of a link or a joint
	motor, most      *float64    // of a joint
	sides            physics.Vec // of a box
	round            float64     // of a box or a polygon
	assembly                     // of a free body

	part physics.Part // the result, but for the IDs of refs
}

const plainRadius = 20

func newShape(statement *Statement) shape {
	sh := shape{statement: statement, ball: physics.Ball{Radius: plainRadius, Mass: 1, Inertia: 0.5}}
	if statement != ballStatement {
		sh.details = &details{radius: 100, to: fullTurn, scale: 1}
		sh.emitter.Rate, sh.sides = 10, physics.Vec{X: 40, Y: 40}
	}
	return sh
}

func (sh *shape) exists() bool { return sh.id != physics.ID{} }

// size is what the shape counts for against MaxParts.
func (sh *shape) size() int {
	if sh.isSolid() {
		return countPoints(sh.solid.Outlines)
	}
	return max(1, len(sh.points))
}

// shape reads a part back from the world. nameOf gives the names of the parts that it refers to.
func (s *Scene) shape(id physics.ID, nameOf func(physics.ID) string) shape {
	sh := shape{id: id, details: &details{}}
	e := s.entry(id)
	if e != nil {
		sh.name, sh.look = e.name, e.look()
	}
	part, _ := s.World.Get(id)
	switch p := part.(type) {
	case physics.Ball:
		sh.statement, sh.details = ballStatement, nil
		sh.takeBall(&p)
	case physics.Solid:
		sh.takeSolid(&p, e.solidStatement())
	case physics.Joint:
		sh.takeJoint(&p)
		sh.refs[0].name, sh.refs[1].name = nameOf(p.From), nameOf(p.To)
	case physics.Line:
		sh.statement, sh.line, sh.points = lineStatement, p, p.Points
		sh.restitution, sh.friction, sh.group, sh.ignore = p.Restitution, p.Friction, p.Group, p.Ignore
		sh.refs[0].name = nameOf(p.Body)
	case physics.Body:
		sh.statement, sh.body, sh.points = bodyStatement, p, []physics.Vec{p.Pivot}
	case physics.Link:
		sh.statement, sh.link, sh.points = linkStatements[p.Kind], p, p.Pulleys
		sh.refs = [2]reference{s.takeEnd(p.From, nameOf), s.takeEnd(p.To, nameOf)}
		sh.breaks = p.Breaks
	case physics.Emitter:
		sh.takeEmitter(&p)
	case physics.Sensor:
		sh.statement, sh.sensor, sh.points = sensorStatement, p, []physics.Vec{p.Area.Min, p.Area.Max}
	case physics.Attractor:
		sh.statement, sh.attractor, sh.points = attractorStatement, p, []physics.Vec{p.Pos}
	}
	return sh
}

func (sh *shape) takeBall(b *physics.Ball) {
	sh.ball, sh.points = *b, []physics.Vec{b.Pos}
	sh.restitution, sh.friction, sh.group, sh.ignore = b.Restitution, b.Friction, b.Group, b.Ignore
}

// put adds a finished shape to the world, or changes it if it has an id.
func (s *Scene) put(sh *shape) (err error) {
	switch {
	case sh.details != nil && sh.exists():
		err = s.World.Set(sh.id, s.connected(sh))
	case sh.details != nil:
		sh.id, err = s.World.Add(s.connected(sh))
	case sh.exists():
		err = s.World.SetBall(sh.id, sh.ball)
	default:
		sh.id, err = s.World.AddBall(sh.ball)
	}
	if err == nil {
		s.remember(sh.id, sh)
	}
	return err
}

// shapeKeys are the keys that every shape has.
var shapeKeys = []Key{
	{Name: "color", Kind: Colour, Help: "Colour",
		field: func(d *draft) *Color { return &d.look.Color }},
	{Name: "id", Kind: Text, Help: "A name for scripts and other statements; repeat numbers it from 1",
		field: func(d *draft) *string { return &d.name }},
}

// surfaceKeys are those of the shapes that collide.
var surfaceKeys = []Key{
	{Name: "restitution", Kind: Number, limits: share,
		Help:  "Beats the world's; between two shapes the smaller holds",
		field: func(d *draft) **float64 { return &d.restitution }},
	{Name: "friction", Kind: Number, limits: notNegative,
		Help:  "Beats the world's; between two shapes the smaller holds",
		field: func(d *draft) **float64 { return &d.friction }},
	{Name: "group", Kind: Words, Default: noGroups, Help: "The collision groups that it is in",
		field: func(d *draft) *physics.Groups { return &d.group }},
	{Name: "ignore", Kind: Words, Default: noGroups, Help: "The groups that it passes through",
		field: func(d *draft) *physics.Groups { return &d.ignore }},
}

var labelKeys = []Key{
	{Name: "label", Kind: Text, Help: "Text shown on it",
		field: func(d *draft) *string { return &d.look.Label }},
}

var strokeKeys = []Key{
	{Name: "stroke", Kind: Number, limits: positive, Help: "Thickness in the picture alone",
		field: func(d *draft) *float64 { return &d.look.Stroke }},
}
