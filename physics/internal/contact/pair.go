package contact

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A Pair is a ball and a segment that are near enough to meet soon, or two balls that are touching.
//
// A pair has two ends, numbered 2 x its index and one more, and each end is a link in its ball's
// list of pairs. A segment's end is in its body's list.
type Pair struct {
	Ball       [2]int32
	Next, prev [2]int32
	Segment    int32
	State      pairState
	Kind       solver.Kind // while it rests
	list       watchList
	Unswept    bool         // it is waiting for the sweep to look at its new paths
	slot       int32        // in that list
	Lane       int32        // in the solver, or none
	Touches    int32        // the first, if it has a solid and so no lane
	Force      solver.Force // what it carried when it was last put in or taken out of the solver
}

// NoEnd ends a list. It is an end of pair zero, which is never used, so it is safe to write to.
const NoEnd = 0

type pairState uint8

// The states of a pair.
const (
	Unused   pairState = iota
	Apart              // the sweep looks for their next impact
	Resting            // the solver holds them apart
	Slipping           // they pass through each other: a moving line has let go, or a short link joins them
)

// A watchList holds the pairs that each stride must look at for one reason.
type watchList uint8

// The reasons.
const (
	NearLines  watchList = iota // do they meet, rest or part?
	onSleepers                  // has the force on the one asleep changed?
	watchLists
	unwatched = watchLists
)

// A Watch is a pair and its balls.
type Watch struct{ A, B, Pair int32 }

// IsLine reports whether the second of the pair is a segment.
func (p *Pair) IsLine() bool { return p.Ball[1] == model.Ground }

// FirstEnd starts the list of a ball's pairs.
func (gr *Graph) FirstEnd(ball int32) int32 { return gr.Nodes[ball].Pairs }

// NextEnd goes on with a list.
func (gr *Graph) NextEnd(end int32) int32 { return gr.Pairs.Items[end>>1].Next[end&1] }

// Across returns the ball at the other end.
func (p *Pair) Across(end int32) int32 { return p.Ball[end&1^1] }

// PairBetween returns the pair of a ball with another ball, or with the ground and a segment.
func (gr *Graph) PairBetween(a, b, segment int32) int32 {
	gr.Charge(int(gr.Nodes[a].Count), 1)
	for end := gr.FirstEnd(a); end != NoEnd; end = gr.NextEnd(end) {
		if p := &gr.Pairs.Items[end>>1]; p.Across(end) == b && p.Segment == segment {
			return end >> 1
		}
	}
	return store.None
}

// PairOf returns the pair of two balls, which it makes if they have none.
func (gr *Graph) PairOf(a, b int32) int32 {
	if gr.Balls[a].Contacts > gr.Balls[b].Contacts {
		a, b = b, a
	}
	if i := gr.PairBetween(a, b, store.None); i != store.None {
		return i
	}
	return gr.pairUp(a, b, store.None, &gr.Nodes[b].Pairs)
}

// PairWithLine pairs a ball with a segment, unless the two pass through each other.
func (gr *Graph) PairWithLine(ball, segment int32) {
	s := &gr.Segments.Items[segment]
	if (gr.Nodes[ball].Plain || !gr.Traits.Items[ball].Ignores(&gr.Lines.Items[s.Line].Surface)) && !gr.isJointed(ball, s.Body) {
		b := &gr.Bodies.Items[s.Body]
		gr.file(gr.pairUp(ball, model.Ground, segment, &b.Pairs))
		if b.IsFree() {
			b.Moment = fmath.Max(b.Moment, tuning.LightestBody*b.Arm*b.Arm*gr.Traits.Items[ball].Mass)
		}
	}
}

// isJointed reports whether a joint fastens a ball to a body.
func (gr *Graph) isJointed(ball, body int32) bool {
	if len(*gr.Links) == 0 {
		return false
	}
	for end := gr.Find(gr.Nodes[ball].ID).Links; end != 0; {
		l := &(*gr.Links)[(end-1)/2]
		if l.Gauge.Kind != rig.Distance && gr.BodyNamed(gr.Find(l.Ends[end%2].Ball)) == &gr.Bodies.Items[body] {
			return true
		}
		end = l.Next[(end-1)%2]
	}
	return false
}

// pairUp puts a new pair at the front of a's list, and of another.
func (gr *Graph) pairUp(a, b, segment int32, firstB *int32) int32 {
	i := gr.Pairs.Add()
	pairs, firstA := gr.Pairs.Items, &gr.Nodes[a].Pairs
	p := &pairs[i]
	p.Ball[0], p.Ball[1], p.Segment, p.State, p.list, p.Lane = a, b, segment, Apart, unwatched, store.None
	p.Next[0], p.Next[1], p.prev[0], p.prev[1] = *firstA, *firstB, NoEnd, NoEnd
	pairs[*firstA>>1].prev[*firstA&1], pairs[*firstB>>1].prev[*firstB&1] = 2*i, 2*i+1
	*firstA, *firstB = 2*i, 2*i+1
	gr.Nodes[a].Count++
	gr.Nodes[b].Count++
	gr.Records++
	return i
}

// Unpair ends a pair.
func (gr *Graph) Unpair(i int32) {
	pairs := gr.Pairs.Items
	p := &pairs[i]
	if p.State == Resting {
		gr.SetState(i, Apart)
	}
	if p.list != unwatched {
		gr.unwatch(p)
	}
	for side := range int32(2) {
		next, prev := p.Next[side], p.prev[side]
		gr.Nodes[p.Ball[side]].Count--
		pairs[next>>1].prev[next&1] = prev
		if prev != NoEnd {
			pairs[prev>>1].Next[prev&1] = next
		} else if p.Ball[side] != model.Ground {
			gr.Nodes[p.Ball[side]].Pairs = next
		} else {
			gr.BodyOf(p).Pairs = next
		}
	}
	p.State = Unused
	gr.Pairs.Remove(i)
	gr.Records--
}

func (gr *Graph) watch(i int32, p *Pair, list watchList) {
	p.list, p.slot = list, int32(len(gr.Watched[list]))
	gr.Watched[list] = append(gr.Watched[list], Watch{p.Ball[0], p.Ball[1], i})
}

func (gr *Graph) unwatch(p *Pair) {
	list := gr.Watched[p.list]
	last := list[len(list)-1]
	list[p.slot], gr.Pairs.Items[last.Pair].slot = last, p.slot
	gr.Watched[p.list], p.list = list[:len(list)-1], unwatched
}

// BodyOf returns the body of a pair with a line.
func (gr *Graph) BodyOf(p *Pair) *model.Body {
	return &gr.Bodies.Items[gr.Segments.Items[p.Segment].Body]
}

// LineOf returns its line.
func (gr *Graph) LineOf(p *Pair) *model.Line {
	return &gr.Lines.Items[gr.Segments.Items[p.Segment].Line]
}

// UnpairLine ends a line's pairs: all of them, or only those that its groups rule out.
func (gr *Graph) UnpairLine(slot int32, onlyIgnored bool) {
	l := &gr.Lines.Items[slot]
	for end := gr.Bodies.Items[l.Body].Pairs; end != NoEnd; {
		i := end >> 1
		end = gr.NextEnd(end)
		if p := &gr.Pairs.Items[i]; gr.LineOf(p) == l && (!onlyIgnored || l.Ignores(&gr.Traits.Items[p.Ball[0]].Surface)) {
			gr.wakeHeap(i)
			gr.Unpair(i)
		}
	}
}

// UnpairAll ends a ball's pairs.
func (gr *Graph) UnpairAll(i int32) {
	gr.WakeAround(i)
	for gr.FirstEnd(i) != NoEnd {
		gr.Unpair(gr.FirstEnd(i) >> 1)
	}
}
