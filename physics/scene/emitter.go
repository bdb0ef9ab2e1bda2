package scene

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

var emitterStatement = &Statement{
	Name: "emitter", Help: "Adds balls, or solids, at a point, at a steady rate.",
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
				if d.isSolid() {
					return ""
				}
				most := d.emitter.MaxRadius
				return formatNumber(d.ball.Radius) + pick(most == 0, "", ".."+formatNumber(most))
			}},
	}, emittedSolidKeys, motionKeys, inertiaKeys, dampingKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		err := cmp.Or(finishEmittedSolid(e), finishBall(e))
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

var emittedSolidKeys = []Key{
	{Name: "size", Kind: Pair, limits: positive, noSlider: true, Help: "It adds boxes of this width and height",
		field: func(d *draft) *physics.Vec { return &d.sides },
		get:   func(d *draft) string { return pick(isBox(d.solid.Outlines), formatPair(d.sides), "") }},
	{Name: "round", Kind: Number, limits: notNegative, noSlider: true, Help: "The radius that the boxes' corners are rounded to",
		field: func(d *draft) *float64 { return &d.round }},
	{Name: "d", Kind: PathData, Help: "It adds solids of the shape that this SVG path data encloses",
		set: func(*draft, *value) {},
		get: func(d *draft) string {
			if !d.isSolid() || isBox(d.solid.Outlines) {
				return ""
			}
			return formatPath(d.solid.Outlines, physics.Vec{}, physics.Vec{X: 1}, d.view.YUp)
		}},
	{Name: "scale", Kind: Number, limits: positive, Help: "Multiplies the numbers of the path data",
		set: func(d *draft, v *value) { d.scale = v.X }},
	{Name: "vary", Kind: Number, limits: positive, noSlider: true, Help: "Each solid draws its own size, up to this many times that",
		field: func(d *draft) *float64 { return &d.vary }},
}

// finishEmittedSolid gives an emitter the outlines that it has stated, if any.
func finishEmittedSolid(e *edit) error {
	switch {
	case e.argument("d") != nil:
		e.refuse("is for boxes, and d gives another shape", "size", "round")
		e.subpaths, _ = e.readSubpaths()
		if e.err == nil {
			e.takePath()
		}
	case e.argument("size") != nil || e.argument("round") != nil && isBox(e.solid.Outlines):
		e.solid.Outlines = []physics.Outline{physics.Box(e.sides.X, e.sides.Y, e.round)}
		e.ball.Angle += e.placement.angle
	default:
		e.refuse("needs size", "round")
	}
	if e.argument("d") == nil {
		e.refuse("needs d", "scale")
	}
	if !e.isSolid() {
		e.refuse("is for solids, which need size or d; for balls, give radius a range", "vary")
		return nil
	}
	if a := e.argument("radius"); a != nil && a.x != (span{plainRadius, plainRadius}) {
		e.fail(a.at, "radius is for balls; for solids of many sizes, use vary")
	}
	if e.vary != 0 && e.vary < 1 {
		return errors.New("vary must be 1 or more")
	}
	e.emitter.Outlines, e.ball.Radius, e.emitter.MaxRadius = e.solid.Outlines, 1, e.vary
	return nil
}

// takeEmitter reads an emitter back as a statement.
func (sh *shape) takeEmitter(e *physics.Emitter) {
	sh.statement, sh.emitter, sh.seed, sh.scale = emitterStatement, *e, formatSeed(e.Seed), 1
	sh.takeBall(&e.Ball)
	sh.solid.Outlines = e.Outlines
	if sh.isSolid() {
		sh.sides, sh.round, sh.vary = sidesOf(&e.Outlines[0]), e.Outlines[0].Radius, e.MaxRadius/e.Ball.Radius
	}
}

func formatSeed(seed uint64) string { return strconv.FormatUint(seed, 10) }
