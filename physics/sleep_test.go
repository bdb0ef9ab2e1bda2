package physics_test

import (
	"math"
	"testing"
)

func (l lab) sleepingStack(n int) (floor ID, stack []ID) {
	floor = l.wall(xy(-500, 0), xy(500, 0))
	for i := range n {
		stack = append(stack, l.ball(Ball{Pos: xy(0, float64(-10-20*i)), Radius: 10}))
	}
	l.run(6)
	if stats := l.Stats(); stats.Awake > 0 || stats.Contacts > 0 || stats.Substeps > 0 {
		l.t.Fatalf("the stack is not asleep: %+v", stats)
	}
	return floor, stack
}

func TestStackFallsWhenItsSupportGoes(t *testing.T) {
	for _, lowest := range []int{0, 1, 5} {
		l := newLab(t, Config{Gravity: down, Restitution: 0.5})
		support, stack := l.sleepingStack(10)
		if lowest > 0 {
			support = stack[lowest-1]
		}
		l.ok(l.Remove(support))
		l.run(0.25)
		for _, id := range stack[lowest:] {
			l.near("a ball's speed", l.get(id).Velocity.Y, 75, 10)
		}
	}
}

func TestPaddleWakesASleeper(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 1})
	_, stack := l.sleepingStack(1)
	l.line(Line{Points: []Vec{xy(-100, -30), xy(-100, -1)}, Velocity: xy(60, 0)})
	l.run(2)
	l.near("its speed", l.get(stack[0]).Velocity.X, 120, 1e-9)
}

func TestSleeperIsNoWall(t *testing.T) {
	// The upper ball is set down gently between two on a slippery floor, and must part them.
	l := newLab(t, Config{Gravity: down})
	_, stack := l.sleepingStack(1)
	l.ball(Ball{Pos: xy(20, -10), Radius: 10})
	l.wall(xy(30, 0), xy(30, -100))
	l.run(3)
	top := l.ball(Ball{Pos: xy(10, -10-10*math.Sqrt(3)), Radius: 10})
	l.run(2)
	l.near("the upper ball's height", l.get(top).Pos.Y, -10, 0.1)
	l.under("the free ball's place", l.get(stack[0]).Pos.X, -20)
}

func TestSlowBallsStayAwake(t *testing.T) {
	for _, gravity := range []Vec{{}, down} {
		l := newLab(t, Config{Gravity: gravity})
		l.wall(xy(-50, 10), xy(50, 10))
		id := l.ball(Ball{Radius: 10, Velocity: xy(0.001, 0)})
		l.run(20)
		l.near("its place", l.get(id).Pos.X, 0.02, 1e-9)
	}
	l := newLab(t, Config{Gravity: down, Friction: 0.6})
	id, along := l.onSlope(1e-5, 1, 0.5)
	l.run(20)
	l.near("the speed downhill", l.get(id).Velocity.Dot(along), 20*300e-5*2/3, 1e-4)
}

func TestDroppedBallWakesOnlyWhatItDisturbs(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.2, Friction: 0.3})
	l.box(2600, 200)
	l.lattice(3000, 200, 13, func() Ball { return Ball{Radius: l.between(4, 6)} })
	l.run(20)
	l.under("the balls awake", float64(l.Stats().Awake), 30)
	l.ball(Ball{Pos: xy(1300, 10), Radius: 5})
	var most int
	l.run(10, func() { most = max(most, l.Stats().Awake) })
	l.under("the balls woken", float64(most), 600)
	l.under("the balls awake afterwards", float64(l.Stats().Awake), 30)
}

func TestBallSleepsOnAPaddleThatIsHeldStill(t *testing.T) {
	for steps := 55; steps < 95; steps++ { // one of these ends the steering just as it falls asleep
		l := newLab(t, Config{Gravity: down})
		paddle := l.add(Body{})
		l.line(Line{Points: []Vec{xy(-50, 10), xy(50, 10)}, Body: paddle})
		l.ball(Ball{Radius: 10})
		l.ok(l.Steer(paddle, Vec{}, 0, float64(steps)*dt))
		if l.run(4); !l.Asleep() {
			t.Fatalf("after steering for %d steps: %+v", steps, l.Stats())
		}
	}
}

func TestSleepingHeapTakesABlowAsOneThatIsAwake(t *testing.T) {
	for _, heap := range []string{
		"box 450,-135 size=20,30 repeat=1,5 every=23,30 grid=triangle",
		"box 450,-285 size=20,30 repeat=1,10 every=23,30 grid=triangle",
		"box 450,-15 size=20,30 repeat=12 every=20,0",
		"ball 450,-15 radius=15 repeat=12 every=30,0",
	} {
		var momentum [2]float64
		for k, sleep := range []string{"on", "off"} {
			s, l := staged(t, "world restitution=0.1 friction=0.4 sleep=%s; line 0,0 2000,0; %s; ball 100,-30 id=w radius=30 mass=100 friction=0", sleep, heap)
			l.run(4)
			if asleep := l.Asleep(); asleep != (k == 0) {
				t.Fatalf("%s: with sleep %s, asleep is %v", heap, sleep, asleep)
			}
			id, _ := s.ID("w")
			l.ok(l.ApplyImpulse(id, xy(40000, 0)))
			l.run(1)
			momentum[k] = l.Totals().Momentum.X
		}
		newLab(t, Config{}).near("the momentum after "+heap, momentum[0], momentum[1], 0.05*40000)
	}
}
