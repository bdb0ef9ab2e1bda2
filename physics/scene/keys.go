package scene

import "github.com/ballpit/ballpit/physics"

// Each function here makes a Key of one kind from the field that holds its value, so that a
// single row of the table serves both reading and writing scene text.

func number(name, initial, help string, l limits, field func(*draft) *float64) Key {
	return Key{Name: name, Kind: Number, Default: initial, Help: help, limits: l,
		set: func(d *draft, v *value) { *field(d) = v.X },
		get: func(d *draft) string { return pick(initial == "" && *field(d) == 0, "", formatNumber(*field(d))) },
	}
}

func angle(name, help string, field func(*draft) *float64) Key {
	return ofKind(Angle, number(name, "0", help, anySize, field))
}

func ofKind(kind Kind, key Key) Key {
	key.Kind = kind
	return key
}

func whole(name, help string, field func(*draft) *int) Key {
	return Key{Name: name, Kind: Whole, Default: "0", Help: help, limits: notNegative,
		set: func(d *draft, v *value) { *field(d) = int(v.X) },
		get: func(d *draft) string { return formatNumber(float64(*field(d))) },
	}
}

func optional(name, help string, l limits, field func(*draft) **float64) Key {
	return Key{Name: name, Kind: Number, Help: help, limits: l,
		set: func(d *draft, v *value) { *field(d) = new(v.X) },
		get: func(d *draft) string {
			if x := *field(d); x != nil {
				return formatNumber(*x)
			}
			return ""
		},
	}
}

func pair(name, initial, help string, l limits, field func(*draft) *physics.Vec) Key {
	return Key{Name: name, Kind: Pair, Default: initial, Help: help, limits: l,
		set: func(d *draft, v *value) { *field(d) = v.Vec },
		get: func(d *draft) string { return formatPair(*field(d)) },
	}
}

func flag(name, initial, help string, field func(*draft) *bool) Key {
	return Key{Name: name, Kind: Flag, Default: initial, Help: help,
		set: func(d *draft, v *value) { *field(d) = v.on },
		get: func(d *draft) string { return pick(*field(d), "on", "off") },
	}
}

// either is a choice of two words, of which the first is the default and means false.
func either(name, no, yes, help string, field func(*draft) *bool) Key {
	return Key{Name: name, Kind: Choice, Default: no, Help: help, Choices: []string{no, yes},
		set: func(d *draft, v *value) { *field(d) = v.text == yes },
		get: func(d *draft) string { return pick(*field(d), yes, no) },
	}
}

func colour(name, help string, field func(*draft) *Color) Key {
	return Key{Name: name, Kind: Colour, Help: help,
		set: func(d *draft, v *value) { *field(d) = v.color },
		get: func(d *draft) string { return field(d).String() },
	}
}

func text(name, initial, help string, field func(*draft) *string) Key {
	return Key{Name: name, Kind: Text, Default: initial, Help: help,
		set: func(d *draft, v *value) { *field(d) = v.text },
		get: func(d *draft) string { return pick(*field(d) == initial, "", formatText(*field(d))) },
	}
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
