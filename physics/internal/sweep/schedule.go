package sweep

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// keepInCircle sees to a ball that would leave its fat circle during the stride. It gets a new one at
// the start, if that will do, and otherwise an appointment for one.
func (sw *Sweep) keepInCircle(i int32) {
	b := &sw.Balls[i]
	if v, margin := b.Vel.Scale(sw.H), sw.near.Circles.Discs[i].Radius-b.Radius; v.Dot(v) < 2*margin*margin {
		sw.near.RenewCircle(i, 0)
	}
	sw.scheduleLeaving(i, 0)
}

func (sw *Sweep) scheduleLeaving(i int32, now float64) {
	if !sw.near.StaysInCircle(i) {
		sw.schedule(sw.near.LeavingTime(i, now), i, model.Ground, store.None)
	}
}

// This file decides what to predict, and writes it in the queue. The formulas are in predict.go.

// schedule writes down an event, if it is in this stride.
func (sw *Sweep) schedule(time float64, a, b, pair int32) {
	if time <= sw.H {
		sw.Queue.Push(events.Event{Time: time, Candidate: sw.near.CandidateOf(a, b), Pair: pair})
		sw.scheduled++
	}
}

// predictStride writes down what will happen if every ball keeps to its path. Two balls that rest on
// each other are left out: the solver made their paths.
func (sw *Sweep) predictStride() {
	var found [512]int32
	for some := range slices.Chunk(sw.Awake.List, len(found)) {
		leaving := sw.near.Leaving(found[:], some)
		sw.near.PrefetchAround(leaving)
		for _, i := range leaving {
			sw.keepInCircle(i)
		}
	}
	sw.predictCandidates()
	sw.predictLines()
}

// predictCandidates also drops the stale ones. It takes a few at a time, whose balls stay in the cache.
func (sw *Sweep) predictCandidates() {
	const few = 128
	kept := 0
	for start := 0; start < len(sw.near.Candidates); start += few {
		some := sw.near.Candidates[start:min(start+few, len(sw.near.Candidates))]
		sw.near.PrefetchCandidates(some)
		fresh := sw.near.KeepFresh(sw.near.Candidates[kept:], some)
		for _, k := range sw.near.MayMeet(fresh, 0) {
			i, j := fresh[k].A.Ball, fresh[k].B.Ball
			a, b := &sw.Balls[i], &sw.Balls[j]
			d, reach := b.Pos.Sub(a.Pos), a.Radius+b.Radius-float64(tuning.Sliver*fmath.Min(a.Radius, b.Radius))
			if d.Dot(d) >= reach*reach {
				sw.schedule(sw.timeToBall(a, b, 0), i, j, store.None)
			} else if pair := sw.contacts.PairOf(i, j); sw.contacts.Pairs.Items[pair].State == contact.Apart {
				sw.restOverlapping(pair)
				sw.LookAgain(i)
			}
		}
		kept += len(fresh)
	}
	sw.near.Candidates = sw.near.Candidates[:kept]
}

func (sw *Sweep) predictLines() {
	sw.nearLines = append(sw.nearLines[:0], sw.contacts.Watched[contact.NearLines]...) // which changes as pairs come to rest
	for _, near := range sw.nearLines {
		p, b := &sw.contacts.Pairs.Items[near.Pair], &sw.Balls[near.A]
		travel := float64((b.Vel.Span()+float64(b.Acc.Span()*sw.H))*sw.H) + sw.Segments.Items[p.Segment].Travel
		switch {
		case p.State == contact.Resting:
			sw.guard(near.Pair, float64(b.Sunk), 0)
		case p.State == contact.Slipping || sw.contacts.IsClearOf(p, travel+sw.TouchingGap(b)):
		case sw.contacts.IsClearOf(p, -float64(b.Sunk)-float64(tuning.Sliver*b.Radius)):
			sw.predict(near.Pair, 0)
		default:
			sw.restOverlapping(near.Pair)
		}
	}
}

// predict writes down the next thing that the sweep must do about a pair.
func (sw *Sweep) predict(i int32, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := &sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]]
	// A ball that rests on a line is a little way into it, and must not trip over the next.
	depth := float64(a.Sunk)
	switch p.State {
	case contact.Slipping:
		return
	case contact.Resting:
		var c contact.Point
		sw.contacts.Measure(&c, p, now)
		switch {
		case sw.isLiftingOff(p, &c):
			sw.schedule(now, p.Ball[0], p.Ball[1], i)
			return
		case sw.isStruck(p, &c, now):
			depth = 0
		case p.IsLine():
			sw.guard(i, fmath.Positive(-c.Gap), now)
			return
		default:
			return
		}
	}
	if p.IsLine() {
		sw.schedule(now+sw.timeToSegment(p, depth, now), p.Ball[0], model.Ground, i)
	} else {
		sw.schedule(now+sw.timeToBall(a, b, now), p.Ball[0], p.Ball[1], store.None)
	}
}

// guard stops a ball from sinking much further into a line that it rests on, whatever pushes it.
func (sw *Sweep) guard(i int32, depth, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	sw.schedule(now+sw.timeToSegment(p, depth+sw.slopAt(depth, sw.Balls[p.Ball[0]].Radius), now), p.Ball[0], model.Ground, i)
}

// predictAll drops what was expected of a ball, and writes down its future, but for one of its pairs.
func (sw *Sweep) predictAll(i, except int32, now float64) {
	var candidates []events.Candidate
	if sw.near.StaysInCircle(i) {
		candidates = sw.near.SearchCircle(i, now)
	} else {
		candidates = sw.near.RenewCircle(i, now)
		sw.scheduleLeaving(i, now)
	}
	if sw.Nodes[i].Crowded { // the next stride hands its candidates to the solver
		candidates = nil
	}
	for _, k := range sw.near.MayMeet(candidates, now) {
		j := candidates[k].B.Ball
		sw.schedule(now+sw.timeToBall(&sw.Balls[i], &sw.Balls[j], now), i, j, store.None)
	}
	looks := len(candidates)
	for end := sw.contacts.FirstEnd(i); end != contact.NoEnd; end = sw.contacts.NextEnd(end) {
		if looks++; end>>1 != except {
			sw.predict(end>>1, now)
		}
	}
	sw.Work += int64(looks / model.PairsPerWork)
}

// predictAfter predicts again for all that a pair's meeting has moved.
func (sw *Sweep) predictAfter(i int32, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := p.Ball[0], p.Ball[1]
	if len(sw.dynamics.Shaken) > 0 {
		sw.predictShaken(a, b, now)
	}
	if b != model.Ground {
		sw.predictAll(b, i, now)
	} else if body := sw.contacts.BodyOf(p); body.IsFree() {
		sw.near.KeepInCapsules(body)
		for end := body.Pairs; end != contact.NoEnd; end = sw.contacts.NextEnd(end) {
			if sw.contacts.Pairs.Items[end>>1].Ball[0] != a {
				sw.predict(end>>1, now)
				sw.Work++
			}
		}
	}
	sw.predictAll(a, store.None, now)
}

// predictShaken writes down the futures of the balls, but for a and b, that links have passed a blow to.
func (sw *Sweep) predictShaken(a, b int32, now float64) {
	for _, i := range sw.dynamics.Shaken {
		if i != a && i != b {
			sw.predictAll(i, store.None, now)
		}
	}
	sw.dynamics.Shaken, sw.Work = sw.dynamics.Shaken[:0], sw.Work+int64(len(sw.dynamics.Shaken))
}
