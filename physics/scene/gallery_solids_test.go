package scene_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// farthest returns the most that any ball or solid is from where it was.
func farthest(s *scene.Scene, from []physics.Vec) (most float64) {
	for i, p := range centres(s) {
		most = max(most, p.Sub(from[i]).Len())
	}
	return most
}

func TestOnlyTheSmoothBlockSlidesDownTheIncline(t *testing.T) {
	s := exhibit(t, "incline")
	start, acceleration := get[physics.Solid](t, s, "upper").Pos, 300*(0.5-0.5*math.Sqrt(3)/2)
	var creep, worst float64
	watch(t, s, func() {
		creep = max(creep, get[physics.Solid](t, s, "upper").Pos.Sub(start).Len())
		if now := s.World.Time(); 1 < now && now < 6 {
			worst = max(worst, math.Abs(get[physics.Solid](t, s, "lower").Velocity.Len()/now/acceleration-1))
		}
	})
	near(t, "the rough one's creep", creep, 0, 0.05)
	near(t, "the error in the smooth one's acceleration", worst, 0, 0.005)

	must(t, s.Slide(s.AppendSliders(nil)[0], 0.57))
	run(t, s, 300)
	equal(t, "just under the tangent it slides", get[physics.Solid](t, s, "upper").Pos.Sub(start).Len() > 10, true)
}

func TestThePyramidStandsUntilItIsHitAndThenOnlyLosesEnergy(t *testing.T) {
	s, alone := exhibit(t, "pyramid"), builtin(t, "pyramid")
	least, rise, kinetic := s.World.Totals().Energy(), 0.0, 0.0
	watch(t, s, func() {
		totals := s.World.Totals()
		least, rise, kinetic = min(least, totals.Energy()), max(rise, totals.Energy()-least), max(kinetic, totals.Kinetic)
	})
	near(t, "the most that the energy rises", rise/kinetic, 0, 1e-3)
	built, moved := centres(alone), 0
	for i, p := range centres(s) {
		if p.Sub(built[i]).Len() > 50 {
			moved++
		}
		equal(t, fmt.Sprint(p, " is between the walls"), 0 < p.X && p.X < 700 && 0 < p.Y && p.Y < 450, true)
	}
	equal(t, "most of it has been knocked away", moved > len(built)*2/3, true)

	must(t, alone.Remove("wrecker"))
	start := centres(alone)
	run(t, alone, 36000)
	near(t, "how far a brick moves without the ball", farthest(alone, start), 0, 0.5)
}

func TestTheDominoesFallInTurnAndTheLastGivesUpTheMost(t *testing.T) {
	s := exhibit(t, "dominoes")
	thrown, giant := s.World.Totals().Kinetic, get[physics.Solid](t, s, "giant")
	var fallen []physics.ID
	watch(t, s, func() {
		for id, domino := range s.World.Solids() {
			if domino.Angle > 0.3 && !slices.Contains(fallen, id) {
				fallen = append(fallen, id)
			}
		}
	})
	equal(t, "dominoes that fell", len(fallen), 13)
	equal(t, "they fell in turn", slices.IsSortedFunc(fallen, func(a, b physics.ID) int { return a.Index() - b.Index() }), true)
	drop := get[physics.Solid](t, s, "giant").Pos.Y - giant.Pos.Y
	near(t, "the last one's energy over the ball's", giant.Mass*600*drop/thrown, 600, 25)
}

func TestTheArchStandsOnlyWithEnoughFriction(t *testing.T) {
	s, slick := exhibit(t, "arch"), builtin(t, "arch")
	start, rough := centres(s), builtin(t, "arch")
	must(t, s.Set("world", "friction=0.35"))
	must(t, slick.Set("world", "friction=0.3"))
	for _, each := range []*scene.Scene{s, rough, slick} {
		run(t, each, 36000)
	}
	near(t, "how far a stone moves as the scene is", farthest(rough, start), 0, 0.5)
	near(t, "how far one moves at 0.35", farthest(s, start), 0, 0.5)
	equal(t, "at 0.3 the keystone falls", get[physics.Solid](t, slick, "stone8").Pos.Y > 350, true)
}

func TestTheTrebuchetsStoneGetsMuchOfTheWeightsEnergyAndHitsTheTower(t *testing.T) {
	s := exhibit(t, "trebuchet")
	weight, stone := get[physics.Solid](t, s, "weight"), get[physics.Ball](t, s, "stone")
	var share float64
	watch(t, s, func() {
		if len(s.World.Broken()) > 0 {
			now := get[physics.Ball](t, s, "stone")
			gained := now.Velocity.Dot(now.Velocity)/2 + 200*(stone.Pos.Y-now.Pos.Y)
			share = gained / (weight.Mass * 200 * (get[physics.Solid](t, s, "weight").Pos.Y - weight.Pos.Y))
		}
	})
	near(t, "the stone's share", share, 0.75, 0.25)
	equal(t, "the top of the tower has come down", get[physics.Solid](t, s, "tower13").Pos.Y > 350, true)
}

func TestTheCarGoesAsFarAsItsWheelsRollAndNowhereOnIce(t *testing.T) {
	s, icy := exhibit(t, "car"), builtin(t, "car")
	planet := vec(350, 228)
	// follow returns what adds up the laps of a scene's car.
	follow := func(s *scene.Scene, laps *float64) func() {
		last := get[physics.Solid](t, s, "car").Pos.Sub(planet)
		return func() {
			now := get[physics.Solid](t, s, "car").Pos.Sub(planet)
			*laps, last = *laps+math.Atan2(last.Cross(now), last.Dot(now))/(2*math.Pi), now
		}
	}
	var laps, icyLaps, way, rolled, lean float64
	count, wheel := follow(s, &laps), get[physics.Ball](t, s, "wheel1")
	watch(t, s, func() {
		count()
		now := get[physics.Ball](t, s, "wheel1")
		way, rolled, wheel = way+now.Pos.Sub(wheel.Pos).Len(), rolled+now.Spin*now.Radius*scene.TimeStep, now
		lean = max(lean, math.Abs(math.Remainder(get[physics.Solid](t, s, "car").Angle-2*math.Pi*laps, 2*math.Pi)))
	})
	near(t, "the way over what the wheel rolls", way/rolled, 1, 0.1)
	near(t, "the most that it leans", lean, 0, math.Pi/4)
	equal(t, "it keeps going", laps > 40, true)

	must(t, icy.Set("world", "friction=0"))
	count = follow(icy, &icyLaps)
	for range 1200 { // two laps' worth
		run(t, icy, 1)
		count()
	}
	near(t, "laps on ice", icyLaps, 0, 0.25)
}

func TestTheRagdollsJointsHoldAndKeepToTheirStops(t *testing.T) {
	s := exhibit(t, "ragdoll")
	pose := func(id physics.ID) (pos, turn physics.Vec) {
		var angle float64
		switch part, _ := s.World.Get(id); p := part.(type) {
		case physics.Ball:
			pos, angle = p.Pos, p.Angle
		case physics.Solid:
			pos, angle = p.Pos, p.Angle
		}
		return pos, vec(math.Cos(angle), math.Sin(angle))
	}
	pins := map[physics.ID]physics.Vec{} // where each hinge is on the part that carries it
	for id, part := range s.World.Parts() {
		if hinge, ok := part.(physics.Joint); ok {
			pos, _ := pose(hinge.To)
			pins[id] = hinge.At.Sub(pos)
		}
	}
	var gap, beyond float64
	watch(t, s, func() {
		for id, pin := range pins {
			part, _ := s.World.Get(id)
			hinge := part.(physics.Joint)
			pos, turn := pose(hinge.To)
			gap = max(gap, pos.Add(pin.Turned(turn)).Sub(hinge.At).Len())
			beyond = max(beyond, *hinge.Min-hinge.Position, hinge.Position-*hinge.Max)
		}
	})
	equal(t, "hinges", len(pins), 9)
	near(t, "the widest gap in a hinge", gap, 0, 0.1)
	near(t, "the most degrees past a stop", beyond*180/math.Pi, 0, 0.5)
	equal(t, "it lies still below the stairs", s.World.Asleep() && get[physics.Solid](t, s, "chest").Pos.Y > 300, true)
}
