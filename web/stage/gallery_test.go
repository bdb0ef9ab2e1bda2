package stage

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func (s *show) ball(name string) physics.Ball {
	id, _ := s.Scene.ID(name)
	ball, err := s.Scene.World.Ball(id)
	s.must(err)
	return ball
}

func TestTheBoulderStaysWhereTheGallerySaysToPutIt(t *testing.T) {
	for _, x := range []float64{635, 670} {
		s := load(t, "bridge")
		s.run(300)
		s.Press(1, s.ball("boulder").Pos, 0)
		for _, to := range []physics.Vec{at(350, 100), at(x, 160)} {
			s.Move(1, to)
			s.run(40)
		}
		s.Release(1)
		if s.run(600); math.Abs(s.ball("boulder").Pos.X-660) > 10 {
			t.Errorf("let go at %v, it is at %v", x, s.ball("boulder").Pos)
		}
	}
}

func TestABallAddedToTheMarbleRunGetsToTheFinish(t *testing.T) {
	for _, place := range []physics.Vec{
		at(130, 30), at(220, 65), at(290, 70), at(500, 95), at(500, 190), at(240, 200), at(260, 315), at(600, 350),
	} {
		s := load(t, "marbles")
		s.Press(1, place, 0)
		added := s.hands[0].added
		s.Release(1)
		for s.Scene.World.Has(added) && s.Scene.World.Time() < 40 {
			s.run(1)
		}
		if ball, err := s.Scene.World.Ball(added); err == nil || s.Timeline.Now == 0 {
			t.Errorf("the ball from %v is at %v", place, ball.Pos)
		}
	}
}

func TestPiIsSoonCountedAndInView(t *testing.T) {
	s, waited := load(t, "pi"), 0
	for s.Scene.World.Totals().Collisions < 314 && s.Timeline.Now < 3600 {
		if s.run(1); s.Scene.World.Totals().Collisions == 313 {
			waited++
		}
	}
	if heavy := s.ball("heavy"); waited > 3*60 || s.Timeline.Now > 10*60 || heavy.Pos.X+heavy.Radius > 700 {
		t.Errorf("313 showed for %d of %d steps, and the heavy ball is at %v", waited, s.Timeline.Now, heavy.Pos)
	}
}

func TestTheRainNeitherStopsNorFloods(t *testing.T) {
	s := load(t, "rain")
	for range 120 {
		s.run(60)
		if n := len(s.Scene.World.InRect(physics.Rect{Max: at(700, 270)})); len(s.balls()) == 0 || n > 20 {
			t.Fatalf("at %v s there are %d balls, %d above the crosses", s.Scene.World.Time(), len(s.balls()), n)
		}
	}
}

func TestHoldingPoursInTheGas(t *testing.T) {
	s := load(t, "gas")
	before := len(s.balls())
	s.Press(1, at(350, 205), 0)
	if s.run(120); len(s.balls())-before < 4 {
		t.Errorf("two seconds added %d balls", len(s.balls())-before)
	}
}
