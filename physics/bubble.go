package physics

import (
	"math"
	"slices"
)

// Each ball lives in a bubble, a circle somewhat larger than it is, and each segment in a sleeve.
// Two shapes are paired while their bubbles overlap, so only pairs can meet. When a ball reaches
// the edge of its bubble it is given another, and only then does it look for neighbours.
const (
	// A bubble leaves this share of the radius around a ball at rest, and beyond that the distance
	// that the ball goes in bubbleStrides.
	bubbleMargin  = 0.15
	bubbleStrides = 2
	// It lies ahead of the ball by this share of that distance.
	bubbleLead = 0.9
	// That distance counts up to bubbleRoom radii. If it is over fastBubble radii, the bubble may
	// grow while the ball has fewNeighbours, and shrinks again if it has manyNeighbours.
	fastBubble     = 3
	bubbleRoom     = 1.0
	fewNeighbours  = 5
	manyNeighbours = 16
	// A ball that lies deep inside this many others is not paired with more.
	mostInside = 12
	// Each ball's bubble is checked for being too roomy once in this many strides.
	trimPeriod = 16
)

// findNeighbours pairs up what has been added or changed, and the lines that move.
func (w *World) findNeighbours() {
	w.renewSleeves()
	if w.strides%trimPeriod == 1 {
		w.bubbles.Tune()
	}
	for _, i := range w.newBalls {
		if w.balls[i].radius > 0 {
			w.renewBubble(i, 0)
		}
	}
	w.newBalls = w.newBalls[:0]

	for k := int(w.strides % trimPeriod); k < len(w.awake.list); k += trimPeriod {
		i := w.awake.list[k]
		b := &w.balls[i]
		least, forSpeed := w.marginFor(b, 0)
		if w.bubbles.Discs[i].Radius-b.radius > 2*(least+forSpeed) || w.nodes[i].crowded {
			w.renewBubble(i, 0)
		}
	}
}

// marginFor returns the room that a ball needs in any case, and the room it could use for its speed.
func (w *World) marginFor(b *ball, t float64) (least, forSpeed float64) {
	least = float64(bubbleMargin*b.radius) + float64(b.acc.span()*w.h*w.h) + float64(b.pos.span()*1e-13)
	return least, float64(bubbleStrides * w.h * b.velocityAt(t).Len())
}

// staying counts the balls at the start of a list that are sure to stay in their bubbles until the
// stride ends. A parabola strays from its chord by at most acc h²/8.
func (w *World) staying(list []int32) int {
	balls, bubbles, h := w.balls, w.bubbles.Discs, w.h
	for k, i := range list {
		b, bubble := &balls[i], &bubbles[i]
		end := b.at(h).Sub(Vec{bubble.X, bubble.Y})
		room := bubble.Radius - b.radius - float64(b.acc.span()*(h*h*0.125))
		if !(end.Dot(end) < room*math.Abs(room)) {
			return k
		}
	}
	return len(list)
}

func (w *World) staysInBubble(i int32) bool { return w.staying([]int32{i}) == 1 }

// leavingTime returns a time, not before now, until which a ball is in its bubble.
func (w *World) leavingTime(i int32, now float64) float64 {
	b, bubble, left := &w.balls[i], &w.bubbles.Discs[i], w.h-now
	from, v := b.at(now).Sub(Vec{bubble.X, bubble.Y}), b.velocityAt(now)
	room := bubble.Radius - b.radius - float64(b.acc.span()*left*left*0.5)
	inside := float64(room*math.Abs(room)) - from.Dot(from)
	if inside <= 0 {
		return now
	}
	return now + firstZero(float64(inside/2), -from.Dot(v), -v.Dot(v))
}

// keepInBubble sees to a ball that would leave its bubble before the stride ends. It gets a new one
// now, if that will do, and otherwise an appointment for one.
func (w *World) keepInBubble(i int32, now float64) {
	b := &w.balls[i]
	if v, margin := b.velocityAt(now).Scale(w.h-now), w.bubbles.Discs[i].Radius-b.radius; v.Dot(v) < 2*margin*margin {
		w.renewBubble(i, now)
	}
	w.expectLeaving(i, now)
}

func (w *World) expectLeaving(i int32, now float64) {
	if !w.staysInBubble(i) {
		w.expect(w.leavingTime(i, now), i, ground, none)
	}
}

// renewBubble gives a ball a new bubble and brings its pairs up to date. It returns how many are
// new; they are first in its list.
func (w *World) renewBubble(i int32, now float64) (added int) {
	b, t := &w.balls[i], &w.nodes[i]
	least, forSpeed := w.marginFor(b, now)
	pos, velocity := b.at(now), b.velocityAt(now)
	for {
		extra := lesser(forSpeed, greater(float64(t.room), bubbleRoom*b.radius))
		centre, radius := pos, b.radius+least+extra
		if forSpeed > 0 {
			centre = pos.plus(velocity, bubbleLead*bubbleStrides*w.h*extra/forSpeed)
		}
		w.bubbles.Put(i, centre.X, centre.Y, radius)
		near := w.bubbles.Search(centre.X, centre.Y, radius, 16*manyNeighbours)
		if len(near) > manyNeighbours && extra > bubbleRoom*b.radius && !w.overBudget() {
			t.room = float32(extra / 2)
			continue
		}
		if forSpeed < fastBubble*b.radius { // bubbles of one size keep the grid's cells small
			t.room = 0
		} else if len(near) <= fewNeighbours || w.overBudget() {
			t.room = float32(2 * extra)
		}
		if len(near) > manyNeighbours {
			near = w.withoutCrowd(i, near, now)
		} else {
			t.crowded = false
		}
		return w.renewPairs(i, near)
	}
}

// withoutCrowd completes a search that found many balls, unless they are heaped on one spot. Pairing
// n such balls would take n² pairs; a few each are enough to push them apart.
func (w *World) withoutCrowd(i int32, near []int32, now float64) []int32 {
	b, within := &w.balls[i], 0
	pos := b.at(now)
	for _, j := range near {
		other := &w.balls[j]
		if d := other.at(now).Sub(pos); other.radius > b.radius/2 && d.Dot(d) < 2*b.radius*b.radius &&
			!w.traits.items[i].ignores(&w.traits.items[j].surface) {
			within++
		}
	}
	if w.nodes[i].crowded = within > mostInside; w.nodes[i].crowded {
		near = slices.DeleteFunc(near, func(j int32) bool { return w.balls[j].contacts > 2*mostInside })
		return near[:min(len(near), max(0, mostInside-int(b.contacts)))]
	}
	if bubble := &w.bubbles.Discs[i]; len(near) == 16*manyNeighbours {
		return w.bubbles.Search(bubble.X, bubble.Y, bubble.Radius, math.MaxInt32)
	}
	return near
}

// renewPairs ends the pairs that a ball's bubble has left, and pairs it with the balls in near and
// the segments in reach. Stamps tell which it has already.
func (w *World) renewPairs(i int32, near []int32) (added int) {
	nodes, bubbles := w.nodes, w.bubbles.Discs
	x, y, radius := bubbles[i].X, bubbles[i].Y, bubbles[i].Radius
	w.stamp++
	stamp := w.stamp
	nodes[i].stamp = stamp
	for end := w.firstEnd(i); end != noEnd; {
		index := end >> 1
		p := &w.pairs.items[index]
		j := p.across(end)
		end = p.next[end&1]
		var stays bool
		if j == ground {
			s := &w.segments.items[p.segment]
			s.stamp, stays = stamp, s.sleeve.overlaps(&bubbles[i])
		} else {
			nodes[j].stamp, stays = stamp, bubbles[j].Overlaps(x, y, radius)
		}
		if !stays {
			w.unpair(index)
		}
	}

	for _, j := range near {
		if nodes[j].stamp != stamp {
			nodes[j].stamp = stamp
			added += w.pairUp(i, j, none)
		}
	}
	w.found = w.sleeves.Search(w.found[:0], x-radius, y-radius, x+radius, y+radius)
	for _, k := range w.found {
		if s := &w.segments.items[k]; s.stamp != stamp && s.sleeve.overlaps(&bubbles[i]) {
			added += w.pairUp(i, ground, k)
		}
	}
	return added
}
