package physics_test

import (
	"fmt"
	"math"
	"testing"
)

// eachSeed runs a test on worlds whose laws, and whose unit of length, are drawn from a seed.
func eachSeed(t *testing.T, seeds int, test func(l lab, c Config, u float64)) {
	for seed := range seedsFor(seeds) {
		withSeed(t, seed, test)
	}
}

func withSeed(t *testing.T, seed uint64, test func(l lab, c Config, u float64)) {
	t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
		l := seededLab(t, Config{}, seed)
		u := pick(l, units...)
		test(l, Config{
			Gravity:     heading(l.between(0, 7)).Scale(pick(l, 0.0, 300, 2000) * u),
			Restitution: pick(l, 0, 0.3, 0.8, 0.99, 1), Friction: pick(l, 0, 0.2, 1),
			Rolling: pick(l, 0, 0, 0.05), Drag: pick(l, 0, 0, 0.5),
		}, u)
	})
}

func pick[T any](l lab, choices ...T) T { return choices[l.IntN(len(choices))] }

// scatter adds unlike balls, apart from each other, in the square of side 300.
func (l lab) scatter(u float64) {
	speed, spread := pick(l, 0.0, 100, 3000)*u, pick(l, 1.0, 30)
	l.lattice(10+l.IntN(90), 10, 30*u, func() Ball {
		return Ball{Radius: l.between(2, 14) * u, Mass: l.between(1, spread), Inertia: l.between(0.3, 1),
			Velocity: heading(l.between(0, 7)).Scale(speed), Spin: l.between(-3, 3)}
	})
}

// clutter adds lines and pegs to the right of that square, in a box of 600 by 300.
func (l lab) clutter(u float64, moving bool) {
	l.box(600*u, 300*u)
	somewhere := func() Vec { return xy(l.between(310, 600), l.between(0, 300)).Scale(u) }
	for range l.IntN(8) {
		line := Line{Points: []Vec{somewhere(), somewhere(), somewhere()}, Width: pick(l, 0, 5*u)}
		if moving {
			line.Spin, line.Velocity = l.between(-5, 5), heading(l.between(0, 7)).Scale(pick(l, 0, 40*u))
		}
		l.line(line)
		l.ball(Ball{Pos: somewhere(), Radius: l.between(1, 9) * u, Fixed: true})
	}
}

func TestMomentumIsKept(t *testing.T) {
	eachSeed(t, 60, func(l lab, c Config, u float64) {
		c.Gravity, c.Drag = Vec{}, 0
		l.ok(l.SetConfig(c))
		l.scatter(u)
		var scale float64
		for id, b := range l.Balls() {
			b.Velocity = b.Velocity.Add(xy(150*u, 150*u).Sub(b.Pos)) // toward each other
			l.ok(l.SetBall(id, b))
			scale += b.Mass * b.Velocity.Len()
		}
		before, tolerance := l.Totals().Momentum, 1e-13
		l.run(3, func() {
			if l.Stats().Contacts > 0 {
				tolerance = 1e-6 // the contact solver works in float32
			}
		})
		l.nearVec("momentum", l.Totals().Momentum, before, tolerance*scale)
	})
}

func TestEnergyNeverRisesAmongStillLines(t *testing.T) {
	eachSeed(t, 80, func(l lab, c Config, u float64) {
		l.ok(l.SetConfig(c))
		l.clutter(u, false)
		l.scatter(u)
		// Impacts alone must give nothing. Balls that rest on each other are dented a little, and
		// a heap rises again as its dents ease out: by under a twentieth of its height.
		var dents float64
		for _, b := range l.Balls() {
			dents += b.Mass * c.Gravity.Len() * 0.1 * b.Radius * math.Sqrt(float64(l.Stats().Balls))
		}
		start, scale := l.energy(), l.Totals().Kinetic+dents
		lowest, allowed := start, 1e-12*scale
		l.run(6, l.inside(600*u, 300*u), func() {
			if l.Stats().Contacts > 0 { // a cluster that hits something also springs back a little
				allowed = dents + 1e-4*scale
			}
			if l.energy() > min(lowest+allowed, start+1e-6*scale) {
				l.t.Fatalf("at %.2f s the energy is %v: it began at %v, and has been %v", l.Time(), l.energy(), start, lowest)
			}
			lowest = min(lowest, l.energy())
		})
	})
}

func TestMovingLinesPushNothingThroughAWall(t *testing.T) {
	eachSeed(t, 60, func(l lab, c Config, u float64) {
		l.ok(l.SetConfig(c))
		l.clutter(u, true)
		l.scatter(u)
		l.run(5, l.inside(600*u, 300*u))
		if e := l.energy(); math.IsNaN(e) || math.IsInf(e, 0) {
			l.t.Errorf("the energy is %v", e)
		}
	})
}
