package scene

import (
	"errors"
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

var ballStatement = &Statement{
	Name: "ball", Help: "A disc with its centre at a point.",
	minPoints: 1, maxPoints: 1, example: "ball 100,50",
	tables: [][]Key{{
		{Name: "radius", Kind: Number, Default: "20", limits: positive, Help: "Radius",
			field: func(d *draft) *float64 { return &d.ball.Radius }},
	}, ballKeys, {
		{Name: "density", Kind: Number, limits: positive, Help: "Mass per unit of area, in place of mass",
			field:  func(d *draft) *float64 { return &d.density },
			derive: func(d *draft) string { return formatNumber(d.ball.Mass / (math.Pi * d.ball.Radius * d.ball.Radius)) }},
		{Name: "fixed", Kind: Flag, Default: "off", Help: "Nothing moves it",
			field: func(d *draft) *bool { return &d.ball.Fixed }},
	}, labelKeys, shapeKeys, surfaceKeys, copyKeys},
	finish: finishBall,
}

// ballKeys are those that an emitter has too.
var ballKeys = []Key{
	{Name: "velocity", Kind: Pair, Default: "0,0", Help: "Velocity",
		field: func(d *draft) *physics.Vec { return &d.ball.Velocity }},
	{Name: "speed", Kind: Number, limits: notNegative, Help: "The size of the velocity",
		field:  func(d *draft) **float64 { return &d.speed },
		derive: func(d *draft) string { return formatNumber(d.ball.Velocity.Len()) }},
	{Name: "heading", Kind: Angle, Help: "The direction of the velocity, from +x toward +y",
		field:  func(d *draft) **float64 { return &d.heading },
		derive: func(d *draft) string { return formatNumber(geom.AngleBetween(physics.Vec{X: 1}, d.ball.Velocity)) }},
	{Name: "mass", Kind: Number, Default: "1", limits: positive, Help: "Mass",
		field: func(d *draft) *float64 { return &d.ball.Mass }},
	{Name: "angle", Kind: Angle, Default: "0", Help: "How far it has turned",
		field: func(d *draft) *float64 { return &d.ball.Angle }},
	{Name: "spin", Kind: Angle, Default: "0", Help: "Turning per second",
		field: func(d *draft) *float64 { return &d.ball.Spin }},
	{Name: "inertia", Kind: Number, Default: "0.5", limits: positive,
		Help:  "Moment of inertia, as a share of mass times radius squared",
		field: func(d *draft) *float64 { return &d.ball.Inertia }},
	{Name: "damping", Kind: Number, limits: notNegative, Help: "Drag on its spin, per second; the world's if left out",
		field: func(d *draft) **float64 { return &d.ball.Damping }},
}

func finishBall(e *edit) error {
	b := &e.ball
	b.Pos, b.Restitution, b.Friction, b.Group, b.Ignore = e.points[0], e.restitution, e.friction, e.group, e.ignore
	if e.density != 0 {
		if e.argument("mass") != nil {
			e.fail(e.argument("density").at, "give mass or density, not both")
		}
		b.Mass = e.density * math.Pi * b.Radius * b.Radius
	}
	if e.speed != nil || e.heading != nil {
		speed, way := b.Velocity.Len(), physics.Vec{X: 1}
		if e.heading != nil {
			way = direction(*e.heading)
		} else if speed > 0 {
			way = b.Velocity.Scale(1 / speed)
		}
		if e.speed != nil {
			speed = *e.speed
		} else if speed == 0 {
			return errors.New("heading needs a speed, such as speed=100")
		}
		b.Velocity = way.Scale(speed)
	}
	b.Velocity = e.placement.turn(b.Velocity)
	return b.Check()
}
