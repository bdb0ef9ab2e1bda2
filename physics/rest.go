package physics

import (
	"math"
)

// This file is the hand-over between the sweep and the solver. The rule is that a pair rests if
// its bounce would be over within a stride: because gravity brings it back, or the weight on top
// of it does, or it is in a crowd and about to be hit again.

// bounces reports whether an impact is a bounce, or the start of a rest.
func (w *World) bounces(p *pair, c *touch, restitution float64) bool {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	hop := positive(c.press) * w.h
	switch {
	case restitution == 0:
		return false
	case w.overBudget() && (w.isJammed(a) || !p.isLine() && w.isJammed(b)):
		w.deferred++
		return false
	case p.state == resting || restitution == 1 && max(a.contacts, b.contacts) > 1:
		return c.approach > greater(greater(hop, 2*w.gravity*w.h), w.muffledSpeed(a, b, c.size, crowdHits))
	case restitution == 1:
		return c.approach > elasticHop*hop
	}
	return c.approach > greater(hop, w.muffledSpeed(a, b, c.size, crowdHits))
}

// muffledSpeed returns the speed under which the surroundings of two balls swallow their bounce.
func (w *World) muffledSpeed(a, b *ball, size float64, manyHits int32) float64 {
	crowd := float64(min(a.hits, b.hits, manyHits)) / float64(manyHits)
	crowd *= crowd
	crowd *= crowd
	return greater(lesser(float64(a.squeeze), float64(b.squeeze)), crowd*crowd*crowdSpeed*size/w.h)
}

// restingSpeed returns the speed under which a pair that rests is left to the solver. It is more
// than what let it settle, so that it does not change its mind at every stride. A small world can
// afford more impacts first, and they are more exact than the solver.
func (w *World) restingSpeed(a, b *ball, size float64) float64 {
	return greater(w.muffledSpeed(a, b, size, max(crowdHits, w.jamHits()/4)), 2*w.gravity*w.h)
}

// isStruck reports whether a resting pair is closing too fast to wait for the next stride's solver.
func (w *World) isStruck(p *pair, c *touch, now float64) bool {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	left := w.h - now
	sinks := float64((c.approach+float64(c.press*left/2))*left) - positive(c.gap)
	allowed := greater(leastSlop*c.size, float64(slop*c.size)-float64(slop/deepOverlap*positive(-c.gap)))
	struck := sinks > allowed || c.approach > speedNoise*a.vel.span() && c.approach > w.restingSpeed(a, b, c.size)
	return struck && !w.isJammed(a) && (p.isLine() || !w.isJammed(b))
}

// settle starts a rest. The solver takes the pair from the next stride; until then the two lean on
// each other with the force that keeps them from closing.
func (w *World) settle(i int32, c *touch, now float64) {
	p := &w.pairs.items[i]
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	w.lean(p, c.normal.Scale(positive(c.press)/(a.invMass+b.invMass)), now)
	if p.state != resting {
		w.setState(i, resting)
	}
	if p.isLine() {
		a.sinkInto(c)
		if w.isJammed(a) && !w.lineOf(p).moves { // wedged between lines: nothing less will end it
			a.path = path{pos: a.at(now)}
			w.deferred++
		}
	}
}

// lean adds a force on the second of a pair, and its opposite on the first, for the rest of the stride.
func (w *World) lean(p *pair, force Vec, now float64) {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	a.bend(force.Scale(-a.invMass), now)
	b.bend(force.Scale(b.invMass), now)
}

func (b *ball) sinkInto(c *touch) {
	b.sunk = float32(greater(float64(b.sunk), positive(-c.gap)+float64(sliver*c.size)))
}

// restOverlapping hands a pair that was placed overlapping to the solver, which eases it apart.
func (w *World) restOverlapping(i int32) {
	p := &w.pairs.items[i]
	w.wakeInSweep(p)
	w.setState(i, resting)
	w.predict(i, 0)
}

// isLiftingOff reports whether a blow has parted a ball from what was bearing its weight.
func (w *World) isLiftingOff(p *pair, c *touch) bool {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	return c.approach < 0 && p.lane != none && w.setOf(p).Load(p.lane) > 0 &&
		lesser(float64(a.squeeze), float64(b.squeeze)) < 3*w.gravity*w.h && -c.approach > liftSpeed*w.gravity*w.h
}

// liftOff takes a contact's force out of the paths that the solver made with it. A ball knocked
// off the floor would otherwise rise without weight until the stride ends.
func (w *World) liftOff(i int32, c *touch, now float64) {
	p := &w.pairs.items[i]
	w.wakeInSweep(p)
	weight := 2 * w.gravity / (w.balls[p.ball[0]].invMass + w.balls[p.ball[1]].invMass)
	w.lean(p, c.normal.Scale(-lesser(weight, float64(w.setOf(p).Load(p.lane)))), now)
	w.setState(i, resting) // with no force
}

// reviewContacts measures every resting pair for the solver, and hands back to the sweep those that
// have parted or are about to bounce.
func (w *World) reviewContacts() {
	w.reviewBallContacts()
	w.reviewLineContacts()
}

func (w *World) reviewBallContacts() {
	set, balls := &w.contacts.Balls, w.balls
	lanes, resting := set.Lanes, float32(2*w.gravity*w.h)
	w.found = w.found[:0]
	for k := range lanes {
		lane := &lanes[k]
		if lane.Tag == 0 {
			continue
		}
		a, b := &balls[lane.A], &balls[lane.B]
		d, v := b.pos.Sub(a.pos), b.vel.Sub(a.vel)
		distance := d.Len()
		normal := d.Scale(1 / distance)
		gap, parting := float32(distance-a.radius-b.radius), float32(v.Dot(normal))
		sliding := float32(normal.Cross(v) - float64(a.spin*a.radius) - float64(b.spin*b.radius))
		set.Measure(int32(k), float32(normal.X), float32(normal.Y), gap, parting, sliding)
		if !(gap < partedGap*lane.Size && -parting <= resting) {
			w.found = append(w.found, lane.Tag)
		}
	}
	var c touch
	for _, i := range w.found {
		w.touchAt(&c, &w.pairs.items[i], 0)
		w.review(i, &c)
	}
	if w.config.Rolling > 0 {
		for k := range set.Lanes {
			set.MeasureTurning(int32(k), float32(balls[set.Lanes[k].B].spin-balls[set.Lanes[k].A].spin))
		}
	}
}

// review keeps a resting pair in the solver, or takes it out.
func (w *World) review(i int32, c *touch) {
	p := &w.pairs.items[i]
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	aboutToBounce := c.gap > -sliver*c.size && c.approach > w.restingSpeed(a, b, c.size) && w.setOf(p).Load(p.lane) == 0
	if c.gap > partedGap*c.size || aboutToBounce {
		w.setState(i, apart)
		return
	}
	w.measure(p, c)
}

// measure tells the solver where a resting pair stands.
func (w *World) measure(p *pair, c *touch) {
	set := w.setOf(p)
	set.Measure(p.lane, float32(c.normal.X), float32(c.normal.Y), float32(c.gap),
		float32(-c.approach), float32(c.sliding))
}

func (w *World) reviewLineContacts() {
	w.found = w.found[:0]
	for _, near := range w.watched[nearLines] {
		if w.found = append(w.found, near.pair); w.pairs.items[near.pair].state == resting {
			w.balls[near.a].sunk = float32(sliver * w.balls[near.a].radius)
		}
	}
	var c touch
	for _, i := range w.found {
		p := &w.pairs.items[i]
		a, l := &w.balls[p.ball[0]], w.lineOf(p)
		if l.moves && !w.segments.items[p.segment].sleeve.overlaps(&w.bubbles.Discs[p.ball[0]]) {
			w.unpair(i)
			continue
		}
		w.touchAt(&c, p, 0)
		switch p.state {
		case slipping:
			if c.gap > 0 {
				w.setState(i, apart)
			}
		case apart:
			// A ball that rolls from one segment to the next rests on that too, with no impact.
			rollsOn := a.sunk > 0 && c.gap < sliver*c.size && math.Abs(c.approach) <= w.restingSpeed(a, &w.balls[ground], c.size)
			if (rollsOn || c.gap < -sliver*c.size) && !w.isHidden(p, &c) {
				w.wakeBoth(p)
				w.setState(i, resting)
				w.review(i, &c)
			}
		case resting:
			if l.moves && w.isPinched(p, &c, 0) {
				w.setState(i, slipping)
			} else if w.isHidden(p, &c) {
				w.setState(i, apart)
			} else {
				w.review(i, &c)
			}
		}
		if p.state == resting {
			a.sinkInto(&c)
			w.contacts.Lines.MeasureTurning(p.lane, float32(l.spin-a.spin))
		}
	}
}

// isHidden reports whether a ball touches only the end of a segment, and that end is flush with or
// under a nearer one. Such a corner is no part of the surface, and would push the ball askew.
func (w *World) isHidden(p *pair, c *touch) bool {
	s := &w.segments.items[p.segment]
	if q := closestPoint(w.balls[p.ball[0]].pos, s.a, s.b); q != s.a && q != s.b {
		return false
	}
	tiny := w.touchingGap(&w.balls[p.ball[0]])
	var nearer touch
	for end := w.firstEnd(p.ball[0]); end != none; end = w.nextEnd(end) {
		if other := &w.pairs.items[end>>1]; other.isLine() && other != p && other.state != slipping {
			w.touchAt(&nearer, other, 0)
			if nearer.gap < c.gap-tiny && c.point.Sub(nearer.point).Dot(nearer.normal) > -tiny {
				return true
			}
		}
	}
	return false
}
