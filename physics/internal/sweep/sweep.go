// Package sweep takes a stride's events in the order that they happen. An impact changes the paths of
// one or two balls, and the end of an interval those of one island. Only their futures are predicted
// again. No ball moves past an impact, so nothing tunnels.
package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Sweep is the events of a world.
type Sweep struct {
	*model.State
	contacts *contact.Graph
	near     *broadphase.Finder
	dynamics *dynamics.System

	Impacts   []Impact // of this step
	Count     int64    // of impacts since time zero
	Deferred  int      // impacts of this step that were not allowed to bounce
	scheduled int64    // events in the last stride

	// Room to work in.
	queue     events.Queue
	page      []events.Event
	nearLines []contact.Watch
	found     []int32
	advance   contact.Advance
}

// New returns the sweep of an empty world.
func New(state *model.State, contacts *contact.Graph, near *broadphase.Finder, dynamics *dynamics.System) *Sweep {
	return &Sweep{State: state, contacts: contacts, near: near, dynamics: dynamics}
}

// Run takes the events of a stride.
func (sw *Sweep) Run() {
	if len(sw.Impacts) > 0 && len(sw.Balls) >= contact.Large { // lists that grew by steps would leave much garbage
		store.Reserve(&sw.Impacts, len(sw.Balls)/5)
		sw.queue.Reserve(len(sw.Balls) / 5)
	}
	sw.queue.Start(sw.H, max(0, min(sw.scheduled, sw.Budget())))
	sw.scheduled, sw.contacts.Sweeping = 0, true
	sw.predictStride()
	for more := true; more; more = sw.turnPage() {
		for len(sw.queue.Open) > 0 {
			e := sw.queue.Open.Pop()
			if broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
				sw.take(&e)
			}
		}
	}
	sw.contacts.Sweeping = false
}

// turnPage opens the queue's next page, if it has one.
func (sw *Sweep) turnPage() (ok bool) {
	sw.page, ok = sw.queue.TurnPage(sw.page[:0])
	sw.prefetchEvents(sw.page)
	for k := range sw.page {
		if e := &sw.page[k]; broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
			sw.queue.Open.Push(*e)
		}
	}
	return ok
}

func (sw *Sweep) take(e *events.Event) {
	a, b := e.A.Ball, e.B.Ball
	if a == model.Ground {
		sw.keepAppointment(e.Pair, e.Time)
		return
	}
	sw.Work++
	sw.Balls[a].Events++
	switch {
	case e.Pair != store.None && sw.contacts.Pairs.Items[e.Pair].State == contact.Slipping:
	case sw.isExhausted(e):
		sw.giveUp(e)
	case b != model.Ground:
		sw.meetBall(a, b, e.Time)
	case e.Pair != store.None:
		sw.meet(e.Pair, e.Time)
	default:
		sw.predictAll(a, store.None, e.Time)
	}
}

// meetBall pairs two balls for as long as they meet, or longer if they come to rest.
func (sw *Sweep) meetBall(a, b int32, now float64) {
	if sw.isFlying(a) && sw.isFlying(b) {
		// Two in free flight that bounce need no pair to be kept. In a gas that is nearly every event.
		p, c := contact.Pair{Ball: [2]int32{a, b}, State: contact.Apart}, contact.Point{}
		sw.contacts.Measure(&c, &p, now)
		if restitution, friction := sw.contacts.Between(&p); !sw.isFalseAlarm(&p, &c) && sw.bounces(&p, &c, restitution, now) {
			sw.Ledger.Impacts += sw.hit(&p, &c, restitution, friction, now)
			sw.predictAll(b, store.None, now)
			sw.predictAll(a, store.None, now)
			return
		}
	}
	i := sw.contacts.PairOf(a, b)
	met := sw.meet(i, now)
	switch {
	case sw.contacts.Pairs.Items[i].State != contact.Apart:
	case met && sw.Balls[a].Coasting && sw.Balls[b].Coasting && !sw.contacts.IsSolid(&sw.contacts.Pairs.Items[i]): // they are on course to part
		sw.contacts.Unpair(i)
	default:
		sw.near.Part(i)
	}
}

func (sw *Sweep) isFlying(i int32) bool {
	return sw.Balls[i].Coasting && !sw.Balls[i].Asleep && !sw.Balls[i].Solid && sw.Nodes[i].Island == 0
}

// meet deals with a pair whose time has come, and reports whether the two did meet.
func (sw *Sweep) meet(i int32, now float64) bool {
	p := &sw.contacts.Pairs.Items[i]
	if sw.contacts.IsSolid(p) {
		return sw.meetSolids(i, now)
	}
	var c contact.Point
	sw.contacts.Measure(&c, p, now)
	switch {
	case p.State == contact.Resting && sw.isLiftingOff(p, &c, new(sw.contacts.ScaleAround(p.Ball[0]))):
		sw.liftOff(i, &c, now)
	case sw.isFalseAlarm(p, &c):
		sw.Work += geom.MostLooks / 2
		sw.predict(i, now)
		return false
	case p.IsLine() && sw.contacts.BodyOf(p).IsDriven() && sw.dynamics.IsTrapped(p, &c, now):
		sw.letGo(i, &c, now)
	default:
		sw.collide(i, &c, now)
	}
	sw.predictAfter(i, now)
	return true
}

// isFalseAlarm reports whether a pair's time was only one to look again, or its line has changed
// its motion since.
func (sw *Sweep) isFalseAlarm(p *contact.Pair, c *contact.Point) bool {
	touching := 2 * (sw.TouchingGap(&sw.Balls[p.Ball[0]]) + sw.TouchingGap(&sw.Balls[p.Ball[1]]))
	if c.Gap > touching || !p.IsLine() {
		return c.Gap > touching
	}
	body := sw.contacts.BodyOf(p)
	return (body.IsFree() || body.Swings()) && c.Approach < -1e3*tuning.SpeedNoise*c.Velocity.Span()
}

// Copy saves or restores all that lasts from one step to the next.
func (sw *Sweep) Copy(c *memory.Copier) {
	memory.Value(c, &sw.Count)
	memory.Value(c, &sw.scheduled)
}
