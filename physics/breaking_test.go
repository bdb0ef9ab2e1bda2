package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// breaks runs a scene, and returns how many links have broken. The ledger's error must end under a share of the energy in play.
func (l lab) breaks(seconds, share float64) (count int) {
	c := l.Config()
	c.Ledger = true
	l.ok(l.SetConfig(c))
	scale := l.Totals().Kinetic + l.Totals().Elastic
	l.run(seconds, func() {
		for _, id := range l.Broken() {
			if count++; l.Has(id) {
				l.t.Errorf("the broken link %v is still there", id)
			}
		}
		scale = max(scale, l.Totals().Kinetic)
	}, l.onlyLoses())
	l.near("the ledger's error", l.Ledger().Error, 0, share*scale+1e-3)
	return count
}

func TestLinkBreaksAtItsStrength(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		load float64
	}{
		"a weight on a rod":         {"ball 0,100 id=a mass=2; rod from=0,0 to=a", 600},
		"on a rope, in metres":      {"SI ball 0,-1 id=a mass=2 radius=.1; rope from=0,0 to=a", 2 * 9.81},
		"on top of a rod":           {"ball 0,-100 id=a mass=2; rod from=0,0 to=a", 600},
		"let fall on a spring":      {"ball 0,100 id=a mass=2; spring from=0,0 to=a stiffness=40", 1200},
		"on a very stiff one":       {"ball 0,100 id=a mass=2; spring from=0,0 to=a stiffness=1e10", 600},
		"a pendulum from level":     {"ball 200,0 id=a; rope from=0,0 to=a", 900},
		"a whirling ball":           {"world gravity=0; ball 50,0 id=a radius=5 velocity=0,400; rod from=0,0 to=a", 3200},
		"Atwood's machine":          {"ball 0,900 id=a mass=3; ball 99,900 id=b mass=2; rope 0,0 99,0 from=a to=b", 720},
		"from a ball on a table":    {"line -99,0 99,0; ball 0,-5 id=a radius=5; ball 0,99 id=b mass=4; rope from=a to=b", 1200},
		"a snap, over a sixtieth":   {"world gravity=0; ball 0,50 id=a velocity=0,90; rope from=0,0 to=a length=100", 90 * 60},
		"a blow, over a sixtieth":   {"world gravity=0 restitution=0; ball 0,50 id=a radius=5; ball 0,20 radius=5 velocity=0,90; rod from=0,0 to=a", 90 * 60},
		"a bounce, twice that":      {"world gravity=0 restitution=1; ball 0,50 id=a radius=5; ball 0,20 radius=5 velocity=0,90; rod from=0,0 to=a", 180 * 60},
		"a speed given along a rod": {"world gravity=0; ball 0,50 id=a velocity=0,90; rod from=0,0 to=a", 90 * 60},
	} {
		for want, share := range []float64{1.015, 0.985} {
			t.Run(fmt.Sprint(name, " ", share), func(t *testing.T) {
				_, l := staged(t, c.text+" breaks=%v", share*c.load)
				l.Tighten()
				l.near("the links that have broken", float64(l.breaks(2, 0.002)), float64(want), 0)
			})
		}
	}
}

// The tension is 3 m g sin a at an angle a below level.
func TestPendulumFliesOffWhereItsRopeParts(t *testing.T) {
	s, l := staged(t, "ball 200,0 id=a radius=5; rope from=0,0 to=a breaks=450")
	l.near("the links that have broken", float64(l.breaks(2, 0.002)), 1, 0)
	l.near("its speed across", -l.named(s, "a").Velocity.X, math.Sqrt(2*300*100)/2, 6)
}

func TestBulletGoesOnThroughAThread(t *testing.T) {
	for _, link := range []string{"rod", "rope", "spring stiffness=1e12"} {
		s, l := staged(t, "world gravity=0 restitution=1; ball 0,50 id=a radius=5; ball 0,20 id=bullet radius=5 velocity=0,5000; %s from=0,0 to=a breaks=1000", link)
		l.near("the links that have broken", float64(l.breaks(0.1, 0.002)), 1, 0)
		l.nearVec("the velocity of what it has hit", l.named(s, "a").Velocity, xy(0, 5000), 1e-6)
	}
}

// The classroom's thread above and below a weight: a slow pull parts the upper one, and a jerk the lower.
func TestJerkPartsTheLowerThread(t *testing.T) {
	for want, pull := range map[string]func(l lab, hand ID){
		"upper": func(l lab, hand ID) { l.ok(l.ApplyForce(hand, xy(0, min(1500*l.Time(), 2500)))) },
		"lower": func(l lab, hand ID) { l.ok(l.ApplyForce(hand, xy(0, 1e5))) },
	} {
		s, l := staged(t, "ball 0,100 id=m mass=10; ball 0,200 id=hand mass=0.1;"+
			"rope from=0,0 to=m id=upper breaks=5000 stiffness=1e4; rope from=m to=hand id=lower breaks=5000 stiffness=1e4")
		hand, _ := s.ID("hand")
		for len(l.Broken()) == 0 && l.Time() < 5 {
			pull(l, hand)
			l.ok(s.Step())
		}
		if broken := l.Broken(); len(broken) != 1 || s.Name(broken[0]) != want {
			t.Errorf("%d have broken, want the %s", len(broken), want)
		}
	}
}

func TestChainPartsAtOneLink(t *testing.T) {
	_, l := staged(t, "ball 0,20 id=b radius=4 mass=0.001 repeat=20 every=0,20; ball 0,440 id=m mass=10;"+
		"rod from=0,0 to=b1 breaks=2000; rod from=b1 to=b20 chain breaks=2000; rod from=b20 to=m breaks=2000")
	l.near("the links that have broken", float64(l.breaks(1, 0.002)), 1, 0)
}

func TestLinkBreaksWithinALongStep(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	a := l.ball(Ball{Pos: xy(0, 100), Radius: 5})
	l.add(Link{Kind: physics.Rope, To: on(a), Pulleys: []Vec{xy(0, 50)}, Breaks: 1})
	l.ok(l.Step(2))
	l.near("the links that have broken", float64(len(l.Broken())), 1, 0)
	l.near("its speed", l.get(a).Velocity.Y, 600, 1e-9)
}

func TestShatteringFrameKeepsMomentumAndItsBooks(t *testing.T) {
	for _, link := range []string{"rod", "rope", "spring stiffness=3e4", "spring stiffness=1e10"} {
		for _, e := range []float64{0.3, 1} {
			_, l := staged(t, "world gravity=0 restitution=%v; ball 0,150 radius=15 mass=20 velocity=900,0; %s", e, latticeText(8, link+" breaks=2e4"))
			momentum, start := l.Totals().Momentum, l.energy()
			l.under("three, against the links that have broken,", 3, float64(l.breaks(1, 0.01)))
			l.nearVec("momentum", l.Totals().Momentum, momentum, 1e-5*momentum.Len())
			l.under("the energy", l.energy(), 1.001*start)
		}
	}
}
