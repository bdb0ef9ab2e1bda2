package sweep

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A solid's impact is that of two balls, once it is known where it lands. This file finds out when and where.

// ask says what a look at a pair with a solid must allow for, given a glance at it.
func (sw *Sweep) ask(a *contact.Advance, p *contact.Pair, s *contact.Survey, left float64) {
	a.Left, a.Resting, a.Struck = left, p.State == contact.Resting, 0
	if a.Resting {
		scale := sw.contacts.ScaleAround(p.Ball[0])
		a.Slop = scale.SlopAt(s.Dent, s.Size)
		a.Struck = fmath.Min(sw.contacts.RestingSpeed(p, &scale, s.Size), a.Slop/left)
		a.Struck = fmath.Max(a.Struck, tuning.Sliver*s.Size/tuning.LongestStride)
	}
}

// timeToSolid returns when a pair with a solid next has an impact, or a time before that from which to look again.
// It also reports whether the two are lying on each other now, and so should rest.
func (sw *Sweep) timeToSolid(p *contact.Pair, now, until float64) (time float64, lying bool) {
	s, a := sw.contacts.Glance(p, now), &sw.advance
	sw.ask(a, p, s, until-now)
	if a.Resting && (s.Speed(sw.Balls[p.Ball[0]].Radius, a.Left) <= a.Struck || !p.IsLine() && sw.isPairJammed(p)) {
		return geom.Never, false
	}
	time = now
	for look := range geom.MostLooks {
		a.Left = until - time
		if look > 0 {
			sw.contacts.Frame(p, time)
		}
		sw.contacts.Look(p, time, tuning.Sliver, a)
		if len(s.Manifolds) == 0 && time+a.Safe > until {
			return geom.Never, lying
		}
		var c contact.Point
		if findBlow(&c, s, a) {
			return time, false
		}
		lying = lying || look == 0 && isLying(s)
		time += a.Safe
		if !(time <= until) {
			return geom.Never, lying
		}
	}
	return time, lying
}

// findBlow finds the spot of a survey that is due for an impact, if any is.
func findBlow(due *contact.Point, s *contact.Survey, a *contact.Advance) (found bool) {
	reached := 2 * s.Touching
	if !a.Resting {
		reached -= s.Dent
	}
	var c contact.Point
	for k := range s.Manifolds {
		m := &s.Manifolds[k]
		for n := range m.Count {
			if m.Spots[n].Gap > reached {
				continue
			}
			s.Measure(&c, m, &m.Spots[n])
			noise := float64(tuning.SpeedNoise * (c.Velocity.Span() + s.Frames[0].Vel.Span()))
			presses := !a.Resting && c.Approach >= -noise && c.Press > tuning.SpeedNoise*s.Frames[0].Acc.Span()
			if (c.Approach > a.Struck+noise || presses) && (!found || c.Approach > due.Approach) {
				*due, found = c, true
			}
		}
	}
	return found
}

// isLying reports whether a survey has a spot that touches and is all but still, or was placed too deep.
func isLying(s *contact.Survey) bool {
	var c contact.Point
	sliver := float64(tuning.Sliver * s.Size)
	for k := range s.Manifolds {
		m := &s.Manifolds[k]
		for n := range m.Count {
			s.Measure(&c, m, &m.Spots[n])
			if c.Gap < -s.Dent-sliver || c.Gap < s.Touching && math.Abs(c.Approach)*tuning.LongestStride < sliver && s.Dent > 0 {
				return true
			}
		}
	}
	return false
}

// predictSolids writes down the next impact of a pair with a solid, which may be only a candidate.
func (sw *Sweep) predictSolids(p *contact.Pair, i int32, now float64) (lying bool) {
	time, lying := sw.timeToSolid(p, now, sw.contacts.Until(p.Ball[0]))
	sw.scheduleSolids(time, p, i)
	return lying
}

// scheduleSolids books a pair's next event. Only an event on a line names its pair.
func (sw *Sweep) scheduleSolids(time float64, p *contact.Pair, i int32) {
	if !p.IsLine() {
		i = store.None
	}
	sw.schedule(time, p.Ball[0], p.Ball[1], i)
}

func (sw *Sweep) predictSolidCandidate(i, j int32, now float64) (lying bool) {
	return sw.predictSolids(&contact.Pair{Ball: [2]int32{i, j}, State: contact.Apart}, store.None, now)
}

// predictUnswept predicts for the solids that rest on each other, and have just been given paths.
func (sw *Sweep) predictUnswept(now float64) {
	for _, i := range sw.dynamics.Unswept {
		sw.contacts.Pairs.Items[i].Unswept = false
		sw.predict(i, now)
	}
	sw.dynamics.Unswept = sw.dynamics.Unswept[:0]
}

// meetSolids is meet for a pair with a solid.
func (sw *Sweep) meetSolids(i int32, now float64) bool {
	gr := sw.contacts
	p := &gr.Pairs.Items[i]
	s := gr.Survey(p, now, tuning.Sliver, nil)
	var c contact.Point
	sw.ask(&sw.advance, p, s, gr.Until(p.Ball[0])-now)
	due := findBlow(&c, s, &sw.advance)
	switch {
	case !due:
		sw.Work += geom.MostLooks / 2
		sw.lookLater(i, now)
		return false
	case p.IsLine() && gr.BodyOf(p).IsDriven() && sw.dynamics.IsTrapped(p, &c, now):
		sw.letGo(i, &c, now)
	default:
		sw.landTogether(p, &c, now)
		sw.collide(i, &c, now)
	}
	sw.predictAfter(i, now)
	return true
}

// lookLater follows a false alarm.
func (sw *Sweep) lookLater(i int32, now float64) {
	p := &sw.contacts.Pairs.Items[i]
	time, _ := sw.timeToSolid(p, now, sw.contacts.Until(p.Ball[0]))
	sw.scheduleSolids(fmath.Max(time, now+float64(tuning.Skin*sw.H)), p, i)
}

// landTogether takes in all the spots that land with a contact point and face its way, also on other lines that are
// flush with its own. Taken one by one, they would set a box spinning that was dropped flat.
//
// The two outermost decide. Their impulses j solve give x j = approach, and act as one at their weighted mean.
func (sw *Sweep) landTogether(p *contact.Pair, c *contact.Point, now float64) {
	gr, ends := sw.contacts, [2]contact.Point{*c, *c}
	for end := gr.FirstEnd(p.Ball[0]); end != contact.NoEnd; end = gr.NextEnd(end) {
		other := &gr.Pairs.Items[end>>1]
		if other == p || p.IsLine() && other.IsLine() && other.State != contact.Slipping && sw.isSameSurface(p, other) {
			spread(&ends, gr.Survey(other, now, tuning.Sliver, nil), c)
		}
	}
	width := ends[1].Point.Sub(ends[0].Point)
	if width.Span() <= tuning.Sliver*c.Size {
		return
	}
	c.Point = ends[0].Point.Plus(width, 0.5)
	first, second := sw.dynamics.Give(p, &ends[0], c.Normal, now), sw.dynamics.Give(p, &ends[1], c.Normal, now)
	coupling := float64(2*sw.dynamics.Give(p, c, c.Normal, now)) - float64((first+second)/2)
	j0 := fmath.Positive(float64(second*ends[0].Approach) - float64(coupling*ends[1].Approach))
	j1 := fmath.Positive(float64(first*ends[1].Approach) - float64(coupling*ends[0].Approach))
	if j0+j1 > 0 {
		c.Point = c.Point.Plus(width, (j1-j0)/(2*(j0+j1)))
	}
	gr.Remeasure(c, p, now)
}

func (sw *Sweep) isSameSurface(p, other *contact.Pair) bool {
	gr := sw.contacts
	a, b := gr.BodyOf(p), gr.BodyOf(other)
	return (a == b || !a.IsFree() && !b.IsFree() && a.MovesWith(b)) && gr.LineOf(p).Surface == gr.LineOf(other).Surface && gr.LineOf(p).Belt == gr.LineOf(other).Belt
}

// spread moves two ends outward to the spots of a survey that land with a contact point.
func spread(ends *[2]contact.Point, s *contact.Survey, with *contact.Point) {
	var c contact.Point
	for k := range s.Manifolds {
		m := &s.Manifolds[k]
		for n := 0; n < m.Count && m.Normal.Sub(with.Normal).Span() < tuning.Sliver; n++ {
			c.Normal, c.Point, c.Size = with.Normal, m.Spots[n].Point, with.Size
			s.MotionAt(&c)
			if c.Approach <= 0 || m.Spots[n].Gap > fmath.Positive(with.Gap)+float64(tuning.Sliver*s.Size) {
				continue
			}
			for side := range ends {
				if c.Normal.Cross(c.Point.Sub(ends[side].Point))*float64(2*side-1) > 0 {
					ends[side] = c
				}
			}
		}
	}
}

// settleSolids starts a rest. A solid cannot lean on one point until the solver takes it, so its interval is cut short.
func (sw *Sweep) settleSolids(i int32, c *contact.Point, now float64) {
	gr := sw.contacts
	p := &gr.Pairs.Items[i]
	if p.State != contact.Resting {
		gr.SetState(i, contact.Resting)
	}
	if p.IsLine() && (gr.IsJammed(p.Ball[0]) || c.Gap < -(1-tuning.Core)*c.Size) {
		sw.stopOn(gr.BodyOf(p), p.Ball[0], now)
	}
}
