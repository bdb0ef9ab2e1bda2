package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An appointment is an event with no ball. Its Pair is whom it is with: an index, and a kind.
const (
	withIsland = iota // its interval ends
	withBody          // it swings, and its steady motion ends
	withRig           // a rope snaps taut; the index is one of its balls
	kinds
)

func (sw *Sweep) appoint(time float64, kind, index int32) {
	sw.queue.Push(events.Event{Time: time, Pair: index*kinds + kind})
	sw.scheduled++
}

// appointIsland sees that the queue knows when an island's interval ends.
func (sw *Sweep) appointIsland(k int32) {
	if k == 0 {
		return
	}
	if is := &sw.contacts.Islands.Items[k]; is.End != is.Due {
		is.Due = is.End
		sw.appoint(is.End, withIsland, k)
	}
}

// appointBody is a little early, so that the islands on a body that keep its time find it ready.
func (sw *Sweep) appointBody(slot int32, now float64) {
	if b := &sw.Bodies.Items[slot]; b.Swings() {
		if end := sw.dynamics.SwingEnd(b, now); end < (1-1e-6)*sw.H {
			sw.appoint(end*(1-tuning.Skin), withBody, slot)
		}
	}
}

func (sw *Sweep) appointRigs() {
	dy := sw.dynamics
	for _, i := range dy.Snapping {
		sw.appoint(dy.Links.RigOf(i).SnapDue, withRig, i)
	}
	dy.Snapping = dy.Snapping[:0]
}

func (sw *Sweep) keepAppointment(whom int32, now float64) {
	switch i := whom / kinds; whom % kinds {
	case withIsland:
		if sw.contacts.Islands.Items[i].End == now { // or it has been cut short, or has joined another
			sw.nextInterval(i, now)
		}
	case withBody:
		b := &sw.Bodies.Items[i]
		sw.dynamics.Swing(b, now)
		sw.predictBody(b, model.Ground, now)
		sw.appointBody(i, now)
	case withRig:
		if sw.dynamics.Links.RigOf(i).SnapDue == now {
			sw.snap(i, now)
		}
	}
}

func (sw *Sweep) nextInterval(k int32, now float64) {
	balls, hinges := sw.dynamics.NextInterval(k, now)
	if sw.Attractors.Len() > 0 {
		sw.Work++
	}
	for _, slot := range hinges {
		sw.predictBody(&sw.Bodies.Items[slot], model.Ground, now)
	}
	for _, i := range balls {
		sw.predictAfresh(i, now)
	}
	sw.predictUnswept(now)
	sw.appointIsland(k)
	sw.appointRigs()
}

func (sw *Sweep) snap(ball int32, now float64) {
	r := sw.dynamics.Links.RigOf(ball)
	sw.dynamics.Snap(r, now)
	sw.replanAround(ball, now)
	for k := range r.Balls {
		sw.predictAll(r.Balls[k].Ball, store.None, now)
	}
}

// replanAround follows a blow on a ball. If it is linked, or rests with a solid, its island's interval ends soon.
// A rope may snap before that.
func (sw *Sweep) replanAround(ball int32, now float64) {
	if r := sw.dynamics.Links.RigOf(ball); r != nil {
		sw.dynamics.Cut(ball, now)
		sw.dynamics.AwaitSnap(r, now)
		sw.appointRigs()
	} else if sw.Balls[ball].OnSolids > 0 {
		sw.dynamics.Cut(ball, now)
	}
	sw.appointIsland(sw.Nodes[ball].Island)
}
