package contact

import (
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Rouse has the next stride look at a body that has changed, and at the balls beside it.
func (gr *Graph) Rouse(slot int32) {
	b := &gr.Bodies.Items[slot]
	b.Moves, gr.LinesJumped = !b.IsPeg && !b.IsStill(), true
	gr.Restless.Put(slot, true)
	for end := b.Pairs; end != NoEnd; end = gr.NextEnd(end) {
		gr.wakeHeap(end >> 1)
		gr.refile(end >> 1)
	}
}

func (gr *Graph) BodyOf(p *Pair) *model.Body {
	return &gr.Bodies.Items[gr.Segments.Items[p.Segment].Body]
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

func (gr *Graph) LineOf(p *Pair) *model.Line {
	return &gr.Lines.Items[gr.Segments.Items[p.Segment].Line]
}

// A pair is a ball and a segment that are near enough to meet soon, or two balls that are touching.
//
// A pair has two ends, numbered 2 x its index and one more, and each end is a link in its ball's
// list of pairs. A segment's end is in its body's list.
type Pair struct {
	Ball       [2]int32
	Next, prev [2]int32
	Segment    int32
	State      pairState
	list       watchList
	slot       int32        // in that list
	Lane       int32        // in the solver, or none
	Force      solver.Force // what it carried when it was last put in or taken out of the solver
}

// NoEnd ends a list. It is an end of pair zero, which is never used, so it is safe to write to.
const NoEnd = 0

type pairState uint8

const (
	Unused   pairState = iota
	Apart              // the sweep looks for their next impact
	Resting            // the solver holds them apart
	Slipping           // they pass through each other: a moving line has let go, or a short link joins them
)

// A watchList holds the pairs that each stride must look at for one reason.
type watchList uint8

const (
	NearLines  watchList = iota // do they meet, rest or part?
	onSleepers                  // has the force on the one asleep changed?
	watchLists
	unwatched = watchLists
)

type Watch struct{ A, B, Pair int32 }

func (p *Pair) IsLine() bool { return p.Ball[1] == model.Ground }

func (gr *Graph) FirstEnd(ball int32) int32 { return gr.Nodes[ball].Pairs }
func (gr *Graph) NextEnd(end int32) int32   { return gr.Pairs.Items[end>>1].Next[end&1] }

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
	if gr.Nodes[ball].Plain || !gr.Traits.Items[ball].Ignores(&gr.Lines.Items[s.Line].Surface) {
		gr.file(gr.pairUp(ball, model.Ground, segment, &gr.Bodies.Items[s.Body].Pairs))
	}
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
	gr.Watched[p.list] = list[:len(list)-1]
}

func (gr *Graph) SetState(i int32, state pairState) {
	p := &gr.Pairs.Items[i]
	change := int32(0)
	if p.State == Resting {
		change--
		if p.list == onSleepers && p.Force.Normal > 0 { // it was holding a sleeper in place
			gr.wakeBoth(p)
		}
	}
	if state == Resting {
		change++
	}
	gr.unfile(i)
	p.State, p.Force = state, solver.Force{}
	gr.file(i)

	gr.Resting += int64(change)
	for _, k := range p.Ball {
		if b := &gr.Balls[k]; k != model.Ground {
			if gr.Disturb(k); !p.IsLine() {
				b.OnBalls += uint16(change)
			}
			if b.Contacts += change; b.Contacts == 0 {
				b.Squeeze = 0
				if gr.Laws.Ledger && change < 0 {
					gr.NotesOf(k).Rested = true
				}
			}
			gr.Supported.Put(k, b.Contacts > 0 && !b.Asleep)
		}
	}
}

// file puts a pair where the strides will find it, which for a pair that is asleep is nowhere.
func (gr *Graph) file(i int32) {
	p := &gr.Pairs.Items[i]
	asleepA, asleepB := gr.Balls[p.Ball[0]].Asleep, gr.Balls[p.Ball[1]].Asleep
	switch {
	case p.IsLine() && (!asleepA || gr.BodyOf(p).Moves):
		p.list = NearLines
	case p.State == Resting && !p.IsLine() && asleepA != asleepB:
		p.list = onSleepers
	default:
		p.list = unwatched
	}
	if p.list != unwatched {
		gr.watch(i, p, p.list)
	}
	if p.State == Resting && !(asleepA && asleepB) {
		gr.GiveLane(i)
	}
}

func (gr *Graph) GiveLane(i int32) {
	p, contact := &gr.Pairs.Items[i], gr.contactFor(i)
	p.Lane = gr.SetOf(p).Add(&contact, p.Force)
	gr.LanesGiven++
}

func (gr *Graph) unfile(i int32) {
	p := &gr.Pairs.Items[i]
	if p.list != unwatched {
		gr.unwatch(p)
	}
	if p.Lane != store.None {
		set := gr.SetOf(p)
		p.Force = set.Force(p.Lane)
		set.Remove(p.Lane)
		p.Lane = store.None
	}
}

// refile brings a pair up to date after a change to one of its shapes.
func (gr *Graph) refile(i int32) {
	gr.unfile(i)
	gr.file(i)
}

func (gr *Graph) RefileAll(ball int32) {
	gr.Nodes[ball].Plain = !gr.Balls[ball].Asleep && gr.Traits.Items[ball].Surface == model.Surface{Restitution: model.Unstated, Friction: model.Unstated, Group: 0, Ignore: 0}
	for end := gr.FirstEnd(ball); end != NoEnd; end = gr.NextEnd(end) {
		gr.refile(end >> 1)
	}
}

func (gr *Graph) SetOf(p *Pair) *solver.Set {
	if p.IsLine() {
		return &gr.Solver.Lines
	}
	return &gr.Solver.Balls
}
