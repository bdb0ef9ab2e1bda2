package sweep

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// This file decides what to predict, and puts it in the queue. The formulas are in geom/impact.go.

// schedule writes down an event, if it is in this stride.
func (sw *Sweep) schedule(time float64, a, b, pair int32) {
	if time <= sw.H {
		sw.queue.Push(events.Event{Time: time, Candidate: sw.near.CandidateOf(a, b), Pair: pair})
		sw.scheduled++
	}
}

// predictStride writes down what will happen if every ball keeps to its path. Two balls that rest on
// each other are left out: the solver made their paths.
func (sw *Sweep) predictStride() {
	for _, k := range sw.contacts.Islands.Active.List {
		sw.appointIsland(k)
	}
	for _, slot := range sw.Restless.List {
		sw.appointBody(slot, 0)
	}
	sw.appointRigs()
	var found [512]int32
	for some := range slices.Chunk(sw.Awake.List, len(found)) {
		leaving := sw.near.Leaving(found[:], some, 0, sw.H)
		sw.near.PrefetchAround(leaving)
		for _, i := range leaving {
			sw.keepInCircle(i)
		}
	}
	sw.predictUnswept(0)
	sw.predictCandidates()
	sw.predictLines()
}

// keepInCircle sees to a ball that would leave its fat circle during the stride. It gets a new one at
// the start, if that will do, and otherwise an event for one.
func (sw *Sweep) keepInCircle(i int32) {
	b, until := &sw.Balls[i], sw.contacts.Until(i)
	if until < sw.H && sw.near.StaysInCircle(i, 0, until) {
		return
	}
	if v, margin := b.Vel.Scale(sw.H), sw.near.Circles.Discs[i].Radius-b.Radius; v.Dot(v) < 2*margin*margin {
		sw.near.RenewCircle(i, 0)
	}
	sw.scheduleLeaving(i, 0, until)
}

func (sw *Sweep) scheduleLeaving(i int32, now, until float64) {
	if !sw.near.StaysInCircle(i, now, until) {
		sw.schedule(sw.near.LeavingTime(i, now, until), i, model.Ground, store.None)
	}
}

// predictCandidates also drops the stale ones. It takes a few at a time, whose balls stay in the cache.
func (sw *Sweep) predictCandidates() {
	const few = 128
	near, kept := sw.near, 0
	for start := 0; start < len(near.Candidates); start += few {
		some := near.Candidates[start:min(start+few, len(near.Candidates))]
		near.PrefetchCandidates(some)
		fresh := near.KeepFresh(near.Candidates[kept:], some)
		for _, k := range near.MayMeet(fresh, 0, sw.H) {
			i, j := fresh[k].A.Ball, fresh[k].B.Ball
			a, b := &sw.Balls[i], &sw.Balls[j]
			d, reach := b.Pos.Sub(a.Pos), a.Radius+b.Radius-float64(tuning.Sliver*fmath.Min(a.Radius, b.Radius))
			overlap := d.Dot(d) < reach*reach
			if a.Solid || b.Solid {
				overlap = sw.predictSolidCandidate(i, j, 0)
			} else if !overlap {
				sw.schedule(sw.timeToBall(a, b, 0, sw.H), i, j, store.None)
			}
			if !overlap {
				continue
			}
			pair := sw.contacts.PairOf(i, j)
			if sw.contacts.Pairs.Items[pair].State == contact.Apart {
				sw.restOverlapping(pair)
				sw.LookAgain(i)
			}
		}
		kept += len(fresh)
	}
	near.Candidates = near.Candidates[:kept]
}

func (sw *Sweep) predictLines() {
	gr := sw.contacts
	sw.nearLines = append(sw.nearLines[:0], gr.Watched[contact.NearLines]...) // which changes as pairs come to rest
	for _, near := range sw.nearLines {
		p, b := &gr.Pairs.Items[near.Pair], &sw.Balls[near.A]
		travel := float64((b.Vel.Span()+float64(b.Acc.Span()*sw.H))*sw.H) + sw.Segments.Items[p.Segment].Travel
		switch {
		case p.State == contact.Resting && b.Solid:
			sw.predictSolids(p, near.Pair, 0)
		case p.State == contact.Resting:
			if !sw.isLevel(p, b) {
				sw.guard(near.Pair, float64(b.Sunk), 0)
			}
		case p.State == contact.Slipping || gr.IsClearOf(p, travel+sw.TouchingGap(b)):
		case b.Solid:
			lying := sw.predictSolids(p, near.Pair, 0)
			if lying {
				sw.restOverlapping(near.Pair)
			}
		case gr.IsClearOf(p, -float64(b.Sunk)-float64(tuning.Sliver*b.Radius)):
			sw.predict(near.Pair, 0)
		default:
			sw.restOverlapping(near.Pair)
		}
	}
}

// isLevel reports whether a ball's whole path runs along the still, straight segment that it rests on.
// Most do, and need no guard.
func (sw *Sweep) isLevel(p *contact.Pair, b *model.Ball) bool {
	if p.Lane == store.None || sw.Segments.Items[p.Segment].Bend != 0 || sw.contacts.BodyOf(p).Moves || b.Sunk == 0 {
		return false
	}
	normal, h := sw.contacts.Solver.Normal(p.Lane), sw.H
	sinks := float64(h * (fmath.Positive(b.Vel.Dot(normal)) + float64(fmath.Positive(b.Acc.Dot(normal))*h)))
	return normal != geom.Vec{} && sinks+float64(1e-6*b.Vel.Span()*h) < tuning.LeastSlop*b.Radius && float64(b.Sunk) < tuning.Crushed*b.Radius
}

// predict writes down the next thing that the sweep must do about a pair.
func (sw *Sweep) predict(i int32, now float64) {
	switch p := &sw.contacts.Pairs.Items[i]; {
	case p.State == contact.Slipping:
	case sw.contacts.IsSolid(p):
		sw.predictSolids(p, i, now)
	case p.State == contact.Apart: // a ball that rests on a line is a little way into it, and must not trip over the next
		sw.predictMeeting(i, float64(sw.Balls[p.Ball[0]].Sunk), now)
	default:
		sw.predictResting(i, new(sw.contacts.ScaleAround(p.Ball[0])), now, sw.contacts.Until(p.Ball[0]))
	}
}

// predictMeeting writes down when two balls will touch, or a ball will be depth deep in a line.
func (sw *Sweep) predictMeeting(i int32, depth, now float64) {
	if p := &sw.contacts.Pairs.Items[i]; p.IsLine() {
		sw.schedule(now+sw.timeToSegment(p, depth, now), p.Ball[0], model.Ground, i)
	} else {
		sw.schedule(now+sw.timeToBall(&sw.Balls[p.Ball[0]], &sw.Balls[p.Ball[1]], now, sw.H-now), p.Ball[0], p.Ball[1], store.None)
	}
}

// predictResting leaves a pair to the solver, unless a blow has parted it or is driving it together.
func (sw *Sweep) predictResting(i int32, scale *contact.Scale, now, until float64) {
	p := &sw.contacts.Pairs.Items[i]
	var c contact.Point
	sw.contacts.Measure(&c, p, now)
	switch lifting := sw.isLiftingOff(p, &c, scale); {
	case lifting && p.IsLine():
		sw.schedule(now, p.Ball[0], model.Ground, i)
	case lifting:
		sw.schedule(now, p.Ball[0], p.Ball[1], store.None)
	case sw.isStruck(p, &c, scale, until-now):
		sw.predictMeeting(i, 0, now)
	case p.IsLine():
		sw.guard(i, fmath.Positive(-c.Gap), now)
	}
}

// guard stops a ball from sinking much further into a line that it rests on, whatever pushes it.
func (sw *Sweep) guard(i int32, depth, now float64) {
	ball := sw.contacts.Pairs.Items[i].Ball[0]
	scale := sw.contacts.ScaleAround(ball)
	sw.predictMeeting(i, depth+scale.SlopAt(depth, sw.Balls[ball].Radius), now)
}

// predictNeighbours drops what was scheduled for a ball, and writes down its meetings with the balls
// that it has no pair with. It returns how many it has looked at.
func (sw *Sweep) predictNeighbours(i int32, now float64) (looks int) {
	var candidates []events.Candidate
	until := sw.contacts.Until(i)
	if sw.near.StaysInCircle(i, now, until) {
		candidates = sw.near.SearchCircle(i, now)
	} else {
		candidates = sw.near.RenewCircle(i, now)
		sw.scheduleLeaving(i, now, until)
	}
	if len(candidates) == 0 || sw.Nodes[i].Crowded { // the next stride hands its candidates to the solver
		return 0
	}
	for _, k := range sw.near.MayMeet(candidates, now, until) {
		j := candidates[k].B.Ball
		if a, b := &sw.Balls[i], &sw.Balls[j]; a.Solid || b.Solid {
			sw.predictSolidCandidate(i, j, now)
		} else {
			sw.schedule(now+sw.timeToBall(a, b, now, until-now), i, j, store.None)
		}
	}
	return len(candidates)
}

// predictAll writes down a ball's whole future, but for one of its pairs.
func (sw *Sweep) predictAll(i, except int32, now float64) {
	gr, looks := sw.contacts, sw.predictNeighbours(i, now)
	var scale contact.Scale
	if sw.Balls[i].Contacts > 0 {
		scale = gr.ScaleAround(i)
	}
	for end := gr.FirstEnd(i); end != contact.NoEnd; end = gr.NextEnd(end) {
		looks++
		switch {
		case end>>1 == except:
		case gr.Pairs.Items[end>>1].State == contact.Resting && !gr.IsSolid(&gr.Pairs.Items[end>>1]):
			sw.predictResting(end>>1, &scale, now, gr.Until(i))
		default:
			sw.predict(end>>1, now)
		}
	}
	sw.Work += int64(looks / model.PairsPerWork)
}

// predictAfresh does that at the start of an interval, when the solver has just seen to its contacts.
func (sw *Sweep) predictAfresh(i int32, now float64) {
	sw.predictNeighbours(i, now)
	if b := &sw.Balls[i]; sw.Nodes[i].Count != int32(b.OnBalls) {
		for end := sw.contacts.FirstEnd(i); end != contact.NoEnd; end = sw.contacts.NextEnd(end) {
			if p := &sw.contacts.Pairs.Items[end>>1]; p.State != contact.Resting || p.IsLine() && b.Solid {
				sw.predict(end>>1, now)
			} else if p.IsLine() {
				sw.guard(end>>1, float64(b.Sunk), now)
			}
		}
	}
}

// predictBody predicts again for the pairs of a body whose motion has changed, but for those of one ball.
func (sw *Sweep) predictBody(body *model.Body, except int32, now float64) {
	sw.near.KeepInCapsules(body)
	for end := body.Pairs; end != contact.NoEnd; end = sw.contacts.NextEnd(end) {
		if sw.contacts.Pairs.Items[end>>1].Ball[0] != except {
			sw.predict(end>>1, now)
			sw.Work++
		}
	}
}

// predictAfter predicts again for all that a pair's meeting has moved.
func (sw *Sweep) predictAfter(i int32, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	a, b := p.Ball[0], p.Ball[1]
	if sw.Nodes[a].Island|sw.Nodes[b].Island != 0 {
		sw.replan(a, b, now)
	}
	if b != model.Ground {
		sw.predictAll(b, i, now)
	} else if body := sw.contacts.BodyOf(&sw.contacts.Pairs.Items[i]); body.IsFree() {
		sw.predictBody(body, a, now)
	}
	sw.predictAll(a, store.None, now)
}

// replan ends the intervals of linked balls that have been hit, and predicts for the others that their
// links have passed the blow to.
func (sw *Sweep) replan(a, b int32, now float64) {
	sw.replanAround(a, now)
	sw.replanAround(b, now)
	if sw.Nodes[a].Rig|sw.Nodes[b].Rig == 0 {
		return
	}
	for i := range sw.dynamics.Shaken {
		if i != a && i != b {
			sw.predictAll(i, store.None, now)
		}
	}
}
