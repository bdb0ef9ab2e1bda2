package physics

import "math"

// Collision is one impact.
type Collision struct {
	A, B    ID // A is a ball, B a ball or a line
	Time    float64
	Point   Vec
	Normal  Vec     // unit length, from A toward B
	Impulse float64 // along Normal: B gains it and A loses it

	// The working: Impulse = (1 + Restitution) x Approach x Mass.
	Restitution float64 // zero where the two came to rest on each other
	Approach    float64 // the speed at which they were closing
	Mass        float64 // 1/(1/mA + 1/mB) for free balls; links and pivots change it

	Before, After [2]Vec // the velocities of A and B; a line's is that of its surface at Point
}

// Collisions returns the impacts of the last step, in order. Things that lie on each other are not
// colliding. The slice is valid until the next step, and the world may be changed meanwhile.
func (w *World) Collisions() []Collision { return w.collisions }

// collide applies the impulse of an impact.
//
// An impulse j along the normal changes the approach speed by j(1/mA + 1/mB). To turn an approach
// at v into a parting at e v takes
//
//	j = (1 + e) v / (1/mA + 1/mB)
func (w *World) collide(i int32, c *touch, now float64) {
	p := &w.pairs.items[i]
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	if a.asleep || b.asleep && !p.isLine() {
		w.wakeInSweep(p)
	}
	restitution, friction := w.between(p)
	bounces := w.bounces(p, c, restitution)
	if !bounces {
		restitution = 0
	}

	give, approach := a.invMass+b.invMass+w.hingeGive(p, c, c.normal, now), positive(c.approach)
	if len(w.rigs) > 0 {
		give = greater(give-w.heldBack(p, c, now), 1e-3*give)
	}
	impulse := (1 + restitution) * approach / give
	before := w.velocities(p, c, now)
	w.strike(p, c, impulse, 0, now)
	w.ledger.Impacts += float64(impulse * approach * (1 - restitution) / 2)
	if len(w.rigs) > 0 {
		w.passOn(p, impulse, now)
	}

	if friction > 0 {
		w.rub(p, c, float64(friction*impulse), now)
	}
	if bounces || c.approach > liftSpeed*w.gravity*w.h {
		w.record(p, c, impulse, now)
		hit := &w.collisions[len(w.collisions)-1]
		hit.Restitution, hit.Approach, hit.Mass, hit.Before, hit.After = restitution, approach, 1/give, before, w.velocities(p, c, now)
	}
	if p.state == resting {
		w.aftershocks++
	}
	a.hits++
	if !p.isLine() {
		b.hits++
	}
	if !bounces {
		w.settle(i, c, now)
	} else if p.state == apart && (a.isPressed(approach) || b.isPressed(approach)) {
		w.setState(i, resting)
	}
}

// rub stops the surfaces of an impact sliding, if an impulse of at most grip will do it. An impulse
// along the tangent spins the balls as well as moving them, so they give way to it more.
func (w *World) rub(p *pair, c *touch, grip, now float64) {
	a, b, sliding := &w.balls[p.ball[0]], &w.balls[p.ball[1]], c.sliding
	hinge := w.hingeGive(p, c, c.normal.Perp(), now)
	if hinge > 0 || len(w.rigs) > 0 { // then the bounce has changed it
		var after touch
		w.touchAt(&after, p, now)
		sliding = after.sliding
	}
	give := a.invMass + b.invMass + a.invRim + b.invRim + hinge
	impulse := math.Copysign(lesser(math.Abs(sliding)/give, grip), -sliding)
	w.strike(p, c, 0, impulse, now)
	w.ledger.Friction -= float64(impulse * (sliding + float64(impulse*give/2)))
}

// hingeGive returns the speed that a unit impulse along a direction gives the surface of a free body.
func (w *World) hingeGive(p *pair, c *touch, direction Vec, now float64) float64 {
	if !p.isLine() || !w.bodyOf(p).isFree() {
		return 0
	}
	b := w.bodyOf(p)
	lever := b.armTo(c.point, now).Cross(direction)
	return lever * lever / b.inertia
}

// strike gives an impulse to the second of a pair, and its opposite to the first.
func (w *World) strike(p *pair, c *touch, normal, tangent, now float64) {
	impulse := c.normal.Scale(normal).plus(c.normal.Perp(), tangent)
	w.kick(p.ball[0], impulse.Scale(-w.balls[p.ball[0]].invMass), -tangent, now)
	if !p.isLine() {
		w.kick(p.ball[1], impulse.Scale(w.balls[p.ball[1]].invMass), -tangent, now)
		return
	}
	w.ledger.Lines += w.lineWork(p, c, normal, tangent, now)
	if b := w.bodyOf(p); b.isFree() {
		w.turn(b, b.armTo(c.point, now).Cross(impulse), now)
	}
}

// kick changes a ball's velocity, and its spin by an impulse along its rim.
func (w *World) kick(i int32, change Vec, onRim, now float64) {
	b := &w.balls[i]
	rim := float64(onRim * b.invRim)
	if w.config.Ledger {
		travel := float64(w.traits.items[i].mass * b.velocityAt(now).plus(change, 0.5).Dot(change))
		w.notesOf(i).balance += travel + float64(onRim*(b.rimAt(now)+float64(rim/2)))
	}
	if w.sensors.len() > 0 {
		w.follow(i, b.at(now))
	}
	b.kick(change, now)
	spun := rim / b.radius
	b.spin, b.angle = b.spin+spun, b.angle-float64(spun*now)
}

func (w *World) record(p *pair, c *touch, impulse, now float64) {
	other := w.nodes[p.ball[1]].id
	if p.isLine() {
		other = w.lineOf(p).id
	}
	time := w.time + w.elapsed + now
	w.collisions = append(w.collisions, Collision{A: w.nodes[p.ball[0]].id, B: other, Time: time, Point: c.point, Normal: c.normal, Impulse: impulse})
	w.impacts++
}

func (w *World) velocities(p *pair, c *touch, now float64) [2]Vec {
	if p.isLine() {
		return [2]Vec{w.balls[p.ball[0]].velocityAt(now), w.bodyOf(p).velocityAt(c.point, now)}
	}
	return [2]Vec{w.balls[p.ball[0]].velocityAt(now), w.balls[p.ball[1]].velocityAt(now)}
}
