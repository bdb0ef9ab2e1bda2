package sweep

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Impact is the record of one impact. See physics.Collision.
type Impact struct {
	A, B          store.ID
	Time          float64
	Point, Normal geom.Vec
	Impulse       float64

	Restitution, Approach, Mass float64
	Before, After               [2]geom.Vec
	SpinBefore, SpinAfter       [2]float64
}

// collide deals with the impact of a pair, which may then come to rest.
func (sw *Sweep) collide(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	if a.Asleep || b.Asleep {
		sw.contacts.WakeBoth(p)
	}
	for side := 0; side < 2 && p.State != contact.Resting && !p.IsLine(); side++ {
		other := &sw.Traits.Items[p.Ball[1-side]]
		sw.contacts.WakeUnder(p.Ball[side], c.Approach*fmath.Max(other.Mass, float64(other.Bulk)))
	}
	if sw.isLinked(p) {
		sw.dynamics.Brace(p, c, now)
		sw.contacts.Remeasure(c, p, now)
	}
	restitution, friction := sw.contacts.Between(p)
	bounces := sw.bounces(p, c, restitution, now)
	if !bounces {
		sw.Deferred += fmath.Bit(restitution > 0 && sw.OverBudget() && sw.isPairJammed(p))
		restitution = 0
	}
	sw.dynamics.BreakUnder(p, c, (1+restitution)*fmath.Positive(c.Approach), now)
	lost, grazes := sw.hit(p, c, restitution, friction, now), sw.dynamics.Graze(p, c, bounces)
	if grazes {
		sw.Ledger.Absorbed += lost
	} else {
		sw.Ledger.Impacts += lost
	}

	if p.State == contact.Resting {
		sw.contacts.IslandOf(p.Ball[0]).Aftershocks += 1 + (tuning.SolidWork-1)*int32(fmath.Bit(a.Solid || b.Solid))
	}
	if p.State == contact.Resting && friction > 0 && a.Hits > tuning.WedgeHits { // blows may have done what friction was to do
		sw.dynamics.Cut(p.Ball[0], now)
	}
	if !bounces && sw.contacts.IsSolid(p) {
		sw.settleSolids(i, c, now)
	} else if !bounces {
		sw.settle(i, c, friction, now)
	} else if p.State == contact.Apart && (a.IsPressed(c.Approach) || b.IsPressed(c.Approach)) {
		sw.contacts.SetState(i, contact.Resting)
	}
}

func (sw *Sweep) isLinked(p *contact.Pair) bool {
	return sw.Nodes[p.Ball[0]].Rig|sw.Nodes[p.Ball[1]].Rig != 0
}

// hit applies the impulse of an impact, and returns the energy that it takes.
//
// An impulse j along the normal changes the approach speed by j(1/mA + 1/mB). To turn an approach
// at v into a parting at e v takes
//
//	j = (1 + e) v / (1/mA + 1/mB)
func (sw *Sweep) hit(p *contact.Pair, c *contact.Point, restitution, friction, now float64) (lost float64) {
	mass, approach := 1/sw.dynamics.Give(p, c, c.Normal, now), fmath.Positive(c.Approach)
	impulse := float64((1 + restitution) * approach * mass)
	record := sw.record(p, c, restitution > 0, now)
	sw.dynamics.Strike(p, c, impulse, 0, now)
	if friction > 0 {
		sw.rub(p, c, float64(friction*impulse), now)
	}
	if record != nil {
		record.Impulse, record.Restitution, record.Approach, record.Mass = impulse, restitution, approach, mass
		sw.noteMotion(&record.After, &record.SpinAfter, p, c, now)
	}
	sw.Balls[p.Ball[0]].Hits++
	if !p.IsLine() {
		sw.Balls[p.Ball[1]].Hits++
	}
	return float64(impulse * approach * (1 - restitution) / 2)
}

// rub stops the surfaces of an impact sliding, if an impulse of at most grip will do it. An impulse
// along the tangent spins the balls as well as moving them, so they give way to it more.
func (sw *Sweep) rub(p *contact.Pair, c *contact.Point, grip, now float64) {
	sliding, solid := c.Sliding, sw.contacts.IsSolid(p)
	if solid || sw.isLinked(p) || p.IsLine() && sw.contacts.BodyOf(p).IsFree() { // then the bounce has changed it
		after := *c
		sw.contacts.Remeasure(&after, p, now)
		sliding = after.Sliding
	}
	way := math.Copysign(1, -sliding)
	give := sw.dynamics.Give(p, c, c.Normal.Perp().Scale(way), now)
	if !solid {
		give = give + sw.dynamics.RimGive(p, 0) + sw.dynamics.RimGive(p, 1)
	}
	impulse := fmath.Min(math.Abs(sliding)/give, grip)
	sw.dynamics.Strike(p, c, 0, way*impulse, now)
	sw.Ledger.Friction += float64(impulse * (math.Abs(sliding) - float64(impulse*give/2)))
}

// record starts the record of an impact that is about to happen. It returns nil if the two are only
// settling on each other, or their approach is rounding error.
func (sw *Sweep) record(p *contact.Pair, c *contact.Point, bounces bool, now float64) *Impact {
	if c.Approach*tuning.LongestStride <= tuning.Skin*c.Size {
		return nil
	}
	if !bounces && (p.State == contact.Resting || c.Approach <= tuning.LiftSpeed*sw.contacts.ScaleOf(p, c.Size).Fall) {
		return nil
	}
	sw.Count++
	if len(sw.Impacts) == cap(sw.Impacts) { // append would grow a long list by a quarter, and leave much garbage
		more := len(sw.Impacts) + 1
		if budget := int(sw.Budget()); more > budget/8 { // only a jam has so many, and it will use all that it may
			more = max(more, budget)
		}
		store.Reserve(&sw.Impacts, len(sw.Impacts)+more)
	}
	sw.Impacts = sw.Impacts[:len(sw.Impacts)+1]
	r := &sw.Impacts[len(sw.Impacts)-1] // filled field by field: WebAssembly copies a whole struct by a call
	r.A, r.B, r.Time, r.Point, r.Normal = sw.Nodes[p.Ball[0]].ID, sw.Nodes[p.Ball[1]].ID, sw.Time+sw.Elapsed+now, c.Point, c.Normal
	if p.IsLine() {
		r.B = sw.contacts.LineOf(p).ID
	}
	sw.noteMotion(&r.Before, &r.SpinBefore, p, c, now)
	return r
}

func (sw *Sweep) noteMotion(v *[2]geom.Vec, spin *[2]float64, p *contact.Pair, c *contact.Point, now float64) {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	v[0], v[1], spin[0], spin[1] = a.VelocityAt(now), b.VelocityAt(now), a.SpinAt(now), b.SpinAt(now)
	if p.IsLine() {
		v[1] = sw.contacts.BodyOf(p).VelocityAt(c.Point, now).Plus(c.Normal.Perp(), -sw.contacts.LineOf(p).Belt)
	}
}

// letGo starts a driven line on its way through a trapped ball. Their last impact takes back the
// speed that the ball has gained in the closing gap.
func (sw *Sweep) letGo(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	sw.contacts.WakeBoth(p)
	impulse := fmath.Positive(c.Approach) / sw.Balls[p.Ball[0]].InvMass
	if sw.contacts.IsSolid(p) {
		impulse = fmath.Positive(c.Approach) / sw.dynamics.Give(p, c, c.Normal, now)
	}
	sw.dynamics.Upset(p.Ball[0])
	sw.dynamics.Strike(p, c, impulse, 0, now)
	sw.Ledger.Impacts += float64(impulse * fmath.Positive(c.Approach) / 2)
	sw.contacts.SetState(i, contact.Slipping)
}
