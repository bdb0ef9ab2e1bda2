package scene

import (
	"errors"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/outline"
)

var boxStatement = &Statement{
	Name: "box", Help: "A solid rectangle with its centre at a point.",
	minPoints: 1, maxPoints: 1, example: "box 100,50 size=60,30",
	tables: [][]Key{{
		{Name: "size", Kind: Pair, Default: "40,40", limits: positive, Help: "Width and height",
			field: func(d *draft) *physics.Vec { return &d.sides }},
	}, roundKeys, motionKeys, dampingKeys, matterKeys, ownerKeys, labelKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		if !e.exists() || e.argument("size") != nil || e.argument("round") != nil {
			e.solid.Outlines = []physics.Outline{physics.Box(e.sides.X, e.sides.Y, e.round)}
		}
		e.solid.Pos = e.points[0]
		e.ball.Angle += e.placement.angle
		return finishSolid(e)
	},
}

var polygonStatement = &Statement{
	Name: "polygon", Help: "A solid with three or more corners, convex or not.",
	minPoints: 3, maxPoints: outline.MostPoints, example: "polygon 100,50 160,50 130,0",
	tables: [][]Key{roundKeys, motionKeys, dampingKeys, matterKeys, ownerKeys, labelKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		isMoved := len(e.pointSpans) == 1 // of one that exists: that is its new centre
		corners, centre := e.points, e.points[0]
		if isMoved {
			corners = cornersOf(&e.solid.Outlines[0], e.solid.Pos, physics.Vec{X: 1})
		}
		if len(e.pointSpans) > 1 || e.argument("round") != nil {
			o, err := rounded(corners, e.round)
			if err != nil {
				return err
			}
			if err := e.takeDrawn(o); err != nil {
				return err
			}
		}
		if isMoved {
			e.solid.Pos = centre
		}
		return finishSolid(e)
	},
}

var solidPathStatement = &Statement{
	Name: "path",
	tables: [][]Key{{
		{Name: "solid", Kind: Flag, Default: "off", Help: "Make one solid of all that the path encloses",
			set: func(*draft, *value) {}},
	}, pathKeys, motionKeys, dampingKeys, matterKeys, ownerKeys, labelKeys, shapeKeys, surfaceKeys, copyKeys},
	finish: finishSolidPath,
}

// forms are the statements that a solid can be read back as. The first stands for what is no solid.
var forms = [...]*Statement{nil, boxStatement, polygonStatement, compoundStatement}

func finishSolidPath(e *edit) error {
	e.takePath()
	e.statement = formOf(e.solid.Outlines)
	return finishSolid(e)
}

// takePath gives a solid the outlines of all that the statement's path data encloses.
func (e *edit) takePath() {
	outlines, err := e.fillPath()
	if err == nil {
		err = e.takeDrawn(outlines...)
	}
	if err != nil {
		e.fail(e.argument("d").at, err.Error())
	}
}

// formOf returns the statement that reads back a solid that was drawn as a path.
func formOf(outlines []physics.Outline) *Statement {
	if len(outlines) == 1 && len(outlines[0].Holes) == 0 {
		return polygonStatement
	}
	return compoundStatement
}

var roundKeys = []Key{
	{Name: "round", Kind: Number, Default: "0", limits: notNegative, Help: "The radius that its corners are rounded to",
		field: func(d *draft) *float64 { return &d.round }},
}

func (sh *shape) isSolid() bool { return sh.details != nil && len(sh.solid.Outlines) > 0 }

// solidStatement returns the statement that reads a solid back, or nil for any other part.
func (e *entry) solidStatement() *Statement {
	if e == nil {
		return nil
	}
	return forms[int(e.form)%len(forms)]
}

// takeDrawn gives a solid some outlines where they are drawn. It turns about their centre of mass.
func (sh *shape) takeDrawn(outlines ...physics.Outline) error {
	_, centre, err := measure(outlines...)
	sh.solid.Pos, sh.solid.Outlines = centre, moved(outlines, centre, physics.Vec{X: 1}, physics.Vec{})
	return err
}

// finishSolid completes a solid that has its outlines and its place.
func finishSolid(e *edit) error {
	if e.density != 0 {
		area, _, err := measure(e.solid.Outlines...)
		if err != nil {
			return err
		}
		e.ball.Mass = e.massOf(area)
	}
	err := e.finishMotion(e.solid.Pos)
	e.part = e.wholeSolid()
	return err
}

func (sh *shape) wholeSolid() physics.Solid {
	b := &sh.ball
	return physics.Solid{Outlines: sh.solid.Outlines, Pos: sh.solid.Pos, Velocity: b.Velocity, Angle: b.Angle, Spin: b.Spin,
		Mass: b.Mass, Fixed: b.Fixed, Damping: b.Damping,
		Restitution: sh.restitution, Friction: sh.friction, Group: sh.group, Ignore: sh.ignore}
}

// takeSolid reads a solid back as a statement. A polygon's points are its corners at angle zero.
func (sh *shape) takeSolid(s *physics.Solid, statement *Statement) {
	sh.takeBall(&physics.Ball{Pos: s.Pos, Velocity: s.Velocity, Angle: s.Angle, Spin: s.Spin, Radius: 1, Mass: s.Mass,
		Fixed: s.Fixed, Damping: s.Damping, Restitution: s.Restitution, Friction: s.Friction, Group: s.Group, Ignore: s.Ignore})
	first := &s.Outlines[0]
	sh.statement, sh.solid, sh.round = statement, *s, first.Radius
	switch statement {
	case boxStatement:
		sh.sides = sidesOf(first)
	case polygonStatement:
		sh.points = cornersOf(first, s.Pos, physics.Vec{X: 1})
	default:
		sh.statement = compoundStatement
	}
}

var errTooLarge = errors.New("a solid can have at most 20000 points and 1000 holes")
