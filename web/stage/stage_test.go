package stage

import (
	"math"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

var theme = Theme{
	Ball: display.Color{B: 1}, Line: display.Color{B: 2}, Text: display.Color{B: 3},
	Velocity: display.Color{B: 4}, Impact: display.Color{B: 5},
}

// A show is a stage under test, drawn at one pixel to the unit.
type show struct {
	*Stage
	t    *testing.T
	list display.List
}

func load(t *testing.T, text string) *show {
	t.Helper()
	if builtin, ok := scene.Builtin(text); ok {
		text = builtin
	}
	s, err := scene.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	camera := display.Fit(s.View.Size, s.View.YUp, s.View.Size, 1)
	return &show{Stage: New(s, text), t: t, list: display.List{Camera: camera}}
}

func (s *show) run(steps int) {
	for range steps {
		if s.Speed > 0 {
			s.Elapse(scene.TimeStep / s.Speed)
		}
		if err := s.Step(func() float64 { return 0 }); err != nil {
			s.t.Fatal(err)
		}
	}
}

// drawn returns the shapes of one colour in the picture.
func (s *show) drawn(color display.Color, blend float64) (shapes []display.Shape) {
	s.Draw(&s.list, &theme, blend)
	for _, shape := range s.list.Shapes {
		if shape.Color == color {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func (s *show) balls() (balls []physics.Ball) {
	for _, ball := range s.Scene.World.Balls() {
		balls = append(balls, ball)
	}
	return balls
}

func at(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func near(got float32, want float64) bool { return math.Abs(float64(got)-want) < 1e-3 }

func TestThePictureBlendsTheLastTwoSteps(t *testing.T) {
	s := load(t, "world gravity=0; ball 100,100 velocity=600,0; line 0,300 50,300 velocity=0,120")
	s.run(3)
	for _, blend := range []float64{0, 0.25, 1} {
		ball, line := s.drawn(theme.Ball, blend)[0], s.drawn(theme.Line, blend)[0]
		if !near(ball.AX, 120+10*blend) || !near(line.AY, 304+2*blend) {
			t.Errorf("at %v the ball is at %v and the line at %v", blend, ball.AX, line.AY)
		}
	}
}

func TestBallsKeepTheirOwnPathsAsOthersComeAndGo(t *testing.T) {
	s := load(t, "world gravity=0 outside=remove; ball 650,50 velocity=600,0; ball 100,300 velocity=60,0")
	steps := 0
	for ; len(s.balls()) == 2 && steps < 100; steps++ {
		s.run(1)
	}
	s.Press(1, at(400, 400), 0)
	got := s.drawn(theme.Ball, 0.5)
	if len(got) != 2 || !near(got[0].AX, 99.5+float64(steps)) || got[1].AX != 400 {
		t.Errorf("after %d steps got %v", steps, got)
	}
}

func TestASleepingWorldNeedsNoNewPicture(t *testing.T) {
	s := load(t, "world walls=box restitution=0; ball 100,400")
	for i := 0; !s.Scene.World.Asleep(); i++ {
		if s.run(1); i == 600 {
			t.Fatal("the ball never slept")
		}
	}
	s.run(1)
	if ball := s.drawn(theme.Ball, 0)[0]; !near(ball.AY, s.balls()[0].Pos.Y) {
		t.Errorf("the last picture has the ball at %v", ball.AY)
	}
	if s.run(10); s.Stale() {
		t.Error("stale while asleep")
	}
	if s.Press(1, at(300, 100), 0); !s.Stale() {
		t.Error("a new ball would not be drawn")
	}
}

func TestElasticShowsItsCollision(t *testing.T) {
	s := load(t, "elastic")
	if arrow := s.drawn(theme.Velocity, 1); !near(arrow[1].BX, 150+120*0.3) || !near(arrow[3].BX, 550-80*0.3) {
		t.Errorf("velocity arrows %v", arrow)
	}
	for _, moment := range []struct {
		steps, lit int
		readouts   string
	}{
		{0, 0, "m1 speed: 120.0 px/s\nm2 speed: 80.0 px/s\ncolliding: no\n"},
		{115, 2, "m1 speed: 13.3 px/s\nm2 speed: 186.7 px/s\ncolliding: yes\n"},
		{15, 0, "m1 speed: 13.3 px/s\nm2 speed: 186.7 px/s\ncolliding: no\n"},
	} {
		s.run(moment.steps)
		lit, normal := s.drawn(theme.Impact, 1), s.drawn(theme.Text, 1)
		got := string(s.AppendReadouts(nil))
		if got != moment.readouts || len(lit) != moment.lit || len(normal) != moment.lit {
			t.Errorf("read %q with %d discs lit and the normal %v", got, len(lit), normal)
		}
		if string(s.list.Text) != "m1\nm2\n" {
			t.Errorf("labels %q", s.list.Text)
		}
	}
}

func TestReadoutsUseTheScenesUnits(t *testing.T) {
	s := load(t, "world size=2,1 unit=m; ball 1,0.5 id=puck radius=0.1 velocity=0.03,0.04; show speed count cost")
	if got := string(s.AppendReadouts(nil)); got != "puck speed: 0.050 m/s\n1 ball\n0.0 ms per step\n" {
		t.Errorf("read %q", got)
	}
	time := 0.0
	_ = s.Step(func() float64 { time += 0.0025; return time })
	if got := string(s.AppendReadouts(nil)); !strings.HasSuffix(got, "\n2.5 ms per step\n") {
		t.Errorf("read %q", got)
	}
}

func TestTheMarkTurnsWithItsBall(t *testing.T) {
	s := load(t, "world gravity=0 y=up; ball 100,100 radius=50 spin=90deg")
	s.run(60)
	s.Draw(&s.list, &theme, 1)
	if mark := s.list.Shapes[1]; !near(mark.AX, 100) || !near(mark.AY, 350-33) {
		t.Errorf("a quarter turn toward +y put the mark at %v", mark)
	}
}

func TestAWarmFrameAllocatesNothing(t *testing.T) {
	s := load(t, `world gravity=0 friction=0.2 walls=box; show velocity speed collision count cost
		ball 50,50 repeat=10,5 every=30,30 radius=8 velocity=1,1 label=a`)
	var text []byte
	frame := func() {
		s.run(1)
		s.Draw(&s.list, &theme, 0.5)
		text = s.AppendReadouts(text[:0])
	}
	frame()
	if n := testing.AllocsPerRun(50, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestAnEditedLookIsDrawn(t *testing.T) {
	s := load(t, "ball 100,100 id=a")
	s.Draw(&s.list, &theme, 1)
	if err := s.Scene.Set("a", "color=red label=new"); err != nil {
		t.Fatal(err)
	}
	s.Touch()
	if red := s.drawn(display.Color{R: 255, A: 255}, 1); len(red) != 1 || string(s.list.Text) != "new\n" {
		t.Errorf("drew %v and %q", s.list.Shapes, s.list.Text)
	}
}

func TestARopeIsDrawnOverItsPulleysAndSagsOnlyWhenSlack(t *testing.T) {
	for length, straight := range map[string]bool{"": true, "length=700": false} {
		s := load(t, "ball 100,200 id=a; ball 400,200 id=b; rope 100,50 400,50 from=a to=b "+length)
		pins, pieces := map[float32]bool{}, 0
		for _, shape := range s.drawn(theme.Line, 1) {
			if shape.AX == shape.BX && shape.AY == shape.BY && shape.AY == 50 {
				pins[shape.AX] = true
			} else {
				pieces++
			}
		}
		if !pins[100] || !pins[400] || (pieces == 3) != straight {
			t.Errorf("with %q there are pins at %v, and %d pieces", length, pins, pieces)
		}
	}
}
