package scene

import (
	"slices"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// noGroups is the word for an empty list of groups.
const noGroups = "none"

func formatGroups(d *draft, set physics.Groups) string {
	names := formatSet(d.laws.groups, uint32(set))
	return pick(names == "", noGroups, names)
}

// numberGroups turns the names in an argument into bits. A new name takes the next bit. It uses
// the names up, so that the later copies of a shape do not go through a long list again.
func (e *edit) numberGroups(a *argument) {
	for a.text != "" {
		var name string
		name, a.text, _ = strings.Cut(a.text, ",")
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
