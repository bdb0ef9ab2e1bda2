package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

type (
	Vec    = physics.Vec
	Ball   = physics.Ball
	Line   = physics.Line
	Config = physics.Config
	ID     = physics.ID
)

const dt = 1.0 / 60

var down = xy(0, 300)

func xy(x, y float64) Vec { return Vec{X: x, Y: y} }

func heading(angle float64) Vec { return xy(math.Cos(angle), math.Sin(angle)) }

// A lab is a world that fails its test at the first error.
type lab struct {
	*physics.World
	t testing.TB
	*rand.Rand
}

func newLab(t testing.TB, c Config) lab { return seededLab(t, c, 1) }

func seededLab(t testing.TB, c Config, seed uint64) lab {
	return lab{physics.NewWorld(c), t, rand.New(rand.NewPCG(seed, 0))}
}

func (l lab) ok(err error) {
	if err != nil {
		l.t.Helper()
		l.t.Fatal(err)
	}
}

func (l lab) ball(b Ball) ID {
	id, err := l.AddBall(b)
	l.ok(err)
	return id
}

func (l lab) line(line Line) ID {
	id, err := l.AddLine(line)
	l.ok(err)
	return id
}

func (l lab) wall(points ...Vec) ID { return l.line(Line{Points: points}) }

func (l lab) box(width, height float64) ID {
	return l.line(Line{Points: []Vec{xy(0, 0), xy(width, 0), xy(width, height), xy(0, height)}, Closed: true})
}

func (l lab) cross(centre Vec, arm, spin float64) {
	for _, half := range []Vec{xy(arm, 0), xy(0, arm)} {
		l.line(Line{Points: []Vec{centre.Sub(half), centre.Add(half)}, Spin: spin})
	}
}

func (l lab) between(lo, hi float64) float64 { return lo + float64((hi-lo)*l.Float64()) }

// lattice adds n balls in rows from the origin, each nudged within its square of side pitch.
func (l lab) lattice(n, columns int, pitch float64, each func() Ball) {
	for i := range n {
		b := each()
		play := float64(pitch/2) - b.Radius
		b.Pos = b.Pos.Add(xy(float64(i%columns)+0.5, float64(i/columns)+0.5).Scale(pitch)).
			Add(xy(l.between(-play, play), l.between(-play, play)))
		l.ball(b)
	}
}

func (l lab) get(id ID) Ball {
	b, err := l.Ball(id)
	l.ok(err)
	return b
}

// run steps for a time, and calls each watcher after every step.
func (l lab) run(seconds float64, watchers ...func()) {
	for range int(math.Round(seconds / dt)) {
		l.ok(l.Step(dt))
		for _, watch := range watchers {
			watch()
		}
	}
}

func (l lab) energy() float64 {
	return l.Totals().Energy()
}

func (l lab) fastest() (speed float64) {
	for _, b := range l.Balls() {
		speed = max(speed, b.Velocity.Len())
	}
	return speed
}

// overlaps returns the mean and the worst overlap between balls, as shares of the smaller radius.
func (l lab) overlaps() (mean, worst float64) {
	poses, count := l.AppendPoses(nil), 0.0
	for i, a := range poses {
		for _, b := range poses[:i] {
			if depth := (a.Radius + b.Radius - a.Pos.Sub(b.Pos).Len()) / min(a.Radius, b.Radius); depth > 0 {
				mean, worst, count = mean+depth, max(worst, depth), count+1
			}
		}
	}
	return mean / max(count, 1), worst
}

// inside returns a watcher that fails if a ball's centre is ever out of the box.
func (l lab) inside(width, height float64) func() {
	var poses []physics.Pose
	return func() {
		poses = l.AppendPoses(poses[:0])
		for _, p := range poses {
			if !(p.Pos.X > 0 && p.Pos.X < width && p.Pos.Y > 0 && p.Pos.Y < height) {
				l.t.Fatalf("at %.3f s a ball is at %v, out of the %v by %v box", l.Time(), p.Pos, width, height)
			}
		}
	}
}

func (l lab) near(what string, got, want, tolerance float64) {
	if !(math.Abs(got-want) <= tolerance) {
		l.t.Helper()
		l.t.Errorf("%s is %.12g, want %.12g ± %.2g", what, got, want, tolerance)
	}
}

func (l lab) nearVec(what string, got, want Vec, tolerance float64) {
	if !(got.Sub(want).Len() <= tolerance) {
		l.t.Helper()
		l.t.Errorf("%s is %.12g, want %.12g ± %.2g", what, got, want, tolerance)
	}
}

func (l lab) under(what string, got, limit float64) {
	if !(got < limit) {
		l.t.Helper()
		l.t.Errorf("%s is %.6g, want under %.6g", what, got, limit)
	}
}

// units are the lengths of a pixel that a law is tried in.
var units = []float64{1, 1.0 / 30, 1e-4, 1000}

func (l lab) add(p physics.Part) ID {
	id, err := l.Add(p)
	l.ok(err)
	return id
}

func part[T physics.Part](l lab, id ID) T {
	p, err := l.Get(id)
	l.ok(err)
	return p.(T)
}

func at(p Vec) physics.End { return physics.End{Point: p} }
func on(id ID) physics.End { return physics.End{Ball: id} }

// period returns the mean time between the upward zero crossings of a signal.
func (l lab) period(seconds float64, signal func() float64, watchers ...func()) float64 {
	var crossings []float64
	last := signal()
	l.run(seconds, append(watchers, func() {
		now := signal()
		if last < 0 && now >= 0 {
			crossings = append(crossings, l.Time()-dt*now/(now-last))
		}
		last = now
	})...)
	return (crossings[len(crossings)-1] - crossings[0]) / float64(len(crossings)-1)
}

// keepsEnergy returns a watcher that fails if the energy strays from what it is now.
func (l lab) keepsEnergy(tolerance float64) func() {
	before := l.energy()
	return func() {
		if !(math.Abs(l.energy()-before) <= tolerance) {
			l.t.Fatalf("at %.2f s the energy has changed by %.3g, want at most %.3g", l.Time(), l.energy()-before, tolerance)
		}
	}
}
