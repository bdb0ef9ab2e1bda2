package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// isExhausted counts the events that are waiting too, which bounds their memory.
func (sw *Sweep) isExhausted() bool {
	return sw.Work+int64(len(sw.Queue.Open)+sw.Queue.Later.Len()) > 2*sw.Budget()
}

func (sw *Sweep) isPairJammed(p *contact.Pair) bool {
	return sw.IsJammed(&sw.Balls[p.Ball[0]]) || !p.IsLine() && sw.IsJammed(&sw.Balls[p.Ball[1]])
}

// giveUp deals with an event in the cheapest way that lets no ball through a fixed line.
func (sw *Sweep) giveUp(e *events.Event) {
	sw.Deferred++
	switch {
	case e.B.Ball != model.Ground:
	case e.Pair != store.None && sw.contacts.BodyOf(&sw.contacts.Pairs.Items[e.Pair]).Moves:
		sw.contacts.SetState(e.Pair, contact.Slipping)
	default:
		sw.halt(e.A.Ball, e.Time)
	}
}

// halt stops a ball dead for the rest of the stride.
func (sw *Sweep) halt(i int32, now float64) {
	b := &sw.Balls[i]
	v := b.VelocityAt(now)
	sw.Ledger.Impacts += v.Dot(v) / (2 * b.InvMass)
	sw.dynamics.Kick(i, v.Scale(-1), 0, now)
	b.Path = geom.Path{Pos: b.At(now)}
	b.Version++
	sw.LookAgain(i)
}
