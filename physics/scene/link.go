package scene

import (
	"errors"
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/fmath"
)

var linkStatements = [...]*Statement{
	physics.Rod: {Name: "rod", Help: "Keeps two things, or a thing and a point, at one distance.",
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
	{Name: "from", Kind: End, Help: "The id of a ball, a solid or a body, or a point",
		field: func(d *draft) *reference { return &d.refs[0] }},
	{Name: "to", Kind: End, Help: "The id of a ball, a solid or a body, or a point",
		field: func(d *draft) *reference { return &d.refs[1] }},
	{Name: "start", Kind: Pair, noSlider: true, Help: "Where it is fastened to from; its centre if left out",
		field: func(d *draft) **physics.Vec { return &d.refs[0].fastened }},
	{Name: "end", Kind: Pair, noSlider: true, Help: "Where it is fastened to to; its centre if left out",
		field: func(d *draft) **physics.Vec { return &d.refs[1].fastened }},
	{Name: "length", Kind: Number, limits: notNegative,
		Help:  "Its length at rest; the distance between its ends if left out",
		field: func(d *draft) **float64 { return &d.link.Length }},
	{Name: "stiffness", Kind: Number, limits: notNegative,
		Help:  "Force per stretch. A spring needs it; it makes a rod or a rope elastic",
		field: func(d *draft) *float64 { return &d.link.Stiffness }},
	{Name: "damping", Kind: Number, Default: "0", limits: notNegative, Help: "Force per speed of stretching",
		field: func(d *draft) *float64 { return &d.link.Damping }},
}, tieKeys, chainKeys, strokeKeys, shapeKeys, copyKeys}

// tieKeys are those of links and joints alike.
var tieKeys = []Key{
	{Name: "breaks", Kind: Number, limits: notNegative, Help: "The force at which it parts; never if left out, or 0",
		field: func(d *draft) *float64 { return &d.breaks }},
}

var chainKeys = []Key{
	{Name: "chain", Kind: Flag, Default: "off", Help: "With from=b1 to=b9, join each of those to the next"},
}

func finishLink(e *edit, kind physics.LinkKind) error {
	l, from, to := &e.link, &e.refs[0], &e.refs[1]
	l.Kind, l.Breaks, l.Pulleys = kind, e.breaks, slices.Clone(e.points)
	switch {
	case !e.exists() && (e.argument("from") == nil || e.argument("to") == nil):
		return errors.New(e.statement.Name + " needs from and to, as in: " + e.statement.example)
	case l.Kind == physics.Spring && l.Stiffness == 0:
		return errors.New("a spring needs a stiffness, as in: " + e.statement.example)
	}
	place, distance := e.fasten(&l.From, from, "from", "start"), 0.0
	for _, pulley := range l.Pulleys {
		place, distance = pulley, distance+pulley.Sub(place).Len()
	}
	distance += e.fasten(&l.To, to, "to", "end").Sub(place).Len()
	if from.name == to.name {
		l.To.Ball = l.From.Ball // and Check says what is wrong
	} else if l.Length == nil && l.Stiffness == 0 && distance < smallest {
		return errors.New("the ends are in one place, so it needs a length")
	}
	if l.Length == nil {
		l.Length = &distance
	}
	e.part = *l
	return nil
}

// fasten completes one end of a link from its two keys, and returns where that end is.
func (e *edit) fasten(end *physics.End, ref *reference, key, placeKey string) physics.Vec {
	if ref.name == "" {
		e.refuse("is a place on a ball, a solid or a body, but "+key+" is a point", placeKey)
		*end = physics.End{Point: ref.point}
		return ref.point
	}
	held := e.hold(ref, key)
	end.Ball, end.Point = standIns[fmath.Bit(key == "to")], physics.Vec{}
	if e.argument(placeKey) != nil {
		end.Offset = ref.fastened.Sub(held.centre).Turned(direction(-held.angle))
	} else if e.argument(key) != nil {
		end.Offset = physics.Vec{}
	}
	return held.place(end.Offset)
}

// takeEnd reads one end of a link back from the world.
func (s *Scene) takeEnd(end physics.End, nameOf func(physics.ID) string) reference {
	ref := reference{name: nameOf(end.Ball), point: end.Point}
	if end.Offset != (physics.Vec{}) {
		held := s.target(end.Ball)
		ref.fastened = new(tidyPoint(held.place(end.Offset), held.centre))
	}
	return ref
}
