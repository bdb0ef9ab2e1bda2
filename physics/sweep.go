package physics

// sweep takes the stride's impacts in the order that they happen. Each changes the paths of one or
// two balls, and only their futures are predicted again.
func (w *World) sweep() {
	w.renewBudget()
	w.predictStride()
	for len(w.queue) > 0 {
		e := w.queue.pop()
		if w.balls[e.a.ball].version != e.a.version || w.balls[e.b.ball].version != e.b.version {
			continue
		}
		switch w.work++; {
		case e.pair == none && w.isExhausted():
			w.halt(e.a.ball, e.time)
		case e.pair == none:
			w.leaveBubble(e.a.ball, e.time)
		case w.pairs.items[e.pair].state != apart && w.pairs.items[e.pair].state != resting:
		case w.isExhausted():
			w.giveUp(e.pair, e.time)
		default:
			w.meet(e.pair, e.time)
		}
	}
	w.adjustSlop()
}

// expect queues an event, if it is in this stride.
func (w *World) expect(time float64, a, b, pair int32) {
	if time <= w.h {
		w.queue.push(event{time, party{a, w.balls[a].version}, party{b, w.balls[b].version}, pair})
	}
}

// predictStride queues what will happen if every ball keeps to its path. Two balls that rest on
// each other are left out: the solver made their paths.
func (w *World) predictStride() {
	awake := w.awake.list
	for k := w.staying(awake); k < len(awake); k += 1 + w.staying(awake[k+1:]) {
		w.keepInBubble(awake[k], 0)
	}

	for _, i := range w.mayMeet(w.watched[apartBalls], 0) {
		p := &w.pairs.items[i]
		a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
		d, reach := b.pos.Sub(a.pos), a.radius+b.radius-float64(sliver*lesser(a.radius, b.radius))
		if d.Dot(d) < reach*reach {
			w.restOverlapping(i)
		} else {
			w.expect(w.timeToBall(a, b, 0), p.ball[0], p.ball[1], i)
		}
	}

	w.candidates = append(w.candidates[:0], w.watched[nearLines]...) // which changes as pairs come to rest
	for _, near := range w.candidates {
		p, b := &w.pairs.items[near.pair], &w.balls[near.a]
		travel := float64((b.vel.span()+float64(b.acc.span()*w.h))*w.h) + w.segments.items[p.segment].travel
		switch {
		case p.state == resting:
			w.guard(near.pair, float64(b.sunk), 0)
		case p.state == slipping || w.isClearOf(p, travel+w.touchingGap(b)):
		case w.isClearOf(p, -float64(b.sunk)-float64(sliver*b.radius)):
			w.predict(near.pair, 0)
		default:
			w.restOverlapping(near.pair)
		}
	}
}

// predict queues the next thing that the sweep must do about a pair.
func (w *World) predict(i int32, now float64) {
	p := &w.pairs.items[i]
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	// A ball that rests on a line is a little way into it, and must not trip over the next.
	depth := float64(a.sunk)
	switch p.state {
	case slipping:
		return
	case resting:
		var c touch
		w.touchAt(&c, p, now)
		switch {
		case w.isLiftingOff(p, &c):
			w.expect(now, p.ball[0], p.ball[1], i)
			return
		case w.isStruck(p, &c, now):
			depth = 0
		case p.isLine():
			w.guard(i, positive(-c.gap), now)
			return
		default:
			return
		}
	}
	if p.isLine() {
		w.expect(now+w.timeToSegment(p, depth, now), p.ball[0], ground, i)
	} else {
		w.expect(now+w.timeToBall(a, b, now), p.ball[0], p.ball[1], i)
	}
}

// guard stops a ball from sinking much further into a line that it rests on, whatever pushes it.
func (w *World) guard(i int32, depth, now float64) {
	p := &w.pairs.items[i]
	w.expect(now+w.timeToSegment(p, depth+w.slopAt(depth, w.balls[p.ball[0]].radius), now), p.ball[0], ground, i)
}

// predictAll queues the future of a ball whose path has just changed, but for one of its pairs.
func (w *World) predictAll(i, except int32, now float64) {
	if !w.staysInBubble(i) {
		w.keepInBubble(i, now)
	}
	pairs, others := w.pairs.items, w.candidates[:0]
	for end := w.firstEnd(i); end != noEnd; {
		index := end >> 1
		p := &pairs[index]
		if end = p.next[end&1]; p.isLine() {
			w.predict(index, now)
		} else if index != except {
			others = append(others, watch{p.ball[0], p.ball[1], index})
		}
	}
	w.candidates, w.work = others, w.work+int64(len(others)/pairsPerWork)
	for _, index := range w.mayMeet(others, now) {
		w.predict(index, now)
	}
}

func (w *World) leaveBubble(i int32, now float64) {
	added := w.renewBubble(i, now)
	w.work += int64(added / pairsPerWork)
	for end := w.firstEnd(i); added > 0; end, added = w.nextEnd(end), added-1 {
		w.predict(end>>1, now)
	}
	w.expectLeaving(i, now)
}

// meet deals with a pair whose time has come.
func (w *World) meet(i int32, now float64) {
	p := &w.pairs.items[i]
	var c touch
	w.touchAt(&c, p, now)
	switch {
	case p.state == resting && w.isLiftingOff(p, &c):
		w.liftOff(i, &c, now)
	case p.isLine() && w.bodyOf(p).isDriven() && w.isPinched(p, &c, now):
		w.letGo(i, &c, now)
	case w.isFalseAlarm(p, &c):
		w.work += mostLooks / 2
		w.predict(i, now)
		return
	default:
		w.collide(i, &c, now)
	}
	w.predictAfter(i, now)
}

// isFalseAlarm reports whether a pair's time was only one to look again, or its line has been
// turned by another ball since.
func (w *World) isFalseAlarm(p *pair, c *touch) bool {
	touching := 2 * (w.touchingGap(&w.balls[p.ball[0]]) + w.touchingGap(&w.balls[p.ball[1]]))
	return c.gap > touching || p.isLine() && w.bodyOf(p).isFree() && c.approach < -1e3*speedNoise*c.velocity.span()
}

// predictAfter drops what was expected of all that a pair's meeting has moved, and predicts again.
func (w *World) predictAfter(i int32, now float64) {
	p := &w.pairs.items[i]
	a, b := p.ball[0], p.ball[1]
	w.balls[a].version++
	if b != ground {
		w.balls[b].version++
	}
	if len(w.shaken) > 0 {
		w.predictShaken(a, b, now)
	}
	if b != ground {
		w.predictAll(b, i, now)
	} else if body := w.bodyOf(p); body.isFree() {
		w.keepInSleeves(body)
		for end := body.pairs; end != noEnd; end = w.nextEnd(end) {
			if w.pairs.items[end>>1].ball[0] != a {
				w.predict(end>>1, now)
				w.work++
			}
		}
	}
	w.predictAll(a, none, now)
}

// predictShaken queues the futures of the balls, but for a and b, that links have passed a blow to.
func (w *World) predictShaken(a, b int32, now float64) {
	for _, i := range w.shaken {
		w.balls[i].version++
	}
	for _, i := range w.shaken {
		if i != a && i != b {
			w.predictAll(i, none, now)
		}
	}
	w.shaken, w.work = w.shaken[:0], w.work+int64(len(w.shaken))
}
