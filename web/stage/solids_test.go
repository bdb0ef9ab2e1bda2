package stage

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

// ragdoll stands on the floor. Its hand has a fiftieth of its mass.
const ragdoll = `world walls=box friction=0.5
box 350,330 id=trunk size=30,70 round=8 mass=25; ball 350,278 id=head radius=15 mass=5; hinge 350,294 from=head to=trunk min=-40deg max=40deg
box 385,305 id=arm size=50,10 round=5 mass=2; hinge 363,305 from=arm to=trunk
box 414,305 id=hand size=12,10 mass=1; hinge 409,305 from=hand to=arm min=-60deg max=60deg
box 342,405 id=left size=12,90 round=6 mass=8; hinge 342,363 from=left to=trunk min=-20deg max=90deg
box 358,405 id=right size=12,90 round=6 mass=9; hinge 358,363 from=right to=trunk min=-90deg max=20deg`

func (s *show) thing(name string) physics.Ball {
	id, _ := s.Scene.ID(name)
	ball, err := s.Scene.World.AsBall(id)
	s.must(err)
	return ball
}

// drag takes a pointer from one point to another in half a second, and keeps it there for some steps.
func (s *show) drag(from, to physics.Vec, steps int) {
	s.Press(1, from, 0)
	for i := 1.0; i <= 30; i++ {
		s.Move(1, display.Lerp(from, to, i/30))
		if s.Speed > 0 {
			s.run(1)
		}
	}
	s.run(steps)
}

// gripped returns the point that the first hand holds.
func (s *show) gripped() physics.Ball {
	ball, _ := s.Scene.World.AsBall(s.hands[0].ball)
	return s.hands[0].gripOn(ball)
}

func TestASolidHangsFromThePointThatWasPressed(t *testing.T) {
	for _, c := range []struct {
		scene string
		scale float64
	}{
		{"world walls=box; box 200,435 id=a size=120,30", 1},
		{"world walls=box; box 200,435 id=a size=120,30 mass=1000 restitution=1", 1},
		{"world size=7,4.5 unit=m gravity=9.8 walls=box; box 2,4.35 id=a size=1.2,0.3", 0.01},
	} {
		s := load(t, c.scene)
		before := s.thing("a").Restitution
		s.drag(at(150, 430).Scale(c.scale), at(300, 100).Scale(c.scale), 0)
		if spin := s.thing("a").Spin; math.Abs(spin) < 0.1 {
			t.Errorf("%s: it spins at %v", c.scene, spin)
		}
		s.run(900)
		if got := s.thing("a").Pos.Scale(1 / c.scale); got.Sub(at(300, 100+math.Hypot(50, 5))).Len() > 1.5 {
			t.Errorf("%s: its centre is at %v", c.scene, got)
		}
		if after := s.thing("a").Restitution; (before == nil) != (after == nil) || before != nil && *before != *after {
			t.Errorf("%s: it has lost its bounce", c.scene)
		}
	}
}

func TestARagdollCanBeLiftedByAnyPart(t *testing.T) {
	for _, from := range []physics.Vec{at(417, 305), at(350, 270), at(342, 440), at(350, 330)} {
		s := load(t, ragdoll)
		s.drag(from, at(200, 80), 60)
		stray, energy := 0.0, s.Scene.World.Totals().Energy()
		for range 180 { // it swings, and each time that a limb snaps straight the hand gives a little
			s.run(1)
			stray += s.gripped().Pos.Sub(at(200, 80)).Len() / 180
		}
		if now := s.Scene.World.Totals(); stray > 2 || now.CentreOfMass.Y > 220 || now.Energy() > energy {
			t.Errorf("from %v the grip strays by %v on average, and the energy goes from %v to %+v", from, stray, energy, now)
		}
	}
}

func TestAHingedBarTurnsTowardThePointerAndKeepsToItsHinge(t *testing.T) {
	for _, speed := range []float64{1, 0} {
		for _, to := range []physics.Vec{at(300+90*math.Cos(-1), 300+90*math.Sin(-1)), at(500, 30), at(330, 450)} {
			s := load(t, "box 350,300 id=bar size=100,8; hinge 300,300 from=bar")
			s.Speed = speed
			s.drag(at(390, 300), to, 180*int(speed))
			bar, want := s.thing("bar"), math.Atan2(to.Y-300, to.X-300)
			if math.Abs(bar.Angle-want) > 0.08 || math.Abs(bar.Pos.Sub(at(300, 300)).Len()-50) > 0.01 {
				t.Errorf("at speed %v toward %v: the angle is %v, not %v, and the centre at %v", speed, to, bar.Angle, want, bar.Pos)
			}
		}
	}
}

func TestABoxCanBePulledOutOfAStackButNotThroughAWall(t *testing.T) {
	s := load(t, "world walls=box friction=0.5; box 500,435 id=a size=60,30; box 500,405 size=60,30 repeat=7 every=0,-30")
	s.run(120)
	s.drag(at(520, 435), at(900, 435), 120)
	if a := s.thing("a"); math.Abs(a.Pos.X-670) > 0.5 || a.Velocity.Len() > 1 {
		t.Errorf("it is at %v with %v", a.Pos, a.Velocity)
	}
}

func TestAThrownAssemblyLeavesAsOne(t *testing.T) {
	s := load(t, "world gravity=0; box 100,300 id=a; box 140,300 id=b mass=9; weld from=a to=b")
	s.drag(at(100, 300), at(250, 300), 0)
	s.Release(1)
	s.run(1)
	if b := s.thing("b"); b.Velocity.Sub(at(300, 0)).Len() > 3 {
		t.Errorf("it leaves with %v", b.Velocity)
	}
}

func TestDraggingASolidIsReplayedAndBookedToThePointer(t *testing.T) {
	s := load(t, ragdoll+"; show timeline ledger")
	var hashes []uint64
	s.Press(1, at(417, 305), 0)
	for i := range 100 {
		s.Move(1, at(417-float64(2*i), 305-float64(2*i)))
		s.run(1)
		s.drawn(theme.Ball, 0.5)
		hashes = append(hashes, s.Scene.World.Hash())
	}
	world := s.Scene.World
	gained := world.Ledger().Outside - s.firstEnergy
	if lift := world.Totals().Energy() - s.firstEnergy; gained < lift || math.Abs(world.Ledger().Error) > 0.02*lift {
		t.Errorf("the doll has gained %v, and the ledger is %+v", lift, world.Ledger())
	}
	for _, step := range []int{45, 3, 60, 99} {
		if s.seek(step); s.Scene.World.Hash() != hashes[step-1] {
			t.Errorf("step %d has changed", step)
		}
	}
	if text := s.Scene.String(); strings.Count(text, "hinge") != 5 {
		t.Errorf("the hand has left something behind:\n%s", text)
	}
}

func TestAPausedSolidKeepsItsAngleAndVelocity(t *testing.T) {
	s := load(t, "box 100,100 id=a size=80,20 angle=0.5 velocity=5,6 spin=1; ball 300,100; line 600,0 600,450")
	s.Speed = 0
	s.drag(at(120, 110), at(420, 110), 0)
	if a := s.thing("a"); a.Pos.Sub(at(400, 100)).Len() > 0.1 || a.Angle != 0.5 || a.Velocity != at(5, 6) || a.Spin != 1 {
		t.Errorf("past the ball it is %+v", a)
	}
	if s.Move(1, at(320, 110)); s.thing("a").Pos.X < 399 {
		t.Error("it was set down on the ball")
	}
	if s.Move(1, at(900, 110)); s.thing("a").Pos.X > 591 {
		t.Errorf("it went through the line to %v", s.thing("a").Pos)
	}
}

func TestWhatIsDraggedInAPausedFigureStopsAtOtherSolids(t *testing.T) {
	for _, dragged := range []string{"box 100,100 id=a", "ball 100,100 id=a"} {
		s := load(t, dragged+"; box 300,100 id=b size=40,200")
		s.Speed = 0
		s.drag(at(100, 100), at(500, 100), 0)
		if a, b := s.thing("a"), s.thing("b"); a.Pos.Sub(at(260, 100)).Len() > 0.5 || b.Pos != at(300, 100) {
			t.Errorf("%s is at %v, and the other at %v", dragged, a.Pos, b.Pos)
		}
	}
}

func TestAFixedSolidIsScenery(t *testing.T) {
	s := load(t, "world restitution=1; box 350,300 angle=0.3; box 350,400 size=600,100 fixed; show collision")
	s.Press(1, at(100, 400), 0)
	s.run(holdSteps + pourSteps)
	if s.hands[0].dragging() || len(s.balls()) > 0 || len(s.flashes) > 0 || len(s.drawn(theme.Line, 1)) != 1 || s.list.Shapes[0].Color != theme.Line {
		t.Errorf("it is taken, poured into, lit or not at the back: %+v", s.list.Shapes)
	}
	if s.toNextCollision(); !strings.Contains(s.working(), "(1/m₁ + 1/m₂ + d₁²/I₁)") || !strings.Contains(s.working(), "1/∞") {
		t.Error(s.working())
	}
}

func TestAPausedSolidTurnsOnWhatCannotMove(t *testing.T) {
	for _, base := range []string{"box 300,300 id=b fixed", "ball 300,300 id=b fixed", "body 300,300 id=b spin=1; line 300,280 400,280 body=b"} {
		s := load(t, base+"; box 350,300 id=bar size=100,8; hinge 300,300 from=bar to=b")
		s.Speed = 0
		if s.drag(at(390, 300), at(300, 210), 0); s.thing("bar").Pos.Sub(at(300, 250)).Len() > 0.5 {
			t.Errorf("%s: the bar is at %v", base, s.thing("bar").Pos)
		}
	}
}

func TestNoBallIsAddedInsideASolid(t *testing.T) {
	const ring = `world gravity=0; path d="M100 100H300V300H100Z M130 130V270H270V130Z" solid; box 500,100 size=4,4`
	s := load(t, ring)
	s.Press(1, at(110, 200), 0)
	s.Press(2, at(290, 200), 0) // on what the first holds
	s.Press(3, at(500, 100), fingerSlop)
	s.Release(3) // a tap on what is too small to take
	if s.run(holdSteps + 3*pourSteps); len(s.balls()) != 0 {
		t.Errorf("added %+v", s.balls())
	}
	if s.Press(4, at(200, 200), 0); len(s.balls()) != 1 {
		t.Error("the hole takes no ball")
	}
}

func TestASolidIsDrawnBetweenStepsWithItsLabelAndTrail(t *testing.T) {
	s := load(t, "world gravity=0; ball 50,400 color=red; box 100,100 size=60,40 velocity=600,0 spin=6 label=A; show velocity speed count")
	s.run(1)
	box := s.drawn(theme.Ball, 0.5)[0]
	if box.Kind != display.Solid || !near((box.AX+box.BX)/2, 105) || !near((box.BY-box.AY)/(box.BX-box.AX), math.Tan(0.05)) {
		t.Errorf("the box is %+v", box)
	}
	if label := s.list.Labels[0]; string(s.list.Text) != "A\n" || !near(label.AX, 105) || label.AY > 75 || label.AY < 60 {
		t.Errorf("the label is %+v", label)
	}
	if arrow := s.drawn(theme.Velocity, 1); len(arrow) != 2 || !near(arrow[1].BX, 110+600*arrowTime) {
		t.Errorf("the arrow is %+v", arrow)
	}
	if got := string(s.AppendReadouts(nil)); got != "A speed: 600.0 px/s\n1 ball\n1 solid\n" {
		t.Errorf("the readouts are %q", got)
	}
	s = load(t, "world gravity=0; box 100,100 size=60,40 velocity=600,0 label=A; show trails")
	if s.run(10); len(s.drawn(theme.Ball, 1)) != 10 || s.list.Labels[0].AY != 100 {
		t.Errorf("drew %+v and %+v", s.list.Shapes, s.list.Labels)
	}
}

func TestJointsAndLinksAreDrawnWhereTheyHold(t *testing.T) {
	for _, c := range []struct {
		scene string
		want  [][4]float64 // the ends of shapes, among others
	}{
		{"hinge 90,100 from=a", [][4]float64{{90, 100, 90, 100}}},
		{"hinge 100,20 from=a", [][4]float64{{100, 20, 100, 100}, {100, 20, 100, 20}}},
		{"rail 50,100 300,100 from=a", [][4]float64{{50, 96, 50, 104}, {300, 96, 300, 104}}},
		{"box 140,100 id=b; weld from=a to=b", [][4]float64{{140, 100, 140, 100}}},
		{"rod from=200,20 to=a end=115,85", [][4]float64{{200, 20, 115, 85}, {115, 85, 115, 85}}},
		{"box 300,100 id=b; rope 100,20 300,20 from=a to=b", [][4]float64{{100, 100, 100, 20}, {100, 20, 300, 20}, {300, 20, 300, 100}}},
	} {
		shapes := load(t, "box 100,100 id=a; "+c.scene).drawn(theme.Line, 1)
		for _, want := range c.want {
			found := false
			for _, s := range shapes {
				found = found || near(s.AX, want[0]) && near(s.AY, want[1]) && near(s.BX, want[2]) && near(s.BY, want[3])
			}
			if !found {
				t.Errorf("%s: no %v among %+v", c.scene, want, shapes)
			}
		}
	}
}

func TestDrawingSolidsAllocatesNothing(t *testing.T) {
	s := load(t, ragdoll+"; box 50,50 label=A; show velocity")
	s.run(2)
	if n := testing.AllocsPerRun(5, func() { s.captured = false; s.Draw(&s.list, &theme, 0.5) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestTheCSVHasTheTurningOfSolidsAndOfBallsThatArePlotted(t *testing.T) {
	const scene = "world gravity=0; ball 300,100 id=b spin=2; box 100,100 spin=3; show save"
	s := load(t, scene)
	s.run(60)
	angle, _ := strconv.ParseFloat(s.last("angle of solid 1 (rad)"), 64)
	if math.Abs(angle-3) > 1e-9 || s.last("spin of solid 1 (rad/s)") != "3" || s.last("solids") != "1" || strings.Contains(string(s.CSV(false)), "spin of b") {
		t.Errorf("got %q", s.rows()[0])
	}
	s = load(t, scene+" plot=spin")
	if s.last("spin of b (rad/s)") != "2" || s.Charts()[0].Title != "spin (rad/s)" {
		t.Errorf("got %q", s.rows()[0])
	}
}

func TestTheNextCollisionOfASolidHasItsLeverArm(t *testing.T) {
	// I = 3 (10² + 200²) / 12, and j = 2 × 100 / (1 + 1/3 + 50²/I).
	s := load(t, "world gravity=0 restitution=1; ball 100,250 id=a radius=10 velocity=100,0; box 200,200 id=b size=10,200 mass=3")
	s.toNextCollision()
	for _, want := range []string{
		"ω₂, of b (rad/s)\t0\t−0.6303\n", "Energy of travel (mass·px²/s²)\t5000\t3009\n", "Energy of spin (mass·px²/s²)\t0\t1991\n",
		"Lever arm: d₂ = r₂ × n = −50 px, with I₂ = 10025 mass·px²\n", "u = (v₁ − v₂) · n − ω₂d₂ = 100 px/s\n",
		"j = (1 + e) u / (1/m₁ + 1/m₂ + d₂²/I₂)\n  = (1 + 1) × 100 / (1/1 + 1/3 + 50²/10025) = 126.4 mass·px/s",
	} {
		if !strings.Contains(s.working(), want) {
			t.Errorf("no %q in\n%s", want, s.working())
		}
	}
	if s.drawn(theme.Text, 1); !strings.Contains(string(s.list.Text), "d₂") {
		t.Errorf("the labels are %q", s.list.Text)
	}
}

func TestTheWorkingOfSpinningSolidsAddsUp(t *testing.T) {
	s := load(t, "world gravity=0 restitution=0.7 walls=box; box 100,200 size=90,20 velocity=200,10 spin=2; polygon 300,150 360,260 280,240 spin=-1 mass=2")
	for range 6 {
		s.toNextCollision()
		m := s.moment
		approach := m.Before[0].Sub(m.Before[1]).Dot(m.Normal) + m.SpinBefore[0]*m.lever(0) - m.SpinBefore[1]*m.lever(1)
		if math.Abs(approach-m.Approach) > 1e-4*approach || !strings.Contains(s.working(), "+ d₁²/I₁") {
			t.Errorf("the terms give %v:\n%s", approach, s.working())
		}
	}
}
