package scene

import "github.com/ballpit/ballpit/physics"

var bodyStatement = &Statement{
	Name: "body", Help: "Moves the shapes that name it as one: about a pivot at its point or, if free, as a solid.",
	twin:      compoundStatement,
	minPoints: 1, maxPoints: 1, example: "body 350,300 id=wheel inertia=5000",
	tables: [][]Key{{
		{Name: "velocity", Kind: Pair, Default: "0,0", Help: "Velocity of the pivot",
			field: func(d *draft) *physics.Vec { return &d.body.Velocity }},
		{Name: "angle", Kind: Angle, Default: "0", Help: "How far it has turned",
			field: func(d *draft) *float64 { return &d.body.Angle }},
		{Name: "spin", Kind: Angle, Default: "0", Help: "Turning per second",
			field: func(d *draft) *float64 { return &d.body.Spin }},
		{Name: "swing", Kind: Angle, Default: "0", Help: "How far it is driven to turn each way",
			field: func(d *draft) *float64 { return &d.body.Swing }},
		{Name: "sway", Kind: Pair, Default: "0,0", Help: "How far it is driven to slide each way",
			field: func(d *draft) *physics.Vec { return &d.body.Sway }},
		{Name: "period", Kind: Number, Default: "0", limits: notNegative, Help: "Seconds for a whole swing or sway",
			field: func(d *draft) *float64 { return &d.body.Period }},
		{Name: "phase", Kind: Angle, Default: "0", Help: "Where it is in that cycle; 0 is the middle",
			field: func(d *draft) *float64 { return &d.body.Phase }},
		{Name: "inertia", Kind: Number, Default: "0", limits: notNegative,
			Help:  "Moment of inertia, in mass times length squared; with one it turns freely",
			field: func(d *draft) *float64 { return &d.body.Inertia }},
		{Name: "damping", Kind: Number, Default: "0", limits: notNegative,
			Help:  "Drag on the spin of one that is not driven, per second",
			field: func(d *draft) *float64 { return &d.body.Damping }},
		{Name: "stop", Kind: Angle, Default: "0", Help: "How far one with inertia can turn from angle 0; 0 is no limit",
			field: func(d *draft) *float64 { return &d.body.Stop }},
	}, shapeKeys, copyKeys},

	finish: func(e *edit) error {
		b := &e.body
		b.Pivot, b.Velocity, b.Sway = e.points[0], e.placement.turn(b.Velocity), e.placement.turn(b.Sway)
		e.part = *b
		return nil
	},
}
