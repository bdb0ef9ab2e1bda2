package stage

import "github.com/ballpit/ballpit/physics"

// A tie is a joint, a rod or a rope. What is at one end goes where the other is taken.
type tie struct {
	id   physics.ID
	ends [2]physics.ID
}

// An assembly is a ball or a solid, and all that ties fasten to it, but for what is fixed.
type assembly struct {
	members []physics.ID // that ball or solid first
	ties    []physics.ID
	mass    float64
}

func (st *Stage) assemblyOf(first physics.ID) assembly {
	st.updateParts()
	world, ps := st.Scene.World, &st.parts
	a := assembly{members: []physics.ID{first}}
	taken := make([]bool, len(ps.details))
	taken[first.Index()] = true
	for i := 0; i < len(a.members); i++ { // which grows
		member, _ := world.AsBall(a.members[i])
		a.mass += member.Mass
		for k := range ps.ties {
			t := &ps.ties[k]
			if taken[t.id.Index()] || t.ends[0] != a.members[i] && t.ends[1] != a.members[i] {
				continue
			}
			taken[t.id.Index()], a.ties = true, append(a.ties, t.id)
			for _, id := range t.ends {
				if other, err := world.AsBall(id); err == nil && !other.Fixed && !taken[id.Index()] {
					taken[id.Index()], a.members = true, append(a.members, id)
				}
			}
		}
	}
	return a
}
