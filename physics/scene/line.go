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
	tables: [][]Key{{
		{Name: "closed", Kind: Flag, Default: "off", Help: "Join the last point to the first",
			field: func(d *draft) *bool { return &d.line.Closed }},
		{Name: "bends", Kind: Angles, limits: halfTurn,
			Help: "The angle that each piece turns through, which makes it an arc",
			set:  func(d *draft, v *value) { d.line.Bends = v.list }, get: getBends},
	}, lineKeys, ownerKeys, strokeKeys, shapeKeys, surfaceKeys, copyKeys},
	finish: finishLine,
}

var arcStatement = &Statement{
	Name: "arc", Help: "A line along a circle round a point.",
	minPoints: 1, maxPoints: 1, example: "arc 350,225 radius=200 to=180deg",
	tables: [][]Key{{
		{Name: "radius", Kind: Number, Default: "100", limits: positive, Help: "Radius",
			field: func(d *draft) *float64 { return &d.radius }},
		{Name: "from", Kind: Angle, Default: "0", Help: "Where it starts, from +x toward +y",
			field: func(d *draft) *float64 { return &d.from }},
		{Name: "to", Kind: Angle, Default: "360deg", Help: "Where it ends",
			field: func(d *draft) *float64 { return &d.to }},
	}, lineKeys, ownerKeys, strokeKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		const slack = 1e-9 // for the rounding of degrees
		centre, sweep := e.points[0], e.to-e.from
		if sweep == 0 || math.Abs(sweep) > fullTurn+slack {
			return errors.New("from and to must differ, by at most 360deg")
		}
		pieces := math.Ceil(math.Abs(sweep) / (fullTurn/4 + slack))
		e.points, e.line.Closed = nil, math.Abs(sweep) > fullTurn-slack
		for i := 0.0; i < pieces || i == pieces && !e.line.Closed; i++ {
			spoke := direction(e.from + sweep*i/pieces).Scale(e.radius)
			e.points = append(e.points, centre.Add(e.placement.turn(spoke)))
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
	Name: "path", Help: "Lines, or a solid, from SVG path data. A point, if given, is where its origin goes.",
	maxPoints: 1, example: `path d="M 0,100 Q 350,700 700,100"`, twin: solidPathStatement,
	tables: [][]Key{pathKeys, lineKeys, ownerKeys, strokeKeys, shapeKeys, surfaceKeys, copyKeys},

	finish: func(e *edit) error {
		l := e.placeSubpath(&e.subpaths[0])
		e.points, e.line.Bends, e.line.Closed = l.Points, l.Bends, l.Closed
		return finishLine(e)
	},
}

var pathKeys = []Key{
	{Name: "d", Kind: PathData, Help: "The d attribute of an SVG path"}, // read by edit.makeShapes
	{Name: "scale", Kind: Number, Default: "1", limits: positive, Help: "Multiplies the numbers of the path data",
		field: func(d *draft) *float64 { return &d.scale }},
}

// placeSubpath takes a subpath from the drawing's coordinates to the scene's.
func (e *edit) placeSubpath(drawn *physics.Line) physics.Line {
	origin, mirror := physics.Vec{}, 1.0
	if e.view.YUp { // SVG's y points down, and the drawing should look as it was drawn
		origin.Y, mirror = e.view.Size.Y, -1
	}
	origin = e.placement.place(origin)
	if len(e.points) > 0 {
		origin = e.points[0]
	}
	l := physics.Line{Closed: drawn.Closed}
	for _, p := range drawn.Points {
		offset := physics.Vec{X: p.X, Y: mirror * p.Y}.Scale(e.scale)
		l.Points = append(l.Points, origin.Add(e.placement.turn(offset)))
	}
	for _, bend := range drawn.Bends {
		l.Bends = append(l.Bends, mirror*bend)
	}
	return l
}

// lineKeys are those of line, arc and path alike.
var lineKeys = []Key{
	{Name: "width", Kind: Number, Default: "0", limits: notNegative, Help: "Thickness in the physics",
		field: func(d *draft) *float64 { return &d.line.Width }},
	{Name: "pivot", Kind: Pair, Help: "What it spins about; the mean of its points if left out",
		set: func(d *draft, v *value) { d.line.Pivot = new(d.placement.place(v.Vec)) }, get: getPivot,
		derive: func(d *draft) string { return formatPair(pivotOf(d)) }},
	{Name: "spin", Kind: Angle, Default: "0", Help: "Turning per second",
		field: func(d *draft) *float64 { return &d.line.Spin }},
	{Name: "velocity", Kind: Pair, Default: "0,0", Help: "Velocity",
		field: func(d *draft) *physics.Vec { return &d.line.Velocity }},
	{Name: "belt", Kind: Number, Default: "0", Help: "The speed at which its surface runs round it",
		field: func(d *draft) *float64 { return &d.line.Belt }},
	{Name: "mass", Kind: Number, limits: positive, Help: "Its mass as a piece of a free body; 1 if left out",
		set: func(d *draft, v *value) { d.ball.Mass = v.X }},
	{Name: "density", Kind: Number, limits: positive, Help: "Mass per unit of area, in place of mass",
		set: func(d *draft, v *value) { d.density = v.X }},
}

func finishLine(e *edit) error {
	l := &e.line
	l.Points, l.Velocity, l.Body = slices.Clone(e.points), e.placement.turn(l.Velocity), physics.ID{}
	l.Restitution, l.Friction, l.Group, l.Ignore = e.restitution, e.friction, e.group, e.ignore
	if e.refs[0].name == "" || e.exists() {
		e.refuse(massless, "mass", "density")
	}
	if e.refs[0].name != "" {
		l.Body = standIns[0]
		if e.argument("pivot") == nil {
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
	if d.line.Pivot == nil || d.line.Spin == 0 && *d.line.Pivot == meanOf(d.points) {
		return ""
	}
	return formatPair(*d.line.Pivot)
}

func pivotOf(d *draft) physics.Vec {
	if d.line.Pivot == nil {
		return meanOf(d.points)
	}
	return *d.line.Pivot
}

func meanOf(points []physics.Vec) physics.Vec {
	var sum physics.Vec
	for _, p := range points {
		sum = sum.Add(p)
	}
	n := float64(len(points))
	return physics.Vec{X: sum.X / n, Y: sum.Y / n}
}
