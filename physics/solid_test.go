package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type (
	Solid   = physics.Solid
	Outline = physics.Outline
)

// block returns a box with its centre at a point.
func block(p Vec, width, height float64) Solid {
	return Solid{Pos: p, Outlines: []Outline{physics.Box(width, height, 0)}}
}

func polygon(numbers ...float64) Outline {
	var o Outline
	for i := 0; i < len(numbers); i += 2 {
		o.Points = append(o.Points, xy(numbers[i], numbers[i+1]))
	}
	return o
}

func (l lab) solid(id ID) Solid { return part[Solid](l, id) }

// corners returns where the points of a solid's outlines are.
func corners(s Solid) (points []Vec) {
	for _, o := range s.Outlines {
		for _, p := range o.Points {
			points = append(points, pointOn(s, p))
		}
	}
	return points
}

// inEachUnit runs a test whose lengths are all multiplied by u.
func inEachUnit(t *testing.T, test func(t *testing.T, u float64)) {
	for _, u := range units {
		t.Run(fmt.Sprint("unit ", u), func(t *testing.T) { test(t, u) })
	}
}

// onSlope returns a world with a box that lies on a slope.
func onSlope(t *testing.T, u, degrees, friction, width, height float64) (l lab, box ID, downhill Vec) {
	l, downhill = newLab(t, Config{Gravity: down.Scale(u), Restitution: 0.8, Friction: friction}), heading(degrees*math.Pi/180)
	l.wall(downhill.Scale(-100*u), downhill.Scale(3000*u))
	s := block(downhill.Perp().Scale(-height/2*u), width*u, height*u)
	s.Angle = degrees * math.Pi / 180
	return l, l.add(s), downhill
}

func TestBoxSlidesDownASlopeOrStays(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for _, c := range []struct{ degrees, friction float64 }{{30, 0.3}, {30, 0}, {10, 0.15}, {50, 1}} {
			l, box, downhill := onSlope(t, u, c.degrees, c.friction, 60, 20)
			acc := 300 * u * (downhill.Y - c.friction*downhill.X)
			l.run(3)
			l.near(fmt.Sprint("its speed with ", c), l.solid(box).Velocity.Dot(downhill), 3*acc, 0.001*3*acc)
			l.near("the way that it has come", l.solid(box).Pos.Dot(downhill), 4.5*acc, 0.001*4.5*acc)
		}
		for _, sleeps := range []bool{true, false} {
			l, box, _ := onSlope(t, u, 30, 0.6, 60, 20)
			c, start := l.Config(), l.solid(box).Pos
			c.NoSleep = !sleeps
			l.ok(l.SetConfig(c))
			l.run(60)
			l.nearVec("a box that friction holds", l.solid(box).Pos, start, 0.05*u)
			if l.Asleep() != sleeps {
				t.Errorf("asleep is %v", l.Asleep())
			}
		}
	})
}

// It topples when its centre is past its lower corner, at 26.57 degrees.
func TestTallBoxTopplesPastItsCorner(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for degrees, topples := range map[float64]bool{25: false, 26.3: false, 26.9: true, 28: true} {
			l, box, _ := onSlope(t, u, degrees, 2, 40, 80)
			l.run(5)
			if turned := l.solid(box).Angle - degrees*math.Pi/180; turned > 1 != topples || !topples && math.Abs(turned) > 1e-3 {
				t.Errorf("at %v degrees it has turned by %v", degrees, turned)
			}
		}
	})
}

func TestBallHitsAPlankOffItsMiddle(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for _, c := range []struct{ d, e float64 }{{50, 1}, {0, 1}, {-90, 0.5}, {20, 0}} {
			l, plank := newLab(t, Config{Restitution: c.e}), block(Vec{}, 10*u, 200*u)
			plank.Mass = 3
			id, ball := l.add(plank), l.ball(Ball{Pos: xy(-40, c.d).Scale(u), Velocity: xy(100*u, 0), Radius: 5 * u})
			l.run(19 * dt)
			inertia := 3 * (10*10 + 200*200) / 12.0
			j := (1 + c.e) * 100 / (1 + 1/3.0 + c.d*c.d/inertia)
			tolerance := map[bool]float64{true: 1e-9, false: 0.1}[c.e > 0] // or they go on pressing
			l.nearVec("the ball's velocity", l.get(ball).Velocity, xy((100-j)*u, 0), tolerance*u)
			l.nearVec("the plank's", l.solid(id).Velocity, xy(j/3*u, 0), tolerance*u)
			l.near("its spin", l.solid(id).Spin, -j*c.d/inertia, tolerance)
		}
	})
}

func TestBoxDroppedFlatBouncesFlatForEver(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for name, floor := range map[string][]Vec{"whole": {xy(-99*u, 0), xy(99*u, 0)}, "in two": {xy(-99*u, 0), xy(7*u, 0), xy(99*u, 0)}} {
			l := newLab(t, Config{Gravity: down.Scale(u), Restitution: 1})
			l.wall(floor...)
			box := l.add(block(xy(0, -290*u), 60*u, 20*u))
			l.run(57)
			var top float64
			l.run(3, func() { top = max(top, -l.solid(box).Pos.Y) })
			l.near("its height over a floor "+name, top, 290*u, 0.02*u)
			l.near("its angle", l.solid(box).Angle, 0, 1e-6)
		}
	})
}

func TestSpinningSolidInABoxKeepsEnergy(t *testing.T) {
	for name, o := range map[string]Outline{"box": physics.Box(80, 30, 0), "capsule": physics.Box(80, 30, 15), "rounded": physics.Box(80, 30, 4),
		"L": polygon(0, 0, 0, 60, 60, 60, 60, 40, 20, 40, 20, 0)} {
		for _, gravity := range []Vec{{}, down} {
			t.Run(fmt.Sprint(name, gravity), func(t *testing.T) {
				l := newLab(t, Config{Gravity: gravity, Restitution: 1})
				l.box(400, 300)
				l.line(Line{Points: []Vec{xy(220, 200), xy(380, 200)}, Bends: []float64{-2}})
				id := l.add(Solid{Outlines: []Outline{o}, Pos: xy(100, 100), Velocity: xy(170, 90), Spin: 7})
				l.run(60, l.keepsEnergy(1e-6*l.Totals().Kinetic), func() {
					for _, p := range corners(l.solid(id)) {
						l.under("how far a corner is out of the box", max(-p.X, -p.Y, p.X-400, p.Y-300), 1e-3)
					}
				})
			})
		}
	}
}

func TestColumnOfBoxesStandsStill(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		for _, c := range []struct{ boxes, gap, jitter float64 }{{20, 0, 0}, {20, 0.2, 1}, {5, 3, 4}} {
			l := newLab(t, Config{Gravity: down.Scale(u), Restitution: 0.8, Friction: 0.5})
			l.wall(xy(-999*u, 0), xy(999*u, 0))
			var top ID
			for i := range int(c.boxes) {
				top = l.add(block(xy(l.between(-c.jitter, c.jitter), -15-float64(i)*(30+c.gap)).Scale(u), 30*u, 30*u))
			}
			start := l.solid(top).Pos
			l.run(30)
			l.nearVec(fmt.Sprint("the top of ", c), l.solid(top).Pos, xy(start.X, (15-30*c.boxes)*u), 3*u)
			if !l.Asleep() {
				t.Errorf("%v is awake", c)
			}
		}
	})
}

func TestLightBoxBearsOneAThousandTimesHeavier(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.8, Friction: 0.5})
	l.wall(xy(-999, 0), xy(999, 0))
	light, heavy := l.add(block(xy(0, -15), 30, 30)), block(xy(5, -60), 60, 60)
	heavy.Mass = 1000
	id := l.add(heavy)
	l.run(30, func() { l.nearVec("the heavy box", l.solid(id).Pos, heavy.Pos, 0.3) })
	l.nearVec("the light one", l.solid(light).Pos, xy(0, -15), 0.2)
}

// depth returns how far two convex polygons overlap.
func depth(a, b []Vec) float64 {
	least := math.Inf(1)
	for range 2 {
		for i, p := range a {
			out, most := p.Sub(a[(i+1)%len(a)]).Perp(), math.Inf(-1)
			for _, q := range b {
				most = max(most, p.Sub(q).Dot(out)/out.Len())
			}
			least = min(least, most)
		}
		a, b = b, a
	}
	return least
}

// deepest returns the greatest overlap of two solids, which must be convex.
func (l lab) deepest() (most float64) {
	var all [][]Vec
	for _, s := range l.Solids() {
		own := corners(s)
		for _, other := range all {
			most = max(most, depth(own, other))
		}
		all = append(all, own)
	}
	return most
}

func TestFastSliversPassThroughNothing(t *testing.T) {
	for _, e := range []float64{1, 0.8, 0} {
		l := newLab(t, Config{Restitution: e})
		l.box(400, 400)
		for i := range 36 {
			s := block(xy(float64(i%6), float64(i/6)).Scale(60).Add(xy(50, 50)), 20, 2)
			s.Angle, s.Spin, s.Velocity = l.between(0, 7), l.between(-20, 20), heading(l.between(0, 7)).Scale(1e4)
			l.add(s)
		}
		start := l.energy()
		for range 600 {
			l.ok(l.Step(dt / 10))
			l.under(fmt.Sprint("the overlap at restitution ", e), l.deepest(), 0.5)
			for _, s := range l.Solids() {
				l.under("how far one is out of the box", max(-s.Pos.X, -s.Pos.Y, s.Pos.X-400, s.Pos.Y-400), 0)
			}
		}
		if e == 1 {
			l.near("the energy", l.energy(), start, 1e-9*start)
		}
	}
}

func TestNothingCatchesOnAJoin(t *testing.T) {
	floors := map[string]func(l lab){
		"segments": func(l lab) {
			for x := -50.0; x < 1000; x += 25 {
				l.wall(xy(x, 0), xy(x+25, 0))
			}
		},
		"a comb": func(l lab) { // whose flat back is cut into many pieces
			comb := polygon(1000, 0, -50, 0)
			for x := -50.0; x < 1000; x += 50 {
				comb.Points = append(comb.Points, xy(x, 60), xy(x+25, 20))
			}
			comb.Points = append(comb.Points, xy(1000, 60))
			l.add(Solid{Outlines: []Outline{comb}, Mass: 1000})
			l.wall(xy(-99, 60), xy(1099, 60))
		},
		"tiles": func(l lab) {
			for x := -25.0; x < 1000; x += 50 {
				tile := block(xy(x, 10), 50, 20)
				tile.Mass = 100
				l.add(tile)
			}
			l.wall(xy(-99, 20), xy(1099, 20))
		},
	}
	for name, lay := range floors {
		for _, speed := range []float64{3, 40, 300} {
			for _, round := range []float64{0, 2, 10, -1} {
				t.Run(fmt.Sprint(name, " at ", speed, ", round ", round), func(t *testing.T) {
					l := newLab(t, Config{Gravity: down, Restitution: 0.8})
					lay(l)
					l.run(0.2)
					velocity := xy(speed, 0)
					var read func() (pos, velocity Vec)
					if round < 0 {
						id := l.ball(Ball{Pos: xy(-5, -10), Radius: 10, Velocity: velocity})
						read = func() (Vec, Vec) { return l.get(id).Pos, l.get(id).Velocity }
					} else {
						id := l.add(Solid{Outlines: []Outline{physics.Box(30, 20, round)}, Pos: xy(-20, -10), Velocity: velocity})
						read = func() (Vec, Vec) { return l.solid(id).Pos, l.solid(id).Velocity }
					}
					var highest float64
					l.run(min(12, 900/speed), func() { pos, _ := read(); highest = max(highest, -10-pos.Y) })
					_, end := read()
					l.near("its speed", end.X, speed, 0.01*speed)
					l.under("its highest hop", highest, 0.1)
				})
			}
		}
	}
}

func TestSolidHasTheMassOfItsOutline(t *testing.T) {
	frame := physics.Box(60, 40, 0)
	frame.Holes = [][]Vec{physics.Box(20, 10, 0).Points}
	for name, c := range map[string]struct {
		outlines      []Outline
		mass, inertia float64
		centre        Vec
	}{
		"L":            {[]Outline{polygon(0, 0, 0, 60, 60, 60, 60, 40, 20, 40, 20, 0)}, 2000, 3472000.0 / 3, xy(22, 38)},
		"L, backward":  {[]Outline{polygon(20, 0, 20, 40, 60, 40, 60, 60, 0, 60, 0, 0)}, 2000, 3472000.0 / 3, xy(22, 38)},
		"L, repeating": {[]Outline{polygon(0, 0, 0, 60, 0, 60, 60, 60, 60, 40, 20, 40, 20, 0, 0, 0)}, 2000, 3472000.0 / 3, xy(22, 38)},
		"L of two":     {[]Outline{polygon(0, 0, 0, 60, 20, 60, 20, 0), polygon(20, 40, 20, 60, 60, 60, 60, 40)}, 2000, 3472000.0 / 3, xy(22, 38)},
		"frame":        {[]Outline{frame}, 2200, (2400*5200 - 200*500) / 12.0, Vec{}},
		"disc":         {[]Outline{{Points: []Vec{xy(1e6, 5)}, Radius: 10}}, 100 * math.Pi, 5000 * math.Pi, xy(1e6, 5)},
		"capsule":      {[]Outline{physics.Box(60, 20, 10)}, 800 + 100*math.Pi, 800*2000/12.0 + 100*math.Pi*(50+400) + 2*20*4000/3.0, Vec{}},
		"rounded box":  {[]Outline{physics.Box(20, 20, 10-1e-9)}, 100 * math.Pi, 5000 * math.Pi, Vec{}},
	} {
		l := newLab(t, Config{})
		s := l.solid(l.add(Solid{Outlines: c.outlines, Density: 1}))
		l.near("the mass of "+name, s.Mass, c.mass, 1e-9*c.mass)
		l.near("its inertia", s.Inertia, c.inertia, 1e-9*c.inertia)
		l.nearVec("its centre", s.Pos, c.centre, 1e-8)
		if len(l.InRect(Rect{Min: c.outlines[0].Points[0].Sub(xy(1e-6, 1e-6)), Max: c.outlines[0].Points[0].Add(xy(1e-6, 1e-6))})) != 1 {
			t.Errorf("%s is not where it was drawn", name)
		}
	}
}
