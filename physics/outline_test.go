package physics_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// holds counts how many of an outline's edges a ray from a point crosses.
func holds(o Outline, p Vec) (inside bool) {
	for _, ring := range append([][]Vec{o.Points}, o.Holes...) {
		for i, a := range ring {
			if b := ring[(i+1)%len(ring)]; a.Y <= p.Y != (b.Y <= p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
				inside = !inside
			}
		}
	}
	return inside
}

// star returns a ring whose points are at any distance, between two, from a centre.
func (l lab) star(n int, centre Vec, least, most float64) (ring []Vec) {
	for i := range n {
		ring = append(ring, centre.Add(heading(2*math.Pi*float64(i)/float64(n)).Scale(l.between(least, most))))
	}
	return ring
}

// skyline returns an outline whose edges all lie along the axes, and share many coordinates.
func (l lab) skyline(n int) (o Outline) {
	var below []Vec
	for i := range n {
		x, up, down := float64(i*200/n-100), -float64(20+20*l.IntN(4)), float64(20+20*l.IntN(4))
		next := float64((i+1)*200/n - 100)
		o.Points, below = append(o.Points, xy(x, up), xy(next, up)), append(below, xy(x, down), xy(next, down))
	}
	slices.Reverse(below)
	o.Points = append(o.Points, below...)
	return o
}

func TestPiecesCoverJustTheirOutline(t *testing.T) {
	eachSeed(t, 60, func(l lab, _ Config, _ float64) {
		o := pick(l, Outline{Points: l.star(8+l.IntN(60), Vec{}, 30, 100)}, Outline{Points: l.star(40, Vec{}, 90, 90)}, l.skyline(1+l.IntN(10)))
		for i := range l.IntN(3) {
			centre := xy(float64(20*i-10), 0)
			o.Holes = append(o.Holes, pick(l, l.star(3+l.IntN(9), centre, 3, 8), polygon(centre.X-5, -8, centre.X+5, -8, centre.X+5, 8, centre.X-5, 8).Points))
		}
		for _, ring := range append([][]Vec{o.Points}, o.Holes...) {
			for i := 0; i < len(ring) && len(o.Points)%8 == 0; i++ {
				ring[i] = xy(ring[i].Y, ring[i].X)
			}
		}
		l.add(Solid{Outlines: []Outline{o}})
		for range 400 {
			p := xy(l.between(-1, 1), l.between(-1, 1)).Scale(pick(l, 20.0, 100))
			if found := len(l.AtPoint(p)) == 1; found != holds(o, p) {
				l.t.Fatalf("at %v, found is %v in %v", p, found, o)
			}
		}
	})
}

func TestBadOutlinesAndJointsAreRefusedWithTheirCause(t *testing.T) {
	holed := func(holes ...Outline) []Outline {
		o := physics.Box(100, 100, 0)
		for _, hole := range holes {
			o.Holes = append(o.Holes, hole.Points)
		}
		return []Outline{o}
	}
	l := newLab(t, Config{})
	box, peg, wall := l.add(block(Vec{}, 9, 9)), l.ball(Ball{Radius: 1, Fixed: true}), l.wall(Vec{}, xy(1, 1))
	for want, p := range map[string]physics.Part{
		"crosses itself at 5,5":    Solid{Outlines: []Outline{polygon(0, 0, 10, 10, 10, 0, 0, 10)}},
		"crosses itself at 5,0":    Solid{Outlines: []Outline{polygon(0, 0, 10, 0, 10, 10, 5, 0, 0, 10)}},
		"crosses itself at 50,0":   Solid{Outlines: holed(polygon(0, 0, 60, 0, 0, 9))},
		"has no area at 1,2":       Solid{Outlines: []Outline{polygon(1, 2, 2, 4, 3, 6)}},
		"has no area at -5,":       Solid{Outlines: []Outline{physics.Box(10, 0, 0)}},
		"not inside it at 60,":     Solid{Outlines: holed(polygon(60, 0, 70, 0, 60, 9))},
		"not inside it at -1,1":    Solid{Outlines: holed(physics.Box(20, 20, 0), physics.Box(2, 2, 0))},
		"needs an outline":         Solid{},
		"finite":                   Solid{Outlines: []Outline{physics.Box(math.NaN(), 1, 0)}},
		"radius of an outline":     Solid{Outlines: []Outline{physics.Box(1, 1, -1)}},
		"at most 20000 points":     Solid{Outlines: []Outline{{Points: l.star(20_001, Vec{}, 9, 9)}}},
		"mass or density":          Solid{Outlines: holed(), Mass: 1, Density: 1},
		"to itself":                Joint{From: box, To: box},
		"needs a ball or a solid":  Joint{To: box},
		"that of a line":           Joint{From: box, To: wall},
		"a body with inertia":      Joint{From: box, To: l.add(Body{Inertia: 1})},
		"min is more than max":     Joint{From: box, Min: new(1.0), Max: new(0.0)},
		"a rail needs a direction": Joint{Kind: physics.Rail, From: box},
		"the most force":           Joint{From: box, Motor: 1},
		"a weld has no":            Joint{Kind: physics.Weld, From: box, Stiffness: 1},
		"an offset needs a ball":   Link{From: on(box), To: physics.End{Offset: xy(1, 1)}},
	} {
		if _, err := l.Add(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	if _, err := l.Ball(box); err == nil || l.Set(box, Ball{Radius: 1}) == nil || l.Set(peg, block(Vec{}, 1, 1)) == nil {
		t.Error("a solid passes for a ball")
	}
}

func TestBallRollsInsideAConcaveSolid(t *testing.T) {
	l, ring := newLab(t, Config{Gravity: down, Restitution: 0.5, Friction: 0.5, Rolling: 0.1}), physics.Box(300, 300, 0)
	ring.Holes = [][]Vec{l.star(200, Vec{}, 120, 120)}
	l.wall(xy(-999, 150), xy(999, 150))
	id, ball := l.add(Solid{Outlines: []Outline{ring}, Mass: 50}), l.ball(Ball{Pos: xy(-90, 0), Radius: 10})
	l.run(12, func() { l.under("its distance from the middle", l.get(ball).Pos.Sub(l.solid(id).Pos).Len(), 110.3) })
	l.nearVec("where it stops", l.get(ball).Pos, xy(0, 110), 0.1*110+4) // where the slope is 0.1, give or take a side
}

func TestSolidsAreFoundReadAndChanged(t *testing.T) {
	l := newLab(t, Config{Gravity: down})
	l.wall(xy(-999, 60), xy(999, 60))
	id := l.add(Solid{Outlines: []Outline{polygon(0, 0, 0, 60, 60, 60, 60, 40, 20, 40, 20, 0)}})
	ball := l.ball(Ball{Pos: xy(40, 30), Radius: 10})
	l.run(3)
	if hit, ok := l.Raycast(xy(55, -50), xy(55, 99)); !ok || hit.ID != id || math.Abs(hit.Point.Y-40) > 0.1 || hit.Normal.Y > -0.999 {
		t.Errorf("a ray hits %+v", hit)
	}
	if hit, _ := l.Raycast(xy(10, 30), xy(99, 30)); hit.ID != ball {
		t.Errorf("a ray from inside hits %+v", hit)
	}
	if stats := l.Stats(); len(l.InRect(Rect{Min: xy(25, 0), Max: xy(50, 15)})) != 0 || len(l.AppendPoses(nil)) != 1 || stats.Balls != 1 || stats.Solids != 1 || !l.Asleep() {
		t.Errorf("the notch is not empty, or %+v is wrong", stats)
	}
	before := l.Hash()
	if l.ok(l.Set(id, l.solid(id))); l.Hash() != before {
		t.Error("setting a solid to what it is has changed it")
	}
	l.run(3)
	l.ok(l.Set(id, block(xy(-99, 50), 20, 20)))
	l.run(1)
	l.nearVec("the ball that lay on it", l.get(ball).Pos, xy(40, 50), 0.1)
	l.ok(l.Remove(id))
	l.ok(l.Restore(l.Snapshot()))
}

func BenchmarkOutline(b *testing.B) {
	l := newLab(b, Config{})
	for name, n := range map[string]int{"200": 200, "2000": 2000, "20000": 20_000} {
		s := Solid{Outlines: []Outline{{Points: l.star(n, Vec{}, 1000, 1000+2e4/float64(n))}}}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				l.ok(s.Check())
			}
		})
	}
}
