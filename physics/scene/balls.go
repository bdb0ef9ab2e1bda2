package scene

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

var ballStatement = &Statement{
	Name: "ball", Help: "A disc with its centre at a point.",
	minPoints: 1, maxPoints: 1, example: "ball 100,50",
	Keys: slices.Concat([]Key{radiusKey}, ballKeys, []Key{
		number("density", "", "Mass per unit of area, in place of mass", positive,
			func(d *draft) *float64 { return &d.density }),
		flag("fixed", "off", "Nothing moves it", func(d *draft) *bool { return &d.ball.Fixed }),
		labelKey,
	}, shapeKeys, surfaceKeys, copyKeys),
	finish: finishBall,
}

var radiusKey = number("radius", "20", "Radius", positive, func(d *draft) *float64 { return &d.ball.Radius })

// ballKeys are those that an emitter has too.
var ballKeys = []Key{
	pair("velocity", "0,0", "Velocity", anySize, func(d *draft) *physics.Vec { return &d.ball.Velocity }),
	optional("speed", "The size of the velocity", notNegative, func(d *draft) **float64 { return &d.speed }),
	ofKind(Angle, optional("heading", "The direction of the velocity, from +x toward +y", anySize,
		func(d *draft) **float64 { return &d.heading })),
	number("mass", "1", "Mass", positive, func(d *draft) *float64 { return &d.ball.Mass }),
	angle("angle", "How far it has turned", func(d *draft) *float64 { return &d.ball.Angle }),
	angle("spin", "Turning per second", func(d *draft) *float64 { return &d.ball.Spin }),
	number("inertia", "0.5", "Moment of inertia, as a share of mass times radius squared", positive,
		func(d *draft) *float64 { return &d.ball.Inertia }),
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
	Keys: slices.Concat([]Key{
		number("rate", "10", "Balls per second", notNegative, func(d *draft) *float64 { return &d.emitter.Rate }),
		angle("spread", "The whole angle over which the velocities fan out", func(d *draft) *float64 { return &d.emitter.Spread }),
		number("width", "0", "Balls start anywhere on a line this long, across the velocity", notNegative,
			func(d *draft) *float64 { return &d.emitter.Width }),
		whole("limit", "It stops after this many; 0 is never", func(d *draft) *int { return &d.emitter.Limit }),
		whole("emitted", "How many it has added", func(d *draft) *int { return &d.emitter.Emitted }),
		text("seed", "", "The state of its random numbers; from the world's if left out",
			func(d *draft) *string { return &d.seed }),
		{Name: "radius", Kind: Number, Default: "20", limits: positive, Help: "Radius; each ball draws its own from a range",
			set: func(d *draft, v *value) {
				if d.ball.Radius, d.emitter.MaxRadius = v.x.low, 0; v.x.high > v.x.low {
					d.emitter.MaxRadius = v.x.high
				}
			},
			get: func(d *draft) string {
				return formatNumber(d.ball.Radius) + pick(d.emitter.MaxRadius == 0, "", ".."+formatNumber(d.emitter.MaxRadius))
			}},
	}, ballKeys, shapeKeys, surfaceKeys, copyKeys),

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
