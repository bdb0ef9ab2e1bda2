package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An appointment is an event with no ball: the end of an island's interval, or of a swinging body's
// steady motion. Its Pair is the island, or the complement of the body's slot.

func (sw *Sweep) appoint(time float64, who int32) {
	sw.queue.Push(events.Event{Time: time, Pair: who})
	sw.scheduled++
}

// appointIsland sees that the queue knows when an island's interval ends.
func (sw *Sweep) appointIsland(k int32) {
	if k == 0 {
		return
	}
	if is := &sw.contacts.Islands.Items[k]; is.End != is.Due {
		is.Due = is.End
		sw.appoint(is.End, k)
	}
}

// appointBody is a little early, so that the islands on a body that keep its time find it ready.
func (sw *Sweep) appointBody(slot int32, now float64) {
	if b := &sw.Bodies.Items[slot]; b.Swings() {
		if end := sw.dynamics.SwingEnd(b, now); end < (1-1e-6)*sw.H {
			sw.appoint(end*(1-tuning.Skin), ^slot)
		}
	}
}

func (sw *Sweep) keepAppointment(who int32, now float64) {
	if who < 0 {
		b := &sw.Bodies.Items[^who]
		sw.dynamics.Swing(b, now)
		sw.predictBody(b, model.Ground, now)
		sw.appointBody(^who, now)
		return
	}
	if sw.contacts.Islands.Items[who].End != now { // it has been cut short, or has joined another
		return
	}
	shaken := sw.dynamics.SnapRopes(who, now)
	for _, i := range shaken {
		sw.predictAll(i, store.None, now)
	}
	if len(shaken) > 0 {
		sw.appointIsland(who)
		return
	}
	balls, hinges := sw.dynamics.NextInterval(who, now)
	if sw.Attractors.Len() > 0 {
		sw.Work++
	}
	for _, slot := range hinges {
		sw.predictBody(&sw.Bodies.Items[slot], model.Ground, now)
	}
	for _, i := range balls {
		sw.predictAfresh(i, now)
	}
	sw.appointIsland(who)
}
