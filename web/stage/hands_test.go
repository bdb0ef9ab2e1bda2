package stage

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

const (
	fingerSlop = 10
	holdSteps  = 24
	pourSteps  = 8
)

func TestAClickAddsABallLikeTheScenesOwn(t *testing.T) {
	s := load(t, "original")
	s.Press(1, at(333.5, 44), 0)
	s.Release(1)
	if added := s.balls()[3]; added.Pos != at(333.5, 44) || added.Radius != 20 || added.Mass != 1 {
		t.Errorf("added %+v", added)
	}
	if n := len(s.drawn(stated(s.newColor, theme.Ball), 1)); n != 4 {
		t.Errorf("%d of 4 balls are blue", n)
	}

	metres := load(t, "world size=7,4.5 unit=m")
	if metres.Press(1, at(1, 1), 0); metres.balls()[0].Radius != 0.2 {
		t.Errorf("added %+v", metres.balls())
	}
}

func TestWhichGesturesAddBalls(t *testing.T) {
	for _, c := range []struct {
		name, scene string
		slop, stray float64
		steps, want int
		cancelled   bool
	}{
		{name: "click", steps: 5, want: 1},
		{name: "hold", scene: "world gravity=900", steps: holdSteps + 2*pourSteps, want: 4},
		{name: "click=none", scene: "world click=none", steps: 100},
		{name: "tap", slop: fingerSlop, stray: 5, steps: 5, want: 1},
		{name: "finger held", slop: fingerSlop, steps: holdSteps + pourSteps, want: 2},
		{name: "swipe", slop: fingerSlop, stray: 15, steps: 100},
		{name: "scroll", slop: fingerSlop, cancelled: true},
	} {
		s := load(t, c.scene)
		s.Press(1, at(100, 100), c.slop)
		s.Move(1, at(100+c.stray, 100))
		s.run(c.steps)
		if c.cancelled {
			s.Cancel(1)
		}
		s.Release(1)
		s.run(100)
		if got := len(s.balls()); got != c.want || s.Busy() {
			t.Errorf("%s added %d balls, want %d", c.name, got, c.want)
		}
	}
}

func TestAThrownBallLeavesWithThePointersVelocity(t *testing.T) {
	s := load(t, "ball 100,300 restitution=0.5")
	s.Press(1, at(105, 300), 0)
	for i := 1.0; i <= 20; i++ {
		s.Move(1, at(105+5*i, 300-2*i))
		s.run(1)
	}
	s.Release(1)
	ball := s.balls()[0]
	if ball.Velocity.Sub(at(300, -120)).Len() > 1 || ball.Pos.Sub(at(200, 260)).Len() > 6 {
		t.Errorf("let go at %v with %v", ball.Pos, ball.Velocity)
	}
	if *ball.Restitution != 0.5 {
		t.Errorf("its restitution is now %v", *ball.Restitution)
	}
}

func TestADraggedBallStaysOnItsSideOfAWall(t *testing.T) {
	for _, to := range []float64{310, 700, 1e6} {
		s := load(t, "world gravity=0 restitution=1; line 300,-1000 300,1000; ball 100,200")
		s.Press(1, at(100, 200), 0)
		s.Move(1, at(to, 200))
		s.run(60)
		s.Release(1)
		if ball := s.balls()[0]; math.Abs(ball.Pos.X-280) > 2 || ball.Velocity.Len() > 1 {
			t.Errorf("pulled to %v, it was let go at %v with %v", to, ball.Pos, ball.Velocity)
		}
	}
}

func TestAHandOutlivesItsBall(t *testing.T) {
	s := load(t, "ball 100,100 id=a")
	s.Press(1, at(100, 100), 0)
	if err := s.Scene.Remove("a"); err != nil {
		t.Fatal(err)
	}
	s.run(100)
	if s.Release(1); len(s.balls()) != 0 {
		t.Errorf("found %v", s.balls())
	}
}

func TestAGestureMeansTheSameAtAnySpeed(t *testing.T) {
	poured := map[float64]int{}
	for _, speed := range []float64{0.25, 1, 4} {
		s := load(t, "world size=700,2000")
		s.Speed = speed
		press := func(at physics.Vec, seconds float64) int {
			s.Press(1, at, 0)
			s.run(int(60 * seconds * speed))
			s.Release(1)
			return len(s.balls())
		}
		if n := press(at(100, 50), 0.2); n != 1 {
			t.Errorf("at %vx a click added %d balls", speed, n)
		}
		poured[speed] = press(at(400, 50), 2) - 1

		s = load(t, "world gravity=0; ball 100,100")
		s.Speed = speed
		s.Press(1, at(100, 100), 0)
		for step := 1.0; step <= 60*speed; step++ { // 120 px a second
			s.Move(1, at(100+2*step/speed, 100))
			s.run(1)
		}
		if s.Release(1); math.Abs(s.balls()[0].Velocity.X*speed-120) > 1 {
			t.Errorf("at %vx it was thrown with %v", speed, s.balls()[0].Velocity)
		}
	}
	for speed, n := range poured {
		if n < 10 || n > 14 {
			t.Errorf("at %vx two seconds poured %d balls", speed, n)
		}
	}
}

// deepest returns the greatest overlap of two balls, as a share of the smaller radius.
func (s *show) deepest() (share float64) {
	balls := s.balls()
	for i, a := range balls {
		for _, b := range balls[:i] {
			share = max(share, (a.Radius+b.Radius-a.Pos.Sub(b.Pos).Len())/min(a.Radius, b.Radius))
		}
	}
	return share
}

func TestAHandCrushesNothing(t *testing.T) {
	for _, text := range []string{
		"world gravity=0; ball 300,430; ball 400,430",
		"ball 300,430 mass=50; ball 400,430 repeat=4 every=40,0",
		"world gravity=0 restitution=1; ball 300,430 mass=10000; ball 500,430",
	} {
		s := load(t, "world walls=box;"+text)
		s.Press(1, at(300, 430), 0)
		s.Move(1, at(900, 430))
		var deepest, furthest float64
		for range 240 {
			s.run(1)
			balls := s.balls()
			deepest, furthest = max(deepest, s.deepest()), max(furthest, balls[len(balls)-1].Pos.X)
		}
		if deepest > 0.25 || math.Abs(furthest-680) > 5 {
			t.Errorf("%s: they overlapped by %v radii, and the last got to %v", text, deepest, furthest)
		}
	}
}

func TestAHandDoesNotStretchARope(t *testing.T) {
	s := load(t, "bridge")
	s.Press(1, at(350, 200), 0)
	s.Move(1, at(350, 900))
	longest := 0.0
	for range 120 {
		s.run(1)
		for _, link := range s.Scene.World.AppendLinks(nil) {
			longest = max(longest, link.A.Sub(link.B).Len())
		}
	}
	if longest < 18.9 || longest > 19*1.05 {
		t.Errorf("a rope of 19 got to %v", longest)
	}
}

func TestAPausedBallIsCarriedAsFarAsItCanGo(t *testing.T) {
	for _, c := range []struct {
		others   string
		to, want physics.Vec
	}{
		{"", at(400, 300), at(400, 300)},
		{"line 300,0 300,450", at(400, 100), at(280, 100)},
		{"rod from=a to=200,100", at(200, 400), at(200, 200)},
		{"ball 200,100", at(300, 100), at(300, 100)},
		{"ball 200,100", at(205, 100), at(100, 100)},
	} {
		s := load(t, "ball 100,100 id=a velocity=7,0;"+c.others)
		s.Speed = 0
		s.Press(1, at(100, 100), 0)
		s.Move(1, c.to)
		s.Release(1)
		carried := s.balls()[0]
		if carried.Pos.Sub(c.want).Len() > 1 || carried.Velocity != at(7, 0) || s.Scene.World.Time() != 0 {
			t.Errorf("with %q it is at %v with %v", c.others, carried.Pos, carried.Velocity)
		}
		s.run(5)
		if s.seek(0); s.balls()[0].Pos != carried.Pos {
			t.Errorf("with %q the timeline has it at %v", c.others, s.balls()[0].Pos)
		}
	}
}

func TestAFingerTakesATinyBallOnlyByStaying(t *testing.T) {
	s := load(t, "world gravity=0; ball 100,100 radius=2")
	if s.Press(1, at(100, 100), fingerSlop); s.Busy() {
		t.Error("the page could not scroll")
	}
	s.run(holdSteps)
	s.Move(1, at(200, 100))
	if s.run(30); len(s.balls()) != 1 || math.Abs(s.balls()[0].Pos.X-200) > 1 {
		t.Errorf("found %v", s.balls())
	}
}
