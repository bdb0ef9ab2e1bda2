package broadphase

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// CandidateOf names two balls as they are now.
func (bp *Finder) CandidateOf(a, b int32) events.Candidate {
	return events.Candidate{A: events.Party{Ball: a, Version: bp.Balls[a].Version}, B: events.Party{Ball: b, Version: bp.Balls[b].Version}}
}

// IsStale returns 1 if either ball has searched since, and otherwise 0.
func IsStale(c *events.Candidate, balls []model.Ball) int {
	return fmath.Bit((balls[c.A.Ball].Version^c.A.Version)|(balls[c.B.Ball].Version^c.B.Version) != 0)
}

// KeepFresh copies the candidates that are not stale, and returns them. The two lists may be one.
func (bp *Finder) KeepFresh(to, from []events.Candidate) []events.Candidate {
	balls, n := bp.Balls, 0
	to = to[:len(from)]
	for k := range from {
		c := &from[k]
		to[n].A, to[n].B = c.A, c.B
		n += 1 - IsStale(c, balls)
	}
	return to[:n]
}

// makeRoom grows the list only if dropping stale candidates frees too little.
func (bp *Finder) makeRoom(n int) {
	if len(bp.Candidates)+n > cap(bp.Candidates) {
		bp.Candidates = bp.KeepFresh(bp.Candidates, bp.Candidates)
		bp.Candidates = slices.Grow(bp.Candidates, n+len(bp.Candidates)/8+len(bp.Balls)/4)
	}
}

// SearchCircle lists a ball's candidates again, from the fat circle that it has.
func (bp *Finder) SearchCircle(i int32, now float64) []events.Candidate {
	circle := &bp.Circles.Discs[i]
	return bp.listCandidates(i, bp.Circles.Search(circle.X, circle.Y, circle.Radius, mostFound), now)
}

// listCandidates replaces a ball's candidates, given what a search of its fat circle found, and returns them.
func (bp *Finder) listCandidates(i int32, near []int32, now float64) []events.Candidate {
	bp.PrefetchBalls(near)
	bp.chargeForGrid()
	node := &bp.Nodes[i]
	node.Crowded = false
	if len(near) > manyNeighbours {
		near = bp.withoutCrowd(i, near, now)
	}
	if !node.Plain {
		near = bp.withoutIdle(i, near)
	}
	balls := bp.Balls
	b := &balls[i]
	b.Version++
	b.Coasting = bp.isCoasting(i)
	if b.Coasting {
		near = bp.onCourse(i, near, now)
	}
	if len(near) == 0 {
		return nil
	}

	bp.makeRoom(len(near))
	bp.markPaired(i, true)
	self, start := events.Party{Ball: i, Version: b.Version}, len(bp.Candidates)
	added, n := bp.Candidates[start:start+len(near)], 0
	for _, j := range near {
		added[n].A, added[n].B = self, events.Party{Ball: j, Version: balls[j].Version}
		n += 1 - fmath.Bit(balls[j].Marked)
	}
	bp.markPaired(i, false)
	bp.Candidates = bp.Candidates[:start+n]
	return added[:n]
}

func (bp *Finder) markPaired(i int32, marked bool) {
	bp.Balls[i].Marked = marked
	for end := bp.contacts.FirstEnd(i); end != contact.NoEnd; end = bp.contacts.NextEnd(end) {
		bp.Balls[bp.contacts.Pairs.Items[end>>1].Across(end)].Marked = marked
	}
}

// withoutIdle leaves out the balls that cannot hit ball i: both sleep, or they pass through each other.
func (bp *Finder) withoutIdle(i int32, near []int32) []int32 {
	asleep, own, n := bp.Balls[i].Asleep, &bp.Traits.Items[i].Surface, 0
	for _, j := range near {
		if !(asleep && bp.Balls[j].Asleep) && (own.Group|own.Ignore == 0 || !own.Ignores(&bp.Traits.Items[j].Surface)) {
			near[n], n = j, n+1
		}
	}
	return near[:n]
}

// Around returns the balls that ball i could touch, and itself. It is valid until the next search.
func (bp *Finder) Around(i int32) []int32 {
	circle := &bp.Circles.Discs[i]
	return bp.withoutIdle(i, bp.Circles.Search(circle.X, circle.Y, circle.Radius, mostFound))
}

// Part leaves a pair to the sweep, which needs to know of two balls only that they are a candidate.
func (bp *Finder) Part(i int32) {
	if p := &bp.contacts.Pairs.Items[i]; p.IsLine() {
		bp.contacts.SetState(i, contact.Apart)
	} else {
		bp.contacts.Unpair(i)
		bp.makeRoom(1)
		bp.Candidates = append(bp.Candidates, bp.CandidateOf(p.Ball[0], p.Ball[1]))
	}
}

// MayMeet returns the indices of at least those candidates that touch between now and a later
// time. It is quick because it leaves out the terms of |d + v t + a t²/2|² that can only add
// to it, and has no branch.
func (bp *Finder) MayMeet(candidates []events.Candidate, now, until float64) []int32 {
	bp.found = slices.Grow(bp.found[:0], len(candidates))
	balls, left, found, n := bp.Balls, until-now, bp.found[:len(candidates)], 0
	for k := range candidates {
		a, b := &balls[candidates[k].A.Ball], &balls[candidates[k].B.Ball]
		acc, reach := b.Acc.Sub(a.Acc), a.Radius+b.Radius
		v := b.Vel.Sub(a.Vel).Plus(acc, now)
		d := b.Pos.Sub(a.Pos).Plus(v.Plus(acc, -0.5*now), now)
		closing := float64(2*fmath.Positive(-d.Dot(v))) + float64(fmath.Positive(-d.Dot(acc))*left)
		found[n] = int32(k)
		n += fmath.Bit(d.Dot(d)-float64(closing*left) <= float64(reach*reach*(1+tuning.Skin)))
	}
	return found[:n]
}
