package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// This file is the hand-over between the sweep and the solver. The rule is that a pair rests if
// its bounce would be over within a stride: because gravity brings it back, or the weight on top
// of it does, or it is in a crowd and about to be hit again.

// bounces reports whether an impact is a bounce, or the start of a rest.
func (sw *Sweep) bounces(p *contact.Pair, c *contact.Point, restitution float64) bool {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	hop := fmath.Positive(c.Press) * sw.H
	switch {
	case restitution == 0:
		return false
	case sw.OverBudget() && sw.isPairJammed(p):
		sw.Deferred++
		return false
	case p.State == contact.Resting || restitution == 1 && (a.IsInHeap() || b.IsInHeap()):
		return c.Approach > fmath.Max(fmath.Max(hop, 2*sw.Gravity*sw.H), sw.dynamics.MuffledSpeed(a, b, c.Size, 1.0/tuning.CrowdHits))
	case restitution == 1:
		return c.Approach > tuning.ElasticHop*hop
	}
	return c.Approach > fmath.Max(hop, sw.dynamics.MuffledSpeed(a, b, c.Size, 1.0/tuning.CrowdHits))
}

// isStruck reports whether a resting pair is closing too fast to wait for the next stride's solver.
func (sw *Sweep) isStruck(p *contact.Pair, c *contact.Point, now float64) bool {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	left := sw.H - now
	sinks := float64((c.Approach+float64(c.Press*left/2))*left) - fmath.Positive(c.Gap)
	if sinks <= sw.slopAt(fmath.Positive(-c.Gap), c.Size) &&
		(c.Approach <= tuning.SpeedNoise*a.Vel.Span() || c.Approach <= sw.dynamics.RestingSpeed(a, b, c.Size)) {
		return false
	}
	return !sw.isPairJammed(p) && (p.IsLine() || !sw.Nodes[p.Ball[0]].Crowded && !sw.Nodes[p.Ball[1]].Crowded)
}

// slopAt returns how much further a resting pair may sink before the sweep steps in.
func (sw *Sweep) slopAt(depth, size float64) float64 {
	usual := fmath.Min(tuning.Slop, fmath.Max(tuning.SmallSlop, float64(len(sw.Balls))*(tuning.Slop/tuning.SlopBalls)))
	return fmath.Max(tuning.LeastSlop*size, float64(usual*(float64((1+sw.dynamics.Rush)*size)-depth/tuning.DeepOverlap)))
}

// adjustSlop leaves more to the solver while a large heap is landing. Every blow on it sets off a
// chain of others, and following them all would take many times longer than the rest of the step.
func (sw *Sweep) adjustSlop() {
	excess := float64(sw.aftershocks)/(tuning.UsualAftershocks+float64(tuning.AftershocksPerBall*float64(len(sw.Balls)))) - 1
	sw.dynamics.Rush = fmath.Positive(fmath.Min(sw.dynamics.Rush+float64(0.25*excess), tuning.MostRush))
	sw.aftershocks = 0
}

// settle starts a rest. The solver takes the pair from the next stride; until then the two lean on
// each other with the force that keeps them from closing.
func (sw *Sweep) settle(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	if p.IsLine() && c.Curve > 0 { // as in measureOnLine, push where the curve will be half way
		c.Normal = c.Normal.Turned(geom.Rotation(c.Curve * c.Past * (sw.H - now) / 2))
	}
	sw.lean(p, c, fmath.Positive(c.Press)/(a.InvMass+b.InvMass+sw.hingeGive(p, c, c.Normal, now)), now)
	if p.State != contact.Resting {
		sw.contacts.SetState(i, contact.Resting)
	}
	if p.IsLine() {
		a.SinkInto(c.Gap, c.Size)
		if sw.IsJammed(a) && !sw.contacts.BodyOf(p).IsDriven() { // wedged between lines: nothing less will end it
			sw.halt(p.Ball[0], now)
			if body := sw.contacts.BodyOf(p); body.IsFree() {
				sw.Ledger.Contacts += body.SpinEnergy(body.Turning)
				sw.Turn(body, -body.Turning*body.Moment, now)
			}
			sw.Deferred++
		}
	}
}

// lean pushes a pair apart with a steady force for the rest of the stride.
func (sw *Sweep) lean(p *contact.Pair, c *contact.Point, force, now float64) {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	a.Bend(c.Normal.Scale(-force*a.InvMass), now)
	if !p.IsLine() {
		b.Bend(c.Normal.Scale(force*b.InvMass), now)
	} else if body := sw.contacts.BodyOf(p); body.IsFree() {
		gain := body.ArmTo(c.Point, now).Cross(c.Normal) * force * (sw.H - now) / body.Moment
		sw.Ledger.Contacts += body.SpinEnergy(body.Turning+body.Late) - body.SpinEnergy(body.Turning+body.Late+gain)
		body.Late += gain
	}
}

// restOverlapping hands a pair that was placed overlapping to the solver, which eases it apart.
func (sw *Sweep) restOverlapping(i int32) {
	p := &sw.contacts.Pairs.Items[i]
	sw.contacts.WakeInSweep(p)
	sw.contacts.SetState(i, contact.Resting)
	sw.predict(i, 0)
}

// isLiftingOff reports whether a blow has parted a ball from what was bearing its weight.
func (sw *Sweep) isLiftingOff(p *contact.Pair, c *contact.Point) bool {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	fall := sw.Gravity * sw.H
	return sw.dynamics.Rush == 0 && -c.Approach > tuning.LiftSpeed*fall && (float64(a.Squeeze) < 3*fall || float64(b.Squeeze) < 3*fall) &&
		p.Lane != store.None && sw.contacts.SetOf(p).Load(p.Lane) > 0
}

// liftOff takes a contact's force out of the paths that the solver made with it. A ball knocked
// off the floor would otherwise rise without weight until the stride ends.
func (sw *Sweep) liftOff(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	sw.contacts.WakeInSweep(p)
	weight := 2 * sw.Gravity / (sw.Balls[p.Ball[0]].InvMass + sw.Balls[p.Ball[1]].InvMass)
	sw.lean(p, c, -fmath.Min(weight, float64(sw.contacts.SetOf(p).Load(p.Lane))), now)
	sw.contacts.SetState(i, contact.Resting) // with no force
}
