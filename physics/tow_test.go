package physics_test

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func TestATowedPointKeepsItsSpeedIfTheForceWillDo(t *testing.T) {
	l := newLab(t, Config{Gravity: xy(0, 300), Ledger: true})
	bar := l.add(Solid{Outlines: []Outline{physics.Box(100, 10, 0)}, Mass: 2})
	end := func() Vec { s := part[Solid](l, bar); return s.Pos.Plus(heading(s.Angle), 50) }
	for range 60 {
		l.ok(l.Tow(bar, end(), xy(30, 0), xy(1e5, 1e5)))
		l.ok(l.Step(1.0 / 60))
	}
	l.nearVec("the towed end", end(), xy(80, 0), 0.5)
	l.under("the angle that it has swung to", part[Solid](l, bar).Angle, -1)
	l.near("the ledger's error", l.Ledger().Error, 0, 1e-3*l.Totals().Kinetic)

	weak := l.ball(Ball{Pos: xy(0, -900), Radius: 5, Mass: 2})
	l.ok(l.Tow(weak, xy(0, -900), xy(1000, 0), xy(120, 0)))
	l.ok(l.Step(0.5))
	l.nearVec("the velocity under too little force", l.get(weak).Velocity, xy(30, 150), 1e-6)
}

func TestATowIsInASnapshotAndLeavesNothingBehind(t *testing.T) {
	l := newLab(t, Config{})
	l.add(Sensor{Area: Rect{Min: xy(20, -9), Max: xy(40, 9)}, Remove: true})
	ball := l.ball(Ball{Radius: 5})
	if l.Tow(ball, Vec{}, xy(math.NaN(), 0), Vec{}) == nil || l.Tow(ID{}, Vec{}, Vec{}, Vec{}) == nil {
		t.Error("a bad tow was taken")
	}
	l.ok(l.Tow(ball, Vec{}, xy(100, 0), xy(1e5, 0)))
	l.ok(l.Restore(l.Snapshot()))
	l.ok(l.Step(1)) // in which the sensor takes the ball
	for _, p := range l.Parts() {
		if _, ok := p.(Sensor); !ok {
			t.Errorf("there is still %+v", p)
		}
	}
	l.ok(l.Restore(l.Snapshot()))
}
