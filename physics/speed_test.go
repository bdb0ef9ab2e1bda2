package physics_test

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// The scenes are those of bench/scenes.mjs, but for the random numbers.

func pile(t testing.TB, n int, clearance float64) lab {
	l := newLab(t, Config{Gravity: down, Restitution: 0.2, Friction: 0.3, NoSleep: true})
	width := math.Round(19 * math.Sqrt(float64(n)))
	columns := int(width / 13)
	height := float64((n+columns-1)/columns*13) + clearance + 100
	l.box(width, height)
	l.lattice(n, columns, 13, func() Ball {
		r := l.between(4, 6)
		return Ball{Pos: xy(0, 100), Radius: r, Mass: r * r / 25}
	})
	for i := 0.0; i < 8 && clearance > 100; i++ {
		l.cross(xy((i+0.5)*width/8, height-100), 70, 1-2*math.Mod(i, 2))
	}
	return l
}

func gas(t testing.TB, n int) lab {
	l := newLab(t, Config{Restitution: 1, NoSleep: true})
	side, columns := math.Sqrt(float64(n)*math.Pi*16/0.2), math.Ceil(math.Sqrt(float64(n)))
	l.box(side, side)
	l.lattice(n, int(columns), side/columns, func() Ball { return Ball{Radius: 4, Velocity: heading(l.between(0, 7)).Scale(100)} })
	return l
}

func benchSteps(b *testing.B, name string, sizes []int, warmUp float64, build func(b *testing.B, n int) lab) {
	for _, n := range sizes {
		b.Run(fmt.Sprint(name, ":", n), func(b *testing.B) {
			l := build(b, n)
			l.run(warmUp)
			for b.Loop() {
				l.ok(l.Step(dt))
			}
		})
	}
}

func BenchmarkStep(b *testing.B) {
	benchSteps(b, "pile", []int{100, 1000, 10000}, 5, func(b *testing.B, n int) lab { return pile(b, n, 10) })
	benchSteps(b, "gas", []int{1000, 10000}, 2, func(b *testing.B, n int) lab { return gas(b, n) })
	benchSteps(b, "mixer", []int{5000}, 5, func(b *testing.B, n int) lab { return pile(b, n, 180) })
}

// BenchmarkParts steps n of each part, each with a ball of its own.
func BenchmarkParts(b *testing.B) {
	for _, c := range []struct {
		name string
		add  func(l lab, ball ID, p Vec)
	}{
		{"rods", func(l lab, ball ID, p Vec) { l.add(Link{From: at(p.Sub(xy(20, 20))), To: on(ball)}) }},
		{"springs", func(l lab, ball ID, p Vec) {
			l.add(Link{Kind: physics.Spring, From: at(p.Sub(xy(5, 20))), To: on(ball), Stiffness: 50})
		}},
		{"pulleys", func(l lab, ball ID, p Vec) {
			other := l.ball(Ball{Pos: p.Add(xy(30, 0)), Radius: 5, Mass: 1.5})
			l.add(Link{Kind: physics.Rope, From: on(ball), To: on(other), Pulleys: []Vec{p.Sub(xy(0, 40)), p.Add(xy(30, -40))}, Breaks: 1e9})
		}},
		{"arcs", func(l lab, _ ID, p Vec) {
			l.line(Line{Points: []Vec{p.Add(xy(-15, -10)), p.Add(xy(45, -10))}, Bends: []float64{-math.Pi}})
		}},
		{"pivots", func(l lab, _ ID, p Vec) {
			l.line(Line{Points: []Vec{p.Add(xy(-30, 0)), p.Add(xy(5, 20)), p.Add(xy(30, 0))}, Body: l.add(Body{Pivot: p, Inertia: 500})})
		}},
		{"sensors", func(l lab, _ ID, p Vec) {
			l.add(Sensor{Area: Rect{Min: p.Add(xy(-10, 10)), Max: p.Add(xy(10, 20))}})
			l.wall(p.Add(xy(-20, 40)), p.Add(xy(20, 40)))
		}},
		{"emitters", func(l lab, ball ID, p Vec) {
			l.ok(l.Remove(ball))
			l.add(Emitter{Ball: Ball{Pos: p, Radius: 5}, Rate: 2})
			l.add(Sensor{Area: Rect{Min: p.Add(xy(-10, 30)), Max: p.Add(xy(10, 40))}, Remove: true})
		}},
	} {
		benchSteps(b, c.name, []int{10, 10000}, 1, func(b *testing.B, n int) lab {
			l := newLab(b, Config{Gravity: down, Restitution: 1, NoSleep: true})
			for i := range n {
				p := xy(float64(i%100), float64(i/100)).Scale(100)
				c.add(l, l.ball(Ball{Pos: p, Radius: 5}), p)
			}
			return l
		})
	}
	benchSteps(b, "chain", []int{10, 10000}, 1, func(b *testing.B, n int) lab {
		l := newLab(b, Config{Gravity: down})
		for i := range max(1, n/50) {
			l.chain(physics.Rod, xy(float64(1000*i), 0), heading(1.2).Scale(20), min(n, 50))
		}
		return l
	})
	benchSteps(b, "orbits", []int{10, 10000}, 1, func(b *testing.B, n int) lab {
		l := newLab(b, Config{Restitution: 1})
		l.add(physics.Attractor{Strength: 1e7})
		for i := range n {
			r, way := 300+12*math.Sqrt(float64(i)), heading(2.4*float64(i))
			l.ball(Ball{Pos: way.Scale(r), Radius: 1, Velocity: way.Perp().Scale(math.Sqrt(1e7 / r))})
		}
		return l
	})
}

func BenchmarkCalls(b *testing.B) {
	for _, n := range []int{10, 10000} {
		l := gas(b, n)
		l.run(1)
		side, snapshot := math.Sqrt(float64(n)*math.Pi*16/0.2), l.Snapshot()
		somewhere := func() Vec { return xy(l.between(0, side), l.between(0, side)) }
		for _, c := range []struct {
			name string
			call func()
		}{
			{"AtPoint", func() { l.AtPoint(somewhere()) }},
			{"InRect", func() { p := somewhere(); l.InRect(Rect{Min: p, Max: p.Add(xy(50, 50))}) }},
			{"Raycast", func() { l.Raycast(somewhere(), somewhere()) }},
			{"Snapshot", func() { l.Snapshot() }},
			{"Restore", func() { l.ok(l.Restore(snapshot)) }},
		} {
			b.Run(fmt.Sprint(c.name, ":", n), func(b *testing.B) {
				for b.Loop() {
					c.call()
				}
			})
		}
	}
}

// BenchmarkMemory reports the heap that a ball takes, once its scene has been through its landing.
func BenchmarkMemory(b *testing.B) {
	const n = 10000
	for name, build := range map[string]func() lab{"gas": func() lab { return gas(b, n) }, "pile": func() lab { return pile(b, n, 10) }} {
		b.Run(name, func(b *testing.B) {
			before, l := heapInUse(), build()
			l.run(4)
			for b.Loop() {
				l.run(dt)
			}
			b.ReportMetric((heapInUse()-before)/n, "bytes/ball")
			runtime.KeepAlive(l)
		})
	}
}

func BenchmarkSolids(b *testing.B) {
	benchSteps(b, "pyramid", []int{10, 100}, 5, func(b *testing.B, rows int) lab { l, _ := pyramid(b, rows); return l })
	boxes := func(l lab, n, columns int, pitch, least float64) {
		for i := range n {
			s := block(xy(float64(i%columns)+0.5, float64(i/columns)+0.5).Scale(pitch), l.between(least, 15), l.between(least, 15))
			s.Angle = l.between(0, 7)
			l.add(s)
		}
	}
	benchSteps(b, "rubble", []int{100, 5000}, 5, func(b *testing.B, n int) lab {
		l, columns := newLab(b, Config{Gravity: down, Friction: 0.4, NoSleep: true}), int(1.3*math.Sqrt(float64(n)))
		l.box(float64(22*columns), float64(22*(n/columns+1)))
		boxes(l, n, columns, 22, 10)
		return l
	})
	benchSteps(b, "tumbler", []int{100, 2000}, 5, func(b *testing.B, n int) lab {
		l, columns := newLab(b, Config{Gravity: down, Friction: 0.6, NoSleep: true}), int(math.Ceil(math.Sqrt(float64(n))))
		side := float64(22 * columns)
		l.line(Line{Points: []Vec{{}, xy(side, 0), xy(side, side), xy(0, side)}, Closed: true, Spin: 0.4})
		boxes(l, n, columns, 22, 15)
		return l
	})
}
