package physics

import "math"

// Collision is one impact.
type Collision struct {
	A, B    ID // A is a ball, B a ball or a line
	Time    float64
	Point   Vec
	Normal  Vec     // unit length, from A toward B
	Impulse float64 // along Normal: B gains it and A loses it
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
//
// Friction then stops the surfaces sliding if it can do so with no more than μ j. An impulse along
// the tangent spins the balls as well as moving them, so they give way to it more.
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

	give := a.invMass + b.invMass
	normal := (1 + restitution) * positive(c.approach) / give
	stick := -c.sliding / (give + a.invRim + b.invRim)
	tangent := math.Copysign(lesser(math.Abs(stick), friction*normal), stick)

	impulse := c.normal.Scale(normal).plus(c.normal.Perp(), tangent)
	a.strike(impulse.Scale(-1), tangent, now)
	if !p.isLine() {
		b.strike(impulse, tangent, now)
	}
	if bounces || c.approach > elasticHop*w.gravity*w.h {
		w.record(p, c, normal, now)
	}
	if !bounces {
		w.settle(i, c, now)
	}
}

// strike gives a ball an impulse, of which tangent is the part that rubs its rim.
func (b *ball) strike(impulse Vec, tangent, now float64) {
	b.kick(impulse.Scale(b.invMass), now)
	spun := -tangent * b.invRim / b.radius
	b.spin, b.angle = b.spin+spun, b.angle-float64(spun*now)
	b.hits++
}

func (w *World) record(p *pair, c *touch, impulse, now float64) {
	other := w.traits.items[p.ball[1]].id
	if p.isLine() {
		other = w.lineOf(p).id
	}
	w.collisions = append(w.collisions, Collision{w.traits.items[p.ball[0]].id, other, w.time + now, c.point, c.normal, impulse})
	w.impacts++
}
