package physics_test

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type Link = physics.Link

// chain hangs n balls of mass 1 from a point, one after another, and returns them.
func (l lab) chain(kind physics.LinkKind, from, step Vec, n int) []ID {
	balls, last := make([]ID, n), at(from)
	for i := range balls {
		balls[i] = l.ball(Ball{Pos: from.Add(step.Scale(float64(i + 1))), Radius: step.Len() / 4})
		l.add(Link{Kind: kind, From: last, To: on(balls[i])})
		last = on(balls[i])
	}
	return balls
}

func (l lab) linkLength() (sum float64) {
	for _, s := range l.AppendLinks(nil) {
		sum += s.B.Sub(s.A).Len()
	}
	return sum
}

func TestPendulumHasItsPeriodAndKeepsEnergy(t *testing.T) {
	for _, kind := range []physics.LinkKind{physics.Rod, physics.Rope} {
		for _, c := range []struct{ length, g float64 }{{1, 9.81}, {0.05, 9.81}, {200, 300}} {
			l := newLab(t, Config{Gravity: xy(0, c.g), Restitution: 1})
			bob := l.chain(kind, Vec{}, heading(math.Pi/6).Scale(c.length), 1)[0]
			want := 2.15287467 * math.Sqrt(c.length*9.81/c.g)
			got := l.period(100*want, func() float64 { return l.get(bob).Pos.X }, l.keepsEnergy(1e-9*c.g*c.length))
			l.near("period", got, want, 3e-4*want)
			l.near("length", l.linkLength(), c.length, 1e-8*c.length)
		}
	}
}

func TestDoublePendulumKeepsEnergy(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 1})
	l.chain(physics.Rod, Vec{}, heading(-1).Scale(80), 2)
	l.run(120, l.keepsEnergy(1e-7*300*80))
}

func TestLightRopeHoldsAHeavyLoad(t *testing.T) {
	for _, kind := range []physics.LinkKind{physics.Rod, physics.Rope} {
		for _, c := range []struct{ link, g, angle float64 }{{20, 300, 0}, {20, 300, 1}, {20, 300, math.Pi / 2}, {0.05, 9.81, 0.5}} {
			l := newLab(t, Config{Gravity: xy(0, c.g), Restitution: 1})
			last := l.chain(kind, Vec{}, heading(math.Pi/2-c.angle).Scale(c.link), 20)[19]
			load := l.get(last)
			load.Mass = 100
			l.ok(l.SetBall(last, load))
			var worst float64
			l.run(10, l.keepsEnergy(1e-4*100*c.g*20*c.link), func() { worst = max(worst, math.Abs(l.linkLength()/(20*c.link)-1)) })
			l.under("the change of length", worst, 0.001)
		}
	}
}

func TestSpringHasItsPeriodAndKeepsEnergy(t *testing.T) {
	for _, c := range []struct{ mass, stiffness float64 }{{1, 10}, {0.5, 200}, {2, 5000}} {
		l := newLab(t, Config{Gravity: down})
		bob := l.ball(Ball{Pos: xy(0, 130+300*c.mass/c.stiffness), Radius: 5, Mass: c.mass})
		l.add(Link{Kind: physics.Spring, To: on(bob), Length: new(100.0), Stiffness: c.stiffness})
		want := 2 * math.Pi * math.Sqrt(c.mass/c.stiffness)
		got := l.period(100*want, func() float64 { return l.get(bob).Velocity.Y }, l.keepsEnergy(1e-6*c.stiffness*450))
		l.near("period", got, want, 5e-4*want)
	}
}

func TestDampedSpringDiesAway(t *testing.T) {
	l := newLab(t, Config{})
	bob := l.ball(Ball{Pos: xy(130, 0), Radius: 5})
	l.add(Link{Kind: physics.Spring, To: on(bob), Length: new(100.0), Stiffness: 4*math.Pi*math.Pi + 0.25, Damping: 1})
	l.run(3)
	l.near("stretch", l.get(bob).Pos.X-100, 30*math.Exp(-1.5), 0.01)
}

func TestVeryStiffSpringsStayBounded(t *testing.T) {
	for _, stiffness := range []float64{1e6, 1e9, 1e12} {
		l := newLab(t, Config{Gravity: down})
		last := at(Vec{})
		for i := range 5 {
			next := on(l.ball(Ball{Pos: xy(float64(30+30*i), 0), Radius: 5}))
			l.add(Link{Kind: physics.Spring, From: last, To: next, Stiffness: stiffness})
			last = next
		}
		l.run(3, l.keepsEnergy(1e-4*5*300*150))
	}
}

func TestQuickSpringKeepsItsVibration(t *testing.T) {
	for _, stiffness := range []float64{1e7, 2e7, 1e8, 3e9} {
		for _, start := range []string{"100.5,0", "100,0 velocity=300,0"} {
			s, l := staged(t, "world gravity=0; ball %s id=a radius=5; spring from=0,0 to=a length=100 stiffness=%v", start, stiffness)
			l.Tighten()
			want, fastest := math.Sqrt(2*l.energy()), 0.0
			l.run(1, l.keepsEnergy(1e-6*l.energy()), func() { fastest = max(fastest, l.named(s, "a").Velocity.Len()) })
			l.under("300, against the speed of the swing", 299.9, want)
			l.near("the greatest speed", fastest, want, 0.05*want)
		}
	}
}

func TestWaveRunsAlongALongStiffChain(t *testing.T) {
	for _, stiffness := range []float64{1e4, 1e6, 4e6} {
		s, l := staged(t, "world gravity=0; ball 0,0 id=b radius=2 repeat=400 every=10,0; spring from=b1 to=b400 chain stiffness=%v", stiffness)
		first, _ := s.ID("b1")
		l.ok(l.ApplyImpulse(first, xy(100, 0)))
		l.run(0.1, l.keepsEnergy(1e-6*l.energy()))
		// The chain behind the front has moved on by impulse / sqrt(stiffness x mass).
		var moved float64
		for _, b := range l.Balls() {
			if rest := 10 * math.Round(b.Pos.X/10); b.Pos.X-rest > 50/math.Sqrt(stiffness) {
				moved++
			}
		}
		l.near("the balls that the front has passed", moved, 0.1*math.Sqrt(stiffness), 1.5)
	}
}

func TestNewtonsCradleLeavesTheMiddleStill(t *testing.T) {
	for kind, gap := range map[physics.LinkKind]float64{physics.Rod: 0, physics.Rope: 0.01} {
		l := newLab(t, Config{Gravity: down, Restitution: 1})
		var balls []ID
		for i := range 5 {
			pivot, angle := xy((40+gap)*float64(i), 0), math.Pi/2
			if i == 0 {
				angle += 0.6
			}
			balls = append(balls, l.ball(Ball{Pos: pivot.Add(heading(angle).Scale(200)), Radius: 20}))
			l.add(Link{Kind: kind, From: at(pivot), To: on(balls[i])})
		}
		first, middle := math.Sqrt(2*300*200*(1-math.Cos(0.6))), 0.0
		l.run(20*5.25, l.keepsEnergy(1e-3*first*first/2), func() {
			for _, id := range balls[1:4] {
				if len(l.Collisions()) == 0 {
					middle = max(middle, l.get(id).Velocity.Len())
				}
			}
		})
		l.under("the middle balls' speed", middle, 0.02*first)
	}
}

func TestRodPassesOnABlow(t *testing.T) {
	// A ball strikes a pendulum's bob at 60 degrees to the way that the bob can move.
	l := newLab(t, Config{Restitution: 1})
	bob, along := l.chain(physics.Rod, xy(0, -40), xy(0, 40), 1)[0], heading(-math.Pi/3)
	ball := l.ball(Ball{Pos: along.Scale(-21), Radius: 10, Velocity: along.Scale(100)})
	l.run(0.1, l.keepsEnergy(1e-6))
	impulse := 2 * 100 / 1.25
	l.nearVec("the ball's velocity", l.get(ball).Velocity, along.Scale(100-impulse), 1e-3)
	l.near("the bob's speed", l.get(bob).Velocity.Len(), impulse/2, 1e-3)
}

func TestRopeGoesSlackAndSnapsTaut(t *testing.T) {
	for _, e := range []float64{0, 0.5, 1} {
		l := newLab(t, Config{Gravity: down, Restitution: e})
		bob := l.ball(Ball{Pos: xy(0, 10), Radius: 5})
		l.add(Link{Kind: physics.Rope, To: on(bob), Length: new(100.0)})
		l.run(0.5)
		l.near("the fall while slack", l.get(bob).Pos.Y, 47.5, 1e-9)
		l.run(0.4)
		l.near("the height it can reach", l.energy()/300+100, e*e*90, 1e-3)
	}
}

// The light ball reaches the wall at every stage of the snap in turn, just before a step ends.
func TestImpactDuringASnapCostsNoEnergy(t *testing.T) {
	for i := range 400 {
		slack, room := 9.7+0.015*float64(i/20), 0.004*float64(i%20)
		_, l := staged(t, "world gravity=0 restitution=1; line %v,-99 %[1]v,99; ball 0,0 id=a radius=2 velocity=-600,0;"+
			"ball 30,0 id=b radius=2 mass=50; rope from=a to=b length=%v", -2-slack-room, 30+slack)
		l.run(3*dt, l.keepsEnergy(1e-4*l.energy()))
	}
}

func TestStraightBridgeSagsALittleAndBearsALoad(t *testing.T) {
	for _, kind := range []physics.LinkKind{physics.Rod, physics.Rope} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.3, Friction: 0.5, Drag: 0.5})
		deck := l.chain(kind, Vec{}, xy(20, 0), 19)
		l.add(Link{Kind: kind, From: on(deck[18]), To: at(xy(400, 0))})
		load := l.ball(Ball{Pos: xy(190, -100), Radius: 25, Mass: 20})
		l.run(20)
		l.near("length", l.linkLength(), 400, 0.4)
		l.near("the load's height", l.get(load).Pos.Y, -15, 12)
		l.under("the greatest speed", l.fastest(), 5)
	}
}

func TestFrameOfRodsKeepsItsShape(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.5, Friction: 0.5, Rolling: 0.05})
	l.box(1000, 300)
	var corners []ID
	for i := range 4 {
		corners = append(corners, l.ball(Ball{Pos: xy(500, 100).Add(heading(0.3 + math.Pi/2*float64(i)).Scale(50)), Radius: 10}))
		for _, other := range corners[:i] {
			l.add(Link{From: on(other), To: on(corners[i])})
		}
	}
	want := l.linkLength()
	l.run(15, l.inside(1000, 300), func() { l.near("length", l.linkLength(), want, 1e-4*want) })
	rest := l.get(corners[0]).Pos
	l.run(2, func() { l.nearVec("a corner", l.get(corners[0]).Pos, rest, 1e-4) })
}

func TestLinksGoWithTheirBall(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	balls := l.chain(physics.Rod, Vec{}, xy(0, 20), 3)
	l.run(1)
	l.ok(l.Remove(balls[1]))
	l.run(1)
	l.near("links", float64(len(l.AppendLinks(nil))), 1, 0)
	l.near("the speed of the ball cut loose", l.get(balls[2]).Velocity.Y, 300, 1e-6)
}

func TestBallsOnAShortRodOverlapInPeace(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	a, b := l.ball(Ball{Radius: 10}), l.ball(Ball{Pos: xy(5, 0), Radius: 10})
	rod := l.add(Link{From: on(a), To: on(b)})
	l.run(1)
	l.nearVec("a place", l.get(b).Pos, xy(5, 0), 1e-9)
	l.ok(l.Remove(rod))
	l.run(5)
	l.near("their distance once free", l.get(b).Pos.X-l.get(a).Pos.X, 20, 0.1)
}

// mesh links a square grid of balls along its rows and columns, and, if braced, its diagonals.
func (l lab) mesh(side int, link Link, braced bool) (balls []ID) {
	for i := range side * side {
		balls = append(balls, l.ball(Ball{Pos: xy(float64(100+20*(i%side)), float64(20+20*(i/side))), Radius: 4}))
		for back, joined := range []bool{1: i%side > 0, 2: i >= side, 3: braced && i >= side && i%side > 0} {
			if joined {
				link.From, link.To = on(balls[i-[]int{0, 1, side, side + 1}[back]]), on(balls[i])
				l.add(link)
			}
		}
	}
	return balls
}

func TestClothHangsByItsCorners(t *testing.T) {
	for _, side := range []int{6, 12, 16} {
		for _, kind := range []physics.LinkKind{physics.Rod, physics.Rope} {
			l := newLab(t, Config{Gravity: down, Restitution: 0.8, Drag: 0.5})
			balls := l.mesh(side, Link{Kind: kind}, false)
			for _, corner := range []ID{balls[0], balls[side-1]} {
				l.add(Link{From: at(l.get(corner).Pos.Sub(xy(0, 10))), To: on(corner)})
			}
			start, length := l.energy(), l.linkLength()
			l.run(5, func() { l.under("the energy", l.energy(), start+1) })
			l.under("the stretch", l.linkLength()/length-1, 0.01)
		}
	}
}

func TestJellyOfSpringsLandsAndSettles(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.5, Friction: 0.5, Rolling: 0.1})
	l.box(600, 400)
	l.mesh(10, Link{Kind: physics.Spring, Stiffness: 3000, Damping: 20}, true)
	start := l.energy()
	l.run(15, l.inside(600, 400), func() { l.under("the energy", l.energy(), start+1) })
	l.under("the greatest speed", l.fastest(), 5)
}

func TestChainFallsInAHeap(t *testing.T) {
	for _, kind := range []physics.LinkKind{physics.Rod, physics.Rope} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.5, Friction: 0.5, Rolling: 0.1})
		l.wall(xy(-500, 150), xy(500, 150))
		l.chain(kind, Vec{}, heading(-1).Scale(16), 30)
		start := l.energy()
		l.run(20, func() { l.under("the energy", l.energy(), start+1) })
		l.under("the stretch", l.linkLength()/480-1, 0.001)
		l.under("the kinetic energy, against that of the fall", l.Totals().Kinetic/(start-l.energy()), 0.01)
	}
}
