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

type Sweep struct {
	*model.State
	contacts *contact.Graph
	near     *broadphase.Finder
	dynamics *dynamics.System

	Queue       events.Queue
	Collisions  []Collision
	page        []events.Event
	nearLines   []contact.Watch
	Impacts     int64 // since time zero
	scheduled   int64 // expected in the last stride
	aftershocks int64 // blows between resting pairs, in this stride
	Deferred    int64 // in this step
}

// New returns one for an empty world.
func New(state *model.State, contacts *contact.Graph, near *broadphase.Finder, dynamics *dynamics.System) *Sweep {
	return &Sweep{State: state, contacts: contacts, near: near, dynamics: dynamics}
}

// Copy saves or restores all that lasts from one step to the next.
func (sw *Sweep) Copy(c *memory.Copier) {
	memory.Value(c, &sw.Impacts)
	memory.Value(c, &sw.scheduled)
	memory.Value(c, &sw.aftershocks)
	memory.Value(c, &sw.Deferred)
}

// Sweep takes the stride's impacts in the order that they happen. Each changes the paths of one or
// two balls, and only their futures are predicted again.
func (sw *Sweep) Sweep() {
	sw.RenewBudget()
	sw.Queue.Start(sw.H, sw.scheduled)
	sw.scheduled = 0
	sw.predictStride()
	for more := true; more; more = sw.turnPage() {
		for len(sw.Queue.Open) > 0 {
			if e := sw.Queue.Open.Pop(); broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
				sw.take(&e)
			}
		}
	}
	sw.adjustSlop()
}

// turnPage opens the queue's next page, if it has one.
func (sw *Sweep) turnPage() (ok bool) {
	sw.page, ok = sw.Queue.TurnPage(sw.page[:0])
	sw.prefetchEvents(sw.page)
	for k := range sw.page {
		if e := &sw.page[k]; broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
			sw.Queue.Open.Push(*e)
		}
	}
	return ok
}

func (sw *Sweep) take(e *events.Event) {
	switch sw.Work++; {
	case e.Pair != store.None && sw.contacts.Pairs.Items[e.Pair].State == contact.Slipping:
	case sw.isExhausted():
		sw.giveUp(e)
	case e.B.Ball != model.Ground:
		sw.meetBall(e.A.Ball, e.B.Ball, e.Time)
	case e.Pair != store.None:
		sw.meet(e.Pair, e.Time)
	default:
		sw.predictAll(e.A.Ball, store.None, e.Time)
	}
}

// meetBall pairs two balls for as long as they meet, or longer if they come to rest.
func (sw *Sweep) meetBall(a, b int32, now float64) {
	i := sw.contacts.PairOf(a, b)
	switch met := sw.meet(i, now); {
	case sw.contacts.Pairs.Items[i].State != contact.Apart:
	case met && sw.Balls[a].Coasting && sw.Balls[b].Coasting: // they are on course to part
		sw.contacts.Unpair(i)
	default:
		sw.near.Part(i)
	}
}

// meet deals with a pair whose time has come, and reports whether the two did meet.
func (sw *Sweep) meet(i int32, now float64) bool {
	p := &sw.contacts.Pairs.Items[i]
	var c contact.Point
	sw.contacts.Measure(&c, p, now)
	switch {
	case p.State == contact.Resting && sw.isLiftingOff(p, &c):
		sw.liftOff(i, &c, now)
	case p.IsLine() && sw.contacts.BodyOf(p).IsDriven() && sw.dynamics.IsPinched(p, &c, now):
		sw.letGo(i, &c, now)
	case sw.isFalseAlarm(p, &c):
		sw.Work += geom.MostLooks / 2
		sw.predict(i, now)
		return false
	default:
		sw.collide(i, &c, now)
	}
	sw.predictAfter(i, now)
	return true
}

// isFalseAlarm reports whether a pair's time was only one to look again, or its line has been
// turned by another ball since.
func (sw *Sweep) isFalseAlarm(p *contact.Pair, c *contact.Point) bool {
	touching := 2 * (sw.TouchingGap(&sw.Balls[p.Ball[0]]) + sw.TouchingGap(&sw.Balls[p.Ball[1]]))
	return c.Gap > touching || p.IsLine() && sw.contacts.BodyOf(p).IsFree() && c.Approach < -1e3*tuning.SpeedNoise*c.Velocity.Span()
}
