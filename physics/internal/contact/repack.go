package contact

import (
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A large island runs at the speed of its memory, and that is fast only if neighbours in the plane
// are neighbours in memory. Contacts get their lanes in the order that they form, and stirring mixes
// that. So now and then they are put in order.
const (
	RepackPeriod = 64   // strides between looks at the disorder
	Large        = 2000 // awake balls; fewer fit in the processor's cache however they lie
	Block        = 256  // balls that count as near each other in memory
	strayLanes   = 32   // a large island is in disorder once one contact in this many has come or gone
)

// needsRepacking also holds for any island whose batches have become a fifth empty.
func (gr *Graph) needsRepacking(is *island.Island) bool {
	balls, lines := &is.Contacts[solver.OnBall], &is.Contacts[solver.OnLine]
	contacts := balls.Len + lines.Len
	if is.Awake.Len >= Large && gr.Strides%RepackPeriod == 2 && is.Strays > contacts/strayLanes {
		return true
	}
	return is.Strays > contacts/2 && 4*(balls.Batches()+lines.Batches()) > contacts+contacts/4+16
}

// repack gives an island's contacts new lanes, in nearly the order of its balls. Within a block it
// hops about, as contacts that share a ball can neither share a batch nor be solved quickly one after
// the other.
func (gr *Graph) repack(k int32) {
	is := &gr.Islands.Items[k]
	gr.found = gr.Solver.AppendTags(gr.found[:0], &is.Contacts)
	for _, i := range gr.found {
		gr.takeLane(&gr.Pairs.Items[i], is)
	}
	if is.Awake.Len >= Large {
		gr.Solver.SortFree()
		for i := range gr.EachBall {
			if gr.Nodes[i].Island == k && !gr.Balls[i].Asleep {
				gr.Islands.Members.Remove(&is.Awake, island.Ball(i))
				gr.Islands.Members.Push(&is.Awake, island.Ball(i))
			}
		}
	}

	const hop = 97 // odd, so it visits every ball of a block
	members := gr.Islands.Members.AppendTo(gr.members[:0], is.Awake)
	for n := range (len(members) + Block - 1) / Block * Block {
		n = n - n%Block + n*hop%Block
		if n < len(members) {
			for end := gr.firstEndOf(members[n]); end != NoEnd; end = gr.NextEnd(end) {
				// A pair of two awake balls goes with its first.
				if p := &gr.Pairs.Items[end>>1]; gr.needsLane(p) && (end&1 == 0 || gr.Balls[p.Ball[0]].Asleep) {
					gr.giveLane(end>>1, is)
				}
			}
		}
	}
	gr.members, is.Strays = members, 0
}

// Renumber follows State.Renumber, which has moved each ball i to newIndex[i].
func (gr *Graph) Renumber(newIndex []int32) {
	for i := range gr.Pairs.Items {
		if p := &gr.Pairs.Items[i]; p.State != Unused {
			p.Ball[0], p.Ball[1] = newIndex[p.Ball[0]], newIndex[p.Ball[1]]
		}
	}
	for _, list := range gr.Watched {
		for k := range list {
			list[k].A, list[k].B = newIndex[list[k].A], newIndex[list[k].B]
		}
	}
	gr.Solver.Renumber(newIndex)

	// Each list keeps its order, on which the order of the solver may come to depend.
	gr.members = gr.members[:0]
	for k := range gr.Islands.Items {
		gr.members = gr.Islands.AppendMembers(gr.members, int32(k))
		is := &gr.Islands.Items[k]
		if is.Awake.Len >= Large {
			is.Strays = is.Contacts.Len()
		}
		is.Awake, is.Asleep, is.Hinges = store.List{}, store.List{}, 0
	}
	for _, m := range gr.members {
		if !island.IsHinge(m) {
			m = island.Ball(newIndex[m>>1])
		}
		k, asleep := gr.islandOf(m)
		gr.Islands.Join(*k, m, asleep)
	}
}
