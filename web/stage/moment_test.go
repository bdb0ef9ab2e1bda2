package stage

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

func (s *show) toNextCollision() {
	s.must(s.NextCollision())
	for i := 0; s.Hunting; i++ {
		s.run(1)
		_, err := s.EndHunt()
		if s.must(err); i == 2000 {
			s.t.Fatal("no collision came")
		}
	}
}

func (s *show) working() string {
	table, working := s.AppendWorking(nil, nil)
	return string(table) + string(working)
}

func TestTheNextCollisionIsWorkedOutAndLeavesTheRunAlone(t *testing.T) {
	s, plain := load(t, lesson), load(t, lesson)
	s.toNextCollision()
	want := "Quantity\tBefore\tAfter\nv₁, of A (m/s)\t(1, 0)\t(0.25, 0)\nv₂, of B (m/s)\t(−0.5, 0)\t(1, 0)\n" +
		"Momentum (kg·m/s)\t(1.5, 0)\t(1.5, 0)\nEnergy of travel (J)\t1.125\t0.5625\n" +
		"A hits B at t = 1.086667 s\nNormal: n = (1, 0)\nApproach: u = (v₁ − v₂) · n = 1.5 m/s\n" +
		"Impulse: j = (1 + e) u / (1/m₁ + 1/m₂)\n  = (1 + 0.5) × 1.5 / (1/2 + 1/1) = 1.5 kg·m/s"
	if got := s.working(); got != want || math.Abs(s.Scene.World.Time()-1.63/1.5) > 1e-8 {
		t.Errorf("at %v:\n%s", s.Scene.World.Time(), got)
	}
	if s.slide(0, 1); !strings.Contains(s.working(), "(1 + 1) × 1.5 / (1/2 + 1/1) = 2 kg") {
		t.Errorf("with e = 1:\n%s", s.working())
	}
	s.slide(0, 0.5)
	s.toNextCollision()
	if !strings.Contains(s.working(), "B hits right wall") || !strings.Contains(s.working(), "1/∞") {
		t.Error(s.working())
	}
	s.run(300 - s.Timeline.Now)
	if plain.run(300); s.Scene.World.Hash() != plain.Scene.World.Hash() {
		t.Error("looking changed the run")
	}
	if l := s.Scene.World.Ledger(); math.Abs(l.Error) > 1e-9*s.firstEnergy || l.Impacts < 0.5625 {
		t.Errorf("ledger %+v", l)
	}
}

func TestEachCollisionOfACradleIsShownByItself(t *testing.T) {
	s := load(t, "world gravity=0 restitution=1; ball 101,99 velocity=70,0; ball 200,99 repeat=3 every=40,0")
	for i := range 3 {
		s.toNextCollision()
		m := s.moment
		if m.Before[0].Sub(at(70, 0)).Len()+m.Before[1].Len()+m.After[0].Len()+m.After[1].Sub(at(70, 0)).Len() > 1e-6 {
			t.Errorf("collision %d:\n%s", i, s.working())
		}
	}
}

func TestTheFormulaHoldsAtEveryCollisionOfFreeBalls(t *testing.T) {
	for _, text := range []string{
		"world walls=box friction=0.3 restitution=0.95;" +
			"ball 100,100 repeat=4 every=90,9 velocity=-300..300,0 mass=1..3",
		"world walls=box gravity=0 restitution=1; ball 100,200 id=a velocity=500,300;" +
			"spring from=a to=350,220 stiffness=2",
		"world walls=box restitution=1; line 250,300 450,300 spin=1; ball 300,100 restitution=0.9",
	} {
		s := load(t, text)
		for range 12 {
			s.toNextCollision()
			m := s.moment
			parting := m.After[1].Sub(m.After[0]).Dot(m.Normal) / m.Before[0].Sub(m.Before[1]).Dot(m.Normal)
			if !strings.Contains(s.working(), "(1 + e)") || parting < 0.899 || parting > 1.001 {
				t.Errorf("%s\n%s", text, s.working())
			}
		}
	}
}

// checkStop requires the picture to be of the collision on show. Where only impacts act, it is from
// an instant before. Forces act otherwise in the shortened step, but not so that it can be seen.
func (s *show) checkStop(name string) {
	m, c := s.moment, s.Scene.World.Config()
	early, gap := m.Time-s.Scene.World.Time(), m.sides[0].pos.Sub(m.Point).Len()-m.sides[0].radius
	if part, _ := s.Scene.World.Get(m.A); s.isSolid(m.A) {
		solid := part.(physics.Solid)
		gap = gapTo(solid.Outlines, m.Point.Sub(solid.Pos).Turned(display.Turning(-solid.Angle)))
		if early == 0 { // the picture is the start of the step itself, when a blow may have pressed the two into each other
			gap = max(gap, 0)
		}
	}
	onlyImpacts := c.Gravity == physics.Vec{} && c.Drag == 0 && !strings.Contains(s.Scene.String(), "\nattractor ")
	if early < 0 || onlyImpacts && early > 2*instant || math.Abs(gap) > 0.5 || strings.Contains(s.working(), "NaN") {
		s.t.Errorf("%s stopped %v s before, and %v away\n%s", name, early, gap, s.working())
	}
}

func TestTheCollisionsShownAreThoseOfTheRunInOrder(t *testing.T) {
	for _, text := range []string{
		"cradle",
		"world walls=box drag=2 restitution=0.9; ball 100,400",
		"world gravity=0 restitution=0 walls=box; ball 500,99 velocity=300,0; ball 600,99",
	} {
		s, plain := load(t, text), load(t, text)
		var hits []physics.Collision
		for range 120 {
			plain.run(1)
			hits = append(hits, plain.Scene.World.Collisions()...)
		}
		if len(hits) < 2 {
			t.Errorf("%s has %d collisions", text, len(hits))
		}
		for i, hit := range hits[:min(len(hits), 12)] {
			s.toNextCollision()
			swapped := moment{Collision: hit}
			if swapped.swap(); s.moment.Collision != hit && s.moment.Collision != swapped.Collision {
				t.Fatalf("%s: collision %d was %+v, but shows as %+v", text, i, hit, s.moment.Collision)
			}
		}
	}
}

func TestACollisionOfADraggedBallIsShownAsItWas(t *testing.T) {
	s := load(t, lesson)
	s.Press(1, at(1, 0.8), 0)
	s.Move(1, at(3.5, 0.8))
	for len(s.Scene.World.Collisions()) == 0 && s.Timeline.Now < 60 {
		s.run(1)
	}
	hits := slices.Clone(s.Scene.World.Collisions())
	s.seek(0)
	if s.toNextCollision(); s.moment.Impulse != hits[0].Impulse || !strings.Contains(s.working(), "(1 + 0) ×") {
		t.Errorf("the run had %+v\n%s", hits[0], s.working())
	}
}

func TestTheWorkingFollowsASliderThatMovesTheCollision(t *testing.T) {
	s := load(t, lesson)
	s.toNextCollision()
	for _, c := range []struct {
		velocity float64
		want     string
	}{
		{2, "n = 2.5 m/s"}, {-0.4, "n = 0.1 m/s"}, {-2, "With this change, A does not hit B here."}, {1, "n = 1.5 m/s"},
	} {
		if s.slide(1, c.velocity); !strings.Contains(s.working(), c.want) {
			t.Errorf("at %v:\n%s", c.velocity, s.working())
		}
	}
}

func TestAHuntSaysWhenItFindsNothing(t *testing.T) {
	for text, want := range map[string]string{
		"world walls=box; ball 100,430":               "Nothing is left to hit",
		"world gravity=0; ball 100,100 velocity=90,0": "Nothing has collided in the last 10 s",
	} {
		s := load(t, text)
		s.run(30)
		if s.toNextCollision(); !strings.HasPrefix(s.working(), want) {
			t.Errorf("%s: %s", text, s.working())
		}
		if s.run(1); s.working() != "" {
			t.Errorf("%s still says: %s", text, s.working())
		}
	}
}
