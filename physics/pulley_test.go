package physics_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// atwood hangs two balls, 300 below the first and the last of some pulleys.
func (l lab) atwood(u, left, right float64, pulleys ...Vec) (a, b, rope ID) {
	for i := range pulleys {
		pulleys[i] = pulleys[i].Scale(u)
	}
	a = l.ball(Ball{Pos: pulleys[0].Add(xy(0, 300*u)), Radius: 10 * u, Mass: left})
	b = l.ball(Ball{Pos: pulleys[len(pulleys)-1].Add(xy(0, 300*u)), Radius: 10 * u, Mass: right})
	return a, b, l.add(Link{Kind: physics.Rope, From: on(a), To: on(b), Pulleys: pulleys})
}

func TestAtwoodsMachine(t *testing.T) {
	for _, u := range units {
		for _, m := range [][2]float64{{3, 2}, {2, 3}, {1, 1}, {1000, 1}, {1.001, 1}} {
			for _, pulleys := range [][]Vec{{xy(0, 0), xy(100, 0)}, {xy(0, 0), xy(30, -70), xy(500, 20), xy(-60, 90)}} {
				l := newLab(t, Config{Gravity: down.Scale(u), Restitution: 0.8})
				a, b, _ := l.atwood(u, m[0], m[1], pulleys...)
				length, want := l.linkLength(), 300*u*(m[0]-m[1])/(m[0]+m[1])
				l.run(1, l.keepsEnergy(1e-6*m[0]*300*300*u*u))
				l.nearVec("the first ball's velocity", l.get(a).Velocity, xy(0, want), 1e-4*u)
				l.nearVec("the second's", l.get(b).Velocity, xy(0, -want), 1e-4*u)
				l.near("the length of the rope", l.linkLength(), length, 1e-6*u)
			}
		}
	}
}

// A disc that rolls has 3/2 of its mass to be moved.
func TestWeightDrawsABallAlongATable(t *testing.T) {
	for _, c := range []struct {
		keys    string
		inertia float64
	}{{"", 2}, {"friction=1", 3}} {
		s, l := staged(t, "world %s; line -400,10 -20,10; ball -380,0 id=a radius=10 mass=2; ball 0,50 id=b radius=10; rope 0,0 from=a to=b", c.keys)
		l.run(1.5)
		want := 1.5 * 300 / (c.inertia + 1)
		l.nearVec("the weight's velocity", l.named(s, "b").Velocity, xy(0, want), 1e-3*want)
		l.nearVec("the ball's", l.named(s, "a").Velocity, xy(want, 0), 1e-3*want)
	}
}

// The rope runs through a hole in a table. Its pull is central, so the puck keeps its angular momentum.
func TestWeightOnAWhirlingPuck(t *testing.T) {
	for _, speed := range []float64{math.Sqrt(300 * 100), 120, 250} {
		s, l := staged(t, "world restitution=1; ball 100,0 id=puck radius=2 velocity=0,%v; ball 900,500 id=weight radius=2; rope 0,0 900,0 from=puck to=weight", speed)
		puck, _ := s.ID("puck")
		lift := func() { l.ok(l.ApplyForce(puck, xy(0, -300))) }
		lift()
		l.run(30, lift, func() {
			b := l.get(puck)
			l.near("angular momentum", b.Pos.Cross(b.Velocity), 100*speed, 1e-5*100*speed)
			if speed*speed > 29_999 && speed*speed < 30_001 {
				l.near("the radius of its circle", b.Pos.Len(), 100, 1e-3)
			}
		})
	}
}

func TestSwingingAtwoodsMachineKeepsEnergy(t *testing.T) {
	for _, keys := range []string{"", "stiffness=50", "stiffness=1e9"} {
		for _, mass := range []float64{1, 3, 20} {
			_, l := staged(t, "world restitution=1; ball -150,0 id=a radius=5; ball 600,200 id=b radius=5 mass=%v; rope 0,0 600,0 from=a to=b %s", mass, keys)
			l.run(20, l.keepsEnergy(1e-3*mass*300*150))
		}
	}
}

func TestBallStopsAtItsPulley(t *testing.T) {
	for _, u := range units {
		for _, heavy := range []float64{3, 100} {
			l := newLab(t, Config{Gravity: down.Scale(u), Restitution: 0.5, Ledger: true})
			a, b, rope := l.atwood(u, heavy, 2, xy(0, 0), xy(100, 0))
			var hit ID
			l.run(20, func() {
				for _, c := range l.Collisions() {
					hit = c.B
				}
			})
			l.nearVec("the light ball", l.get(b).Pos, xy(100, 10).Scale(u), 0.3*u)
			l.nearVec("the heavy one", l.get(a).Pos, xy(0, 590).Scale(u), 0.3*u)
			l.near("the ledger's error", l.Ledger().Error, 0, 1e-3*l.Ledger().Impacts)
			if !l.Asleep() || hit != rope {
				t.Errorf("with a mass of %v the work is %+v, and the ball has hit %v", heavy, l.Stats(), hit)
			}
		}
	}
}

// The ball that has fallen shares its momentum with the other, as in a collision.
func TestRopeOverPulleysSnapsTaut(t *testing.T) {
	for _, e := range []float64{0, 0.5, 1} {
		s, l := staged(t, "world gravity=0 restitution=%v; ball 0,300 id=a mass=3 velocity=0,100; ball 100,300 id=b mass=2; rope 0,0 100,0 from=a to=b length=733.3", e)
		l.run(1)
		l.near("the first ball's speed", l.named(s, "a").Velocity.Y, 60-40*e, 1e-3)
		l.near("the second's", -l.named(s, "b").Velocity.Y, 60+60*e, 1e-3)
	}
}

// Two ropes hold the middle ball, so each rises by the cosine of half the angle between them.
func TestThreeWeightsFindTheirTriangleOfForces(t *testing.T) {
	s, l := staged(t, "world drag=2; ball 0,100 id=m mass=5 radius=5; ball -200,400 id=a mass=3 radius=5; ball 200,400 id=b mass=4 radius=5;"+
		"rope -200,0 from=a to=m; rope 200,0 from=m to=b")
	l.run(60)
	m := l.named(s, "m").Pos
	left, right := xy(-200, 0).Sub(m), xy(200, 0).Sub(m)
	l.nearVec("the sum of the forces", left.Scale(3/left.Len()).Add(right.Scale(4/right.Len())), xy(0, -5), 2e-3)
}

// A ball that hangs by two ropes has twice the pull of either.
func TestWeightsThatBalanceStayWhereTheyAre(t *testing.T) {
	for _, text := range []string{
		"ball 0,300 id=a; ball 100,200 id=b; rope 0,0 100,0 from=a to=b",
		"ball 0,300 id=a mass=2; ball -99,200 id=b; ball 99,250 id=c; rope 0,0 -99,0 from=a to=b; rope 0,-50 99,0 from=a to=c",
		"ball 0,300 id=a; ball 100,200 id=b mass=.5; ball 100,260 id=c mass=.5; rope 0,0 100,0 from=a to=b; rod from=b to=c",
	} {
		_, l := staged(t, "world sleep=off; %s", text)
		before := l.AppendPoses(nil)
		l.run(600)
		for _, p := range before {
			l.nearVec("a ball of "+text, l.get(p.ID).Pos, p.Pos, 0.01)
		}
	}
}

func TestFixedEndBeyondAPulleyIsAWinch(t *testing.T) {
	s, l := staged(t, "world restitution=0; ball 0,300 id=a; rope 0,0 id=r from=100,0 to=a")
	l.run(1, func() { l.nearVec("the weight", l.named(s, "a").Pos, xy(0, 300), 1e-4) })
	for x := 101; x <= 200; x++ {
		l.ok(s.Set("r", fmt.Sprintf("from=%d,0", x)))
		l.run(dt)
		l.nearVec("the weight", l.named(s, "a").Pos, xy(0, float64(400-x)), 0.01)
		l.nearVec("its velocity", l.named(s, "a").Velocity, xy(0, -60), 0.01)
	}
	top := 200.0
	l.run(1, func() { top = min(top, l.named(s, "a").Pos.Y) })
	l.near("how far it flies on", 200-top, 60*60/(2*300), 0.05)
	l.nearVec("the weight", l.named(s, "a").Pos, xy(0, 200), 0.01)
}

func TestPulleysAreEditedSavedAndRemoved(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Drag: 2})
	a, b, rope := l.atwood(1, 1, 1, xy(0, 0), xy(100, 0))
	for _, pulleys := range [][]Vec{{xy(-20, 0), xy(120, 0)}, {xy(0, 0), xy(50, -50), xy(100, 0)}, nil, {xy(-30, 0), xy(130, 0)}} {
		l.ok(l.Set(rope, Link{Kind: physics.Rope, From: on(a), To: on(b), Pulleys: pulleys}))
		twin, length := newLab(t, Config{}), l.linkLength()
		twin.ok(twin.Restore(l.Snapshot()))
		l.run(0.5)
		if twin.run(0.5); twin.Hash() != l.Hash() || !slices.Equal(part[Link](twin, rope).Pulleys, pulleys) {
			t.Errorf("the restored rope over %v is %+v", pulleys, part[Link](twin, rope))
		}
		l.near("its length", l.linkLength(), length, 1e-3)
	}
	l.near("what is at a pulley", float64(len(l.AtPoint(xy(130, 0)))), 1, 0)
	l.ok(l.Remove(a))
	l.near("what is left there", float64(len(l.AtPoint(xy(130, 0)))), 0, 0)
	l.ok(newLab(t, Config{}).Restore(l.Snapshot()))
}
