package physics_test

import (
	"math"
	"testing"
)

func TestHeadOnImpactHasTheTextbookAnswer(t *testing.T) {
	for _, u := range units {
		for _, angle := range []float64{0, 1, 4} {
			for _, e := range []float64{1, 0.5, 0} {
				l, along := newLab(t, Config{Restitution: e}), heading(angle).Scale(u)
				a := l.ball(Ball{Pos: along.Scale(150), Radius: 30 * u, Velocity: along.Scale(120)})
				b := l.ball(Ball{Pos: along.Scale(550), Radius: 20 * u, Mass: 0.5, Velocity: along.Scale(-80)})
				l.run(3)
				impulse := (1 + e) * 200 / 3
				l.nearVec("the first velocity", l.get(a).Velocity, along.Scale(120-impulse), 1e-9*u)
				l.nearVec("the second velocity", l.get(b).Velocity, along.Scale(-80+2*impulse), 1e-9*u)
			}
		}
	}
}

func TestCollisionSaysWhoWhenAndWhere(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	ball := l.ball(Ball{Radius: 10, Mass: 2, Velocity: xy(100, 0)})
	wall := l.wall(xy(11, -50), xy(11, 50))
	l.run(dt)
	if len(l.Collisions()) != 1 {
		t.Fatalf("collisions: %v", l.Collisions())
	}
	c := l.Collisions()[0]
	if c.A != ball || c.B != wall {
		t.Errorf("%v hit %v, want %v and %v", c.A, c.B, ball, wall)
	}
	l.near("time", c.Time, 0.01, 1e-12)
	l.nearVec("point", c.Point, xy(11, 0), 1e-12)
	l.nearVec("normal", c.Normal, xy(1, 0), 0)
	l.near("impulse", c.Impulse, 400, 1e-9)
}

func TestElasticGasKeepsEnergy(t *testing.T) {
	for _, gravity := range []Vec{{}, down} {
		l := newLab(t, Config{Gravity: gravity, Restitution: 1})
		l.box(520, 520)
		l.lattice(1000, 32, 16, func() Ball {
			return Ball{Radius: l.between(3, 5), Mass: l.between(0.5, 2), Velocity: heading(l.between(0, 7)).Scale(100)}
		})
		before, scale := l.energy(), l.Totals().Kinetic
		l.run(60, l.inside(520, 520))
		l.near("energy", l.energy(), before, 1e-9*scale)
	}
}

func TestElasticBallsKeepEnergyAmongPegsAndCorners(t *testing.T) {
	for _, u := range units {
		l := newLab(t, Config{Gravity: down.Scale(u), Restitution: 1})
		l.box(300*u, 400*u)
		l.line(Line{Points: []Vec{xy(40, 330).Scale(u), xy(150, 290).Scale(u), xy(220, 350).Scale(u)}, Width: 6 * u})
		for i := range 9 {
			l.ball(Ball{Pos: xy(float64(30+30*i), float64(200+20*(i%2))).Scale(u), Radius: 5 * u, Fixed: true})
		}
		l.lattice(40, 14, 20*u, func() Ball { return Ball{Radius: 6 * u} })
		before := l.energy()
		l.run(20)
		l.near("energy", l.energy(), before, 1e-9*math.Abs(before))
	}
}

func TestElasticBallBouncesForEver(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 1})
	l.wall(xy(-100, 0), xy(100, 0))
	l.ball(Ball{Pos: xy(0, -310), Radius: 10})
	before := l.energy()
	l.run(2000 * math.Sqrt2)
	l.near("bounces", float64(l.Totals().Collisions), 1000, 0)
	l.near("energy", l.energy(), before, 1e-9*before)
}

func TestBounceRisesToRestitutionSquared(t *testing.T) {
	for _, u := range units {
		for _, e := range []float64{0.8, 0.3} {
			l := newLab(t, Config{Gravity: down.Scale(u), Restitution: e})
			l.wall(xy(-100*u, 0), xy(100*u, 0))
			id := l.ball(Ball{Pos: xy(0, -310*u), Radius: 10 * u})
			l.run(1.5)
			b := l.get(id)
			apex := -b.Pos.Y - 10*u + b.Velocity.Y*b.Velocity.Y/(600*u)
			l.near("the apex", apex, e*e*300*u, 1e-9*u)
			l.run(20)
			l.nearVec("the resting place", l.get(id).Pos, xy(0, -10*u), 0.01*u)
		}
	}
}

func TestAsManyBallsLeaveARowAsHitIt(t *testing.T) {
	for _, onFloor := range []bool{false, true} {
		for hitting := 1; hitting <= 3; hitting++ {
			for _, speed := range []float64{0.5, 200, 5000} {
				l := newLab(t, Config{Restitution: 1})
				if onFloor {
					l.ok(l.SetConfig(Config{Gravity: down, Restitution: 1}))
					l.wall(xy(-1e5, 10), xy(1e5, 10))
				}
				var row []ID
				for i := range 5 + hitting {
					b := Ball{Pos: xy(float64(20*i), 0), Radius: 10}
					if i < hitting {
						b.Pos.X, b.Velocity.X = b.Pos.X-1.21*speed, speed
					}
					row = append(row, l.ball(b))
				}
				l.run(2)
				for i, id := range row {
					want := 0.0
					if i >= 5 {
						want = speed
					}
					l.near("a ball's speed", l.get(id).Velocity.X, want, 1e-9*speed)
				}
			}
		}
	}
}

func TestCollisionsCountTheDigitsOfPi(t *testing.T) {
	for mass, want := range map[float64]float64{1: 3, 100: 31, 1e4: 314, 1e6: 3141, 1e8: 31415} {
		for _, gravity := range []Vec{{}, down} {
			l := newLab(t, Config{Gravity: gravity, Restitution: 1})
			l.wall(xy(0, -200), xy(0, 10), xy(1e4, 10))
			l.ball(Ball{Pos: xy(200, 0), Radius: 10})
			l.ball(Ball{Pos: xy(300.5, 0), Radius: 10, Mass: mass, Velocity: xy(-60, 0)})
			l.run(30)
			l.near("collisions", float64(l.Totals().Collisions), want, 0)
		}
	}
}

func TestSlowBallStillBounces(t *testing.T) {
	for _, speed := range []float64{0.01, 1e-6} {
		for _, e := range []float64{1, 0.8} {
			l := newLab(t, Config{Restitution: e})
			l.wall(xy(10+3*speed, -50), xy(10+3*speed, 50))
			id := l.ball(Ball{Radius: 10, Velocity: xy(speed, 0)})
			l.run(5)
			l.nearVec("velocity", l.get(id).Velocity, xy(-e*speed, 0), 1e-12*speed)
		}
	}
}

func TestFastBallsNeverTunnel(t *testing.T) {
	for _, speed := range []float64{1e3, 1e4, 1e5} {
		l := newLab(t, Config{Restitution: 1})
		l.box(400, 400)
		l.lattice(200, 15, 26, func() Ball { return Ball{Radius: 3, Velocity: heading(l.between(0, 7)).Scale(speed)} })
		before := l.energy()
		l.run(2, l.inside(400, 400))
		l.near("energy", l.energy(), before, 1e-9*before)
	}
}

func TestBulletsMeet(t *testing.T) {
	for _, speed := range []float64{1e4, 1e7} {
		for i := range 20 {
			l := newLab(t, Config{Restitution: 1})
			a := l.ball(Ball{Radius: 3, Velocity: xy(speed, 0)})
			l.ball(Ball{Pos: xy(1000+17.3*float64(i), 0), Radius: 3, Velocity: xy(-speed, 0)})
			l.run(0.5)
			l.nearVec("velocity", l.get(a).Velocity, xy(-speed, 0), 1e-9*speed)
		}
	}
}

func TestFreeFlightIsAParabola(t *testing.T) {
	for _, step := range []float64{dt, 0.001, 2.5} {
		l := newLab(t, Config{Gravity: xy(20, 300)})
		id := l.ball(Ball{Pos: xy(1, 2), Radius: 5, Velocity: xy(40, -700), Spin: 3})
		for range int(math.Round(5 / step)) {
			l.ok(l.Step(step))
		}
		l.nearVec("position", l.get(id).Pos, xy(1+200+250, 2-3500+3750), 1e-9)
		l.near("angle", l.get(id).Angle, 15, 1e-9)
		l.near("time", l.Time(), 5, 1e-14)
	}
}

func TestDragSlowsExponentially(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Drag: 0.5})
	id := l.ball(Ball{Radius: 5, Velocity: xy(100, 0)})
	l.run(4)
	l.near("speed across", l.get(id).Velocity.X, 100*math.Exp(-2), 1e-9)
	l.near("speed down", l.get(id).Velocity.Y, 600*(1-math.Exp(-2)), 0.01)
}

func TestMovingLineGivesTwiceItsSpeed(t *testing.T) {
	for _, speed := range []float64{0.5, 60, 1e4} {
		l := newLab(t, Config{Restitution: 1})
		l.line(Line{Points: []Vec{xy(-10-1.3*speed, -50), xy(-10-1.3*speed, 50)}, Velocity: xy(speed, 0)})
		id := l.ball(Ball{Radius: 10})
		l.run(2)
		l.nearVec("velocity", l.get(id).Velocity, xy(2*speed, 0), 1e-9*speed)
	}
}

func TestSpinningLineGivesTwiceItsLocalSpeed(t *testing.T) {
	for _, spin := range []float64{0.5, -3, 200} {
		l := newLab(t, Config{Restitution: 1})
		l.line(Line{Points: []Vec{xy(-100, 0), xy(100, 0)}, Spin: spin})
		id := l.ball(Ball{Pos: xy(0, 90), Radius: 10})
		l.run(3)
		local := math.Abs(spin) * math.Sqrt(90*90-10*10)
		l.near("speed", l.get(id).Velocity.Len(), 2*local, 1e-8*local)
	}
}

func TestGrippingBounceKeepsAngularMomentumAboutThePoint(t *testing.T) {
	for friction, want := range map[float64]float64{1: 60, 0.05: 80} {
		l := newLab(t, Config{Restitution: 1, Friction: friction})
		l.wall(xy(-500, 50), xy(500, 50))
		id := l.ball(Ball{Radius: 10, Velocity: xy(90, 100)})
		l.run(1)
		l.nearVec("velocity", l.get(id).Velocity, xy(want, -100), 1e-9)
		l.near("spin", l.get(id).Spin, (90-want)/5, 1e-9)
	}
}

func TestOwnRestitutionBeatsTheWorlds(t *testing.T) {
	for _, c := range []struct {
		ball, line *float64
		want       float64
	}{{nil, nil, 0.5}, {new(0.9), nil, 0.9}, {nil, new(0.0), 0}, {new(0.9), new(0.7), 0.7}} {
		l := newLab(t, Config{Restitution: 0.5})
		l.line(Line{Points: []Vec{xy(50, -50), xy(50, 50)}, Restitution: c.line})
		id := l.ball(Ball{Radius: 10, Velocity: xy(100, 0), Restitution: c.ball})
		l.run(1)
		l.near("velocity", l.get(id).Velocity.X, -100*c.want, 1e-9)
	}
}

func TestPlasticImpactSharesTheSpeed(t *testing.T) {
	for _, row := range []int{2, 3, 5} {
		l := newLab(t, Config{})
		l.ball(Ball{Pos: xy(-51, 0), Radius: 10, Velocity: xy(90, 0)})
		for i := range row {
			l.ball(Ball{Pos: xy(float64(20*i), 0), Radius: 10})
		}
		l.run(2)
		for _, b := range l.Balls() {
			l.nearVec("velocity", b.Velocity, xy(90/float64(row+1), 0), 1e-3)
		}
	}
}
