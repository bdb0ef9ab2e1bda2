package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// addMachinery puts solids and joints of each kind in the square of side 100 from a point. It uses none of
// package math's trigonometry, which differs between processors.
func (l lab) addMachinery(p Vec) {
	l.line(Line{Points: []Vec{p, p.Add(xy(100, 0)), p.Add(xy(100, 100)), p.Add(xy(0, 100))}, Bends: []float64{0, 0, 1}, Closed: true})
	paddle, slider := l.add(block(p.Add(xy(50, 80)), 40, 6)), l.add(block(p.Add(xy(20, 30)), 10, 10))
	l.add(Joint{From: paddle, At: p.Add(xy(50, 80)), Motor: 2, Force: 1e5})
	l.add(Joint{Kind: physics.Rail, From: slider, Along: xy(1, 1), Stiffness: 20, Min: new(-5.0), Max: new(15.0)})
	l.add(Link{From: on(slider), To: physics.End{Ball: l.add(block(p.Add(xy(20, 50)), 12, 6)), Offset: xy(5, 0)}})
	l.add(Solid{Outlines: []Outline{polygon(0, 0, 0, 15, 15, 15, 15, 10, 5, 10, 5, 0)}, Pos: p.Add(xy(70, 20))})
	l.add(Joint{Kind: physics.Weld, From: l.ball(Ball{Pos: p.Add(xy(50, 40)), Radius: 4}),
		To: l.add(Solid{Outlines: []Outline{physics.Box(16, 6, 3)}, Pos: p.Add(xy(60, 45))})})
}

func machinery(t testing.TB) lab {
	l := newLab(t, Config{Gravity: down, Restitution: 0.3, Friction: 0.4, Rolling: 0.01, Ledger: true})
	l.addMachinery(Vec{})
	return l
}

func TestMachineryRunsForTenMinutesAndAllocatesNothing(t *testing.T) {
	l := machinery(t)
	l.run(600, l.solidsInside(100, 115), l.onlyLoses())
	book := l.Ledger()
	l.near("the ledger's error", book.Error, 0, 0.01*(book.Impacts+book.Friction))
	l.under("nothing, against its energy of motion,", 0, l.Totals().Kinetic)
	l.near("allocations in 100 steps", testing.AllocsPerRun(5, func() { l.run(100 * dt) }), 0, 0)
}

func TestMirroredSolidsDoTheMirroredThing(t *testing.T) {
	var runs [2][]Solid
	for k, side := range []float64{1, -1} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.3, Friction: 0.5})
		l.wall(xy(-999, 0), xy(999, 0))
		for i := range 3 {
			l.add(block(xy(side*float64(100+2*i), float64(-15-30*i)), 30, 30))
		}
		l.add(Solid{Outlines: []Outline{polygon(0, 0, 0, 30, side*30, 30, side*30, 20, side*10, 20, side*10, 0)}, Pos: xy(0, -100), Velocity: xy(side*200, 0), Spin: side})
		l.run(1.5)
		for _, s := range l.Solids() {
			runs[k] = append(runs[k], s)
		}
	}
	for i, s := range runs[0] {
		l, mirrored := newLab(t, Config{}), runs[1][i]
		l.nearVec("a solid", xy(-mirrored.Pos.X, mirrored.Pos.Y), s.Pos, 0.05)
		l.near("its angle", -mirrored.Angle, s.Angle, 0.002)
	}
}

func TestNoBounceOfASolidRisesAboveItsDrop(t *testing.T) {
	eachSeed(t, 40, func(l lab, c Config, u float64) {
		l.ok(l.SetConfig(Config{Gravity: down.Scale(u), Restitution: c.Restitution, Friction: c.Friction}))
		l.wall(xy(-9999*u, 0), xy(9999*u, 0))
		l.add(Solid{Outlines: l.someOutlines(30 * u), Pos: xy(0, -200*u), Angle: pick(l, 0, l.between(0, 7))})
		start := l.energy()
		l.run(10, func() { l.under("the gain of energy", l.energy()-start, 1e-4*start) })
		if c.Restitution == 1 && c.Friction == 0 {
			l.near("the energy", l.energy(), start, 0.005*start)
		}
	})
}

func TestBoxRidesABeltAndAPlatform(t *testing.T) {
	for name, floor := range map[string]Line{"belt": {Belt: 60}, "platform": {Velocity: xy(60, 0)}} {
		l := newLab(t, Config{Gravity: down, Friction: 0.1, Ledger: true})
		floor.Points = []Vec{xy(-999, 0), xy(999, 0)}
		l.line(floor)
		id := l.add(block(xy(0, -10), 40, 20))
		l.run(4, func() { l.near("its speed on a "+name, l.solid(id).Velocity.X, min(60, 30*l.Time()), 0.02) })
		l.near("the work of friction", l.Ledger().Friction, 1800, 18)
		l.near("that of the line", l.Ledger().Lines, 3600, 18)
	}
}

func TestBoxesTipASeesawByTheirMoments(t *testing.T) {
	for mass, way := range map[float64]float64{1.9: 1, 2.1: -1} {
		l := newLab(t, Config{Gravity: down, Friction: 1})
		seesaw := l.add(Body{Inertia: 5000, Stop: 0.2})
		l.line(Line{Points: []Vec{xy(-150, 0), xy(150, 0)}, Body: seesaw})
		near := block(xy(-50, -10), 20, 20)
		near.Mass = mass
		l.add(near)
		l.add(block(xy(100, -10), 20, 20))
		l.run(0.25)
		acc := 300 * (100 - 50*mass) / (5000 + mass*(2600+200/3.0) + 10100 + 200/3.0)
		l.near("its spin", part[Body](l, seesaw).Spin, 0.25*acc, 0.02*0.25*math.Abs(acc))
		l.run(10)
		if l.near("its angle", part[Body](l, seesaw).Angle, 0.2*way, 1e-6); !l.Asleep() {
			t.Error("it is awake")
		}
	}
}

// The press passes through it, after a last blow at its own speed.
func TestPressNeitherShootsABoxNorDrivesItThroughTheFloor(t *testing.T) {
	for _, speed := range []float64{10, 100, 1000} {
		for _, angle := range []float64{0, 0.3} {
			l := newLab(t, Config{Gravity: down, Restitution: 0.8, Friction: 0.5})
			l.wall(xy(-9999, 0), xy(9999, 0))
			l.line(Line{Points: []Vec{xy(-999, -45), xy(999, -45)}, Velocity: xy(0, speed)})
			s := block(xy(0, -20), 30, 30)
			s.Angle = angle
			id := l.add(s)
			l.run(7, func() {
				l.under(fmt.Sprint("its speed, pressed at ", speed, " and ", angle), l.solid(id).Velocity.Len(), 3*speed+55)
				l.under("its height", l.solid(id).Pos.Y, -12)
			})
		}
	}
}

func TestBlockSwingsInABowlAsAPendulum(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	l.line(Line{Points: []Vec{xy(200, 0), xy(-200, 0)}, Bends: []float64{math.Pi}})
	arm, a := math.Sqrt(200*200-20*20)-5, 0.2
	s := block(heading(math.Pi/2+a).Scale(arm), 40, 10)
	s.Angle = a
	id := l.add(s)
	want := 2 * math.Pi * math.Sqrt((arm*arm+1700/12.0)/(300*arm)) * (1 + a*a/16)
	l.near("the period", l.period(30, func() float64 { return l.solid(id).Pos.X }, l.keepsEnergy(0.01*300*arm*a*a/2)), want, 1e-3*want)
}

func TestSleepingColumnFallsWhenItsFootIsTaken(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.5})
	l.wall(xy(-999, 0), xy(999, 0))
	var ids []ID
	for i := range 4 {
		ids = append(ids, l.add(block(xy(0, float64(-15-30*i)), 30, 30)))
	}
	sensor := l.add(Sensor{Area: Rect{Min: xy(-5, -20), Max: xy(5, -10)}})
	if l.run(3); !l.Asleep() {
		t.Fatal("it is awake")
	}
	l.ok(l.Remove(ids[0]))
	l.run(0.3)
	l.near("the top", l.solid(ids[3]).Pos.Y, -105+150*0.09, 0.1)
	l.run(3)
	l.near("the top", l.solid(ids[3]).Pos.Y, -75, 0.1)
	l.near("the boxes that the sensor has seen", float64(part[Sensor](l, sensor).Count), 2, 0)
}

// Each stone is a wedge, and nothing but friction holds the feet.
func TestArchStandsByFriction(t *testing.T) {
	for friction, stands := range map[float64]bool{0.7: true, 0.1: false} {
		l := newLab(t, Config{Gravity: down, Friction: friction})
		l.wall(xy(-999, 0), xy(999, 0))
		var key ID
		for i := range 9 {
			a, b := heading(-math.Pi*float64(i)/9), heading(-math.Pi*float64(i+1)/9)
			id := l.add(Solid{Outlines: []Outline{{Points: []Vec{a.Scale(100), a.Scale(130), b.Scale(130), b.Scale(100)}}}})
			if i == 4 {
				key = id
			}
		}
		start := l.solid(key).Pos
		if l.run(60); l.solid(key).Pos.Sub(start).Len() < 0.5 != stands {
			t.Errorf("at a friction of %v the keystone has gone from %v to %v", friction, start, l.solid(key).Pos)
		}
	}
}

func TestDominoesAllFall(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.2, Friction: 0.4})
	l.wall(xy(-999, 0), xy(9999, 0))
	for i := range 30 {
		id := l.add(block(xy(30*float64(i), -25), 6, 50))
		if i == 0 {
			l.ok(l.ApplyImpulseAt(id, xy(20, 0), xy(0, -50)))
		}
	}
	l.run(20)
	for _, s := range l.Solids() {
		l.near("the angle of a domino", s.Angle, 1.4, 0.2)
	}
}
