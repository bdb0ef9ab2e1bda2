package scene_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if t.Logf("%s: %v, want %v", what, got, want); !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, not within %v of %v", what, got, tolerance, want)
	}
}

func get[T physics.Part](t *testing.T, s *scene.Scene, name string) T {
	t.Helper()
	part, err := s.World.Get(find(t, s, name))
	must(t, err)
	return part.(T)
}

func gallery() []string { return scene.Names()[slices.Index(scene.Names(), "cradle"):] }

func TestGalleryScenesAreShortAndOfOneShape(t *testing.T) {
	equal(t, "scenes", len(gallery()), 12)
	for _, name := range gallery() {
		if text, _ := scene.Builtin(name); strings.Count(text, "\n") > 25 || load(t, text).View.Size != vec(700, 450) {
			t.Errorf("%s is too long, or not 700 by 450", name)
		}
	}
}

// The zero of potential energy is arbitrary, so the error is set against the energy in play: the
// most that was ever kinetic, and all that has been lost.
func TestTheLedgerOfEveryGallerySceneBalances(t *testing.T) {
	for _, name := range gallery() {
		s := builtin(t, name)
		must(t, s.Set("world", "ledger"))
		var kinetic, worst float64
		for range 1200 {
			run(t, s, 1)
			kinetic, worst = max(kinetic, s.World.Totals().Kinetic), max(worst, math.Abs(s.World.Ledger().Error))
		}
		l := s.World.Ledger()
		near(t, name+"'s error", worst/(kinetic+l.Impacts+l.Friction+l.Contacts+l.Drag), 0, 0.01)
	}
}

func TestOnlyTheEndsOfTheCradleSwing(t *testing.T) {
	s := builtin(t, "cradle")
	speed := math.Sqrt(2 * 900 * 280 * (1 - math.Cos(40*math.Pi/180)))
	var middle, last float64
	for step := range 20 * 220 { // 20 swings
		run(t, s, 1)
		all := balls(s)
		middle = max(middle, all[1].Velocity.Len(), all[2].Velocity.Len(), all[3].Velocity.Len())
		if step > 19*220 {
			last = max(last, all[4].Velocity.Len())
		}
	}
	near(t, "the speed of the middle three", middle/speed, 0, 0.02)
	near(t, "the speed of the last", last/speed, 1, 0.01)
}

func TestTheGaltonBoardIsBinomial(t *testing.T) {
	s := builtin(t, "galton")
	run(t, s, 60*60)
	var counts []float64
	for _, part := range parts(s) {
		if bin, ok := part.(physics.Sensor); ok {
			counts = append(counts, float64(bin.Count))
		}
	}
	t.Log(counts)
	var sum, expected, gap, variance float64
	for k, ways := 0, 1.0; k <= 8; k, ways = k+1, ways*float64(8-k)/float64(k+1) {
		sum, expected = sum+counts[k], expected+ways/256
		gap, variance = max(gap, math.Abs(sum/400-expected)), variance+counts[k]*float64((k-4)*(k-4))/400
	}
	near(t, "balls counted", sum, 400, 0)
	near(t, "Kolmogorov's distance", gap, 0, 1.36/math.Sqrt(400))
	near(t, "variance", variance, 8.0/4, 0.4) // three standard errors
}

func TestCollisionsCountTheDigitsOfPi(t *testing.T) {
	for mass, want := range map[string]int{"": 314, "mass=100": 31, "mass=1e6": 3141} {
		s := builtin(t, "pi")
		must(t, s.Set("heavy", mass))
		run(t, s, 60*60)
		equal(t, mass, s.World.Totals().Collisions, want)
	}
}

func TestTheGasTakesOnMaxwellsSpeeds(t *testing.T) {
	s := builtin(t, "gas")
	run(t, s, 600)
	var speeds []float64
	for _, b := range balls(s) {
		speeds = append(speeds, b.Velocity.Len())
	}
	slices.Sort(speeds)
	n, gap := float64(len(speeds)), 0.0
	for i, v := range speeds { // in a plane, the share that is slower than v is 1 - exp(-v²/<v²>)
		gap = max(gap, math.Abs(float64(i)/n-(1-math.Exp(-v*v/(100*100)))))
	}
	near(t, "Kolmogorov's distance", gap, 0, 1.63/math.Sqrt(n))
}

func TestThePollenGetsAMoleculesShareOfEnergy(t *testing.T) {
	s, mean := builtin(t, "brownian"), 0.0
	const steps = 3600
	for range steps {
		run(t, s, 1)
		pollen := get[physics.Ball](t, s, "pollen")
		mean += pollen.Mass * pollen.Velocity.Dot(pollen.Velocity) / 2 / steps
	}
	near(t, "its share", mean/(220*220/2), 1, 0.25)
}

func TestTheBreakKeepsMomentum(t *testing.T) {
	s := builtin(t, "billiards")
	before := s.World.Totals().Momentum
	run(t, s, 20) // the rack has burst, and no ball has reached a cushion
	want := before.Scale(math.Exp(-0.45 * s.World.Time()))
	near(t, "momentum but for drag", s.World.Totals().Momentum.Sub(want).Len()/want.Len(), 0, 1e-4)
	if n := s.World.Totals().Collisions; n < 15 {
		t.Errorf("only %d collisions", n)
	}
}

func TestTheDoublePendulumIsChaoticAndKeepsItsEnergy(t *testing.T) {
	s, twin := builtin(t, "double-pendulum"), builtin(t, "double-pendulum")
	must(t, twin.Set("hand", "velocity=0.001,0"))
	before, apart := s.World.Totals().Energy(), 0.0
	for range 3600 {
		run(t, s, 1)
		run(t, twin, 1)
		apart = max(apart, balls(s)[1].Pos.Sub(balls(twin)[1].Pos).Len())
	}
	const fall = 500 * (130 + 326) // of both balls, to hanging straight down
	near(t, "the change of energy", (s.World.Totals().Energy()-before)/fall, 0, 0.01)
	if apart < 200 {
		t.Errorf("the twins were never more than %v apart", apart)
	}
}

func TestTheBridgeHoldsTheBoulderAndHangsInACatenaryWithoutIt(t *testing.T) {
	s := builtin(t, "bridge")
	run(t, s, 1200)
	if boulder, log := get[physics.Ball](t, s, "boulder"), get[physics.Ball](t, s, "log14"); boulder.Pos.Y > log.Pos.Y {
		t.Errorf("the boulder is at %v", boulder.Pos)
	}
	must(t, s.Remove("boulder"))
	run(t, s, 3600)
	// The pull along x is the same in every link, so each equal weight adds as much to the slope.
	logs := balls(s)
	slope := func(i int) float64 { d := logs[i+1].Pos.Sub(logs[i].Pos); return d.Y / d.X }
	for i := range len(logs) - 1 {
		if want := slope(0) * (1 - float64(i)/12.5); math.Abs(slope(i)-want) > 0.01 || slope(0) < 0.3 {
			t.Errorf("link %d has the slope %v, want %v", i, slope(i), want)
		}
	}
}

func TestTheWheelGetsMuchOfTheWatersPowerAndNoMore(t *testing.T) {
	s := builtin(t, "wheel")
	run(t, s, 900)
	var power, spin float64
	for range 900 {
		run(t, s, 1)
		wheel := get[physics.Body](t, s, "wheel")
		power, spin = power+wheel.Damping*wheel.Inertia*wheel.Spin*wheel.Spin/900, spin+wheel.Spin/900
	}
	const supply = 30 * 500 * (425 - 30) // rate x gravity x the fall from the emitter to the wheel's foot
	near(t, "efficiency", power/supply, 0.6, 0.4)
	equal(t, "it turns with the water", spin > 0, true)
}

func TestTheHourglassRunsSteadilyAsItEmpties(t *testing.T) {
	s := builtin(t, "hourglass")
	grains := len(balls(s))
	timeOf := func(fifths int) float64 {
		for get[physics.Sensor](t, s, "neck").Count < grains*fifths/5 && s.World.Time() < 60 {
			run(t, s, 1)
		}
		return s.World.Time()
	}
	first, second, third, fourth := timeOf(1), timeOf(2), timeOf(3), timeOf(4)
	// Water would take 1.5 times as long over the fourth fifth as over the second, or near it.
	near(t, "the later time over the earlier", (fourth-third)/(second-first), 1, 0.15)
	if end := timeOf(5); end >= 60 {
		t.Errorf("it is stuck after %v s", end)
	}
}

func TestTheLoopTakesADropOfTwoAndAHalfRadii(t *testing.T) {
	gapFrom := func(start string) (gap float64) {
		s := builtin(t, "loop")
		must(t, s.Set("car", start))
		for range 1800 {
			run(t, s, 1)
			if p := balls(s)[0].Pos; p.Y < 290 && math.Abs(p.X-350) < 110 {
				gap = max(gap, 100-p.Sub(vec(350, 290)).Len())
			}
		}
		return gap
	}
	near(t, "how far it leaves the track", gapFrom(""), 0, 0.1)
	if gap := gapFrom("50.2,150"); gap < 1 {
		t.Errorf("from 2.4 radii it left the track by only %v", gap)
	}
}

func TestEveryMarbleFinishesAndNoneOutrunsItsFall(t *testing.T) {
	s, started := builtin(t, "marbles"), map[physics.ID]float64{}
	for range 3600 {
		run(t, s, 1)
		for _, born := range s.World.Emitted() {
			started[born.Ball] = s.World.Time()
		}
		for id, b := range s.World.Balls() {
			if !b.Fixed && (b.Velocity.Dot(b.Velocity) > 2*500*(b.Pos.Y-24) || s.World.Time() > started[id]+30) {
				t.Fatalf("at %v s a marble from %v s is %+v", s.World.Time(), started[id], b)
			}
		}
	}
	equal(t, "finished", get[physics.Sensor](t, s, "finish").Count, len(started)-s.World.Stats().Balls)
}
