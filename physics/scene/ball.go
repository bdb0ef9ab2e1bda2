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
	}, motionKeys, inertiaKeys, dampingKeys, matterKeys, ownerKeys, labelKeys, shapeKeys, surfaceKeys, copyKeys},
	finish: finishBall,
}

// motionKeys are those of balls, solids and emitters alike. A draft keeps them all in its ball.
var motionKeys = []Key{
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
}

var inertiaKeys = []Key{
	{Name: "inertia", Kind: Number, Default: "0.5", limits: positive,
		Help:  "Moment of inertia, as a share of mass times radius squared",
		field: func(d *draft) *float64 { return &d.ball.Inertia }},
}

var dampingKeys = []Key{
	{Name: "damping", Kind: Number, limits: notNegative, Help: "Drag on its spin, per second; the world's if left out",
		field: func(d *draft) **float64 { return &d.ball.Damping }},
}

// matterKeys are those of balls and solids, which an emitter has no use for.
var matterKeys = []Key{
	{Name: "density", Kind: Number, limits: positive, Help: "Mass per unit of area, in place of mass",
		field:  func(d *draft) *float64 { return &d.density },
		derive: func(d *draft) string { return formatNumber(d.ball.Mass / d.area()) }},
	{Name: "fixed", Kind: Flag, Default: "off", Help: "Nothing moves it",
		field: func(d *draft) *bool { return &d.ball.Fixed }},
}

func (sh *shape) area() float64 {
	if sh.isSolid() {
		area, _, _ := measure(sh.solid.Outlines...)
		return area
	}
	return math.Pi * sh.ball.Radius * sh.ball.Radius
}

func finishBall(e *edit) error {
	if r := e.ball.Radius; e.density != 0 {
		e.refuseMassWithDensity()
		e.ball.Mass = e.density * math.Pi * r * r
	}
	return e.finishMotion(e.points[0])
}

// massOf returns the mass of the draft's shape, if it has an area.
func (e *edit) massOf(area float64) float64 {
	if e.density == 0 {
		return e.ball.Mass
	}
	e.refuseMassWithDensity()
	return e.density * area
}

func (e *edit) refuseMassWithDensity() {
	if density := e.argument("density"); density != nil && e.argument("mass") != nil {
		e.fail(density.at, "give mass or density, not both")
	}
}

// finishMotion completes the draft's ball, which may stand for a solid, and checks it.
func (e *edit) finishMotion(pos physics.Vec) error {
	b := &e.ball
	b.Pos, b.Restitution, b.Friction, b.Group, b.Ignore = pos, e.restitution, e.friction, e.group, e.ignore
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
