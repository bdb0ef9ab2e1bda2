package scene

import (
	"errors"
	"strconv"
)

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
		{Name: "wait", Kind: Number, Default: "0", limits: share,
			Help:  "The share of the time between two balls that must pass before the next",
			field: func(d *draft) *float64 { return &d.emitter.Wait }},
		{Name: "seed", Kind: Text, Help: "The state of its random numbers; from the world's if left out",
			field: func(d *draft) *string { return &d.seed }},
		{Name: "radius", Kind: Number, Default: "20", limits: positive,
			Help: "Radius; each ball draws its own from a range",
			set: func(d *draft, v *value) {
				d.ball.Radius, d.emitter.MaxRadius = v.x.low, 0
				if v.x.high > v.x.low {
					d.emitter.MaxRadius = v.x.high
				}
			},
			get: func(d *draft) string {
				most := d.emitter.MaxRadius
				return formatNumber(d.ball.Radius) + pick(most == 0, "", ".."+formatNumber(most))
			}},
	}, motionKeys, inertiaKeys, dampingKeys, shapeKeys, surfaceKeys, copyKeys},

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
