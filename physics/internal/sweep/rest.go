package sweep

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// This file is the hand-over between the sweep and the solver. The rule is that a pair rests if
// its bounce would be over in a moment: because gravity brings it back, or the weight on top
// of it does, or it is in a crowd and about to be hit again.

// bounces reports whether an impact is a bounce, or the start of a rest.
func (sw *Sweep) bounces(p *contact.Pair, c *contact.Point, restitution, now float64) bool {
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	switch {
	case restitution == 0:
		return false
	case sw.OverBudget() && sw.isPairJammed(p):
		return false
	case p.IsLine() && sw.contacts.BodyOf(p).IsDriven() && sw.dynamics.IsRattling(p, c, now):
		return false
	case restitution == 1 && a.Contacts|b.Contacts == 0 && c.Press <= 0: // two balls of a gas
		return c.Approach > 0
	}
	scale := sw.contacts.ScaleOf(p, c.Size)
	slowest := fmath.Positive(c.Press) * scale.Moment
	for _, i := range p.Ball {
		if sw.Nodes[i].Rig != 0 { // the pull of its links is known only for an interval
			slowest = fmath.Min(slowest, fmath.Max(scale.Fall, c.Press*sw.contacts.IslandOf(i).Interval))
		}
	}
	if p.State == contact.Resting || (restitution == 1 || p.IsLine()) && (a.IsInHeap() || b.IsInHeap()) {
		slowest = fmath.Max(slowest, 2*scale.Fall)
	} else if restitution == 1 {
		return c.Approach > tuning.ElasticHop*slowest
	}
	return c.Approach > fmath.Max(slowest, scale.MuffledSpeed(a, b, c.Size, 1.0/tuning.CrowdHits))
}

// isStruck reports whether a resting pair is closing too fast to wait for the next interval's solver.
func (sw *Sweep) isStruck(p *contact.Pair, c *contact.Point, scale *contact.Scale, left float64) bool {
	a := &sw.Balls[p.Ball[0]]
	sinks := float64((c.Approach+float64(c.Press*left/2))*left) - fmath.Positive(c.Gap)
	if sinks <= scale.SlopAt(fmath.Positive(-c.Gap), c.Size) &&
		(c.Approach <= tuning.SettledSpeed*a.Vel.Span() || c.Approach <= sw.contacts.RestingSpeed(p, scale, c.Size)) {
		return false
	}
	return !sw.isPairJammed(p) && (p.IsLine() || !sw.Nodes[p.Ball[0]].Crowded && !sw.Nodes[p.Ball[1]].Crowded)
}

// settle starts a rest. The solver takes the pair from the next interval; until then the two lean on
// each other with the force that keeps them from closing.
func (sw *Sweep) settle(i int32, c *contact.Point, friction, now float64) {
	p, dy := &sw.contacts.Pairs.Items[i], sw.dynamics
	ball, isNew := p.Ball[0], p.State != contact.Resting
	if isNew {
		sw.contacts.SetState(i, contact.Resting)
	}
	if isNew && p.IsLine() && c.Press > 0 && (friction > 0 || c.Curve != 0 || sw.contacts.BodyOf(p).Moves) { // leaning is not enough
		dy.Cut(ball, now)
	}
	if p.IsLine() && c.Curve > 0 { // as the solver does, push where the curve will be half way
		c.Normal = c.Normal.Turned(geom.Rotation(c.Curve * c.Past * (sw.contacts.Until(ball) - now) / 2))
	}
	if c.Press > 0 {
		dy.Lean(p, c, c.Press, now)
	}
	if !p.IsLine() {
		return
	}
	sw.Balls[ball].SinkInto(c.Gap)
	switch body := sw.contacts.BodyOf(p); {
	case sw.contacts.IsJammed(ball): // nothing less will end it
		sw.stopOn(body, ball, now)
	case !body.IsFree() && sw.Nodes[ball].Rig == 0 && sw.isWedged(p, c, now):
		dy.Halt(ball, body, now)
	}
}

// stopOn ends all motion between a ball and a body.
func (sw *Sweep) stopOn(body *model.Body, ball int32, now float64) {
	if body.IsFree() {
		sw.Ledger.Impacts += body.SpinEnergy(body.Turning)
		sw.Turn(body, -body.Turning*body.Moment, now)
	}
	sw.dynamics.Halt(ball, body, now)
	sw.Deferred++
}

// isWedged reports whether a ball that has just come to rest on a line is moving along it into
// another, at an acute angle, that it rests on already. It would go from one to the other without end,
// losing a share of its speed each time.
func (sw *Sweep) isWedged(p *contact.Pair, c *contact.Point, now float64) bool {
	gr := sw.contacts
	if b := &sw.Balls[p.Ball[0]]; b.Contacts-int32(b.OnBalls) < 2 {
		return false
	}
	var far contact.Point
	sw.Charge(int(sw.Nodes[p.Ball[0]].Count), 4)
	for end := gr.FirstEnd(p.Ball[0]); end != contact.NoEnd; end = gr.NextEnd(end) {
		if other := &gr.Pairs.Items[end>>1]; other != p && other.State == contact.Resting && other.IsLine() && gr.BodyOf(other).MovesWith(gr.BodyOf(p)) {
			gr.Measure(&far, other, now)
			if far.Gap <= tuning.Sliver*far.Size && far.Normal.Dot(c.Normal) < 0 && far.Approach > tuning.Sliver*math.Abs(far.Past) {
				return true
			}
		}
	}
	return false
}

// restOverlapping hands a pair that was placed overlapping to the solver, which eases it apart.
func (sw *Sweep) restOverlapping(i int32) {
	p := &sw.contacts.Pairs.Items[i]
	sw.contacts.WakeBoth(p)
	sw.contacts.SetState(i, contact.Resting)
	if sw.contacts.IsSolid(p) {
		sw.dynamics.Cut(p.Ball[0], 0)
	}
	sw.predict(i, 0)
	sw.appointIsland(sw.Nodes[p.Ball[0]].Island)
}

// isLiftingOff reports whether a blow has parted a ball from what was bearing its weight.
func (sw *Sweep) isLiftingOff(p *contact.Pair, c *contact.Point, scale *contact.Scale) bool {
	fall := scale.Fall
	if scale.Rush > 0 || -c.Approach <= tuning.LiftSpeed*fall {
		return false
	}
	return (float64(sw.Balls[p.Ball[0]].Squeeze) < 3*fall || float64(sw.Balls[p.Ball[1]].Squeeze) < 3*fall) &&
		p.Lane != store.None && sw.contacts.Solver.Load(p.Lane) > 0
}

// liftOff takes a contact's force out of the paths that the solver made with it. A ball knocked
// off the floor would otherwise rise without weight until the interval ends.
func (sw *Sweep) liftOff(i int32, c *contact.Point, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	sw.contacts.WakeBoth(p)
	if sw.isLinked(p) {
		sw.dynamics.Brace(p, c, now)
	}
	load := float64(sw.contacts.Solver.Load(p.Lane)) * sw.dynamics.Give(p, c, c.Normal, now)
	sw.dynamics.Lean(p, c, -fmath.Min(2*sw.contacts.IslandOf(p.Ball[0]).Gravity, load), now)
	sw.contacts.SetState(i, contact.Resting) // with no force
}
