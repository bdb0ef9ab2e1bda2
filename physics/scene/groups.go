package scene

import (
	"slices"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// noGroups is the word for an empty list of groups.
const noGroups = "none"

func groups(name, help string, field func(*draft) *physics.Groups) Key {
	return Key{Name: name, Kind: Words, Default: noGroups, Help: help,
		set: func(d *draft, v *value) { *field(d) = physics.Groups(v.choices) },
		get: func(d *draft) string { return formatGroups(d, *field(d)) },
	}
}

func formatGroups(d *draft, set physics.Groups) string {
	var names []string
	for i, name := range d.laws.groups {
		if set&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return pick(names == nil, noGroups, strings.Join(names, ","))
}

// numberGroups turns the names in an argument into bits. A new name takes the next bit.
func (e *edit) numberGroups(a *argument) {
	for _, name := range strings.Split(a.text, ",") {
		if sameWord(name, noGroups) {
			continue
		}
		bit := slices.Index(e.laws.groups, name)
		if bit < 0 {
			bit, e.laws.groups = len(e.laws.groups), append(slices.Clip(e.laws.groups), name)
		}
		if bit >= MaxGroups {
			e.fail(a.at, "a scene can have at most 32 groups")
			return
		}
		a.choices |= 1 << bit
	}
}
