package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Islands join at once, when a pair comes to rest. They part lazily: one that has lost a contact is
// searched after a stride for each membersPerStride of its members, so a stirred pile pays little.
const membersPerStride = 128

// islandOf returns where a member's island is noted, and whether it sleeps.
func (gr *Graph) islandOf(m island.Member) (k *int32, asleep bool) {
	if island.IsHinge(m) {
		b := &gr.Bodies.Items[m>>1]
		return &b.Island, b.Asleep
	}
	return &gr.Nodes[m>>1].Island, gr.Balls[m>>1].Asleep
}

// IslandOf returns the island of a ball that has one.
func (gr *Graph) IslandOf(ball int32) *island.Island { return &gr.Islands.Items[gr.Nodes[ball].Island] }

// Until returns when a ball's path ends: with its island's interval, or with the stride.
func (gr *Graph) Until(ball int32) float64 {
	if gr.Nodes[ball].Island == 0 {
		return gr.H
	}
	return fmath.Min(gr.H, gr.IslandOf(ball).End)
}

// Enlist returns a member's island, which it makes if there is none.
func (gr *Graph) Enlist(m island.Member) int32 {
	k, _ := gr.islandOf(m)
	if *k == 0 {
		pace := island.NewPace(0, 0, gr.H)
		if !island.IsHinge(m) {
			pace = island.NewPace(gr.gravityOn(m>>1), gr.SizeOf(m>>1), gr.H)
		}
		gr.join(gr.Islands.New(pace), m)
	}
	return *k
}

func (gr *Graph) join(into int32, m island.Member) {
	k, asleep := gr.islandOf(m)
	*k = into
	gr.Islands.Join(into, m, asleep)
	if !island.IsHinge(m) {
		gr.Reweigh(m>>1, 1)
	}
}

// Reweigh adds a ball to the sums of its island, if it has one, or with -1 takes it out.
func (gr *Graph) Reweigh(ball int32, sign float64) {
	if gr.Nodes[ball].Island != 0 {
		is := gr.IslandOf(ball)
		is.Mass = fmath.Positive(is.Mass + float64(sign*gr.Traits.Items[ball].Mass))
		is.Radii = fmath.Positive(is.Radii + float64(sign*gr.SizeOf(ball)))
	}
}

// Discharge takes a member that has no contact out of its island, if it has one.
func (gr *Graph) Discharge(m island.Member) {
	k, asleep := gr.islandOf(m)
	if *k == 0 {
		return
	}
	if !island.IsHinge(m) {
		gr.Reweigh(m>>1, -1)
	}
	gr.Islands.Items[*k].Loose = true
	gr.Islands.Leave(*k, m, asleep)
	*k = 0
}

// Unite puts two members in one island.
func (gr *Graph) Unite(a, b island.Member) {
	ka, _ := gr.islandOf(a)
	kb, _ := gr.islandOf(b)
	if *ka == 0 {
		a, b, ka, kb = b, a, kb, ka
	}
	larger := gr.Enlist(a)
	smaller := *kb
	if smaller == larger {
		return
	}
	gr.Islands.Items[larger].Glide = island.Glide{}
	if smaller == 0 {
		gr.join(larger, b)
		return
	}
	if gr.Islands.Items[larger].Size() < gr.Islands.Items[smaller].Size() {
		larger, smaller = smaller, larger
	}
	gr.found = gr.Islands.AppendMembers(gr.found[:0], smaller)
	for _, m := range gr.found {
		k, _ := gr.islandOf(m)
		*k = larger
	}
	gr.Solver.Merge(&gr.Islands.Items[larger].Contacts, &gr.Islands.Items[smaller].Contacts)
	gr.Islands.Absorb(larger, smaller)
}

// Regroup starts a stride. It parts the islands that have come apart, and keeps their lanes in order.
func (gr *Graph) Regroup() {
	gr.allWoken = false
	store.Extend(&gr.Solver.Bodies, len(gr.Balls))
	gr.listed = append(gr.listed[:0], gr.Islands.Active.List...)
	for _, k := range gr.listed {
		is := &gr.Islands.Items[k]
		is.Age = min(is.Age+1, math.MaxInt32/membersPerStride)
		if is.Loose && int(is.Age)*membersPerStride >= is.Size() {
			gr.split(k)
		}
		if gr.needsRepacking(&gr.Islands.Items[k]) {
			gr.repack(k)
		}
	}
}

// A piece is a span of Graph.found whose members are all joined.
type piece struct {
	from, to    int
	mass, radii float64
	resting     int32
}

// split gives each piece of an island but the largest an island of its own.
func (gr *Graph) split(k int32) {
	gr.members, gr.found, gr.pieces = gr.Islands.AppendMembers(gr.members[:0], k), gr.found[:0], gr.pieces[:0]
	largest := piece{}
	for _, m := range gr.members {
		if !*gr.markOf(m) {
			p := gr.flood(m)
			gr.pieces = append(gr.pieces, p)
			if p.to-p.from > largest.to-largest.from {
				largest = p
			}
		}
	}
	for _, m := range gr.found {
		*gr.markOf(m) = false
	}
	for _, p := range gr.pieces {
		if m := gr.found[p.from]; p.to-p.from == 1 && p.resting == 0 && !island.IsHinge(m) && gr.Nodes[m>>1].Rig == 0 {
			gr.Discharge(m)
		} else if p != largest {
			gr.secede(k, p)
		}
	}
	if is := &gr.Islands.Items[k]; is.Size() > 0 {
		is.Mass, is.Radii, is.Resting, is.Age, is.Loose = largest.mass, largest.radii, largest.resting, 0, false
	}
}

func (gr *Graph) markOf(m island.Member) *bool {
	if island.IsHinge(m) {
		return &gr.Bodies.Items[m>>1].Marked
	}
	return &gr.Balls[m>>1].Marked
}

// flood marks and lists all that is joined to a member.
func (gr *Graph) flood(first island.Member) piece {
	p := piece{from: len(gr.found)}
	reach := func(m island.Member) {
		if mark := gr.markOf(m); !*mark {
			*mark, gr.found = true, append(gr.found, m)
		}
	}
	reach(first)
	for next := p.from; next < len(gr.found); next++ {
		m, end := gr.found[next], int32(NoEnd)
		if island.IsHinge(m) {
			end = gr.Bodies.Items[m>>1].Pairs
		} else {
			traits := &gr.Traits.Items[m>>1]
			end, p.mass, p.radii = gr.FirstEnd(m>>1), p.mass+traits.Mass, p.radii+gr.SizeOf(m>>1)
			if gr.Nodes[m>>1].Rig != 0 {
				reach(island.Ball(traits.Mate))
			}
		}
		for ; end != NoEnd; end = gr.NextEnd(end) {
			pair := &gr.Pairs.Items[end>>1]
			if pair.State != Resting {
				continue
			}
			p.resting += 1 - end&1
			if pair.Across(end) != model.Ground {
				reach(island.Ball(pair.Across(end)))
			} else if pair.Kind == solver.OnHinge {
				reach(island.Hinge(gr.Segments.Items[pair.Segment].Body))
			}
		}
	}
	p.to = len(gr.found)
	return p
}

// secede moves a piece to a new island, which starts at the old one's pace.
func (gr *Graph) secede(old int32, p piece) {
	k := gr.Islands.New(gr.Islands.Items[old].Pace)
	from, to := &gr.Islands.Items[old], &gr.Islands.Items[k]
	to.Resting, to.Rush = p.resting, 0
	for _, m := range gr.found[p.from:p.to] {
		for end := gr.firstEndOf(m); end != NoEnd; end = gr.NextEnd(end) {
			if pair := &gr.Pairs.Items[end>>1]; end&1 == 0 && pair.Lane != store.None {
				gr.takeLane(pair, from)
				gr.giveLane(end>>1, to)
			}
		}
		_, asleep := gr.islandOf(m)
		gr.Islands.Leave(old, m, asleep)
		gr.join(k, m)
	}
}

// firstEndOf starts the list of a ball's pairs. A body's are all in those of its balls.
func (gr *Graph) firstEndOf(m island.Member) int32 {
	if island.IsHinge(m) {
		return NoEnd
	}
	return gr.FirstEnd(m >> 1)
}
