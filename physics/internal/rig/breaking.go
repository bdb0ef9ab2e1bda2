package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A link breaks when its load passes its strength. An elastic link's load is its tension. A stiff one would
// need an infinite tension to pass on the gentlest blow in an instant, so its load is a mean over about
// tuning.LoadTime: a steady tension counts in full, and an impulse as if it had lasted that long.
//
// A link breaks before it does what would overload it. So a bullet goes on through a thread.

// singleBreaks is how many times the most overloaded link breaks alone, as that may relieve the others.
// After that, all that are overloaded break together.
const singleBreaks = 8

// IsBreakable reports whether any link has a strength.
func (r *Rig) IsBreakable() bool { return r.breakable }

// BreakUnderPlan breaks what cannot bear the plan, and reports whether another is then needed.
// Rounds count from zero.
func (r *Rig) BreakUnderPlan(round int) (broke bool) {
	if !r.breakable {
		return false
	}
	kept := fmath.Decay(r.time / tuning.LoadTime)
	for k := range r.constraints {
		c := &r.constraints[k]
		c.load = r.loadAfter(c, kept)
	}
	return r.breakOverloaded(r.start, round)
}

// BreakUnderBlow does the same for a multiple of the last response.
func (r *Rig) BreakUnderBlow(times, now float64, round int) (broke bool) {
	if !r.breakable {
		return false
	}
	for k := range r.constraints {
		c := &r.constraints[k]
		c.load = r.link(c).Load + times*c.pull/tuning.LoadTime
	}
	return r.breakOverloaded(now, round)
}

// loadAfter returns a link's load once it has pulled steadily until only a share of its last is kept.
func (r *Rig) loadAfter(c *constraint, kept float64) float64 {
	if !c.stiff {
		return c.tension
	}
	return c.tension + float64((r.link(c).Load-c.tension)*kept)
}

// endure notes that the links have pulled steadily for a time.
func (r *Rig) endure(time float64) {
	if !r.breakable {
		return
	}
	kept := fmath.Decay(time / tuning.LoadTime)
	for k := range r.constraints {
		c := &r.constraints[k]
		r.link(c).Load = r.loadAfter(c, kept)
	}
}

// bear notes that they have passed on a multiple of the last response.
func (r *Rig) bear(times float64) {
	for k := 0; k < len(r.constraints) && r.breakable; k++ {
		c := &r.constraints[k]
		r.link(c).Load += times * c.pull / tuning.LoadTime
	}
}

func (r *Rig) breakOverloaded(now float64, round int) (broke bool) {
	worst, most := -1, 1.0
	for k := range r.constraints {
		c := &r.constraints[k]
		l, load := r.link(c), math.Abs(c.load)
		if l.Breaks > 0 && l.NextRow != 0 && k+1 < len(r.constraints) && r.link(&r.constraints[k+1]).Gauge.Kind == Gap { // a hinge or a weld pulls two ways
			load = geom.Vec{X: c.load, Y: r.constraints[k+1].load}.Len()
		}
		if l.Breaks == 0 || l.Broken || load <= most*l.Breaks {
			continue
		}
		worst = k
		if round < singleBreaks {
			most = load / l.Breaks
		} else {
			r.partRows(k, now)
		}
	}
	if worst >= 0 && round < singleBreaks {
		r.partRows(worst, now)
	}
	return worst >= 0
}

// partRows breaks a constraint's link, and the rest of its joint, which come next.
func (r *Rig) partRows(k int, now float64) {
	for id := r.link(&r.constraints[k]).ID; k < len(r.constraints) && r.link(&r.constraints[k]).ID == id; k++ {
		r.part(&r.constraints[k], now)
	}
}

// part breaks a link. What it had stored is lost.
func (r *Rig) part(c *constraint, now float64) {
	l := r.link(c)
	stored := l.Stored(r.lengthOf(c, now))
	r.Account.Snapped, r.Account.Broke, r.stored = r.Account.Snapped+stored, true, r.stored-stored
	l.Broken, l.Tension, l.Taut = true, 0, false
	c.able, c.active, c.atMost, c.least, r.factored = false, false, false, 0, false
}
