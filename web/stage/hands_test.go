package stage

import (
	"math"
	"testing"
)

const fingerSlop = 10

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
