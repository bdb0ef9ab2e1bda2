package contact

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks a graph that has been restored, on a state that has passed. See package verify.
func (gr *Graph) Verify() {
	verify.Flags(&gr.allWoken)
	verify.Range(0, 1e60, gr.sinceDoze)
	gr.verifyPairs()
	gr.verifyTouches()
	gr.verifyIslands()
}

// verifyPairs walks the list of each ball and each body, and must meet each end once.
func (gr *Graph) verifyPairs() {
	used, ends := verify.Used(len(gr.Pairs.Items), gr.Pairs.Free), 0
	walk := func(first int32, visit func(end int32, p *Pair)) {
		for prev, end := int32(NoEnd), first; end != NoEnd; prev, end = end, gr.NextEnd(end) {
			p := &gr.Pairs.Items[end>>1]
			verify.That(end > 1 && used[end>>1] && p.prev[end&1] == prev && end != first == (prev != NoEnd))
			visit(end, p)
			ends++
		}
	}
	for i := range gr.EachBall {
		b, count, contacts, onBalls, onSolids := &gr.Balls[i], int32(0), int32(0), uint16(0), uint16(0)
		walk(gr.FirstEnd(i), func(end int32, p *Pair) {
			verify.That(p.Ball[end&1] == i && p.Across(end) != i)
			count++
			if p.State == Resting {
				contacts, onBalls, onSolids = contacts+1, onBalls+uint16(fmath.Bit(!p.IsLine())), onSolids+uint16(fmath.Bit(gr.IsSolid(p)))
			}
		})
		verify.That(count == gr.Nodes[i].Count && contacts == b.Contacts && onBalls == b.OnBalls && onSolids == b.OnSolids)
	}
	for slot := range gr.Bodies.Items {
		walk(gr.Bodies.Items[slot].Pairs, func(end int32, p *Pair) {
			s := &gr.Segments.Items[p.Segment]
			verify.That(end&1 == 1 && p.IsLine() && s.Line != store.None && int(s.Body) == slot)
		})
	}
	verify.That(used[0] && gr.Pairs.Items[0].State == Unused && ends == 2*(gr.Pairs.Len()-1))

	watched := 0
	for i := 1; i < len(used); i++ {
		p := &gr.Pairs.Items[i]
		verify.That(used[i] == (p.State != Unused) && p.State <= Slipping && !p.Unswept)
		if !used[i] {
			continue
		}
		verify.That(p.IsLine() == (p.Segment != store.None) && (p.Lane != store.None) == gr.needsLane(p))
		verify.That(p.list == gr.listFor(p) || p.list == NearLines && p.IsLine()) // its body may have stopped since
		verify.Numbers(float64(p.Force.Normal), float64(p.Force.Friction), float64(p.Force.Rolling))
		if p.list != unwatched {
			verify.That(gr.Watched[p.list][p.slot] == Watch{p.Ball[0], p.Ball[1], int32(i)})
			watched++
		}
		if p.Lane != store.None {
			verify.That(gr.Solver.Batch(p.Lane>>2).Lane(p.Lane).Tag == int32(i))
		}
		if p.State == Resting {
			k, kind := gr.Nodes[p.Ball[0]].Island, gr.kindFor(p)
			verify.That(k != 0 && p.Kind == kind && (kind != solver.OnBall || gr.Nodes[p.Ball[1]].Island == k))
			verify.That(kind != solver.OnHinge || gr.BodyOf(p).Island == k && gr.BodyOf(p).Asleep == gr.Balls[p.Ball[0]].Asleep)
		}
	}
	verify.That(watched == len(gr.Watched[NearLines])+len(gr.Watched[onSleepers]))
}

func (gr *Graph) verifyIslands() {
	var sets []*solver.Sets
	var members int
	for k, used := range verify.Used(len(gr.Islands.Items), gr.Islands.Free) {
		is := &gr.Islands.Items[k]
		sets = append(sets, &is.Contacts)
		verify.That(gr.Islands.Active.Has(int32(k)) == (is.Awake.Len > 0) && (used || k > 0))
		if !used || k == 0 {
			verify.That(*is == island.Island{})
			continue
		}
		gr.Islands.Members.Verify(is.Awake)
		gr.Islands.Members.Verify(is.Asleep)
		is.Verify()
		hinges := is.Hinges
		for n, m := range gr.Islands.AppendMembers(nil, int32(k)) {
			own, asleep := gr.islandOf(m)
			verify.That(int(*own) == k && asleep == (n >= int(is.Awake.Len)))
			members, hinges = members+1, hinges-m&1
		}
		verify.That(hinges == 0)
	}
	for i := range gr.Nodes {
		members -= fmath.Bit(gr.Nodes[i].Island != 0)
	}
	for slot := range gr.Bodies.Items {
		members -= fmath.Bit(gr.Bodies.Items[slot].Island != 0)
	}
	verify.That(members == 0)

	gr.Solver.Verify(sets, func(k int, kind solver.Kind, n int32) {
		lane := gr.Solver.Batch(n >> 2).Lane(n)
		p := &gr.Pairs.Items[lane.Tag]
		verify.That(p.State == Resting && p.Lane == n && p.Kind == kind && p.Ball == [2]int32{lane.A, lane.B} && int(gr.Nodes[lane.A].Island) == k)
	})
}
