package scene

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

var lineStatement = &Statement{
	Name: "line", Help: "A two-sided chain of pieces through two or more points.",
	minPoints: 2, maxPoints: MaxParts, example: "line 0,400 700,420",
	Keys: slices.Concat([]Key{
		flag("closed", "off", "Join the last point to the first", func(d *draft) *bool { return &d.line.Closed }),
		{Name: "bends", Kind: Angles, limits: limits{-math.Pi, math.Pi, "at most a half turn either way"},
			Help: "The angle that each piece turns through, which makes it an arc",
			set:  func(d *draft, v *value) { d.line.Bends = v.list }, get: getBends},
	}, lineKeys),
	finish: finishLine,
}

var arcStatement = &Statement{
	Name: "arc", Help: "A line along a circle round a point.",
	minPoints: 1, maxPoints: 1, example: "arc 350,225 radius=200 to=180deg",
	Keys: slices.Concat([]Key{
		number("radius", "100", "Radius", positive, func(d *draft) *float64 { return &d.radius }),
		angle("from", "Where it starts, from +x toward +y", func(d *draft) *float64 { return &d.from }),
		ofKind(Angle, number("to", "360deg", "Where it ends", anySize, func(d *draft) *float64 { return &d.to })),
	}, lineKeys),

	finish: func(e *edit) error {
		const slack = 1e-9 // for the rounding of degrees
		centre, sweep := e.points[0], e.to-e.from
		if sweep == 0 || math.Abs(sweep) > fullTurn+slack {
			return errors.New("from and to must differ, by at most 360deg")
		}
		pieces := math.Ceil(math.Abs(sweep) / (fullTurn/4 + slack))
		e.points, e.line.Closed = nil, math.Abs(sweep) > fullTurn-slack
		for i := 0.0; i < pieces || i == pieces && !e.line.Closed; i++ {
			e.points = append(e.points, centre.Add(e.placement.turn(direction(e.from+sweep*i/pieces).Scale(e.radius))))
			if i < pieces {
				e.line.Bends = append(e.line.Bends, sweep/pieces)
			}
		}
		if e.line.Pivot == nil {
			e.line.Pivot = new(centre)
		}
		return finishLine(e)
	},
}

var pathStatement = &Statement{
	Name: "path", Help: "Lines from SVG path data. A point, if given, is where its origin goes.",
	maxPoints: 1, example: `path d="M 0,100 Q 350,700 700,100"`,
	Keys: slices.Concat([]Key{
		{Name: "d", Kind: PathData, Help: "The d attribute of an SVG path"}, // read by edit.makeShapes
		number("scale", "1", "Multiplies the numbers of the path data", positive, func(d *draft) *float64 { return &d.scale }),
	}, lineKeys),

	finish: func(e *edit) error {
		origin, mirror := physics.Vec{}, 1.0
		if e.view.YUp { // SVG's y points down, and the drawing should look as it was drawn
			origin.Y, mirror = e.view.Size.Y, -1
		}
		if origin = e.placement.place(origin); len(e.points) > 0 {
			origin = e.points[0]
		}
		e.points, e.line.Closed = nil, e.outline.Closed
		for _, p := range e.outline.Points {
			e.points = append(e.points, origin.Add(e.placement.turn(physics.Vec{X: p.X, Y: mirror * p.Y}.Scale(e.scale))))
		}
		for _, bend := range e.outline.Bends {
			e.line.Bends = append(e.line.Bends, mirror*bend)
		}
		return finishLine(e)
	},
}

// lineKeys are those of line, arc and path alike.
var lineKeys = slices.Concat([]Key{
	number("width", "0", "Thickness in the physics", notNegative, func(d *draft) *float64 { return &d.line.Width }),
	strokeKey,
	{Name: "pivot", Kind: Pair, limits: anySize, Help: "What it spins about; the mean of its points if left out",
		set: func(d *draft, v *value) { d.line.Pivot = new(d.placement.place(v.Vec)) }, get: getPivot},
	angle("spin", "Turning per second", func(d *draft) *float64 { return &d.line.Spin }),
	pair("velocity", "0,0", "Velocity", anySize, func(d *draft) *physics.Vec { return &d.line.Velocity }),
	number("belt", "0", "The speed at which its surface runs round it", anySize,
		func(d *draft) *float64 { return &d.line.Belt }),
	ofKind(Reference, text("body", "", "The id of the body that it moves with",
		func(d *draft) *string { return &d.refs[0].name })),
}, shapeKeys, surfaceKeys, copyKeys)

func finishLine(e *edit) error {
	l := &e.line
	l.Points, l.Velocity, l.Body = slices.Clone(e.points), e.placement.turn(l.Velocity), physics.ID{}
	l.Restitution, l.Friction, l.Group, l.Ignore = e.restitution, e.friction, e.group, e.ignore
	if e.refs[0].name != "" {
		e.resolve(&e.refs[0], "body", bodyStatement)
		if l.Body = standIn; e.argument("pivot") == nil {
			l.Pivot = nil
		}
	}
	e.part = *l
	return nil
}

func getBends(d *draft) string {
	bends := make([]string, len(d.line.Bends))
	for i, bend := range d.line.Bends {
		bends[i] = formatNumber(bend)
	}
	return strings.Join(bends, ",")
}

// getPivot leaves out the pivot of a line that does not spin, if it is the one that the line
// would get anyway.
func getPivot(d *draft) string {
	var sum physics.Vec
	for _, p := range d.points {
		sum = sum.Add(p)
	}
	n := float64(len(d.points))
	if d.line.Pivot == nil || d.line.Spin == 0 && *d.line.Pivot == (physics.Vec{X: sum.X / n, Y: sum.Y / n}) {
		return ""
	}
	return formatPair(*d.line.Pivot)
}

var bodyStatement = &Statement{
	Name: "body", Help: "Moves the lines that name it as one, about a pivot at its point.",
	minPoints: 1, maxPoints: 1, example: "body 350,300 id=wheel inertia=5000",
	Keys: slices.Concat([]Key{
		pair("velocity", "0,0", "Velocity of the pivot", anySize, func(d *draft) *physics.Vec { return &d.body.Velocity }),
		angle("angle", "How far it has turned", func(d *draft) *float64 { return &d.body.Angle }),
		angle("spin", "Turning per second", func(d *draft) *float64 { return &d.body.Spin }),
		angle("swing", "How far it is driven to turn each way", func(d *draft) *float64 { return &d.body.Swing }),
		pair("sway", "0,0", "How far it is driven to slide each way", anySize,
			func(d *draft) *physics.Vec { return &d.body.Sway }),
		number("period", "0", "Seconds for a whole swing or sway", notNegative,
			func(d *draft) *float64 { return &d.body.Period }),
		angle("phase", "Where it is in that cycle; 0 is the middle", func(d *draft) *float64 { return &d.body.Phase }),
		number("inertia", "0", "Moment of inertia, in mass times length squared; with one it turns freely", notNegative,
			func(d *draft) *float64 { return &d.body.Inertia }),
		number("damping", "0", "Drag on a free body's spin, per second", notNegative,
			func(d *draft) *float64 { return &d.body.Damping }),
		angle("stop", "How far a free body can turn from angle 0; 0 is no limit",
			func(d *draft) *float64 { return &d.body.Stop }),
	}, shapeKeys, copyKeys),

	finish: func(e *edit) error {
		b := &e.body
		b.Pivot, b.Velocity, b.Sway = e.points[0], e.placement.turn(b.Velocity), e.placement.turn(b.Sway)
		e.part = *b
		return nil
	},
}
