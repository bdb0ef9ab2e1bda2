package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type Joint = physics.Joint

// bar returns a thin box from a point, in a direction.
func bar(from Vec, angle, length, width float64) Solid {
	s := block(from.Add(heading(angle).Scale(length/2)), length, width)
	s.Angle = angle
	return s
}

// pointOn returns where a point of a solid's own frame is.
func pointOn(s Solid, p Vec) Vec {
	return s.Pos.Add(heading(s.Angle).Scale(p.X)).Add(heading(s.Angle).Perp().Scale(p.Y))
}

func TestHingedBarIsAPhysicalPendulum(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for _, degrees := range []float64{5, 20} {
			l, a := newLab(t, Config{Gravity: down.Scale(u)}), degrees*math.Pi/180
			id := l.add(bar(Vec{}, math.Pi/2-a, 200*u, 2*u))
			l.add(Joint{From: id})
			want := 2 * math.Pi * math.Sqrt((100*100+(200*200+4)/12.0)/(300*100)) * (1 + a*a/16 + 11*a*a*a*a/3072)
			period := l.period(60, func() float64 { return l.solid(id).Pos.X }, l.keepsEnergy(1e-5*300*100*a*a*u*u), func() {
				l.nearVec("its end", pointOn(l.solid(id), xy(-100*u, 0)), Vec{}, 1e-4*u)
			})
			l.near("the period", period, want, 2e-4*want)
		}
	})
}

func TestChainOfBarsKeepsEnergyUnderAnyLoad(t *testing.T) {
	for _, mass := range []float64{1, 30, 1000} {
		l := newLab(t, Config{Gravity: down, Restitution: 1})
		var ids []ID
		for i := range 5 {
			s, joint := bar(xy(40*float64(i), 0), 0, 40, 6), Joint{At: xy(40*float64(i), 0)}
			if i == 4 {
				s.Mass = mass
			}
			if i > 0 {
				joint.To = ids[i-1]
			}
			joint.From = l.add(s)
			l.add(joint)
			ids = append(ids, joint.From)
		}
		l.run(10, l.keepsEnergy(0.01*mass*300*180), func() {
			for i := range 4 {
				l.nearVec(fmt.Sprint("a hinge, with a mass of ", mass), pointOn(l.solid(ids[i]), xy(20, 0)), pointOn(l.solid(ids[i+1]), xy(-20, 0)), 0.1)
			}
		})
	}
}

// A blow at two thirds of its length puts no load on the hinge.
func TestHingedBarTakesABlow(t *testing.T) {
	for _, c := range []struct {
		d      float64
		breaks bool
	}{{2 * (100 + 16.0/1200 + 100/3.0) / 2, false}, {50, true}, {190, true}} {
		for _, strength := range []float64{0, 100} {
			l := newLab(t, Config{Restitution: 1})
			id := l.add(bar(Vec{}, math.Pi/2, 200, 4))
			hinge, ball := l.add(Joint{From: id, Breaks: strength}), l.ball(Ball{Pos: xy(-20, c.d), Radius: 5, Velocity: xy(100, 0)})
			l.run(0.15)
			if broke := !l.Has(hinge); broke != (c.breaks && strength > 0) {
				t.Errorf("at %v, with a strength of %v, broken is %v", c.d, strength, broke)
			} else if inertia := 100*100 + (200*200+16)/12.0; !broke {
				j := 200 / (1 + c.d*c.d/inertia)
				l.near("the ball's speed", l.get(ball).Velocity.X, 100-j, 1e-4)
				l.near("the bar's spin", l.solid(id).Spin, -j*c.d/inertia, 1e-6)
			}
		}
	}
}

func TestHingeBouncesOffItsStops(t *testing.T) {
	for _, e := range []float64{0, 0.5, 1} {
		l, s := newLab(t, Config{Restitution: e}), block(Vec{}, 100, 10)
		s.Spin = 2
		id := l.add(s)
		hinge := l.add(Joint{From: id, Min: new(-1.0), Max: new(0.5)})
		l.run(0.4)
		l.near("its spin after one stop", l.solid(id).Spin, -2*e, 1e-5)
		l.run(10, func() { l.near("its position", part[Joint](l, hinge).Position, -0.25, 0.751) })
	}
	l := newLab(t, Config{Gravity: down, Restitution: 0.5})
	hinge := l.add(Joint{From: l.add(bar(Vec{}, 0, 100, 10)), Max: new(0.5)})
	l.run(10)
	if l.near("where a bar comes to rest", part[Joint](l, hinge).Position, 0.5, 1e-3); !l.Asleep() {
		t.Error("it is awake")
	}
}

func TestMotorGivesItsTorqueUntilItHasItsSpeed(t *testing.T) {
	l := newLab(t, Config{Ledger: true})
	id := l.add(block(Vec{}, 60, 60)) // its inertia is 600
	hinge := l.add(Joint{From: id, Motor: 3, Force: 900})
	l.run(4, func() { l.near("its spin", l.solid(id).Spin, min(3, 1.5*l.Time()), 1e-6) })
	l.near("the work of the motor", l.Ledger().Outside, 600*9/2, 0.01)
	j := part[Joint](l, hinge)
	j.Motor = 0
	l.ok(l.Set(hinge, j))
	l.run(4, func() { l.near("its spin as it brakes", l.solid(id).Spin, max(0, 3-1.5*(l.Time()-4)), 1e-6) })
	l.near("the work of friction", l.Ledger().Friction, 600*9/2, 0.01)
	l.near("its position", part[Joint](l, hinge).Position, 12, 1e-5)

	for force, lifts := range map[float64]bool{14_900: false, 15_100: true} {
		l := newLab(t, Config{Gravity: down})
		hinge := l.add(Joint{From: l.add(bar(Vec{}, 0, 100, 10)), Motor: -1, Force: force})
		if l.run(1); part[Joint](l, hinge).Position < 0 != lifts {
			t.Errorf("with a torque of %v the bar is at %v", force, part[Joint](l, hinge).Position)
		}
	}
}

func TestSpringsOfJointsHaveTheirPeriods(t *testing.T) {
	for name, c := range map[string]struct {
		joint   Joint
		inertia float64
	}{"hinge": {Joint{Stiffness: 6000}, 600}, "rail": {Joint{Kind: physics.Rail, Along: xy(3, 4), Stiffness: 10}, 1}} {
		l := newLab(t, Config{})
		c.joint.From, c.joint.Position = l.add(block(Vec{}, 60, 60)), 2
		id := l.add(c.joint)
		period := l.period(20, func() float64 { return part[Joint](l, id).Position }, l.keepsEnergy(1e-4*c.joint.Stiffness))
		l.near("the period on a "+name, period, 2*math.Pi/math.Sqrt(10), 1e-3)

		j, before := part[Joint](l, id), l.energy()
		j.Damping = 0.4 * c.inertia
		l.ok(l.Set(id, j))
		l.run(5 * period)
		l.near("its energy once it is damped", l.energy()/before, math.Exp(-0.4*5*period), 0.002)
	}
}

func TestRailCarriesABlockThatItDoesNotLetTurn(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	id := l.add(block(Vec{}, 60, 20))
	l.add(Joint{Kind: physics.Rail, From: id, Along: xy(4, 3), Max: new(360.0)})
	l.ok(l.ApplyImpulseAt(id, xy(30, -40), xy(30, 0)))
	l.run(3, func() {
		l.nearVec("the block", l.solid(id).Pos, xy(0.8, 0.6).Scale(min(360, 90*l.Time()*l.Time())), 0.05)
		l.near("its angle", l.solid(id).Angle, 0, 1e-5)
	})
}

func TestJoinedThingsKeepTheirMomentaInFlight(t *testing.T) {
	for name, j := range map[string]Joint{"hinge": {At: xy(30, 5)}, "motor": {At: xy(30, 5), Motor: 4, Force: 1e3}, "weld": {Kind: physics.Weld},
		"rail": {Kind: physics.Rail, Along: xy(1, 0.2), Min: new(-20.0), Max: new(40.0)}} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, Config{Restitution: 1, Ledger: true})
			j.To, j.From = l.add(block(Vec{}, 60, 20)), l.ball(Ball{Pos: xy(40, 10), Radius: 15, Mass: 2})
			l.add(j)
			l.ok(l.ApplyImpulseAt(j.To, xy(20, 150), xy(-30, 0)))
			before, turning := l.Totals().Momentum, l.angularMomentum()
			l.run(10)
			l.nearVec("momentum", l.Totals().Momentum, before, 1e-9)
			l.near("angular momentum", l.angularMomentum(), turning, 0.002*math.Abs(turning))
			l.near("the ledger's error", l.Ledger().Error, 0, 1e-4*l.energy())
			if s := l.solid(j.To); j.Kind == physics.Weld {
				l.nearVec("the ball", l.get(j.From).Pos, pointOn(s, xy(40, 10)), 1e-3)
				l.near("its angle", l.get(j.From).Angle, s.Angle, 1e-5)
			}
		})
	}
}

// All its wheels drive, so friction gives it mu g until the motors have their speed.
func TestCarPullsAwayAsFastAsItsTyresAllow(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.3, Ledger: true})
	l.wall(xy(-999, 0), xy(9999, 0))
	body := block(xy(0, -30), 100, 20)
	body.Mass = 10
	id := l.add(body)
	for _, x := range []float64{-35, 35} {
		l.add(Joint{From: l.ball(Ball{Pos: xy(x, -15), Radius: 15}), To: id, At: xy(x, -15), Motor: 20, Force: 1e5})
	}
	l.run(6, func() { l.near("its speed", l.solid(id).Velocity.X, min(300, 90*l.Time()), 1.5) })
	l.near("its speed", l.solid(id).Velocity.X, 300, 0.05)
	l.near("the ledger's error", l.Ledger().Error, 0, 0.01*l.Totals().Kinetic)
}

func TestSolidHangsFromALinkAtItsCorner(t *testing.T) {
	for _, link := range []Link{{}, {Kind: physics.Rope}, {Kind: physics.Spring, Stiffness: 500}} {
		l := newLab(t, Config{Gravity: down, Restitution: 1})
		id := l.add(block(xy(60, 80), 60, 20))
		link.From, link.To = at(Vec{}), physics.End{Ball: id, Offset: xy(30, -10)}
		l.add(link)
		l.run(20, l.keepsEnergy(1e-3*300*40))
		l.ok(l.SetConfig(Config{Gravity: down, Drag: 2, Damping: 2}))
		l.run(20)
		l.near("how far its centre is from under the anchor", l.solid(id).Pos.X, 0, 0.05)
		l.near("and its corner", pointOn(l.solid(id), xy(30, -10)).X, 0, 0.05)
	}
}

func TestTorqueSpinsWhatIsFreeAndRollsWhatIsNot(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 1, Ledger: true})
	l.wall(xy(-999, 0), xy(999, 0))
	box, wheel := l.add(block(xy(0, -900), 60, 60)), l.ball(Ball{Pos: xy(0, -10), Radius: 10})
	for range 60 {
		l.ok(l.ApplyForceAt(box, xy(0, 20), l.solid(box).Pos.Add(xy(30, 0))))
		l.ok(l.ApplyTorque(wheel, 150))
		l.run(dt)
	}
	l.near("the box's spin", l.solid(box).Spin, 1, 1e-9)
	l.near("the wheel's speed", l.get(wheel).Velocity.X, 10, 0.01)
	l.near("the ledger's error", l.Ledger().Error, 0, 0.1)
}

func TestStalledMotorStaysOutOfTheLineThatStopsIt(t *testing.T) {
	for _, strength := range []float64{1e4, 1e6, 1e8} {
		for _, joint := range []string{
			"line 140,-50 140,50; rail 0,0 900,0 from=bar motor=60 force=%v",
			"line 50,20 200,20; hinge 0,0 from=bar motor=1 torque=%v",
			"line 10,4 11,4; hinge 0,0 from=bar motor=1 torque=%v",
		} {
			t.Run(fmt.Sprintf(joint, strength), func(t *testing.T) {
				s, l := staged(t, "box 50,0 id=bar size=100,8; "+joint, strength)
				id, _ := s.ID("bar")
				l.run(3)
				bar := l.solid(id)
				l.run(3)
				l.nearVec("its creep", l.solid(id).Pos, bar.Pos, 0.01)
				l.under("how far it has slid", bar.Pos.X, 90.4)
				l.under("how far it has turned", bar.Angle, 0.17)
			})
		}
	}
}
