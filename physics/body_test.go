package physics_test

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type Body = physics.Body

func TestFreeBodyTakesItsShareOfAnImpact(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	plank := l.add(Body{Inertia: 20000})
	l.line(Line{Points: []Vec{xy(-150, 0), xy(150, 0)}, Body: plank})
	ball := l.ball(Ball{Pos: xy(100, -21), Radius: 10, Velocity: xy(0, 90)})
	l.run(0.3, l.keepsEnergy(1e-9))
	// At 100 from the pivot the plank is as a mass of 2.
	l.near("the ball's velocity", l.get(ball).Velocity.Y, -30, 1e-9)
	l.near("spin", part[Body](l, plank).Spin, 0.6, 1e-9)
}

func TestFreeWheelInAGasKeepsEnergy(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	l.box(400, 400)
	wheel := l.add(Body{Pivot: xy(200, 280), Inertia: 30000})
	l.line(Line{Points: []Vec{xy(120, 280), xy(280, 280)}, Body: wheel})
	l.line(Line{Points: []Vec{xy(200, 200), xy(200, 360)}, Body: wheel, Width: 4})
	l.lattice(100, 20, 20, func() Ball { return Ball{Radius: 5, Velocity: heading(l.between(0, 7)).Scale(300)} })
	l.run(20, l.keepsEnergy(1e-9*l.energy()))
}

func TestSeesawObeysTheLawOfTheLever(t *testing.T) {
	for _, c := range []struct{ left, inertia float64 }{{2, 5000}, {1, 5000}, {4, 5000}, {2, 50}, {3, 1e6}} {
		l := newLab(t, Config{Gravity: down})
		plank := l.add(Body{Inertia: c.inertia})
		l.line(Line{Points: []Vec{xy(-150, 0), xy(150, 0)}, Body: plank})
		l.ball(Ball{Pos: xy(-50, -10), Radius: 10, Mass: c.left})
		l.ball(Ball{Pos: xy(100, -10), Radius: 10})
		l.run(0.25)
		momentum, torque := c.inertia*part[Body](l, plank).Spin, 300*(100-50*c.left)
		for _, b := range l.Balls() {
			momentum += b.Mass * b.Pos.Cross(b.Velocity)
		}
		l.near("angular momentum", momentum, 0.25*torque, 1e-3*0.25*300*100*c.left)
		want := 0.25 * torque / (c.inertia + 2500*c.left + 10000)
		l.near("spin", part[Body](l, plank).Spin, want, 0.01*math.Abs(want)+2e-4)
	}
}

func TestFreeBodyRestsAtItsStop(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.3})
	plank := l.add(Body{Inertia: 5000, Stop: 0.3})
	l.line(Line{Points: []Vec{xy(-150, 0), xy(150, 0), xy(150, -40)}, Body: plank})
	l.ball(Ball{Pos: xy(100, -60), Radius: 10, Mass: 5})
	l.run(6, func() { l.under("the angle", part[Body](l, plank).Angle, 0.3+1e-9) })
	l.near("the angle", part[Body](l, plank).Angle, 0.3, 1e-4)
	l.under("the ball's speed", l.fastest(), 0.1)
}

func TestBodySwingsToAndFro(t *testing.T) {
	l := newLab(t, Config{})
	body := l.add(Body{Pivot: xy(5, 5), Swing: 0.5, Sway: xy(30, 0), Period: 2})
	arm := l.line(Line{Points: []Vec{xy(5, 5), xy(105, 5)}, Body: body})
	l.run(7, func() {
		wave := math.Sin(math.Pi * l.Time())
		l.nearVec("the tip", part[Line](l, arm).Points[1], xy(5+30*wave, 5).Add(heading(0.5*wave).Scale(100)), 1e-9)
	})
	l.ok(l.Remove(body))
	if l.Has(arm) {
		t.Error("the line has outlived its body")
	}
}

func TestSteeredPaddleHitsABallAndStops(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	paddle := l.add(Body{})
	l.line(Line{Points: []Vec{xy(0, -20), xy(0, 20)}, Body: paddle})
	ball := l.ball(Ball{Pos: xy(60, 0), Radius: 5})
	l.run(1)
	l.ok(l.Steer(paddle, xy(100, 0), 0, 0.1))
	l.run(1)
	l.near("the ball's speed", l.get(ball).Velocity.X, 2000, 1e-6)
	if got := part[Body](l, paddle); got != (Body{Pivot: xy(100, 0)}) {
		t.Errorf("the paddle is %+v", got)
	}
}

func TestBeltCarriesABall(t *testing.T) {
	for rolling, want := range map[float64]float64{0: 20, 0.2: 60} { // a free disc rolls back at two thirds of it
		l := newLab(t, Config{Gravity: down, Friction: 0.5, Rolling: rolling})
		l.line(Line{Points: []Vec{xy(1000, 10), xy(-50, 10)}, Belt: 60})
		ball := l.ball(Ball{Radius: 10})
		l.run(4)
		l.near("speed", l.get(ball).Velocity.X, want, 1e-3)
	}
}

func TestSpinningDrumKeepsItsBalls(t *testing.T) {
	for _, spin := range []float64{1, 8} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.3, Friction: 0.6, Rolling: 0.1})
		l.line(Line{Points: []Vec{xy(-100, 100), xy(300, 100)}, Bends: []float64{math.Pi, math.Pi}, Closed: true, Spin: spin})
		l.lattice(256, 16, 12.5, func() Ball { return Ball{Radius: l.between(4, 6)} })
		l.run(20)
		for _, b := range l.Balls() {
			l.under("a ball's distance from the centre", b.Pos.Sub(xy(100, 100)).Len(), 200-0.8*b.Radius)
		}
	}
}
