package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func TestFixedSolidBearsAndStays(t *testing.T) {
	for name, outlines := range map[string][]physics.Outline{
		"box":     {physics.Box(200, 40, 0)},
		"rounded": {physics.Box(200, 40, 8)},
		"concave": {{Points: []Vec{xy(-100, -20), xy(100, -20), xy(100, 40), xy(80, 20), xy(-80, 20), xy(-100, 40)}}},
		"mixed":   {{Points: []Vec{xy(-100, 0), xy(100, 0)}, Radius: 20}, physics.Box(10, 30, 0), {Points: []Vec{xy(100, 0)}, Radius: 15}},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, Config{Gravity: down, Friction: 0.5, Restitution: 0.3})
			table := l.add(Solid{Outlines: outlines, Fixed: true})
			before := l.solid(table)
			ball, box := l.ball(Ball{Pos: xy(-50, -100), Radius: 10}), l.add(block(xy(50, -100), 20, 20))
			l.run(1)
			l.ok(l.Restore(l.Snapshot()))
			l.run(4)
			l.nearVec("the ball", l.get(ball).Pos, xy(-50, -30), 0.2)
			l.nearVec("the box", l.solid(box).Pos, xy(50, -30), 0.2)
			now := l.solid(table)
			if !now.Fixed || now.Pos != before.Pos || !l.Asleep() || len(l.AppendPoses(nil)) != 1 || len(l.AppendSolidPoses(nil)) != 2 {
				t.Errorf("the table is %+v, and asleep is %v", now, l.Asleep())
			}
			if found := l.AtPoint(xy(-60, 0)); len(found) != 1 || found[0] != table {
				t.Errorf("inside it there is %v", found)
			}
			now.Fixed = false
			l.ok(l.Set(table, now))
			l.run(1)
			l.near("its fall once it is free", l.solid(table).Pos.Y-before.Pos.Y, 150, 0.1)
			l.near("the solids that are free", float64(l.Stats().Solids), 2, 0)
		})
	}
}

func TestEmitterPoursSolids(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.5, Ledger: true})
	l.box(200, 400)
	source := l.add(Emitter{Ball: Ball{Pos: xy(100, 50), Radius: 1}, Outlines: []physics.Outline{physics.Box(10, 20, 0)}, MaxRadius: 2, Rate: 10, Width: 100, Limit: 20})
	l.run(1)
	l.ok(l.Restore(l.Snapshot()))
	l.ok(l.Set(source, part[Emitter](l, source)))
	l.run(6)
	var least, most float64 = 99, 0
	for _, s := range l.Solids() {
		height := 2 * math.Abs(s.Outlines[0].Points[0].Y)
		least, most = min(least, height), max(most, height)
		l.near("its inertia", s.Inertia, 1.25*height*height/12, 1e-9)
	}
	l.near("their number", float64(l.Stats().Solids), 20, 0)
	if least < 20 || most > 40 || most-least < 10 {
		t.Errorf("their heights are from %v to %v, want them spread from 20 to 40", least, most)
	}
	l.under("the overlap", l.deepest(), 0.1)
	l.under("the ledger's error", math.Abs(l.Ledger().Error), 1e-3*l.Ledger().Impacts)
}

// A crank of radius r and a rod of length L put the piston at r cos a + sqrt(L² - r² sin² a).
func TestCrankDrivesAPiston(t *testing.T) {
	for _, spin := range []float64{2, -10} {
		l := newLab(t, Config{Gravity: down, Ledger: true})
		crank, piston := l.add(Body{Spin: spin}), l.add(block(xy(150, 0), 20, 20))
		l.add(Link{From: physics.End{Ball: crank, Offset: xy(50, 0)}, To: on(piston)})
		l.add(Joint{Kind: physics.Rail, From: piston, Along: xy(1, 0)})
		l.run(20, func() {
			at := heading(spin * l.Time()).Scale(50)
			l.nearVec("the piston", l.solid(piston).Pos, xy(at.X+math.Sqrt(1e4-at.Y*at.Y), 0), 0.01)
		})
		l.under("the ledger's error", math.Abs(l.Ledger().Error), 0.01*spin*spin*2500/2)
		l.ok(l.Remove(crank))
		l.ok(l.Restore(l.Snapshot()))
	}
}

func TestWeldedSolidGoesWithItsBody(t *testing.T) {
	for _, drive := range []physics.Part{Body{Spin: 3}, Body{Velocity: xy(30, -10)}, Body{Swing: 1, Sway: xy(20, 0), Period: 2},
		Solid{Outlines: []physics.Outline{physics.Box(200, 4, 0)}, Fixed: true, Spin: 1}, Ball{Radius: 75, Fixed: true, Spin: -2}} {
		t.Run(fmt.Sprintf("%T", drive), func(t *testing.T) {
			l := newLab(t, Config{Gravity: down})
			body, box := l.add(drive), l.add(block(xy(80, 0), 30, 10))
			if _, ok := drive.(Body); ok {
				l.line(Line{Points: []Vec{{}, xy(100, 0)}, Body: body}) // which runs through the box
			}
			l.add(Joint{Kind: physics.Weld, From: box, To: body})
			l.run(10, func() {
				pivot, angle := Vec{}, 0.0
				if p, _ := l.Get(body); p != nil {
					if b, ok := p.(Body); ok {
						pivot, angle = b.Pivot, b.Angle
					} else {
						peg, _ := l.AsBall(body)
						angle = peg.Angle
					}
				}
				l.nearVec("its place", l.solid(box).Pos, pivot.Plus(heading(angle), 80), 0.01)
				l.near("its angle", l.solid(box).Angle, angle, 1e-4)
			})
			l.near("its contacts", float64(l.Stats().Contacts+l.Totals().Collisions), 0, 0)
		})
	}
}

// A bead on a rod that turns steadily flies out as r cosh(w t).
func TestBeadFliesOutAlongATurningRail(t *testing.T) {
	l := newLab(t, Config{})
	arm, bead := l.add(Body{Spin: 1.5}), l.ball(Ball{Pos: xy(10, 0), Radius: 2})
	l.add(Joint{Kind: physics.Rail, From: bead, To: arm, Along: xy(1, 0)})
	l.run(2)
	l.nearVec("the bead", l.get(bead).Pos, heading(3).Scale(10*math.Cosh(3)), 0.1)
}

// A pendulum whose support is shaken quickly enough stands upside down, as Kapitza showed.
func TestShakenPendulumStandsUp(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	support, bob := l.add(Body{Sway: xy(0, 15), Period: 0.2}), l.ball(Ball{Pos: xy(10, -100), Radius: 5})
	l.add(Link{From: on(support), To: on(bob)})
	l.run(20, func() { l.under("its lean", math.Abs(l.get(bob).Pos.X), 25) })
}

func TestRopeOverAPulleyIsTiedToTheFaceOfABlock(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.2})
	l.wall(xy(-500, 20), xy(280, 20))
	cart, weight := l.add(block(Vec{}, 60, 40)), l.add(block(xy(300, 100), 20, 20))
	l.add(Link{Kind: physics.Rope, From: physics.End{Ball: cart, Offset: xy(30, 0)}, To: physics.End{Ball: weight, Offset: xy(0, -10)}, Pulleys: []Vec{xy(300, 0)}})
	l.run(1)
	l.nearVec("the block", l.solid(cart).Pos, xy(300*(1-0.2)/2/2, 0), 0.1)
	l.nearVec("the weight", l.solid(weight).Pos, xy(300, 160), 0.1)
}

func TestSolidsSwingOnARopeOverPulleys(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 1})
	a, b := l.add(block(xy(-30, 300), 40, 20)), l.add(block(xy(300, 320), 20, 40))
	l.add(Link{Kind: physics.Rope, From: physics.End{Ball: a, Offset: xy(15, -10)}, To: physics.End{Ball: b, Offset: xy(-10, -20)}, Pulleys: []Vec{{}, xy(300, 0)}})
	l.run(20, l.keepsEnergy(1))
}

func TestPivotedBodyRefusesLinks(t *testing.T) {
	l := newLab(t, Config{})
	wheel, crank, ball := l.add(Body{Inertia: 1}), l.add(Body{}), l.ball(Ball{Pos: xy(9, 0), Radius: 1})
	l.add(Link{From: on(crank), To: on(ball)})
	if _, err := l.Add(Link{From: on(wheel), To: on(ball)}); err == nil || l.Set(crank, Body{Inertia: 1}) == nil {
		t.Error("a body with inertia took a link")
	}
}
