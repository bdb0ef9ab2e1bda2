package stage

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

const lesson = `world size=4,1.6 unit=m y=up gravity=0 restitution=0.5 walls=box
	ball 1,0.8 id=a label=A radius=0.2 mass=2 velocity=1,0
	ball 3,0.8 id=b label=B radius=0.17 velocity=-0.5,0
	show timeline impulse ledger save; slider key=restitution; slider of=a key=velocity.x min=-2 max=2`

func (s *show) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *show) seek(step int) { s.must(s.Seek(float64(step) * scene.TimeStep)) }

func (s *show) slide(which int, to float64) { s.Slide(s.Scene.AppendSliders(nil)[which], to) }

func TestSeekingReplaysTheReadersEdits(t *testing.T) {
	for _, words := range []string{"", "show timeline trails plot=energy"} {
		s := load(t, "world walls=box friction=0.3 restitution=0.6; ball 100,100; slider key=gravity max=900\n"+
			"emitter 400,50 radius=8 rate=9 velocity=50,0 spread=1\n"+words)
		var hashes []uint64
		for step := range 240 {
			switch step {
			case 0:
				s.Press(1, at(100, 100), 0)
			case 20:
				s.Press(2, at(600, 100), 0)
			case 70:
				s.Release(1)
			case 120:
				s.slide(0, 800)
				s.Release(2)
			}
			s.Move(1, at(100+3*float64(step), 100))
			hashes = append(hashes, s.Scene.World.Hash())
			s.run(1)
		}
		for _, step := range []int{239, 0, 45, 44, 60, 121, 120, 119, 200, 30} {
			if s.seek(step); s.Scene.World.Hash() != hashes[step] || s.balls()[0].Restitution != nil {
				t.Errorf("%q: step %d is not as it was", words, step)
			}
		}
		if s.run(200); s.Scene.World.Hash() != hashes[230] {
			t.Errorf("%q: playing on went another way", words)
		}
	}
}

func TestAChangeInThePastStartsANewFuture(t *testing.T) {
	s, direct := load(t, lesson), load(t, lesson)
	s.run(100)
	s.slide(1, -2)
	s.run(100)
	s.seek(10)
	direct.run(10)
	for _, each := range []*show{s, direct} {
		each.slide(0, 0.9)
		each.run(140)
	}
	if s.Timeline.End != 150 || s.Scene.World.Hash() != direct.Scene.World.Hash() ||
		string(s.CSV(false)) != string(direct.CSV(false)) {
		t.Errorf("the old future shows through; the timeline ends at %d", s.Timeline.End)
	}
}

func TestPouringWaitsForRoom(t *testing.T) {
	s := load(t, "world size=100,200 walls=box restitution=0.2")
	s.Press(1, at(50, 60), 0)
	s.run(900)
	balls := s.balls()
	for i, a := range balls {
		for _, b := range balls[:i] {
			if a.Pos.Sub(b.Pos).Len() < 38 {
				t.Fatalf("of %d balls, two are at %v and %v", len(balls), a.Pos, b.Pos)
			}
		}
	}
	if len(balls) < 6 {
		t.Errorf("only %d balls", len(balls))
	}
}

func TestAnArcIsDrawnOnItsCircle(t *testing.T) {
	s := load(t, "arc 300,200 radius=150 from=10deg to=250deg")
	pieces := s.drawn(theme.Line, 1)
	for _, piece := range pieces {
		middle := physics.Vec{X: float64(piece.AX+piece.BX) / 2, Y: float64(piece.AY+piece.BY) / 2}
		if r := middle.Sub(at(300, 200)).Len(); math.Abs(r-150) > 0.2 {
			t.Fatalf("a piece is %v from the centre", r)
		}
	}
	if len(pieces) < 20 {
		t.Errorf("%d pieces", len(pieces))
	}
}

func TestASensorsCountFollowsStepsAndSeeks(t *testing.T) {
	s := load(t, "world gravity=0; ball 0,100 velocity=600,0 repeat=3 every=0,50; sensor 200,0 300,400 label=in")
	for _, c := range []struct {
		move func()
		want string
	}{
		{func() {}, "in: 0\n"}, {func() { s.run(30) }, "in: 3\n"},
		{func() { s.seek(5) }, "in: 0\n"}, {func() { s.seek(40) }, "in: 3\n"},
	} {
		c.move()
		if s.Draw(&s.list, &theme, 1); string(s.list.Text) != c.want {
			t.Errorf("at step %d: %q", s.Timeline.Now, s.list.Text)
		}
	}
}

func TestAWarmFrameOfEveryPartAndChartAllocatesNothing(t *testing.T) {
	s := load(t, `world walls=box; ball 100,100 id=a; ball 200,100 id=b; rod from=a to=100,20
		rope from=a to=b length=150
		spring from=b to=250,20 stiffness=9; line 300,300 500,300 belt=40; arc 600,200 radius=50; sensor 0,0 50,50
		attractor 400,100 strength=9; show grid trails centre momentum energy time histogram bars ledger plot=energy,x`)
	charts, held, flows := s.Charts(), []byte{}, []byte{}
	frame := func() {
		s.run(1)
		s.Draw(&s.list, &theme, 0.5)
		held, flows = s.AppendLedger(s.AppendReadouts(held[:0]), flows[:0])
		for i := range charts {
			s.DrawChart(&charts[i], &s.list, &theme)
		}
	}
	for range 300 {
		frame()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestEveryBuiltInSceneSurvivesSeekingAndInspection(t *testing.T) {
	for _, name := range scene.Names() {
		if name == "pile" { // the timeline's own tests have 10,000 balls
			continue
		}
		text, _ := scene.Builtin(name)
		text += "\nshow timeline impulse ledger"
		s, plain := load(t, text), load(t, text)
		for stops := 0; s.Timeline.Now < 150; {
			s.Hunting, s.huntEnd = stops < 6, 150
			s.run(1)
			stopped, err := s.EndHunt()
			if s.must(err); stopped && s.moment != nil {
				stops++
				s.Draw(&s.list, &theme, 1)
				s.checkStop(name)
			}
		}
		s.seek(47)
		s.seek(150)
		if plain.run(150); s.Scene.World.Hash() != plain.Scene.World.Hash() ||
			s.Scene.World.Ledger() != plain.Scene.World.Ledger() {
			t.Errorf("%s went another way", name)
		}
	}
}
