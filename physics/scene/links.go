package scene

import (
	"errors"
	"slices"

	"github.com/ballpit/ballpit/physics"
)

var linkStatements = [...]*Statement{
	physics.Rod:    linkStatement(physics.Rod, "rod", "Keeps two balls, or a ball and a point, at one distance."),
	physics.Rope:   linkStatement(physics.Rope, "rope", "Like a rod, but it can go slack."),
	physics.Spring: linkStatement(physics.Spring, "spring", "Pulls and pushes by Hooke's law."),
}

func linkStatement(kind physics.LinkKind, name, help string) *Statement {
	example := name + " from=350,50 to=m1" + pick(kind == physics.Spring, " stiffness=20", "")
	return &Statement{Name: name, Help: help, example: example, Keys: linkKeys,
		finish: func(e *edit) error {
			e.link.Kind = kind
			return finishLink(e)
		},
	}
}

var linkKeys = slices.Concat([]Key{
	endKey("from", 0),
	endKey("to", 1),
	optional("length", "Its length at rest; the distance between its ends if left out", notNegative,
		func(d *draft) **float64 { return &d.link.Length }),
	number("stiffness", "", "Force per stretch. A spring needs it; it makes a rod or a rope elastic", notNegative,
		func(d *draft) *float64 { return &d.link.Stiffness }),
	number("damping", "0", "Force per speed of stretching", notNegative, func(d *draft) *float64 { return &d.link.Damping }),
	{Name: "chain", Kind: Flag, Default: "off", Help: "With from=b1 to=b9, join each of those balls to the next"},
	strokeKey,
}, shapeKeys, copyKeys)

func endKey(name string, end int) Key {
	return Key{Name: name, Kind: End, limits: anySize, Help: "The id of a ball, or a point",
		set: func(d *draft, v *value) {
			if d.refs[end] = (reference{name: v.text}); v.isPair {
				d.refs[end].point = d.placement.place(v.Vec)
			}
		},
		get: func(d *draft) string {
			return pick(d.refs[end].name == "", formatPair(d.refs[end].point), formatText(d.refs[end].name))
		},
	}
}

func finishLink(e *edit) error {
	l, from, to := &e.link, &e.refs[0], &e.refs[1]
	switch {
	case !e.exists() && (e.argument("from") == nil || e.argument("to") == nil):
		return errors.New(e.statement.Name + " needs from and to, as in: " + e.statement.example)
	case l.Kind == physics.Spring && l.Stiffness == 0:
		return errors.New("a spring needs a stiffness, as in: " + e.statement.example)
	}
	distance := e.resolve(from, "from", ballStatement).Sub(e.resolve(to, "to", ballStatement)).Len()
	l.From, l.To = physics.End{Point: from.point}, physics.End{Point: to.point}
	if from.name != to.name { // or else Check says what is wrong
		if l.From.Ball = standIn; l.Length == nil && l.Stiffness == 0 && distance < positive.min {
			return errors.New("the ends are in one place, so it needs a length")
		}
	}
	if l.Length == nil {
		l.Length = &distance
	}
	e.part = *l
	return nil
}
