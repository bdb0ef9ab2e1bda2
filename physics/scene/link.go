package scene

import (
	"errors"
	"slices"

	"github.com/ballpit/ballpit/physics"
)

var linkStatements = [...]*Statement{
	physics.Rod: {Name: "rod", Help: "Keeps two balls, or a ball and a point, at one distance.",
		example: "rod from=350,50 to=m1", tables: linkTables,
		finish: func(e *edit) error { return finishLink(e, physics.Rod) }},
	physics.Rope: {Name: "rope", Help: "Like a rod, but it can go slack. Any points are pulleys that it runs over.",
		maxPoints: MaxParts,
		example:   "rope from=350,50 to=m1", tables: linkTables,
		finish: func(e *edit) error { return finishLink(e, physics.Rope) }},
	physics.Spring: {Name: "spring", Help: "Pulls and pushes by Hooke's law.",
		example: "spring from=350,50 to=m1 stiffness=20", tables: linkTables,
		finish: func(e *edit) error { return finishLink(e, physics.Spring) }},
}

var linkTables = [][]Key{{
	{Name: "from", Kind: End, Help: "The id of a ball, or a point",
		field: func(d *draft) *reference { return &d.refs[0] }},
	{Name: "to", Kind: End, Help: "The id of a ball, or a point",
		field: func(d *draft) *reference { return &d.refs[1] }},
	{Name: "length", Kind: Number, limits: notNegative,
		Help:  "Its length at rest; the distance between its ends if left out",
		field: func(d *draft) **float64 { return &d.link.Length }},
	{Name: "stiffness", Kind: Number, limits: notNegative,
		Help:  "Force per stretch. A spring needs it; it makes a rod or a rope elastic",
		field: func(d *draft) *float64 { return &d.link.Stiffness }},
	{Name: "damping", Kind: Number, Default: "0", limits: notNegative, Help: "Force per speed of stretching",
		field: func(d *draft) *float64 { return &d.link.Damping }},
	{Name: "breaks", Kind: Number, limits: notNegative, Help: "The force at which it parts; never if left out, or 0",
		field: func(d *draft) *float64 { return &d.link.Breaks }},
	{Name: "chain", Kind: Flag, Default: "off", Help: "With from=b1 to=b9, join each of those balls to the next"},
}, strokeKeys, shapeKeys, copyKeys}

func finishLink(e *edit, kind physics.LinkKind) error {
	l, from, to := &e.link, &e.refs[0], &e.refs[1]
	l.Kind = kind
	switch {
	case !e.exists() && (e.argument("from") == nil || e.argument("to") == nil):
		return errors.New(e.statement.Name + " needs from and to, as in: " + e.statement.example)
	case l.Kind == physics.Spring && l.Stiffness == 0:
		return errors.New("a spring needs a stiffness, as in: " + e.statement.example)
	}
	l.Pulleys = slices.Clone(e.points)
	place, distance := e.resolve(from, "from", ballStatement), 0.0
	for _, pulley := range l.Pulleys {
		place, distance = pulley, distance+pulley.Sub(place).Len()
	}
	distance += e.resolve(to, "to", ballStatement).Sub(place).Len()
	l.From, l.To = physics.End{Point: from.point}, physics.End{Point: to.point}
	if from.name != to.name { // or else Check says what is wrong
		l.From.Ball = standIn
		if l.Length == nil && l.Stiffness == 0 && distance < smallest {
			return errors.New("the ends are in one place, so it needs a length")
		}
	}
	if l.Length == nil {
		l.Length = &distance
	}
	e.part = *l
	return nil
}
