package scene

import (
	"errors"
	"math"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

var ballStatement = &Statement{
	Name: "ball", Help: "A disc with its centre at a point.",
	minPoints: 1, maxPoints: 1, example: "ball 100,50",
	tables: [][]Key{{
		{Name: "radius", Kind: Number, Default: "20", limits: positive, Help: "Radius",
			field: func(d *draft) *float64 { return &d.ball.Radius }},
	}, ballKeys, {
		{Name: "density", Kind: Number, limits: positive, Help: "Mass per unit of area, in place of mass",
			field: func(d *draft) *float64 { return &d.density }},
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
		field: func(d *draft) **float64 { return &d.speed }},
	{Name: "heading", Kind: Angle, Help: "The direction of the velocity, from +x toward +y",
		field: func(d *draft) **float64 { return &d.heading }},
	{Name: "mass", Kind: Number, Default: "1", limits: positive, Help: "Mass",
		field: func(d *draft) *float64 { return &d.ball.Mass }},
	{Name: "angle", Kind: Angle, Default: "0", Help: "How far it has turned",
		field: func(d *draft) *float64 { return &d.ball.Angle }},
	{Name: "spin", Kind: Angle, Default: "0", Help: "Turning per second",
		field: func(d *draft) *float64 { return &d.ball.Spin }},
	{Name: "inertia", Kind: Number, Default: "0.5", limits: positive,
		Help:  "Moment of inertia, as a share of mass times radius squared",
		field: func(d *draft) *float64 { return &d.ball.Inertia }},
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

var emitterStatement = &Statement{
	Name: "emitter", Help: "Adds balls at a point, at a steady rate.",
	minPoints: 1, maxPoints: 1, example: "emitter 100,50 rate=5 radius=6",
	tables: [][]Key{{
		{Name: "rate", Kind: Number, Default: "10", limits: notNegative, Help: "Balls per second",
			field: func(d *draft) *float64 { return &d.emitter.Rate }},
		{Name: "spread", Kind: Angle, Default: "0", Help: "The whole angle over which the velocities fan out",
			field: func(d *draft) *float64 { return &d.emitter.Spread }},
		{Name: "width", Kind: Number, Default: "0", limits: notNegative,
			Help:  "Balls start anywhere on a line this long, across the velocity",
			field: func(d *draft) *float64 { return &d.emitter.Width }},
		{Name: "limit", Kind: Whole, Default: "0", limits: notNegative, Help: "It stops after this many; 0 is never",
			field: func(d *draft) *int { return &d.emitter.Limit }},
		{Name: "emitted", Kind: Whole, Default: "0", limits: notNegative, Help: "How many it has added",
			field: func(d *draft) *int { return &d.emitter.Emitted }},
		{Name: "seed", Kind: Text, Help: "The state of its random numbers; from the world's if left out",
			field: func(d *draft) *string { return &d.seed }},
		{Name: "radius", Kind: Number, Default: "20", limits: positive, Help: "Radius; each ball draws its own from a range",
			set: func(d *draft, v *value) {
				if d.ball.Radius, d.emitter.MaxRadius = v.x.low, 0; v.x.high > v.x.low {
					d.emitter.MaxRadius = v.x.high
				}
			},
			get: func(d *draft) string {
				return formatNumber(d.ball.Radius) + pick(d.emitter.MaxRadius == 0, "", ".."+formatNumber(d.emitter.MaxRadius))
			}},
	}, ballKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		err := finishBall(e)
		if e.seed == "" {
			e.seed = formatSeed(uint64(e.random.next() * MaxNumber))
		}
		seed, notWhole := strconv.ParseUint(e.seed, 10, 64)
		if notWhole != nil {
			return errors.New("seed must be a whole number, 0 or more, not " + quote(e.seed))
		}
		e.emitter.Ball, e.emitter.Seed = e.ball, seed
		e.part = e.emitter
		return err
	},
}

func formatSeed(seed uint64) string { return strconv.FormatUint(seed, 10) }
