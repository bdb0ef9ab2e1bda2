package sweep

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Past twice its budget, the sweep gives up on each ball that has had its share of the stride's
// events. Past twice that again it gives up on all.
const eventsPerBall = 16

// isExhausted counts the events that are waiting too, which bounds their memory.
func (sw *Sweep) isExhausted(e *events.Event) bool {
	work, budget := sw.Work+int64(sw.queue.Len()), sw.Budget()
	switch {
	case work <= budget:
		return false
	case work > 4*budget:
		return true
	case sw.isOnMovingLine(e): // it stays solid, unless it spins too fast to follow
		return math.Abs(sw.contacts.BodyOf(&sw.contacts.Pairs.Items[e.Pair]).Turning)*sw.H > 2*math.Pi
	}
	return work > 2*budget && sw.Balls[e.A.Ball].Events > eventsPerBall
}

func (sw *Sweep) isOnMovingLine(e *events.Event) bool {
	return e.Pair != store.None && sw.contacts.BodyOf(&sw.contacts.Pairs.Items[e.Pair]).Moves
}

func (sw *Sweep) isPairJammed(p *contact.Pair) bool {
	return sw.contacts.IsJammed(p.Ball[0]) || sw.contacts.IsJammed(p.Ball[1])
}

// giveUp deals with an event in the cheapest way that lets no ball through a fixed line.
func (sw *Sweep) giveUp(e *events.Event) {
	sw.Deferred++
	switch i := e.A.Ball; {
	case e.B.Ball != model.Ground:
	case sw.isOnMovingLine(e):
		sw.contacts.SetState(e.Pair, contact.Slipping)
	default:
		sw.dynamics.Halt(i, nil, e.Time)
		sw.Balls[i].Version++
		sw.LookAgain(i)
	}
}
