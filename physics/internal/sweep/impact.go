package sweep

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Collision is one impact.
type Collision struct {
	A, B    store.ID // A is a ball, B a ball or a line
	Time    float64
	Point   geom.Vec
	Normal  geom.Vec // unit length, from A toward B
	Impulse float64  // along Normal: B gains it and A loses it

	// The working: Impulse = (1 + Restitution) x Approach x Mass.
	Restitution float64 // zero where the two came to rest on each other
	Approach    float64 // the speed at which they were closing
	Mass        float64 // 1/(1/mA + 1/mB) for free balls; links and pivots change it

	Before, After [2]geom.Vec // the velocities of A and B; a line's is that of its surface at Point
}

// collide applies the impulse of an impact.
//
// An impulse j along the normal changes the approach speed by j(1/mA + 1/mB). To turn an approach
// at v into a parting at e v takes
//
//	j = (1 + e) v / (1/mA + 1/mB)
func (sw *Sweep) collide(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	if a.Asleep || b.Asleep && !p.IsLine() {
		sw.contacts.WakeInSweep(p)
	}
	restitution, friction := sw.contacts.Between(p)
	bounces := sw.bounces(p, c, restitution)
	if !bounces {
		restitution = 0
	}

	give, approach := a.InvMass+b.InvMass+sw.hingeGive(p, c, c.Normal, now), fmath.Positive(c.Approach)
	if len(sw.dynamics.Rigs) > 0 {
		give = fmath.Max(give-sw.dynamics.HeldBack(p, c, now), 1e-3*give)
	}
	impulse := (1 + restitution) * approach / give
	before := sw.velocities(p, c, now)
	sw.strike(p, c, impulse, 0, now)
	sw.Ledger.Impacts += float64(impulse * approach * (1 - restitution) / 2)
	if len(sw.dynamics.Rigs) > 0 {
		sw.dynamics.PassOn(p, impulse, now)
	}

	if friction > 0 {
		sw.rub(p, c, float64(friction*impulse), now)
	}
	if bounces || c.Approach > tuning.LiftSpeed*sw.Gravity*sw.H {
		sw.record(p, c, impulse, now)
		hit := &sw.Collisions[len(sw.Collisions)-1]
		hit.Restitution, hit.Approach, hit.Mass, hit.Before, hit.After = restitution, approach, 1/give, before, sw.velocities(p, c, now)
	}
	if p.State == contact.Resting {
		sw.aftershocks++
	}
	a.Hits++
	if !p.IsLine() {
		b.Hits++
	}
	if !bounces {
		sw.settle(i, c, now)
	} else if p.State == contact.Apart && (a.IsPressed(approach) || b.IsPressed(approach)) {
		sw.contacts.SetState(i, contact.Resting)
	}
}

// rub stops the surfaces of an impact sliding, if an impulse of at most grip will do it. An impulse
// along the tangent spins the balls as well as moving them, so they give way to it more.
func (sw *Sweep) rub(p *contact.Pair, c *contact.Point, grip, now float64) {
	a, b, sliding := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]], c.Sliding
	hinge := sw.hingeGive(p, c, c.Normal.Perp(), now)
	if hinge > 0 || len(sw.dynamics.Rigs) > 0 { // then the bounce has changed it
		var after contact.Point
		sw.contacts.Measure(&after, p, now)
		sliding = after.Sliding
	}
	give := a.InvMass + b.InvMass + a.InvRim + b.InvRim + hinge
	impulse := math.Copysign(fmath.Min(math.Abs(sliding)/give, grip), -sliding)
	sw.strike(p, c, 0, impulse, now)
	sw.Ledger.Friction -= float64(impulse * (sliding + float64(impulse*give/2)))
}

// hingeGive returns the speed that a unit impulse along a direction gives the surface of a free body.
func (sw *Sweep) hingeGive(p *contact.Pair, c *contact.Point, direction geom.Vec, now float64) float64 {
	if !p.IsLine() || !sw.contacts.BodyOf(p).IsFree() {
		return 0
	}
	b := sw.contacts.BodyOf(p)
	lever := b.ArmTo(c.Point, now).Cross(direction)
	return lever * lever / b.Moment
}

// strike gives an impulse to the second of a pair, and its opposite to the first.
func (sw *Sweep) strike(p *contact.Pair, c *contact.Point, normal, tangent, now float64) {
	impulse := c.Normal.Scale(normal).Plus(c.Normal.Perp(), tangent)
	sw.dynamics.Kick(p.Ball[0], impulse.Scale(-sw.Balls[p.Ball[0]].InvMass), -tangent, now)
	if !p.IsLine() {
		sw.dynamics.Kick(p.Ball[1], impulse.Scale(sw.Balls[p.Ball[1]].InvMass), -tangent, now)
		return
	}
	sw.Ledger.Lines += sw.dynamics.LineWork(p, c, normal, tangent, now)
	if b := sw.contacts.BodyOf(p); b.IsFree() {
		sw.Turn(b, b.ArmTo(c.Point, now).Cross(impulse), now)
	}
}

func (sw *Sweep) record(p *contact.Pair, c *contact.Point, impulse, now float64) {
	other := sw.Nodes[p.Ball[1]].ID
	if p.IsLine() {
		other = sw.contacts.LineOf(p).ID
	}
	time := sw.Time + sw.Elapsed + now
	sw.Collisions = append(sw.Collisions, Collision{A: sw.Nodes[p.Ball[0]].ID, B: other, Time: time, Point: c.Point, Normal: c.Normal, Impulse: impulse})
	sw.Impacts++
}

func (sw *Sweep) velocities(p *contact.Pair, c *contact.Point, now float64) [2]geom.Vec {
	if p.IsLine() {
		return [2]geom.Vec{sw.Balls[p.Ball[0]].VelocityAt(now), sw.contacts.BodyOf(p).VelocityAt(c.Point, now)}
	}
	return [2]geom.Vec{sw.Balls[p.Ball[0]].VelocityAt(now), sw.Balls[p.Ball[1]].VelocityAt(now)}
}
