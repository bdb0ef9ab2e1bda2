package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// keepsLengths returns a watcher that fails if a link is ever off the length that it has now by a share.
func (l lab) keepsLengths(share float64) func() {
	links, before := l.AppendLinks(nil), l.AppendLinks(nil)
	return func() {
		for i, link := range l.AppendLinks(links[:0]) {
			if off := link.B.Sub(link.A).Len()/before[i].B.Sub(before[i].A).Len() - 1; !(math.Abs(off) <= share) {
				l.t.Fatalf("at %.2f s a link is %.2g off its length", l.Time(), off)
			}
		}
	}
}

func TestSpringThatHitsAWallKeepsEnergy(t *testing.T) {
	for _, stiffness := range []float64{4, 40, 1000, 2e4} {
		for _, table := range []string{"world gravity=0", "line 0,.49 1,.49"} {
			_, l := staged(t, "SI world restitution=1; %s; line .5,0 .5,1; ball .4,.5 id=a radius=.01 mass=.1;"+
				"spring from=0,.5 to=a length=.5 stiffness=%v", table, stiffness)
			l.run(min(60, 2400/stiffness+2), l.keepsEnergy(0.005*l.Totals().Elastic))
		}
	}
}

func TestGasOfDumbbellsKeepsEnergy(t *testing.T) {
	for _, link := range []string{"rod", "rope", "spring stiffness=1", "spring stiffness=100", "spring stiffness=1e7"} {
		t.Run(link, func(t *testing.T) {
			_, l := staged(t, "SI world size=1,1 gravity=0 restitution=1 walls=box;"+
				"ball .04,.05 id=a repeat=10,10 every=.1,.1 radius=.01 mass=.001 velocity=1,0;"+
				"ball .065,.05 id=b repeat=10,10 every=.1,.1 radius=.01 mass=.001 velocity=1,-1..1; %s from=a to=b repeat=100", link)
			seconds := 2.0
			if link == "rod" || link == "spring stiffness=1" {
				seconds = 10
			}
			l.run(seconds, l.keepsEnergy(0.01*l.energy()), l.inside(1, 1))
		})
	}
}

func TestWeightHangsStillFromABallOnATable(t *testing.T) {
	for _, link := range []string{"rope", "rod"} {
		for _, c := range []struct{ mass, e float64 }{{0.2, 0}, {0.01, 0}, {5, 0}, {0.2, 0.8}, {0.2, 1}} {
			s, l := staged(t, "SI world restitution=%v; line 0,.5 1,.5; ball .5,.51 id=a radius=.01 mass=.01;"+
				"ball .5,.2 id=b radius=.01 mass=%v; %s from=a to=b", c.e, c.mass, link)
			l.run(5, func() {
				l.nearVec(fmt.Sprintf("the weight, on a %s with %+v,", link, c), l.named(s, "b").Pos, xy(0.5, 0.2), 0.0005)
			})
			if !l.Asleep() {
				t.Errorf("a %s with %+v is awake", link, c)
			}
		}
	}
}

// Each of these puts the ball a in a large island, and holds it back in no way.
var companies = map[string]string{
	"a heap":  "line 2000,-200 2000,0 2100,0 2100,-200 restitution=0; ball 2005,-5 id=h radius=5 repeat=10,10 every=10,-10 restitution=0; rope from=a to=h1 length=5000",
	"a chain": "line 1990,0 4000,0; ball 2000,-5 id=h radius=5 repeat=80 every=15,0; rod from=h1 to=h80 chain; rope from=a to=h1 length=5000",
}

func TestRopeSnapsAlikeInALargeIsland(t *testing.T) {
	for name, company := range companies {
		for _, mass := range []float64{0.2, 1, 20, 500} {
			for _, e := range []float64{0, 0.8, 1} {
				t.Run(fmt.Sprint(name, ", mass ", mass, ", restitution ", e), func(t *testing.T) {
					rebound := func(company string) (height float64) {
						s, l := staged(t, "world restitution=%v; line -999,0 999,0; ball 0,-5 id=a radius=5; ball 0,50 id=b mass=%v radius=5;"+
							"rope from=a to=b length=155; %s", e, mass, company)
						l.run(0.82)
						l.run(0.85, func() { height = max(height, 150-l.named(s, "b").Pos.Y) })
						return height
					}
					l, height := newLab(t, Config{}), rebound(company)
					l.under("the rebound from a fall of 100", height, 100*e*e+2)
					if mass < 500 || e != 0.8 { // that is an inelastic collapse, which has no end of impacts
						l.near("the rebound", height, rebound(""), 2)
					}
				})
			}
		}
	}
}

// The rope pulls the ball into the table, which must give that blow back as it would any other.
func TestWeightIsDroppedOnARopeFromABallOnATable(t *testing.T) {
	for _, support := range []string{"line -999,0 999,0", "line -999,-300 0,.22 999,-300", "arc 0,-100 radius=100 to=180deg", "ball 0,0 radius=1e-3 fixed"} {
		for _, mass := range []float64{0.2, 1, 20, 500} {
			for _, e := range []float64{0, 0.8, 1} {
				t.Run(fmt.Sprint(support, ", mass ", mass, ", restitution ", e), func(t *testing.T) {
					s, l := staged(t, "world restitution=%v; %s; ball 0,-5.001 id=a radius=5; ball 0,50 id=b mass=%v radius=5; rope from=a to=b length=155", e, support, mass)
					start, fall := l.energy(), mass*300*100
					l.run(3, func() {
						l.under("the gain of energy", l.energy()-start, 1e-3*fall)
						l.under("the rope's length", l.linkLength(), 155.5)
					})
					if e == 1 {
						l.near("the energy", l.energy(), start, 0.01*fall)
					} else if e == 0 {
						l.near("the depth of the weight", l.named(s, "b").Pos.Y, 150, 0.2)
					}
				})
			}
		}
	}
}

func TestElasticRopeBouncesOffATableAtAnyStiffness(t *testing.T) {
	for _, stiffness := range []float64{1e3, 1e5, 1e6, 3e6, 1e7, 1e8, 1e10, 1e12} {
		for _, mass := range []float64{1, 3, 20} {
			_, l := staged(t, "world restitution=1; line -99,0 99,0; ball 0,-5 id=a radius=5; ball 0,50 id=b radius=5 mass=%v;"+
				"rope from=a to=b length=155 stiffness=%v", mass, stiffness)
			start := l.energy()
			l.run(1.6)
			l.near(fmt.Sprintf("the energy, with %v on a stiffness of %v,", mass, stiffness), l.energy(), start, 0.02*mass*300*100)
		}
	}
}

func TestLadderSlidesWithoutLosingEnergy(t *testing.T) {
	s, l := staged(t, "world restitution=0; line 0,-300 0,0 900,0; ball 10,-200 id=top radius=10; ball 50,-10 id=foot radius=10; rod from=top to=foot")
	l.run(2, l.keepsEnergy(0.002*300*190), l.keepsLengths(1e-3))
	l.under("the height of its top", -l.named(s, "top").Pos.Y, 180)
}

func TestPendulumOnACartKeepsEnergy(t *testing.T) {
	const floor = "line -9999,0 9999,0"
	for _, ground := range []string{
		"world restitution=0; " + floor,
		"world restitution=1; " + floor,
		"world friction=2; " + floor,
		floor + " belt=10",
		"body 0,0 id=f velocity=10,0; " + floor + " body=f",
		floor + "; attractor 0,-1e7 strength=1",
		"world rolling=1e-6 friction=1e-6; " + floor,
		floor + "; ball 0,-5000 id=pushed",
		"line -9999,20 9999,20; ball 0,10 radius=10; line -10,0 -10,20 ignore=up; line 10,0 10,20 ignore=up; line -10,-20 -10,-5; line 10,-20 10,-5",
	} {
		for _, mass := range []float64{0.1, 1, 20, 200} {
			t.Run(fmt.Sprint(ground, ", mass ", mass), func(t *testing.T) {
				s, l := staged(t, "%s; ball 0,-10 id=a radius=10; ball 70,60 id=b mass=%v radius=5 group=up; rod from=a to=b", ground, mass)
				energy := func() (sum float64) {
					for _, b := range []Ball{l.named(s, "a"), l.named(s, "b")} {
						sum += b.Mass * (b.Velocity.Dot(b.Velocity)/2 + math.Pow(b.Spin*b.Radius, 2)/4 - 300*b.Pos.Y)
					}
					return sum
				}
				push := func() {
					if id, ok := s.ID("pushed"); ok {
						l.ok(l.ApplyForce(id, xy(1, -300)))
					}
				}
				start, swing := energy(), mass*300*29
				l.run(29, push)
				most := math.Inf(-1) // as the bob passes under it, some is in the cart's dent
				l.run(1, push, func() { most = max(most, energy()) })
				l.near("the energy", most, start, 0.01*swing)
			})
		}
	}
}

func TestPendulumOnAStackOfSolidsKeepsEnergy(t *testing.T) {
	for _, friction := range []float64{0, 20} {
		for _, mass := range []float64{1, 20, 200} {
			t.Run(fmt.Sprint("friction ", friction, ", mass ", mass), func(t *testing.T) {
				l := newLab(t, Config{Gravity: down, Friction: 20})
				l.wall(xy(-9999, 20), xy(9999, 20))
				l.add(block(xy(0, 10), 400, 20))
				top := block(xy(0, -10), 100, 20)
				top.Friction = &friction
				cart, bob := l.add(top), l.ball(Ball{Pos: xy(70, 60), Radius: 5, Mass: mass})
				l.add(Link{From: on(cart), To: on(bob)})
				start := l.energy()
				l.run(28)
				most := math.Inf(-1)
				l.run(2, func() { most = max(most, l.energy()) })
				l.near("the energy", most, start, 0.01*mass*300*29)
			})
		}
	}
}

func TestSmallSwingInABowlLasts(t *testing.T) {
	for _, keys := range []string{"", "restitution=0", "restitution=1", "friction=0.5"} {
		s, l := staged(t, "SI world %s; arc .5,.5 radius=.2; ball .533,.31289 id=a radius=.01 mass=.01", keys)
		l.run(58)
		var left, right float64
		l.run(2, func() { x := l.named(s, "a").Pos.X - 0.5; left, right = min(left, x), max(right, x) })
		l.nearVec("the swing with "+keys, xy(left, right), xy(-0.033, 0.033), 0.0005)
	}
}

func TestPlungingOrbitKeepsEnergy(t *testing.T) {
	for _, speed := range []float64{1, 0.3, 0, 3} {
		_, l := staged(t, "world gravity=0; attractor 2,1.5 strength=39.478; ball 3,1.5 radius=.01 velocity=0,%v", speed)
		l.run(10, l.keepsEnergy(1e-3*-l.energy()))
	}
}

// The comet is drawn larger than its closest pass, at 5.
func TestALargeCometStillFollowsKepler(t *testing.T) {
	const strength, near, far = 6e6, 5.0, 150.0
	axis := (near + far) / 2
	s, l := staged(t, "world gravity=0; attractor 0,0 strength=%v; ball %v,0 id=a radius=10 velocity=0,%v", strength, far, math.Sqrt(strength*near/far/axis))
	l.ok(l.Step(2 * math.Pi * math.Sqrt(axis*axis*axis/strength)))
	b := l.named(s, "a")
	l.nearVec("its place after a year", b.Pos, xy(far, 0), 0.003*far)
}

func TestBallsThatBounceOnAPlanetKeepEnergy(t *testing.T) {
	_, l := staged(t, "world gravity=0 restitution=1; attractor 0,0 strength=6e6; ball 0,0 radius=40 fixed; ball 100,0 radius=5 repeat=5 every=0,20 velocity=0,30")
	l.run(30, l.keepsEnergy(1e-4*-l.energy()))
}

func TestFrictionActsFromTheFirstInstant(t *testing.T) {
	for _, speed := range []float64{0.5, 0.2, 2} {
		for _, e := range []float64{0, 0.8, 1} {
			s, l := staged(t, "SI world friction=.5 restitution=%v; line 0,0 1,0; ball .1,.01 id=a radius=.01 inertia=1e9 velocity=%v,0", e, speed)
			l.run(1)
			want := speed * speed / 9.81
			l.near("the slide", l.named(s, "a").Pos.X-0.1, want, 0.01*want)
		}
	}
}

func TestBlowOnALongChainKeepsEnergy(t *testing.T) {
	for _, n := range []int{3, 64, 65, 1000} {
		for _, ball := range []string{"-30,0 velocity=100,0", "-30,4 velocity=100,0", "43,-30 velocity=0,100"} {
			_, l := staged(t, "world gravity=0 restitution=1; ball 0,0 id=c radius=5 repeat=%[1]d every=20,0; rod from=c1 to=c%[1]d chain; ball %s radius=5", n, ball)
			momentum := l.Totals().Momentum
			l.run(2, l.keepsEnergy(1e-3*l.energy()), l.keepsLengths(1e-3))
			l.nearVec("momentum", l.Totals().Momentum, momentum, 1e-6)
		}
	}
}

func TestRopesThatSnapKeepEnergyAtRestitutionOne(t *testing.T) {
	for _, n := range []int{1, 2, 8} {
		l := newLab(t, Config{Gravity: down, Restitution: 1})
		l.chain(physics.Rope, Vec{}, heading(-1).Scale(30), n)
		l.run(20, l.keepsEnergy(1e-3*300*30*float64(n*n)))
	}
}

func TestBystandersChangeNothing(t *testing.T) {
	for name, text := range map[string]string{
		"a spring":       "world gravity=0; ball 130,0 id=m radius=5; spring from=0,0 to=m length=100 stiffness=1000",
		"an orbit":       "world gravity=0; attractor 0,0 strength=6e6; ball 150,0 id=m radius=1 velocity=0,60",
		"a chain":        "ball 20,0 id=b radius=4 repeat=5 every=20,0; ball 120,0 id=m radius=4 mass=30; rod from=0,0 to=b1; rod from=b1 to=b5 chain; rod from=b5 to=m",
		"heavy on light": "world restitution=0; line 0,0 0,200 20.2,200 20.2,0; ball 10.1,190 radius=10; ball 10.1,150 id=m radius=10 mass=1000",
		"a bowl":         "world friction=0.3; arc 0,0 radius=100 to=180deg; ball 70,0 id=m radius=10",
		"small balls":    "world gravity=3000 restitution=0.3; line -9,9 9,9; ball 0,0 radius=1; ball 0,-5 id=m radius=1",
	} {
		s, l := staged(t, text)
		crowded, beside := staged(t, text+"; CROWD")
		l.run(2)
		beside.run(2)
		l.nearVec(name, beside.named(crowded, "m").Pos, l.named(s, "m").Pos, 1e-6)
	}
}

func TestRemovedBallsLeaveNoTrace(t *testing.T) {
	pile := func(l lab) (overlap float64, stats physics.Stats) {
		l.box(20.2, 400)
		for i := range 10 {
			l.ball(Ball{Pos: xy(10.1, float64(380-25*i)), Radius: 10, Mass: float64(1 + 10*i)})
		}
		l.run(3)
		_, overlap = l.overlaps()
		return overlap, l.Stats()
	}
	c := Config{Gravity: down, Restitution: 0.2, Friction: 0.3, NoSleep: true}
	fresh, used := newLab(t, c), newLab(t, c)
	used.lattice(1000, 40, 3, func() Ball { return Ball{Radius: 1, Mass: 50} })
	used.run(0.5)
	for _, p := range used.AppendPoses(nil) {
		used.ok(used.Remove(p.ID))
	}
	want, wantStats := pile(fresh)
	got, stats := pile(used)
	if used.near("the overlap", got, want, 1e-6); stats != wantStats {
		t.Errorf("the work is %+v, want %+v", stats, wantStats)
	}
}

// latticeText is a square of balls, each linked to its eight neighbours.
func latticeText(side int, link string) string {
	text := fmt.Appendf(nil, "ball 100,100 id=b radius=7 repeat=%[1]d,%[1]d every=18,18", side)
	for i := range side * side {
		for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			if x, y := i%side+d[0], i/side+d[1]; x >= 0 && x < side && y < side {
				text = fmt.Appendf(text, "; %s from=b%d to=b%d", link, i+1, y*side+x+1)
			}
		}
	}
	return string(text)
}

func TestBracedFrameLandsWithoutStretching(t *testing.T) {
	for _, side := range []int{2, 4, 6} {
		for _, world := range []string{"", "gravity=900 restitution=0 friction=0.4", "gravity=900 restitution=1"} {
			for _, tilt := range []float64{0, 60} {
				_, l := staged(t, "world %s; line -900,%v 1100,%v; %s", world, 500-tilt, 500+tilt, latticeText(side, "rod"))
				start := l.energy()
				l.run(4, l.keepsLengths(0.02), func() { l.under("the energy", l.energy(), start+0.002*float64(side*side)*300*300) })
			}
		}
	}
}

func TestLargeBracedFrameIsRigid(t *testing.T) {
	for _, c := range []struct {
		side, tilt int
		link       string
	}{{22, 0, "rod"}, {30, 100, "rod"}, {50, 100, "rod"}, {30, 100, "spring stiffness=1e10"}} {
		floor := 110 + 18*c.side
		_, l := staged(t, "world restitution=0.3 friction=0.5; line -900,%v 3100,%v; %s", floor, floor+c.tilt, latticeText(c.side, c.link))
		l.run(0.8, l.keepsLengths(0.001))
	}
}

// Each rig takes about a hundred blows in a stride.
func TestRigInAHailstormKeepsEnergyAndShape(t *testing.T) {
	for _, text := range []string{
		"ball 0,0 id=c radius=5 repeat=1000 every=20,0; rod from=c1 to=c1000 chain; ball 4,-30 radius=5 repeat=1000 every=20,0 velocity=0,100..120",
		"ball 90,70 radius=2 repeat=80,4 every=5,-6 velocity=0,200..220;" + latticeText(22, "rod"),
	} {
		_, l := staged(t, "world gravity=0 restitution=1; %s", text)
		l.run(0.5, l.keepsEnergy(1e-5*l.energy()), l.keepsLengths(0.005))
	}
}

func TestJellyNeverGainsEnergy(t *testing.T) {
	for _, stiffness := range []float64{50, 5000, 1e5, 1e6, 1e8, 1e12} {
		for _, e := range []float64{0.8, 1} {
			_, l := staged(t, "world restitution=%v; line -900,480 1100,520; %s", e, latticeText(8, fmt.Sprint("spring stiffness=", stiffness)))
			start := l.energy()
			l.run(3, func() { l.under(fmt.Sprint("the energy at stiffness ", stiffness), l.energy(), start+0.001*64*300*270) })
		}
	}
}

func TestFallWithDragIsExact(t *testing.T) {
	for _, drag := range []float64{0.5, 1e-6, 30, 1000} {
		s, l := staged(t, "world drag=%v; ball 0,0 id=a velocity=70,0 spin=3 damping=%[1]v", drag)
		l.run(1)
		gone, a := -math.Expm1(-drag)/drag, l.named(s, "a")
		l.nearVec("place", a.Pos, xy(70*gone, 300*(1-gone)/drag), 1e-6)
		l.nearVec("velocity", a.Velocity, xy(70*math.Exp(-drag), 300*gone), 1e-9)
		l.nearVec("angle and spin", xy(a.Angle, a.Spin), xy(3*gone, 3*math.Exp(-drag)), 1e-9)
	}
}

func TestWrittenEmitterKeepsItsRhythm(t *testing.T) {
	for _, seconds := range []float64{0.5, 0.1, 1.75} {
		s, l := staged(t, "emitter 50,50 rate=1 velocity=100,0 radius=3")
		l.run(seconds)
		_, twin := staged(t, s.String())
		l.run(2, func() {
			twin.run(dt)
			l.near("the balls of its twin", float64(twin.Stats().Balls), float64(l.Stats().Balls), 0)
		})
	}
}

func TestLinkedAndHingedThingsSleepAndWake(t *testing.T) {
	for name, text := range map[string]string{
		"a pendulum": "world drag=1; ball 60,80 id=a radius=10; rod from=0,0 to=a",
		"a spring":   "ball 0,100 id=a radius=10; spring from=0,0 to=a stiffness=30 damping=2",
		"a bridge": "world drag=1 damping=1 friction=0.4 restitution=0.2; ball 18,0 id=b radius=8 repeat=10 every=18,0; rope from=0,0 to=b1 length=19;" +
			"rope from=b1 to=b10 chain length=19; rope from=b10 to=198,0 length=19; ball 99,-60 id=a radius=20 mass=5",
		"a frame":  "world restitution=0.3 friction=0.5 rolling=0.1 damping=1; line -900,300 900,300; ball 900,0 id=a; " + latticeText(3, "rod") + "; line 800,50 900,100 1000,50",
		"a seesaw": "world restitution=0.3; body 0,0 id=p inertia=5000 stop=0.3; line -150,0 150,0 150,-40 body=p; ball 100,-60 id=a radius=10 mass=5",
	} {
		s, l := staged(t, text)
		if l.run(40); !l.Asleep() {
			t.Errorf("%s is awake: %+v", name, l.Stats())
		}
		id, _ := s.ID("a")
		before := l.get(id)
		l.ok(l.ApplyImpulse(id, xy(-50, -50).Scale(before.Mass)))
		l.run(0.1)
		l.under("a pixel, against how far "+name+" has moved", 1, l.get(id).Pos.Sub(before.Pos).Len())
	}
}
