package scene

import (
	"cmp"
	"errors"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

// A free body is one solid in the world. The shapes that name it are its pieces: they give it their outlines,
// and are no parts of their own. On any other body, a shape is a line.

var compoundStatement = &Statement{
	Name: "body", minPoints: 1, maxPoints: 1, example: "body 350,300 id=hammer free",
	tables: [][]Key{{
		{Name: "free", Kind: Flag, Default: "off", Help: "The shapes that name it are one solid, with their mass",
			set: func(*draft, *value) {}, get: func(*draft) string { return "on" }},
	}, motionKeys, dampingKeys, matterKeys, labelKeys, shapeKeys, surfaceKeys, copyKeys},
	finish: finishCompound,
}

var ownerKeys = []Key{
	{Name: "body", Kind: Reference, Help: "The id of the body that it moves with",
		set: func(d *draft, v *value) {
			if d.details == nil && v.text != "" { // a ball, which will not stay one
				d.details = &details{}
			}
			if d.details != nil {
				d.refs[0].name = v.text
			}
		},
		get: func(d *draft) string {
			if d.details == nil || d.refs[0].name == "" {
				return ""
			}
			return formatText(d.refs[0].name)
		}},
}

// An assembly is what is known of a free body while it takes in pieces.
type assembly struct {
	isOpen        bool
	statedAt      int    // in bytes
	pointCount    int    // of its outlines
	hasOwnMass    bool   // which its pieces share
	palette       []byte // of its pieces
	hasWeighedOne bool   // a piece has stated its mass or density
}

const massless = "is for a ball, a solid, or a piece of a free body"

func finishCompound(e *edit) error {
	e.solid.Pos = e.points[0]
	if e.exists() {
		if a := e.argument("free"); a != nil && !a.on {
			return errors.New("a free body stays free: remove it, and add another")
		}
		return finishSolid(e)
	}
	if e.argument("id") == nil {
		return errors.New("a free body needs an id for its pieces to name, as in: " + e.statement.example)
	}
	e.refuseMassWithDensity()
	e.assembly = assembly{isOpen: true, statedAt: e.start, hasOwnMass: e.argument("mass") != nil}
	e.compounds = append(e.compounds, len(e.shapes))
	return e.finishMotion(e.solid.Pos)
}

// joinBody puts the draft's shape on the body that it names, and reports whether it has become a piece of that.
func (e *edit) joinBody() (isPiece bool) {
	body := e.resolve(&e.refs[0], "body", anyBody)
	if body.kind == pivotedBody && e.statement == lineStatement {
		e.refuse(massless, "mass", "density")
		return false
	}
	if e.exists() {
		e.refuse("can be given to this shape only when it is added", "body")
	}
	e.refuse("is the body's to have, since this shape moves with that", "velocity", "speed", "heading", "spin", "damping", "fixed", "inertia")
	outlines := e.outlinesInPlace()
	switch {
	case e.err != nil:
	case body.kind == pivotedBody:
		e.becomeLine(outlines)
	default:
		if body.shape == nil {
			body.shape = e.reopen()
		}
		e.addPiece(body.shape, outlines)
		return true
	}
	return false
}

// hairline is the width of a piece that is a line without one, as a share of its length.
const hairline = 1.0 / 500

// outlinesInPlace returns the outlines of the draft's ball, solid or line, where they are in the scene.
func (e *edit) outlinesInPlace() (outlines []physics.Outline) {
	if e.statement == ballStatement {
		return []physics.Outline{{Points: []physics.Vec{e.ball.Pos}, Radius: e.ball.Radius}}
	}
	if e.isSolid() {
		return moved(e.solid.Outlines, physics.Vec{}, direction(e.ball.Angle), e.solid.Pos)
	}
	drawn := extentOf(e.line.Points)
	points, length := flatten(&e.line, drawn.size()), 0.0
	if e.line.Closed {
		points = append(points, points[0])
	}
	for i := 1; i < len(points); i++ {
		length += points[i].Sub(points[i-1]).Len()
	}
	for i := 1; i < len(points); i++ {
		if points[i] != points[i-1] || length == 0 {
			outlines = append(outlines, physics.Outline{Points: points[i-1 : i+1], Radius: cmp.Or(e.line.Width, hairline*length) / 2})
		}
	}
	return outlines
}

// becomeLine makes the draft's ball or solid a line round its edge.
func (e *edit) becomeLine(outlines []physics.Outline) {
	e.refuse(massless, "mass", "density", "label")
	if len(outlines) > 1 || len(outlines[0].Holes) > 0 {
		e.refuse("with several subpaths needs a free body; without it, each is a line on this one", "solid")
	}
	e.points = withoutRepeats(outlines[0].Points)
	if len(e.points) == 1 {
		e.points = append(e.points, e.points[0])
	}
	e.solid, e.line = physics.Solid{}, physics.Line{Closed: len(e.points) > 2, Width: 2 * outlines[0].Radius}
	e.statement = lineStatement
	_ = finishLine(e) // it reports through e
	if err := e.part.Check(); err != nil {
		e.fail(e.start, err.Error())
	}
}

// reopen makes the free body that the draft names, which is in the world, a shape of the edit.
func (e *edit) reopen() *shape {
	name := e.refs[0].name
	id, _ := e.scene.ID(name)
	body := e.scene.shape(id, e.scene.Name)
	body.assembly = assembly{isOpen: !e.scene.entry(id).holds && !e.held[name], statedAt: e.start, pointCount: body.size(),
		palette: []byte(body.look.Pieces)}
	for i, mass := range massesOf(&body.solid) {
		body.solid.Outlines[i].Weight = mass
	}
	e.nameNext(name)
	e.compounds, e.shapes = append(e.compounds, len(e.shapes)), append(e.shapes, body)
	return &e.shapes[len(e.shapes)-1]
}

// addPiece gives a free body the draft's outlines, mass and colour, and what the body has not stated of its label and surface.
func (e *edit) addPiece(body *shape, outlines []physics.Outline) {
	e.refuse("is not for a piece of a free body, which is one solid with one id", "id", "belt", "stroke")
	if !body.isOpen {
		e.refuse("cannot take more pieces: they come before any link or joint that names it", "body")
	}
	if conflict(body.friction, e.friction) || conflict(body.restitution, e.restitution) {
		e.fail(e.start, "a free body has one friction and one restitution, and this piece's differs from that")
	}
	body.friction, body.restitution = cmp.Or(body.friction, e.friction), cmp.Or(body.restitution, e.restitution)
	body.group, body.ignore = body.group|e.group, body.ignore|e.ignore
	body.look.Label = cmp.Or(body.look.Label, e.look.Label)
	body.palette = paint(body.palette, len(body.solid.Outlines), len(body.solid.Outlines)+len(outlines), e.look.Color)

	isWeighed := e.argument("mass") != nil || e.argument("density") != nil
	if !isWeighed {
		e.density = body.density
	}
	area, _, err := measure(outlines...)
	points := countPoints(outlines)
	if body.pointCount+points > outline.MostPoints {
		err = errTooLarge
	}
	if err != nil {
		e.fail(e.start, err.Error())
		return
	}
	for i, mass := range massesOf(&physics.Solid{Outlines: outlines, Mass: e.massOf(area)}) {
		outlines[i].Weight = mass
	}
	e.takeRoom(points)
	body.solid.Outlines = append(body.solid.Outlines, moved(outlines, body.solid.Pos, direction(-body.ball.Angle), physics.Vec{})...)
	body.pointCount, body.hasWeighedOne = body.pointCount+points, body.hasWeighedOne || isWeighed
}

func conflict(a, b *float64) bool { return a != nil && b != nil && *a != *b }

// massesOf returns the mass of each outline of a solid.
func massesOf(s *physics.Solid) []float64 {
	masses, sum := make([]float64, len(s.Outlines)), 0.0
	for i, o := range s.Outlines {
		masses[i] = o.Weight
		if o.Weight == 0 {
			masses[i], _, _ = measure(o)
		}
		sum += masses[i]
	}
	for i := range masses {
		masses[i] = Tidy(masses[i] / sum * s.Mass)
	}
	return masses
}

func (e *edit) closeCompounds() {
	for _, i := range e.compounds {
		e.closeCompound(&e.shapes[i])
	}
}

// closeCompound weighs a free body that has all its pieces.
func (e *edit) closeCompound(body *shape) {
	if !body.isOpen {
		return
	}
	body.isOpen, body.look.Pieces = false, Palette(body.palette)
	s, mass := &body.solid, 0.0
	if len(s.Outlines) == 0 {
		e.fail(body.statedAt, "a free body needs shapes with body="+body.name+", before any link or joint that names it")
		return
	}
	for i := range s.Outlines {
		mass += s.Outlines[i].Weight
		if body.hasOwnMass && !body.hasWeighedOne {
			s.Outlines[i].Weight = 0
		}
	}
	if !body.hasOwnMass {
		body.ball.Mass = mass
	}
	_, centre, _ := measure(s.Outlines...)
	s.Pos = s.Pos.Add(centre.Turned(direction(body.ball.Angle)))
	s.Outlines = moved(s.Outlines, centre, physics.Vec{X: 1}, physics.Vec{})
	body.part = body.wholeSolid()
	if err := body.part.Check(); err != nil {
		e.fail(body.statedAt, err.Error())
	}
}

// appendPieces writes a statement for each outline of the draft's free body, where it is now.
func appendPieces(out []byte, d *draft) []byte {
	s, turn := &d.solid, direction(d.ball.Angle)
	for i, mass := range massesOf(s) {
		o := &s.Outlines[i]
		keyword, points, key := "polygon", cornersOf(o, s.Pos, turn), pick(o.Radius == 0, "", " round="+formatNumber(o.Radius))
		switch {
		case len(o.Holes) > 0:
			keyword, points, key = "path", make([]physics.Vec, 1), " solid d="+formatPath(s.Outlines[i:i+1], s.Pos, turn, d.view.YUp)
		case len(points) == 1:
			keyword, key = "ball", " radius="+formatNumber(o.Radius)
		case len(points) == 2:
			keyword, key = "line", " width="+formatNumber(2*o.Radius)
		}
		if color := d.look.Pieces.At(i); color.Stated {
			key += " color=" + color.String()
		}
		out = appendPoints(append(out, keyword...), points)
		out = append(out, key+" mass="+formatNumber(max(mass, smallest))+" body="+formatText(d.name)+"\n"...)
	}
	return out
}
