package physics_test

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func TestLoopTheLoopTakesTwoAndAHalfRadii(t *testing.T) {
	for _, u := range units {
		for _, e := range []float64{0, 0.8, 1} {
			for _, c := range []struct{ friction, height float64 }{{0, 2.51}, {0, 2.45}, {2, 2.8}, {2, 2.7}} {
				// The ball's centre runs down a sixth of a circle, along the flat, and
				// round a loop of radius 100. A rolling disc needs 2.75 radii.
				l := newLab(t, Config{Gravity: down.Scale(u), Restitution: e, Friction: c.friction})
				drop := 100 * c.height
				hub, start := xy(-200, -2*drop), heading(5*math.Pi/6)
				points := []Vec{hub.Add(start.Scale(2*drop + 10)), xy(-200, 10), xy(0, 10), xy(0, -210), xy(-110, -100)}
				for i := range points {
					points[i] = points[i].Scale(u)
				}
				l.line(Line{Points: points, Bends: []float64{-math.Pi / 3, 0, -math.Pi, -math.Pi / 2}})
				ball := l.ball(Ball{Pos: hub.Add(start.Scale(2 * drop)).Scale(u), Radius: 10 * u})
				var top float64
				keeps := l.keepsEnergy(0.002 * 300 * drop * u * u)
				for b := l.get(ball); b.Pos.X > 0 || top == 0; b = l.get(ball) {
					if l.run(dt); b.Pos.X > 0 {
						top = max(top, -b.Pos.Y/u)
					}
					if top < 100 {
						keeps()
					}
				}
				if made, should := top > 199.95, c.height > 2.5 && c.height != 2.7; made != should {
					t.Errorf("from %v radii with friction %v and e=%v, the ball rises to %v", c.height, c.friction, e, top)
				}
			}
		}
	}
}

func TestBallRollsInABowlForMinutes(t *testing.T) {
	for _, c := range []struct{ friction, slower float64 }{{0, 1}, {1, 1.5}} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.8, Friction: c.friction})
		l.line(Line{Points: []Vec{xy(-110, 0), xy(110, 0)}, Bends: []float64{-math.Pi}})
		ball := l.ball(Ball{Pos: heading(math.Pi / 6).Scale(100), Radius: 10})
		got := l.period(120, func() float64 { return l.get(ball).Pos.X }, l.keepsEnergy(5e-4*300*50))
		want := 2.15287467 * math.Sqrt(9.81/3*c.slower)
		l.near("period", got, want, 0.001*want)
	}
}

func TestBallLeavesADomeAtTwoThirdsOfItsHeight(t *testing.T) {
	for _, dome := range []physics.Part{
		Ball{Radius: 90, Fixed: true},
		Line{Points: []Vec{xy(-90, 0), xy(90, 0)}, Bends: []float64{math.Pi}},
	} {
		l := newLab(t, Config{Gravity: down})
		l.add(dome)
		ball := l.ball(Ball{Pos: xy(0, -100), Radius: 10, Velocity: xy(1, 0)})
		l.run(4, l.keepsEnergy(0.001*300*100))
		l.near("its speed across", l.get(ball).Velocity.X, math.Sqrt(300*100*2/3)*2/3, 0.2)
	}
}

func TestElasticBallsKeepEnergyInARoundBox(t *testing.T) {
	for _, speed := range []float64{100, 1e4} {
		for _, spin := range []float64{0, 3} { // a smooth circle that spins gives nothing
			l := newLab(t, Config{Gravity: down, Restitution: 1})
			l.line(Line{Points: []Vec{xy(-100, 100), xy(300, 100)}, Bends: []float64{math.Pi, math.Pi}, Closed: true, Spin: spin})
			l.line(Line{Points: []Vec{xy(50, 230), xy(150, 230), xy(154, 230)}, Bends: []float64{-1, 3}})
			l.lattice(50, 10, 20, func() Ball { return Ball{Radius: 6, Velocity: heading(l.between(0, 7)).Scale(speed)} })
			l.run(5, l.keepsEnergy(1e-9*l.Totals().Kinetic))
			for _, b := range l.Balls() {
				l.under("a ball's distance from the centre", b.Pos.Sub(xy(100, 100)).Len(), 194+1e-6)
			}
		}
	}
}

func TestBallKeepsEnergyOverTheJointsOfAHalfPipe(t *testing.T) {
	for _, e := range []float64{0, 0.8} {
		l := newLab(t, Config{Gravity: xy(0, 500), Restitution: e})
		l.line(Line{Points: []Vec{xy(40, 110), xy(40, 140), xy(300, 400), xy(400, 400), xy(660, 140), xy(660, 110)},
			Bends: []float64{0, -math.Pi / 2, 0, -math.Pi / 2}})
		l.ball(Ball{Pos: xy(50, 138), Radius: 10})
		l.run(30, l.keepsEnergy(0.001*500*252)) // some 35 joints
	}
}
