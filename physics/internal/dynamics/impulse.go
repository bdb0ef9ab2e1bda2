package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A blow is an impact on a ball whose rods or taut ropes pass it on.
type blow struct {
	rigs    [2]*rig.Rig // of the two balls; the second is nil if it is the first
	pushes  [2]rig.Pushes
	through [2]bool // each ball is in one of those
	turning [2]bool // and so is its spin
}

// Brace readies the rigs of a pair for an impact, which may change its balls' velocities a little.
// It must come before Give and Strike.
func (dy *System) Brace(p *contact.Pair, c *contact.Point, now float64) {
	b := &dy.blow
	b.rigs, b.through, b.turning = [2]*rig.Rig{}, [2]bool{}, [2]bool{}
	for side, i := range p.Ball {
		r := dy.Links.RigOf(i)
		switch {
		case r == nil:
		case r == b.rigs[0]:
			b.through[side] = true
		case r.Stiff && r.Affords(c.Approach*tuning.LongestStride/c.Size):
			b.rigs[side], b.through[side] = r, true
			dy.closeGlide(dy.contacts.IslandOf(i), now)
			dy.loadRig(r, now)
			r.Brace(now, dy.contacts.IslandOf(i).Pressed)
			dy.storeRig(r, now)
		}
		b.turning[side] = b.through[side] && r.Balls[dy.Traits.Items[i].Place].Rotor != 0
	}
}

// Shaken yields the balls that the last impact was passed on to, and forgets it.
func (dy *System) Shaken(yield func(int32) bool) {
	rigs := dy.blow.rigs
	dy.blow.rigs, dy.blow.through, dy.blow.turning = [2]*rig.Rig{}, [2]bool{}, [2]bool{}
	for _, r := range rigs {
		for k := 0; r != nil && k < len(r.Balls); k++ {
			if !yield(r.Balls[k].Ball) {
				return
			}
		}
	}
}

// Give returns how fast a unit impulse along a direction parts the two sides of a pair, the spin of discs aside. For
// two free balls that is 1/mA + 1/mB. A hinge or a solid adds lever²/inertia to it, and links take from it.
func (dy *System) Give(p *contact.Pair, c *contact.Point, direction geom.Vec, now float64) float64 {
	b, gives := &dy.blow, [2]float64{dy.Balls[p.Ball[0]].InvMass, dy.Balls[p.Ball[1]].InvMass}
	if p.IsLine() && dy.contacts.BodyOf(p).IsFree() {
		body := dy.contacts.BodyOf(p)
		lever := body.ArmTo(c.Point, now).Cross(direction)
		gives[1] = lever * lever / body.Moment
	}
	free, give := gives[0]+gives[1], 0.0
	if dy.contacts.IsSolid(p) {
		for side := range p.Ball {
			lever := dy.onRim(p, side, c, direction, now)
			give += float64(lever * lever * dy.RimGive(p, side))
		}
		free += give
	}
	if !b.through[0] && !b.through[1] {
		return free
	}
	for k, r := range b.rigs {
		if !b.through[k] {
			give += gives[k]
		}
		if r == nil {
			continue
		}
		for side, i := range p.Ball {
			b.pushes[k][side].Node, b.pushes[k][2+side].Node = store.None, store.None
			if dy.Links.RigOf(i) == r && b.turning[side] {
				b.pushes[k][2+side] = rig.Push{Node: r.Balls[dy.Traits.Items[i].Place].Rotor, Impulse: geom.Vec{X: dy.onRim(p, side, c, direction, now)}}
			}
			if dy.Links.RigOf(i) == r {
				b.pushes[k][side] = rig.Push{Node: dy.Traits.Items[i].Place, Impulse: direction.Scale(float64(2*side - 1))}
			}
		}
		give += r.Respond(&b.pushes[k])
	}
	return fmath.Max(give, tuning.Skin*free)
}

// onRim returns the impulse along its rim that one of a pair gets, if the second gets an impulse at a contact point.
func (dy *System) onRim(p *contact.Pair, side int, c *contact.Point, impulse geom.Vec, now float64) float64 {
	switch b := &dy.Balls[p.Ball[side]]; {
	case p.Ball[side] == model.Ground:
		return 0
	case dy.contacts.IsSolid(p):
		return float64(2*side-1) * c.Point.Sub(b.At(now)).Cross(impulse) / b.Radius
	}
	return -c.Normal.Cross(impulse)
}

// RimGive returns the rim speed that a unit of such an impulse gives it, unless its rig answers for that.
func (dy *System) RimGive(p *contact.Pair, side int) float64 {
	if dy.blow.turning[side] {
		return 0
	}
	return dy.Balls[p.Ball[side]].InvRim
}

// BreakUnder breaks the links that could not pass on the blow that changes a pair's approach by a speed.
func (dy *System) BreakUnder(p *contact.Pair, c *contact.Point, speed, now float64) {
	rigs := dy.blow.rigs
	again := rigs[0] != nil && rigs[0].IsBreakable() || rigs[1] != nil && rigs[1].IsBreakable()
	for round := 0; again; round++ {
		impulse := speed / dy.Give(p, c, c.Normal, now)
		again = false
		for _, r := range rigs {
			if r != nil {
				broke := r.BreakUnderBlow(impulse, now, round)
				again = again || broke
			}
		}
	}
}

// Strike gives an impulse to the second of a pair, and its opposite to the first. It is along the
// normal or along the tangent, and in the direction that Give was last asked about.
func (dy *System) Strike(p *contact.Pair, c *contact.Point, normal, tangent, now float64) {
	impulse, b := c.Normal.Scale(normal).Plus(c.Normal.Perp(), tangent), &dy.blow
	share := [2]float64{-dy.Balls[p.Ball[0]].InvMass, dy.Balls[p.Ball[1]].InvMass}
	for k := range b.rigs {
		if r := b.rigs[k]; r != nil {
			r.Blow(&b.pushes[k], math.Abs(normal+tangent))
			if restitution, _ := dy.contacts.Between(p); restitution < 1 {
				dy.shake(r)
			}
			dy.storeRig(r, now)
		}
		if b.through[k] {
			share[k] = 0
		}
	}
	onA, onB := -tangent, -tangent
	if dy.contacts.IsSolid(p) {
		onA, onB = dy.onRim(p, 0, c, impulse, now), dy.onRim(p, 1, c, impulse, now)
	}
	if b.turning[0] {
		onA = 0
	}
	if b.turning[1] {
		onB = 0
	}
	dy.Kick(p.Ball[0], impulse.Scale(share[0]), onA, now)
	if !p.IsLine() {
		dy.Kick(p.Ball[1], impulse.Scale(share[1]), onB, now)
		return
	}
	dy.Ledger.Lines += dy.lineWork(p, c, normal, tangent, now)
	if body := dy.contacts.BodyOf(p); body.IsFree() {
		dy.Turn(body, body.ArmTo(c.Point, now).Cross(impulse), now)
	}
}

// Lean pushes a pair apart steadily for the rest of the interval, so that it closes less by an acceleration.
func (dy *System) Lean(p *contact.Pair, c *contact.Point, acc, now float64) {
	force := acc / dy.Give(p, c, c.Normal, now)
	for side, i := range p.Ball {
		if b := &dy.Balls[i]; !dy.blow.through[side] && i != model.Ground {
			b.Bend(c.Normal.Scale(float64(2*side-1)*force*b.InvMass), now)
		}
		for k, r := 0, dy.blow.rigs[side]; r != nil && k < len(r.Balls); k++ {
			n := &r.Balls[k]
			b := &dy.Balls[n.Ball]
			b.Bend(n.Change.Scale(force), now)
			if n.Rotor != 0 {
				b.Accelerate(b.Acc, b.SpinAcc+r.Nodes[n.Rotor].Change.X*force/b.Radius, now)
			}
		}
	}
	if p.IsLine() && dy.contacts.BodyOf(p).IsFree() {
		body := dy.contacts.BodyOf(p)
		rate := body.ArmTo(c.Point, now).Cross(c.Normal) * force / body.Moment
		body.Late, body.LateRate = body.Late-float64(rate*now), body.LateRate+rate
	}
}

// Halt has a ball keep its place on a body, or stand still if that is nil, for the rest of the interval.
func (dy *System) Halt(i int32, on *model.Body, now float64) {
	dy.Upset(i)
	b := &dy.Balls[i]
	var velocity, acc geom.Vec
	var spin, onRim float64
	if on != nil && on.Moves {
		spin = on.Turning
		velocity, acc = on.VelocityAt(b.At(now), now), on.ArmTo(b.At(now), now).Scale(-on.Turning*on.Turning)
	}
	change := velocity.Sub(b.VelocityAt(now))
	dy.Ledger.Impacts += change.Dot(change) / (2 * b.InvMass)
	dy.Ledger.Lines += change.Dot(velocity) / b.InvMass
	if b.Solid {
		rim := float64((spin - b.SpinAt(now)) * b.Radius)
		onRim = rim / b.InvRim
		dy.Ledger.Impacts, dy.Ledger.Lines = dy.Ledger.Impacts+float64(onRim*rim/2), dy.Ledger.Lines+float64(onRim*spin*b.Radius)
		b.Accelerate(b.Acc, 0, now)
	}
	dy.Kick(i, change, onRim, now)
	b.Path = geom.Path{Pos: b.At(now)}
	b.Kick(velocity, now)
	b.Bend(acc, now)
}
