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
	equal(t, "scenes", len(gallery()), 20)
	for _, name := range gallery() {
		if text, _ := scene.Builtin(name); strings.Count(text, "\n") > 25 || load(t, text).View.Size != vec(700, 450) {
			t.Errorf("%s is too long, or not 700 by 450", name)
		}
	}
}

// watch runs a built-in scene until ten minutes are up, and calls look after every step. It holds the
// ledger to 1% of the energy in play too: the most that was ever kinetic, and all that has been lost.
func watch(t *testing.T, s *scene.Scene, look func()) {
	t.Helper()
	var kinetic, worst float64
	for step := 0; s.World.Time() < 600; step++ {
		run(t, s, 1)
		if look(); step < 1200 || step%60 == 0 {
			l := s.World.Ledger()
			kinetic = max(kinetic, s.World.Totals().Kinetic)
			worst = max(worst, math.Abs(l.Error)/(kinetic+l.Impacts+l.Friction+l.Contacts+l.Drag))
		}
	}
	near(t, "the ledger's error", worst, 0, 0.01)
}

func exhibit(t *testing.T, name string) *scene.Scene {
	t.Parallel()
	s := builtin(t, name)
	must(t, s.Set("world", "ledger"))
	return s
}

func TestOnlyTheEndsOfTheCradleSwing(t *testing.T) {
	s := exhibit(t, "cradle")
	speed := math.Sqrt(2 * 900 * 280 * (1 - math.Cos(40*math.Pi/180)))
	var middle, last float64
	watch(t, s, func() {
		all := balls(s)
		middle = max(middle, all[1].Velocity.Len(), all[2].Velocity.Len(), all[3].Velocity.Len())
		for _, hit := range s.World.Collisions() {
			last = hit.Approach
		}
	})
	near(t, "the speed of the middle three", middle/speed, 0, 1e-3)
	near(t, "the speed of the last blow", last/speed, 1, 1e-5)
	near(t, "the loss to impacts", s.World.Ledger().Impacts/(speed*speed/2), 0, 1e-6)
}

func TestTheGaltonBoardIsBinomial(t *testing.T) {
	s := exhibit(t, "galton")
	watch(t, s, func() {})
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
		t.Run(mass, func(t *testing.T) {
			s := exhibit(t, "pi")
			must(t, s.Set("heavy", mass))
			watch(t, s, func() {})
			equal(t, "collisions", s.World.Totals().Collisions, want)
		})
	}
}

func TestTheGasTakesOnMaxwellsSpeeds(t *testing.T) {
	s, next := exhibit(t, "gas"), 10.0
	var speeds []float64
	watch(t, s, func() {
		if s.World.Time() >= next { // long enough for every ball to forget its last speed
			next += 10
			for _, b := range balls(s) {
				speeds = append(speeds, b.Velocity.Len())
			}
		}
	})
	slices.Sort(speeds)
	n, gap := float64(len(speeds)), 0.0
	for i, v := range speeds { // in a plane, the share that is slower than v is 1 - exp(-v²/<v²>)
		gap = max(gap, math.Abs(float64(i)/n-(1-math.Exp(-v*v/(100*100)))))
	}
	near(t, "Kolmogorov's distance", gap, 0, 1.63/math.Sqrt(n))
}

func TestThePollenGetsAMoleculesShareOfEnergy(t *testing.T) {
	s, mean := exhibit(t, "brownian"), 0.0
	watch(t, s, func() {
		pollen := get[physics.Ball](t, s, "pollen")
		mean += pollen.Mass * pollen.Velocity.Dot(pollen.Velocity) / 2 / 36000
	})
	near(t, "its share", mean/(220*220/2), 1, 0.08) // three standard errors
}

func TestTheBreakKeepsMomentumUntilACushion(t *testing.T) {
	s, hits, worst := exhibit(t, "billiards"), 0, 0.0
	before, clear := s.World.Totals().Momentum, true
	watch(t, s, func() {
		for _, hit := range s.World.Collisions() {
			_, notBall := s.World.Ball(hit.B)
			clear = clear && notBall == nil
		}
		if want := before.Scale(math.Exp(-0.45 * s.World.Time())); clear {
			worst, hits = max(worst, s.World.Totals().Momentum.Sub(want).Len()/want.Len()), s.World.Totals().Collisions
		}
	})
	near(t, "momentum but for drag", worst, 0, 1e-6)
	if hits < 15 {
		t.Errorf("only %d collisions", hits)
	}
}

func TestTheDoublePendulumIsChaoticAndKeepsItsEnergy(t *testing.T) {
	s, twin := exhibit(t, "double-pendulum"), builtin(t, "double-pendulum")
	must(t, twin.Set("hand", "velocity=0.001,0"))
	before, apart, change := s.World.Totals().Energy(), 0.0, 0.0
	watch(t, s, func() {
		change = max(change, math.Abs(s.World.Totals().Energy()-before))
		if s.World.Time() < 60 {
			run(t, twin, 1)
			apart = max(apart, balls(s)[1].Pos.Sub(balls(twin)[1].Pos).Len())
		}
	})
	const fall = 500 * (130 + 326) // of both balls, to hanging straight down
	near(t, "the change of energy", change/fall, 0, 1e-6)
	if apart < 200 {
		t.Errorf("the twins were never more than %v apart", apart)
	}
}

func TestAtwoodsWeightsSpeedUpAtAFifthOfFreeFall(t *testing.T) {
	s := exhibit(t, "atwood")
	speed, lowest, worst, bounces := 0.0, 0.0, 0.0, 0
	watch(t, s, func() {
		heavy, light := get[physics.Ball](t, s, "heavy"), get[physics.Ball](t, s, "light")
		if bounces += len(s.World.Collisions()); len(s.World.Collisions()) == 0 {
			worst = max(worst, math.Abs((heavy.Velocity.Y-speed)/scene.TimeStep/60-1), heavy.Velocity.Add(light.Velocity).Len())
		}
		speed, lowest = heavy.Velocity.Y, max(lowest, heavy.Pos.Y)
	})
	near(t, "the worst error", worst, 0, 1e-3)
	near(t, "the heavy one's lowest place", lowest, 400, 0.01)
	equal(t, "bounces", bounces, 100) // one in each 2 sqrt(2 x 270 / 60) seconds
}

func TestTheBridgeHoldsTheBoulderAndHangsInACatenaryWithoutIt(t *testing.T) {
	s := exhibit(t, "bridge")
	watch(t, s, func() {
		if boulder := get[physics.Ball](t, s, "boulder"); boulder.Pos.Y > get[physics.Ball](t, s, "log14").Pos.Y+30 {
			t.Fatalf("the boulder is at %v", boulder.Pos)
		}
	})
	equal(t, "asleep", s.World.Asleep(), true)
	must(t, s.Remove("boulder"))
	run(t, s, 7200)
	equal(t, "asleep again", s.World.Asleep(), true)
	// The pull along x is the same in every link, so each equal weight adds as much to the slope.
	logs := balls(s)
	slope := func(i int) float64 { d := logs[i+1].Pos.Sub(logs[i].Pos); return d.Y / d.X }
	for i := range len(logs) - 1 {
		if want := slope(0) * (1 - float64(i)/12.5); math.Abs(slope(i)-want) > 0.002 || slope(0) < 0.3 {
			t.Errorf("link %d has the slope %v, want %v", i, slope(i), want)
		}
	}
}

func TestTheWheelGetsMuchOfTheWatersPowerAndNoMore(t *testing.T) {
	s := exhibit(t, "wheel")
	const supply = 30 * 500 * (425 - 30) // rate x gravity x the fall from the emitter to the wheel's foot
	var power, spin [10]float64          // in each minute
	watch(t, s, func() {
		wheel, minute := get[physics.Body](t, s, "wheel"), min(9, int(s.World.Time()/60))
		power[minute] += wheel.Damping * wheel.Inertia * wheel.Spin * wheel.Spin / 3600
		spin[minute] += wheel.Spin
	})
	equal(t, "it gives less than the supply", slices.Max(power[:]) < supply, true)
	equal(t, "it gives a good share of it", slices.Min(power[:]) > supply/5, true)
	equal(t, "it turns with the water", slices.Min(spin[:]) > 0, true)
}

func TestTheHourglassRunsSteadilyAsItEmpties(t *testing.T) {
	s := exhibit(t, "hourglass")
	grains := len(balls(s))
	var times []float64 // at which each fifth has run through
	watch(t, s, func() {
		if len(times) < 5 && get[physics.Sensor](t, s, "neck").Count >= grains*(len(times)+1)/5 {
			times = append(times, s.World.Time())
		}
	})
	if len(times) < 5 || times[4] > 60 {
		t.Fatalf("it is stuck: %v", times)
	}
	// Water would take 1.5 times as long over the fourth fifth as over the second, or near it.
	near(t, "the later time over the earlier", (times[3]-times[2])/(times[1]-times[0]), 1, 0.15)
}

func TestTheLoopTakesADropOfTwoAndAHalfRadii(t *testing.T) {
	s, low := exhibit(t, "loop"), builtin(t, "loop")
	gapIn := func(s *scene.Scene) float64 {
		if p := balls(s)[0].Pos; p.Y < 290 && math.Abs(p.X-350) < 110 {
			return 100 - p.Sub(vec(350, 290)).Len()
		}
		return 0
	}
	before, gap, change := s.World.Totals().Energy(), 0.0, 0.0
	watch(t, s, func() {
		gap, change = max(gap, gapIn(s)), max(change, math.Abs(s.World.Totals().Energy()-before))
	})
	near(t, "how far it leaves the track", gap, 0, 0.1)
	near(t, "the change of its height", change/500/252, 0, 0.001)

	must(t, low.Set("car", "50.2,150"))
	for gap = 0; gap < 1 && low.World.Time() < 30; gap = gapIn(low) {
		run(t, low, 1)
	}
	equal(t, "from 2.4 radii it leaves the track", gap >= 1, true)
}

func TestEveryMarbleFinishesAndNoneOutrunsItsFall(t *testing.T) {
	s, started := exhibit(t, "marbles"), map[physics.ID]float64{}
	watch(t, s, func() {
		for _, born := range s.World.Emitted() {
			started[born.Ball] = s.World.Time()
		}
		for id, b := range s.World.Balls() {
			if !b.Fixed && (b.Velocity.Dot(b.Velocity) > 2*500*(b.Pos.Y-24) || s.World.Time() > started[id]+30) {
				t.Fatalf("at %v s a marble from %v s is %+v", s.World.Time(), started[id], b)
			}
		}
	})
	equal(t, "finished", get[physics.Sensor](t, s, "finish").Count, len(started)-s.World.Stats().Balls)
}
