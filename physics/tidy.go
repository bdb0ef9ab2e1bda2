package physics

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A large world runs at the speed of its memory, and that is fast only if neighbours in the plane
// are neighbours in memory. Balls start in the order of their creation, contacts in the order that
// they formed, and stirring mixes both. So now and then they are put in order.
const (
	reorderPeriod = 64   // strides between looks at the disorder
	reorderFrom   = 2000 // awake balls; fewer fit in the processor's cache however they lie
	reorderBlock  = 256  // balls that count as near each other in memory
	mostReordered = 1 << 21
	strayLanes    = 32  // contacts are in disorder once one in this many is new
	spareLanes    = 128 // a heap that falls asleep leaves more empty, and the solver would visit them all
)

func (w *World) reorder() {
	if len(w.state.Balls) < reorderFrom || len(w.state.Balls) > mostReordered {
		return
	}
	w.reserve()
	set, due := &w.contacts.Solver.Balls, w.state.Strides%reorderPeriod == 2 && len(w.state.Awake.List) >= max(reorderFrom, w.state.BallCount()/2)
	if due && w.isScattered() {
		w.renumber(w.inPlaceOrder())
		w.repack()
	} else if due && w.contacts.LanesGiven > int64(set.Len()/strayLanes) || int(set.Lanes()) > 4*set.Len()+spareLanes {
		w.repack()
	}
}

// reserve makes room for a whole heap as soon as one starts to form. A list that grew by steps
// would leave several times its size in garbage, and WebAssembly never gives memory back.
func (w *World) reserve() {
	if len(w.sweep.Collisions) > 0 {
		store.Reserve(&w.sweep.Collisions, len(w.state.Balls)/5)
		store.Reserve(&w.sweep.Queue.Later.Items, len(w.state.Balls)/5)
	}
	store.Reserve(&w.state.Found, len(w.state.Balls))
	const contactsPerBall, couplesPerBall = 2.3, 4
	if contacts := int(contactsPerBall * float64(len(w.state.Balls))); w.contacts.Resting > int64(len(w.state.Balls)/64) {
		w.contacts.Solver.Balls.Reserve(contacts)
		store.Reserve(&w.contacts.Pairs.Items, contacts)
		store.Reserve(&w.near.Candidates, int(couplesPerBall*float64(len(w.state.Balls))))
		store.Reserve(&w.contacts.Supported.List, len(w.state.Balls))
		store.Reserve(&w.contacts.Pairs.Free, len(w.state.Balls)/2)
	}
}

// isScattered reports whether most neighbours are far apart in memory, going by a sample.
func (w *World) isScattered() bool {
	const samples = 64
	far := 0
	for k := 0; k < samples && len(w.near.Candidates) > reorderFrom/4; k++ {
		c := &w.near.Candidates[k*len(w.near.Candidates)/samples]
		far += fmath.Bit(max(c.A.Ball-c.B.Ball, c.B.Ball-c.A.Ball) > 2*reorderBlock)
	}
	return far > samples/2
}

// inPlaceOrder returns the ground and then the balls, along a Z curve: one that fills each square
// of a grid, of any size, before it leaves it.
func (w *World) inPlaceOrder() []int32 {
	perCell := float64(w.state.BallCount()) / (4 * w.state.Radii)
	spread := func(x float64) uint32 { // the cell's number, with a gap after each bit
		bits := uint32(math.Mod(math.Abs(float64(x*perCell)+1<<15), 1<<16))
		bits = (bits | bits<<8) & 0x00FF00FF
		bits = (bits | bits<<4) & 0x0F0F0F0F
		bits = (bits | bits<<2) & 0x33333333
		return (bits | bits<<1) & 0x55555555
	}
	w.keys = slices.Grow(w.keys[:0], len(w.state.Balls))
	for i := range w.state.EachBall {
		pos := w.state.Balls[i].Pos
		w.keys = append(w.keys, float64(uint64(spread(pos.X)|spread(pos.Y)<<1)*mostReordered+uint64(i)))
	}
	slices.Sort(w.keys)
	w.state.Found = append(w.state.Found[:0], model.Ground)
	for _, key := range w.keys {
		w.state.Found = append(w.state.Found, int32(uint64(key)%mostReordered))
	}
	return w.state.Found
}

// renumber moves ball order[i] to index i. The solver must be repacked afterwards.
func (w *World) renumber(order []int32) {
	count := len(order)
	order = append(order, w.state.Traits.Free...)
	w.state.Chain = append(w.state.Chain[:0], order...)
	newIndex := w.state.Chain
	for i, old := range order {
		newIndex[old] = int32(i)
	}
	for i := range w.contacts.Pairs.Items {
		p := &w.contacts.Pairs.Items[i]
		if p.State != contact.Unused {
			p.Ball[0], p.Ball[1] = newIndex[p.Ball[0]], newIndex[p.Ball[1]]
		}
	}
	for _, list := range w.contacts.Watched {
		for k := range list {
			list[k].A, list[k].B = newIndex[list[k].A], newIndex[list[k].B]
		}
	}
	for i := range w.dynamics.Knots {
		w.dynamics.Knots[i].Ball = newIndex[w.dynamics.Knots[i].Ball]
	}
	for k, i := range w.state.Changed {
		w.state.Changed[k] = newIndex[i]
	}
	for k := range w.near.Candidates {
		c := &w.near.Candidates[k]
		c.A.Ball, c.B.Ball = newIndex[c.A.Ball], newIndex[c.B.Ball]
	}
	for k := range w.state.Traits.Free {
		w.state.Traits.Free[k] = int32(len(order) - 1 - k)
	}

	// Each swap puts one ball where it belongs.
	circles := w.near.Circles.Discs
	for i := range newIndex {
		for j := newIndex[i]; int(j) != i; j = newIndex[i] {
			w.state.Balls[i], w.state.Balls[j] = w.state.Balls[j], w.state.Balls[i]
			w.state.Nodes[i], w.state.Nodes[j] = w.state.Nodes[j], w.state.Nodes[i]
			w.state.Traits.Items[i], w.state.Traits.Items[j] = w.state.Traits.Items[j], w.state.Traits.Items[i]
			circles[i], circles[j] = circles[j], circles[i]
			if len(w.state.Notes) > 0 {
				a, b := w.state.NotesOf(int32(i)), w.state.NotesOf(j)
				*a, *b = *b, *a
			}
			newIndex[i], newIndex[j] = newIndex[j], j
		}
	}
	w.near.Circles.Rebuild()
	clear(w.contacts.Solver.Bodies)
	for i := int32(1); int(i) < count; i++ {
		w.state.Bind(w.state.Nodes[i].ID, model.BallKind, i)
	}
}

// repack lists the balls that are awake in order, and gives their contacts new lanes in nearly that
// order. Within a block it hops about, as contacts that share a ball can neither share a batch nor
// be solved quickly one after the other.
func (w *World) repack() {
	for _, set := range [...]*solver.Set{&w.contacts.Solver.Balls, &w.contacts.Solver.Lines} {
		for k := range set.Lanes() {
			if i := set.Lane(k).Tag; i != 0 {
				w.contacts.Pairs.Items[i].Force, w.contacts.Pairs.Items[i].Lane = set.Force(k), store.None
			}
		}
		set.Clear()
	}
	w.state.Awake.Clear()
	w.contacts.Supported.Clear()
	for i := range w.state.EachBall {
		b := &w.state.Balls[i]
		w.state.Awake.Put(i, !b.Asleep)
		w.contacts.Supported.Put(i, !b.Asleep && b.Contacts > 0)
	}
	const hop = 97 // odd, so it visits every ball of a block
	for k := range (len(w.state.Balls) + reorderBlock - 1) / reorderBlock * reorderBlock {
		if i := int32(k - k%reorderBlock + k*hop%reorderBlock); int(i) < len(w.state.Balls) && w.contacts.Supported.Has(i) {
			for end := w.contacts.FirstEnd(i); end != contact.NoEnd; end = w.contacts.NextEnd(end) {
				// A pair of two awake balls goes with its first.
				if p := &w.contacts.Pairs.Items[end>>1]; p.State == contact.Resting && (end&1 == 0 || w.state.Balls[p.Ball[0]].Asleep) {
					w.contacts.GiveLane(end >> 1)
				}
			}
		}
	}
	w.contacts.LanesGiven = 0
}
