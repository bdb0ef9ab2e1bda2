package rig

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Pace returns how quickly the rig's links turn or swing, in radians per second, and how soon a slack
// rope will come taut.
func (r *Rig) Pace(now float64) (rate, snap float64) {
	var square float64
	snap, r.whirl = geom.Never, 0
	for k := range r.constraints {
		c := &r.constraints[k]
		l := r.link(c)
		if l.Broken {
			continue
		}
		if !c.stiff {
			rate = fmath.Max(rate, c.ringing)
		}
		if c.mount != nil {
			own, whirl := r.mountedPace(c, now)
			square, r.whirl = fmath.Max(square, own), fmath.Max(r.whirl, whirl)
		}
		for g := &c.leg; g != nil && l.Length > 0 && c.mount == nil; g = g.next { // it turns as it is carried round, as it falls, and as it twangs
			v, size := r.velocityOf(g), fmath.Max(r.spanOf(g, now).Len(), l.leastLeg())
			whirl := v.Dot(v) / size
			if c.stiff && !r.canSnap(c) {
				r.whirl = fmath.Max(r.whirl, whirl)
			}
			square = fmath.Max(square, fmath.Max(whirl, fmath.Max(r.accelerationOf(g, 0).Len(), math.Abs(l.Tension)*c.give))/size)
		}
		if l.Kind == Rope && c.stiff && !l.Taut {
			snap = fmath.Min(snap, r.timeToSnap(c, now))
		}
	}
	if r.hasLoose {
		rate = tuning.StableTurn / r.Shortest
	}
	return fmath.Max(rate, math.Sqrt(square)), snap
}

// leastLeg returns the least length that a straight part of a link counts as having.
func (l *Link) leastLeg() float64 {
	if l.Pulleys.Count > 0 {
		return l.Length * tuning.Sliver
	}
	return l.Length
}

// timeToSnap is exact for one leg whose ends fall alike. Otherwise it is near, and is asked again then.
func (r *Rig) timeToSnap(c *constraint, now float64) float64 {
	reach := r.link(c).Reach
	if c.mount != nil {
		length, speed, acc := r.mountedExtent(c, now)
		return timeToUseUp(reach-length, speed, acc)
	}
	if g := &c.leg; !g.atPulley { // in terms of the square of its length
		d, v := r.spanOf(g, now), r.velocityOf(g)
		return timeToUseUp(float64((float64(reach*reach)-d.Dot(d))/2), d.Dot(v), v.Dot(v)+d.Dot(r.accelerationOf(g, 0)))
	}
	length, speed := r.extentOf(c, now)
	var acc float64
	for g := &c.leg; g != nil; g = g.next {
		d := r.spanOf(g, now)
		round := d.Unit().Cross(r.velocityOf(g))
		acc += d.Unit().Dot(r.accelerationOf(g, 0)) + round*round/fmath.Max(d.Len(), tuning.Sliver*length)
	}
	return timeToUseUp(reach-length, speed, acc)
}

func timeToUseUp(slack, speed, acc float64) float64 {
	if slack <= 0 {
		return geom.Never
	}
	return geom.FirstZero(slack, -speed, -acc)
}
