package physics_test

import (
	"math"
	"testing"
)

// onSlope puts a ball of radius 20 at rest on a slope, and returns the way down it.
func (l lab) onSlope(angle, u, inertia float64) (ID, Vec) {
	along := heading(angle)
	l.wall(along.Scale(-100*u), along.Scale(1e4*u))
	return l.ball(Ball{Pos: along.Perp().Scale(-20 * u), Radius: 20 * u, Inertia: inertia}), along
}

func TestDiscRollsDownASlope(t *testing.T) {
	for _, u := range units {
		for _, c := range []struct{ friction, inertia, share float64 }{
			{0.6, 0.5, 2.0 / 3}, {0.6, 1, 0.5}, {0.6, 0.4, 5.0 / 7}, {0, 0.5, 1},
			{0.1, 0.5, 1 - 0.1*math.Sqrt(3)}, // too little to grip
		} {
			for _, e := range []float64{0, 1} {
				l := newLab(t, Config{Gravity: down.Scale(u), Friction: c.friction, Restitution: e})
				id, along := l.onSlope(math.Pi/6, u, c.inertia)
				l.run(1)
				early := l.get(id).Velocity.Dot(along)
				l.run(2)
				want := c.share * 150 * u
				l.near("acceleration", (l.get(id).Velocity.Dot(along)-early)/2, want, 1e-4*want)
				l.near("the speed after a second", early, want, 0.005*want)
			}
		}
	}
}

func TestRollingResistanceStopsABall(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.6, Rolling: 0.1})
	l.wall(xy(-100, 10), xy(1000, 10))
	id := l.ball(Ball{Radius: 10, Velocity: xy(100, 0), Spin: 10})
	l.run(2)
	l.near("speed", l.get(id).Velocity.X, 100-2*0.1*300/1.5, 0.5)
	l.run(5)
	l.near("the final speed", l.get(id).Velocity.Len(), 0, 1e-6)
}

func TestBallSlidesOverJointsWithoutAHop(t *testing.T) {
	for _, joined := range []bool{true, false} {
		for _, e := range []float64{0, 0.8, 1} {
			for _, piece := range []float64{0.7, 5, 23} {
				for _, angle := range []float64{0, 0.7} {
					along := heading(angle)
					l := newLab(t, Config{Gravity: along.Perp().Scale(300), Restitution: e})
					var points []Vec
					for i := -2; i <= int(500/piece); i++ {
						points = append(points, along.Scale(piece*float64(i)))
					}
					for i := 1; i < len(points) && !joined; i++ {
						l.wall(points[i-1], points[i])
					}
					if joined {
						l.wall(points...)
					}
					id := l.ball(Ball{Pos: along.Perp().Scale(-10), Radius: 10, Velocity: along.Scale(150)})
					var hop float64
					l.run(3, func() { hop = max(hop, math.Abs(along.Cross(l.get(id).Pos)+10)) })
					l.under("the hop", hop, 0.01)
					l.near("speed", l.get(id).Velocity.Dot(along), 150, 150*1e-5)
				}
			}
		}
	}
}

func TestPouredBallsComeToRest(t *testing.T) {
	for _, c := range []struct{ friction, width, radius float64 }{{0, 400, 6}, {0.3, 400, 6}, {0, 150, 6}, {0.3, 700, 10}} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.8, Friction: c.friction, NoSleep: true})
		l.box(c.width, 1000)
		pitch := 2.5 * c.radius
		l.lattice(500, int(c.width/pitch), pitch, func() Ball { return Ball{Radius: c.radius * l.between(0.8, 1)} })
		l.run(30, l.inside(c.width, 1000))
		l.under("the greatest speed", l.fastest(), 1)
		mean, worst := l.overlaps()
		l.under("the mean overlap", mean, 0.03)
		l.under("the worst overlap", worst, 0.15)
	}
}

func TestLightBallBearsAHeavyOne(t *testing.T) {
	for _, u := range units {
		for _, c := range []struct{ mass, drop float64 }{{1000, 0}, {30, 0}, {1e4, 0}, {1000, 100}} {
			l := newLab(t, Config{Gravity: down.Scale(u)})
			l.box(20.2*u, 200*u)
			light := l.ball(Ball{Pos: xy(10.1, 190).Scale(u), Radius: 10 * u})
			l.ball(Ball{Pos: xy(10.1, 170-c.drop).Scale(u), Radius: 10 * u, Mass: c.mass})
			var worst float64
			l.run(5, func() {
				_, overlap := l.overlaps()
				worst = max(worst, overlap, (l.get(light).Pos.Y/u-190)/10)
			})
			if c.drop > 0 {
				l.under("the overlap on landing", worst, 0.25)
				_, worst = l.overlaps()
			}
			l.under("the overlap", worst, 0.05)
		}
	}
}

// A game may give a ball an impulse, or a velocity, before each step. That is a force of up to 60 times its weight.
func TestBlowAtEveryStepDoesNotPressAHeapTogether(t *testing.T) {
	for _, text := range []string{
		"world size=100,200 restitution=0.2; ball 20,180 repeat=2,3 every=60,-53; ball 50,153 repeat=2 every=0,-53; ball 50,46 id=top",
		"world size=40.1,400 restitution=0; ball 20.05,380 repeat=6 every=0,-40; ball 20.05,140 id=top",
		"world size=40.1,400 restitution=0 gravity=0; ball 20.05,380 repeat=6 every=0,-40; ball 20.05,140 id=top",
		"world size=6.01,60 restitution=0.5 gravity=2000; ball 3.005,57 radius=3 repeat=6 every=0,-6; ball 3.005,21 radius=3 id=top",
	} {
		for _, speed := range []float64{20, 100, 300} {
			s, l := staged(t, "world walls=box; %s", text)
			top, _ := s.ID("top")
			l.run(2)
			l.run(10, func() { l.ok(l.ApplyImpulse(top, xy(0, speed))) })
			_, worst := l.overlaps()
			l.under("the overlap", worst, 0.1)
		}
	}
}

func TestBallsAtOnePointPartCalmly(t *testing.T) {
	for _, n := range []int{2, 10, 100} {
		for _, e := range []float64{0, 1} {
			l := newLab(t, Config{Restitution: e})
			for range n {
				l.ball(Ball{Pos: xy(5, 5), Radius: 10})
			}
			var fastest float64
			l.run(10, func() { fastest = max(fastest, l.fastest()) })
			_, worst := l.overlaps()
			l.under("the greatest speed", fastest, max(50, 25*math.Sqrt(float64(n)))) // the heap they make is 10 sqrt(n) in radius
			l.under("the overlap", worst, 0.01)
		}
	}
}

func TestBallOnALineStepsOffIt(t *testing.T) {
	for name, line := range map[string][]Vec{
		"through its centre": {xy(-50, 0), xy(50, 0)},
		"ending there":       {xy(0, 0), xy(50, 0)},
		"of no length":       {xy(0, 0), xy(0, 0)},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, Config{Restitution: 1})
			l.wall(line...)
			id := l.ball(Ball{Radius: 10})
			l.run(3, func() { l.under("speed", l.fastest(), 1) })
			l.near("its distance", l.get(id).Pos.Len(), 10, 0.02)
		})
	}
}

func TestBallKnockedOffTheFloorGainsNoEnergy(t *testing.T) {
	for i := range 20 {
		l := newLab(t, Config{Gravity: down, Restitution: 1})
		l.wall(xy(-1e4, 0), xy(1e4, 0))
		l.ball(Ball{Pos: xy(0, -20), Radius: 20})
		l.ball(Ball{Pos: xy(-100-0.3*float64(i), -5), Radius: 5, Velocity: xy(200, 0)})
		before := l.energy()
		l.run(2)
		l.near("energy", l.energy(), before, 1e-3*before)
	}
}

// Once it has settled, such a ball does without the solver, and must notice all that changes around it.
func TestLoneBallOnAnInclineHasTheTextbooksAcceleration(t *testing.T) {
	for _, c := range []struct{ friction, inertia, share float64 }{{0, 0.5, 1}, {1, 0.5, 2.0 / 3}, {1, 1, 0.5}, {0.1, 1, 1 - 0.1*4/3}} {
		s, l := staged(t, "world restitution=0 friction=%v; ball 46,22 id=a radius=10 inertia=%v", c.friction, c.inertia)
		slope, downhill := l.wall(Vec{}, xy(4000, 3000)), xy(0.8, 0.6)
		l.run(4, func() {
			l.nearVec("its velocity", l.named(s, "a").Velocity, downhill.Scale(300*0.6*c.share*l.Time()), 0.1)
			l.near("its height", downhill.Cross(l.named(s, "a").Pos), -10, 0.02)
		})
		before := l.named(s, "a").Velocity
		l.ok(l.SetLine(slope, Line{Points: []Vec{{}, xy(40, 30)}}))
		l.run(0.5)
		l.nearVec("its velocity with no slope", l.named(s, "a").Velocity, before.Add(down.Scale(0.5)), 1e-6)
	}
}

func TestSolidsPlacedInEachOtherAreNotShotApart(t *testing.T) {
	for _, row := range []string{
		"box 0,-20 size=40,40 repeat=10 every=1,0", "box 0,-20 size=40,40 repeat=5 every=10,0",
	} {
		_, l := staged(t, "line -9999,0 9999,0; %s", row)
		l.run(10, func() {
			totals := l.Totals()
			l.under("the energy of "+row+", as a fall in pixels,", totals.Kinetic/(300*totals.Mass), 20)
		})
		l.under("the overlap of "+row, l.deepest(), 0.5)
	}
}
