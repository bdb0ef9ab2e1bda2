package scene

import (
	"slices"

	"github.com/ballpit/ballpit/physics"
)

// One row of a table of keys serves both reading and writing scene text: most just point to the
// field that holds their value. The rows are plain literals, which the compiler lays out as data.
// Code that builds them is a far larger download.

// completed gives each statement its Keys, and each key with a field its set and get.
func completed(statements ...*Statement) []*Statement {
	for _, statement := range statements {
		statement.Keys = slices.Concat(append(statement.tables, statement.Keys)...)
		for i := range statement.Keys {
			if key := &statement.Keys[i]; key.field != nil {
				key.set = key.setField
				if key.get == nil {
					key.get = key.getField
				}
			}
		}
	}
	return statements
}

// withTwin returns what the parser and editors see of a statement that has a twin: the keys of both.
func withTwin(plain *Statement) *Statement {
	completed(plain, plain.twin)
	both := &Statement{Name: plain.Name, Help: plain.Help, Keys: slices.Clone(plain.Keys), plain: plain, twin: plain.twin,
		minPoints: plain.minPoints, maxPoints: plain.maxPoints, example: plain.example}
	for _, key := range plain.twin.Keys {
		if plain.key(key.Name) == nil {
			both.Keys = append(both.Keys, key)
		}
	}
	return both
}

func (k *Key) setField(d *draft, v *value) {
	switch field := k.field.(type) {
	case func(*draft) *float64:
		*field(d) = v.X
	case func(*draft) *physics.Vec:
		*field(d) = v.Vec
	case func(*draft) **float64:
		*field(d) = new(v.X)
	case func(*draft) **physics.Vec:
		*field(d) = new(d.placement.place(v.Vec))
	case func(*draft) *int:
		*field(d) = int(v.X)
	case func(*draft) *bool:
		*field(d) = v.on || k.Kind == Choice && v.text != k.Default
	case func(*draft) *Color:
		*field(d) = v.color
	case func(*draft) *string:
		*field(d) = v.text
	case func(*draft) *physics.Groups:
		*field(d) = physics.Groups(v.choices)
	case func(*draft) *reference:
		ref := field(d)
		ref.name, ref.point = v.text, physics.Vec{}
		if v.isPair {
			ref.name, ref.point = "", d.placement.place(v.Vec)
		}
	}
}

func (k *Key) getField(d *draft) string {
	switch field := k.field.(type) {
	case func(*draft) *float64:
		if x := *field(d); x != 0 || k.Default != "" {
			return formatNumber(x)
		}
	case func(*draft) *physics.Vec:
		return formatPair(*field(d))
	case func(*draft) **float64:
		if x := *field(d); x != nil {
			return formatNumber(*x)
		}
	case func(*draft) **physics.Vec:
		if p := *field(d); p != nil {
			return formatPair(*p)
		}
	case func(*draft) *int:
		return formatNumber(float64(*field(d)))
	case func(*draft) *bool:
		if k.Kind == Choice {
			return pick(*field(d), k.Choices[1], k.Choices[0])
		}
		return pick(*field(d), "on", "off")
	case func(*draft) *Color:
		return field(d).String()
	case func(*draft) *string:
		if text := *field(d); text != k.Default {
			return formatText(text)
		}
	case func(*draft) *physics.Groups:
		return formatGroups(d, *field(d))
	case func(*draft) *reference:
		return pick(field(d).name == "", formatPair(field(d).point), formatText(field(d).name))
	}
	return ""
}

// read returns a key's present value, also where scene text would leave it out.
func (k *Key) read(d *draft) string {
	if k.derive != nil {
		return k.derive(d)
	}
	return k.get(d)
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
