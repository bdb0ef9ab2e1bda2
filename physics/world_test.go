package physics_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	ball, line := l.ball(Ball{Radius: 5}), l.box(10, 10)
	nan, inf, ends := math.NaN(), math.Inf(1), []Vec{{}, xy(1, 1)}
	before := l.Hash()
	refused := func(cause string, errs ...error) {
		for _, err := range errs {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("the error is %v, want one that names %s", err, cause)
			}
		}
	}
	for cause, balls := range map[string][]Ball{
		"radius":      {{}, {Radius: -1}, {Radius: nan}, {Radius: inf}, {Radius: 1e-300}},
		"mass":        {{Radius: 1, Mass: -1}, {Radius: 1, Mass: inf}},
		"inertia":     {{Radius: 1, Inertia: -1}},
		"position":    {{Radius: 1, Pos: xy(nan, 0)}, {Radius: 1, Pos: xy(0, 1e13)}},
		"velocity":    {{Radius: 1, Velocity: xy(0, -inf)}},
		"spin":        {{Radius: 1, Spin: nan}},
		"restitution": {{Radius: 1, Restitution: new(1.5)}, {Radius: 1, Restitution: new(nan)}},
		"friction":    {{Radius: 1, Friction: new(-1.0)}},
	} {
		for _, b := range balls {
			_, err := l.AddBall(b)
			refused(cause, err, l.SetBall(ball, b))
		}
	}
	for cause, bad := range map[string]Line{
		"two points": {Points: ends[:1]}, "point": {Points: []Vec{{}, xy(nan, 0)}},
		"width": {Points: ends, Width: -1}, "pivot": {Points: ends, Pivot: new(xy(inf, 0))},
	} {
		_, err := l.AddLine(bad)
		refused(cause, err, l.SetLine(line, bad))
	}
	for cause, c := range map[string]Config{"gravity": {Gravity: xy(nan, 0)}, "drag": {Drag: -1}, "restitution": {Restitution: 2}} {
		refused(cause, l.SetConfig(c), physics.NewWorld(c).Step(dt))
	}
	refused("time step", l.Step(0), l.Step(-1), l.Step(nan), l.Step(inf), l.Step(1e9))
	refused("not of a", l.SetBall(line, Ball{Radius: 1}), l.SetLine(ball, Line{Points: ends}))
	if l.Hash() != before || l.Config().Gravity != down {
		t.Error("the world has changed")
	}
}

func TestBallsCanBeRemovedWhileHandlingTheirCollision(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	l.ball(Ball{Radius: 5, Velocity: xy(100, 0)})
	l.ball(Ball{Pos: xy(11, 0), Radius: 5})
	l.run(dt)
	for _, c := range l.Collisions() {
		l.ok(errors.Join(l.Remove(c.A), l.Remove(c.B)))
		l.ball(Ball{Pos: xy(0, 100), Radius: 1}) // takes a freed place
		for _, id := range []ID{c.A, c.B, {}} {
			_, readErr := l.Ball(id)
			for _, err := range []error{readErr, l.Remove(id), l.SetBall(id, Ball{Radius: 1})} {
				if !errors.Is(err, physics.ErrStale) {
					t.Errorf("the error is %v, want ErrStale", err)
				}
			}
		}
	}
	l.run(1)
	l.near("balls", float64(l.Stats().Balls), 1, 0)
}

func TestShapesReadBackAsGivenAndInOrder(t *testing.T) {
	l := newLab(t, Config{})
	var want []Ball
	for i := range 50 {
		b := Ball{Pos: xy(float64(i), 1), Angle: 1, Spin: 2, Radius: 3, Mass: 4, Inertia: 0.4, Fixed: i%3 == 0, Friction: new(0.5)}
		id := l.ball(b)
		if b.Fixed = i%2 == 0; i%5 == 0 {
			l.ok(l.Remove(id))
			continue
		}
		l.ok(l.SetBall(id, b))
		want = append(want, b)
	}
	var got []Ball
	for _, b := range l.Balls() {
		got = append(got, b)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the balls are %v, want %v", got, want)
	}

	line := Line{Points: []Vec{xy(0, 0), xy(3, 0), xy(3, 3)}, Closed: true, Width: 1, Pivot: new(xy(2, 1)), Spin: 1}
	id := l.line(line)
	for range 2 {
		if back, err := l.Line(id); err != nil || !reflect.DeepEqual(back, line) {
			t.Errorf("the line is %v (%v), want %v", back, err, line)
		}
		line.Closed = false
		l.ok(l.SetLine(id, line))
	}
}

func TestBallsAreRemovedOnlyOnceGoneForGood(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 1, View: &physics.Rect{Max: xy(100, 100)}})
	l.wall(xy(40, 300), xy(60, 300))
	l.ball(Ball{Pos: xy(50, 50), Radius: 5, Velocity: xy(0, -900)}) // comes back, and so does its bounce
	falls := l.ball(Ball{Pos: xy(10, 50), Radius: 5})
	var removed []ID
	l.run(20, func() { removed = append(removed, l.Removed()...) })
	if !slices.Equal(removed, []ID{falls}) || l.Has(falls) {
		t.Errorf("removed %v, want %v", removed, falls)
	}
}

// stirred returns a world with some of everything: impacts, rests, friction and moving lines.
func stirred(t testing.TB) lab {
	l := newLab(t, Config{Gravity: down, Restitution: 0.6, Friction: 0.3, Rolling: 0.01, Drag: 0.01})
	l.box(400, 300)
	l.cross(xy(100, 230), 50, 1)
	l.cross(xy(290, 230), 50, -1.5)
	l.ball(Ball{Pos: xy(200, 200), Radius: 10, Fixed: true})
	l.lattice(200, 25, 16, func() Ball { return Ball{Radius: l.between(4, 7), Mass: l.between(1, 3)} })
	return l
}

func TestWarmStepAllocatesNothing(t *testing.T) {
	l := stirred(t)
	l.run(30)
	l.near("allocations in 100 steps", testing.AllocsPerRun(5, func() { l.run(100 * dt) }), 0, 0)
}

func TestLookingChangesNothing(t *testing.T) {
	a, b := contraption(t), contraption(t)
	a.run(5)
	b.run(5, func() { b.Totals(); b.AtPoint(xy(50, 280)); b.Raycast(Vec{}, xy(300, 300)); b.Snapshot() })
	if a.Hash() != b.Hash() {
		t.Errorf("the hashes are %x and %x", a.Hash(), b.Hash())
	}
}

// TestEveryBuildGivesTheSameHash compares what this logs.
func TestLongRunStaysInItsBox(t *testing.T) {
	l, machine := stirred(t), contraption(t)
	l.run(10000*dt, l.inside(400, 300))
	machine.run(5)
	solids := machinery(t)
	solids.run(10)
	t.Logf("hash %x%x%x", l.Hash(), machine.Hash(), solids.Hash())
}

// A large world moves its balls about in memory. Nothing that a program sees may change.
func TestLargeWorldInRandomOrderKeepsItsBalls(t *testing.T) {
	l := newLab(t, Config{Restitution: 1})
	l.box(1200, 1200)
	l.add(Sensor{Area: Rect{Max: xy(1200, 1200)}})
	masses := map[ID]float64{}
	for k, i := range l.Perm(3600) {
		b := Ball{Pos: xy(float64(10+20*(i%60)), float64(10+20*(i/60))), Radius: 6, Mass: l.between(1, 2), Velocity: heading(float64(k)).Scale(100)}
		masses[l.ball(b)] = b.Mass
	}
	for id := range masses {
		if id.Index()%10 == 0 {
			l.ok(l.Remove(id))
			delete(masses, id)
		}
	}
	var entries int
	l.run(2, l.keepsEnergy(1e-9*l.energy()), l.inside(1200, 1200), func() { entries += len(l.Entries()) })
	masses[l.ball(Ball{Pos: xy(-50, 0), Radius: 1})] = 1
	for id, mass := range masses {
		l.near("a ball's mass", l.get(id).Mass, mass, 0)
	}
	_, overlap := l.overlaps()
	l.under("the overlap", overlap, 1e-9)
	l.near("entries", float64(entries), float64(len(masses)-1), 0)
}

func TestPileStandsAfterAGiantHasGone(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	l.box(100, 100)
	giant := l.ball(Ball{Pos: xy(-1e11, 0), Radius: 1e10, Mass: 1e12})
	l.lattice(50, 10, 10, func() Ball { return Ball{Radius: l.between(4, 5), Mass: 1e-9} })
	l.ok(l.Remove(giant))
	l.run(5)
	_, overlap := l.overlaps()
	l.under("the overlap", overlap, 0.01)
}
