package physics_test

import (
	"fmt"
	"math"
	"testing"
)

// all returns a watcher that fails if some ball's centre is not where it should be.
func (l lab) all(should string, holds func(p Vec) bool) func() {
	var xs []float64
	return func() {
		xs = l.AppendPositions(xs[:0])
		for i := 0; i < len(xs); i += 2 {
			if p := xy(xs[i], xs[i+1]); !holds(p) {
				l.t.Fatalf("at %.2f s the ball at %v is not %s", l.Time(), p, should)
			}
		}
	}
}

func TestClosedDrumKeepsItsBalls(t *testing.T) {
	for _, c := range []struct {
		world, motion string
		seconds       float64
	}{
		{"", "spin=2", 60}, {"restitution=0 friction=0.6", "spin=-6", 10}, {"gravity=2000 restitution=0.3", "spin=0.7", 10},
		{"restitution=1", "spin=1", 10}, {"friction=0.3", "swing=2 period=0.7", 10}, {"", "sway=40,25 period=0.3", 10},
	} {
		s, l := staged(t, "world %s; body 350,225 id=drum %s; line 230,105 470,105 470,345 230,345 closed body=drum;"+
			"ball 250,125 repeat=8,6 every=28,28 radius=10..13", c.world, c.motion)
		id, _ := s.ID("drum")
		l.run(c.seconds, l.all("in the drum with "+c.motion, func(p Vec) bool {
			drum := part[Body](l, id)
			d, along := p.Sub(drum.Pivot), heading(drum.Angle)
			return max(math.Abs(d.Dot(along)), math.Abs(d.Cross(along))) < 120-5
		}))
	}
}

func TestShakingFloorBearsAHeap(t *testing.T) {
	for _, c := range []struct{ sway, period, seconds float64 }{{20, 1, 15}, {30, 0.4, 4}, {2, 0.05, 2}} {
		s, l := staged(t, "line 0,-9000 0,500; line 700,-9000 700,500; body 350,400 id=p sway=0,%v period=%v; line -50,400 750,400 body=p;"+
			"ball 19..21,100 repeat=50,20 every=13,13 radius=5..6", c.sway, c.period)
		id, _ := s.ID("p")
		var floor float64
		l.run(c.seconds, func() { floor = part[Body](l, id).Pivot.Y }, l.all("above the floor", func(p Vec) bool { return p.Y < floor }))
	}
}

func TestQuickPlateThrowsABallAtItsOwnSpeed(t *testing.T) {
	// The ball is set where the plate is fastest, and leaves it there.
	const sway, period = 1.0, 0.02
	s, l := staged(t, "world restitution=0; body 0,10 id=p sway=0,-%v period=%v; line -50,10 50,10 body=p; ball 0,0 id=a radius=10", sway, period)
	l.run(0.25)
	speed := 2 * math.Pi * sway / period
	l.near("its speed", l.named(s, "a").Velocity.Y, 300*0.25-speed, 0.01*speed)
}

func TestWedgeStopsABallWhereItFits(t *testing.T) {
	for _, u := range []float64{1, 1.0 / 30} {
		for _, c := range []struct{ half, speed, e float64 }{{8, 2000, 0}, {8, 200, 0}, {8, 1e4, 0}, {30, 2000, 0}, {8, 2000, 0.3}, {100, 5000, 0}} {
			l := newLab(t, Config{Gravity: down.Scale(u), Restitution: c.e})
			l.wall(xy(-c.half*u, 0), xy(0, 500*u), xy(c.half*u, 0))
			ball := l.ball(Ball{Pos: xy(0, -50*u), Radius: 3 * u, Velocity: xy(0, c.speed*u)})
			l.run(8)
			room := (500 - l.get(ball).Pos.Y/u) * math.Sin(math.Atan(c.half/500))
			l.near(fmt.Sprintf("its room, with %+v,", c), room, 0.95*3, 0.05*3+1e-9)
		}
	}
}

func TestGrowingBallPushesOthersAway(t *testing.T) {
	for _, c := range []struct {
		keys        string
		growth      float64
		stepsToEach int
	}{{"", 1, 1}, {"", 3, 6}, {"", 60, 1}, {"fixed", 1, 1}} {
		s, l := staged(t, "world size=300,600 walls=box restitution=0.3; ball 150,590 id=a radius=10 %s;"+
			"ball 30..32,300 repeat=10,10 every=26,26 radius=10", c.keys)
		l.run(6)
		for radius := 10 + c.growth; radius <= 70; radius += c.growth {
			l.ok(s.Set("a", fmt.Sprint("radius=", radius)))
			l.run(float64(c.stepsToEach)*dt, l.inside(300, 600))
		}
		l.run(0.5, l.inside(300, 600))
		_, worst := l.overlaps()
		l.under(fmt.Sprintf("the overlap, with %+v,", c), 10*worst, 2)
		if a := l.named(s, "a"); !a.Fixed {
			l.under("its way into the floor", a.Pos.Y+70-600, 2)
		}
	}
}

func TestShrinkingWallsCarryBallsInside(t *testing.T) {
	for _, world := range []string{"", "y=up", "gravity=0", "restitution=0", "gravity=900", "friction=0.3"} {
		for _, steps := range []int{1, 5, 10, 20, 30, 40, 60, 90} {
			s, l := staged(t, "world walls=box %s; ball 20,400 radius=15 repeat=20 every=34,0", world)
			for i := 1; i <= steps; i++ {
				size := xy(700, 450).Sub(xy(300, 60).Scale(float64(i) / float64(steps)))
				l.ok(s.Set("world", fmt.Sprintf("size=%v,%v", size.X, size.Y)))
				l.run(dt, l.inside(size.X, size.Y))
			}
			l.run(5, l.inside(400, 390))
			_, worst := l.overlaps()
			l.under("the overlap", worst, 0.05)
		}
	}
}

func TestMovedAnchorPullsItsRopesAlong(t *testing.T) {
	for _, c := range []struct {
		kind      string
		far, rate float64
	}{{"rope", 150, 3}, {"rod", 150, 3}, {"rope", 100, 8}} {
		s, l := staged(t, "world gravity=900; ball 300,50 id=top radius=5 fixed; ball 300,70 id=b radius=5 repeat=8 every=0,20;"+
			"%[1]s from=top to=b1; %[1]s from=b1 to=b8 chain", c.kind)
		for range 600 {
			l.ok(s.Set("top", fmt.Sprintf("%v,50", 300+c.far*math.Sin(c.rate*(l.Time()+dt)))))
			l.run(dt)
			for _, link := range l.AppendLinks(nil) {
				l.under(fmt.Sprintf("a link's length, with %+v,", c), link.B.Sub(link.A).Len(), 20*1.05)
			}
		}
	}
}

func TestMovedFixedBallPushesOrJumps(t *testing.T) {
	s, l := staged(t, "world gravity=0 restitution=1; ball 0,0 id=bat radius=10 fixed; ball 50,0 id=a radius=5; ball 50,100 id=b radius=5")
	for i := 1; i <= 30; i++ {
		l.ok(s.Set("bat", fmt.Sprint(2*i, ",0")))
		l.run(dt)
	}
	l.nearVec("the velocity of the ball that it has hit", l.named(s, "a").Velocity, xy(240, 0), 1e-9)
	l.ok(s.Set("bat", "50,200"))
	l.run(1)
	l.nearVec("the ball that it has jumped", l.named(s, "b").Pos, xy(50, 100), 0)
	l.nearVec("its own place", l.named(s, "bat").Pos, xy(50, 200), 0)
}
