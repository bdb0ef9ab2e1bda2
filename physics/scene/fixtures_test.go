package scene_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// The files in testdata/v1 stand for scenes that people have stored. They are never edited, and
// must always load to the parts below.

func fixtures(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/v1/*.pit")
	must(t, err)
	return paths
}

func fixture(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func parts(s *scene.Scene) (all []physics.Part) {
	for _, p := range s.World.Parts() {
		all = append(all, p)
	}
	return all
}

func find(t testing.TB, s *scene.Scene, name string) physics.ID {
	t.Helper()
	id, err := s.Find(name)
	must(t, err)
	return id
}

func TestVersion1Balls(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/balls.pit"))
	equal(t, "config", s.World.Config(), physics.Config{
		Gravity: vec(1, 2), Restitution: 0.5, Friction: 0.25, Rolling: 0.125, Drag: 2,
		NoSleep: true, Ledger: true, View: &physics.Rect{Max: vec(8, 6)},
	})
	equal(t, "view", []any{s.View.YUp, s.View.Unit, s.View.Background.String(), s.View.Click, len(lines(s))},
		[]any{true, "m", "#10203040", false, 2})
	equal(t, "balls", balls(s), []physics.Ball{
		{Pos: vec(float64(6457827717110365317>>11)/(1<<53), 2), Velocity: vec(4, 5), Angle: 1, Spin: -math.Pi / 2,
			Radius: 0.5, Mass: 3, Inertia: 1, Friction: new(0.0)},
		{Pos: vec(5, 2), Radius: 2, Mass: 8 * math.Pi, Inertia: 0.5, Fixed: true,
			Restitution: new(1.0), Group: 2, Ignore: 5},
		{Pos: vec(1, 1), Velocity: vec(0, 3), Radius: 20, Mass: 1, Inertia: 0.5},
	})
	look := s.Look(find(t, s, "a"))
	equal(t, "look", []string{look.Color.String(), look.Label}, []string{"#008080", "the ball"})
}

func TestVersion1Copies(t *testing.T) {
	var centres []physics.Vec
	all := balls(load(t, fixture(t, "testdata/v1/copies.pit")))
	for _, b := range all {
		centres = append(centres, b.Pos)
	}
	equal(t, "centres", centres, []physics.Vec{
		vec(0, 0), vec(10, 5),
		vec(0, 0), vec(10, 0), vec(5, 5), vec(15, 5),
		vec(100, 0), vec(105, 5), vec(105, -5),
		vec(10, 0), vec(0, 10),
	})
	equal(t, "turned velocity", all[len(all)-1].Velocity, vec(-1, 0))
}

func TestVersion1Lines(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/lines.pit"))
	driven, free := find(t, s, "driven"), find(t, s, "free")
	equal(t, "parts", parts(s), []physics.Part{
		physics.Line{Points: []physics.Vec{vec(0, 0), vec(4, 0), vec(4, 4)},
			Bends: []float64{0, math.Pi / 2}, Closed: true,
			Width: 0.5, Belt: 5, Pivot: new(vec(1, 1)), Spin: 2, Velocity: vec(3, 4),
			Restitution: new(0.0), Friction: new(2.0), Group: 1, Ignore: 2},
		physics.Body{Pivot: vec(1, 2), Velocity: vec(3, 4), Spin: 5, Swing: 0.5, Sway: vec(6, 7), Period: 8, Phase: 1},
		physics.Body{Inertia: 9, Damping: 2, Stop: 1},
		physics.Line{Points: []physics.Vec{vec(0, 10), vec(10, 0), vec(0, -10)},
			Bends: []float64{-math.Pi / 2, -math.Pi / 2}, Body: free},
		physics.Line{Points: []physics.Vec{vec(100, 0), vec(120, 0), vec(120, 20)}, Closed: true, Body: driven},
		physics.Line{Points: []physics.Vec{vec(140, 0), vec(150, 10)}, Body: driven},
	})
	find(t, s, "p2")
}

func TestVersion1Pulleys(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/pulleys.pit"))
	a, b := physics.End{Ball: find(t, s, "a")}, physics.End{Ball: find(t, s, "b")}
	equal(t, "parts", parts(s)[2:], []physics.Part{
		physics.Link{Kind: physics.Rope, From: a, To: b, Pulleys: []physics.Vec{vec(0, 0), vec(40, 0)}, Length: new(120.0), Breaks: 900},
		physics.Link{Kind: physics.Rope, From: physics.End{Point: vec(0, 20)}, To: b, Pulleys: []physics.Vec{vec(40, 20)}, Length: new(75.0)},
		physics.Link{Kind: physics.Rod, From: physics.End{Point: vec(0, 60)}, To: a, Length: new(30.0), Breaks: 7},
		physics.Link{Kind: physics.Spring, From: a, To: b, Length: new(5.0), Stiffness: 2, Breaks: 1000},
	})
}

func TestVersion1Machines(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/machines.pit"))
	ball := func(name string) physics.End { return physics.End{Ball: find(t, s, name)} }
	equal(t, "parts", parts(s)[3:], []physics.Part{
		physics.Link{Kind: physics.Rod, To: ball("b1"), Length: new(10.0)},
		physics.Link{Kind: physics.Rod, From: physics.End{Point: vec(10, 0)}, To: ball("b2"), Length: new(10.0)},
		physics.Link{Kind: physics.Rope, From: ball("b1"), To: ball("b2"), Length: new(12.0)},
		physics.Link{Kind: physics.Rope, From: ball("b2"), To: ball("b3"), Length: new(12.0)},
		physics.Link{Kind: physics.Spring, From: ball("b3"), To: physics.End{Point: vec(20, 0)},
			Length: new(10.0), Stiffness: 5, Damping: 0.5},
		physics.Emitter{
			Ball: physics.Ball{Pos: vec(1, 2), Velocity: vec(5, 6), Radius: 1, Mass: 7, Inertia: 0.5, Group: 1},
			Rate: 3, Spread: 0.5, Width: 4, MaxRadius: 2, Limit: 9, Emitted: 2, Seed: math.MaxUint64},
		physics.Sensor{Area: physics.Rect{Max: vec(9, 9)}, Round: true, Remove: true, Regroup: 2, Ignore: 1, Count: 4},
		physics.Attractor{Pos: vec(5, 5), Strength: -1e20},
	})
	equal(t, "stroke", s.Look(find(t, s, "c2")).Stroke, 2.0)
}

func TestVersion1Spin(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/spin.pit"))
	equal(t, "the world's damping", s.World.Config().Damping, 2.0)
	equal(t, "parts", parts(s), []physics.Part{
		physics.Ball{Pos: vec(1, 2), Radius: 20, Mass: 1, Inertia: 0.5, Damping: new(0.5)},
		physics.Emitter{Ball: physics.Ball{Pos: vec(3, 4), Radius: 20, Mass: 1, Inertia: 0.5}, Rate: 2, Seed: 1, Wait: 0.25},
	})
}

func TestVersion1Solids(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/solids.pit"))
	equal(t, "the box", get[physics.Solid](t, s, "a").Outlines, []physics.Outline{physics.Box(8, 4, 1)})
	a := get[physics.Solid](t, s, "a")
	a.Outlines, a.Inertia = nil, 0
	equal(t, "the rest of it", a, physics.Solid{Pos: vec(10, 20), Velocity: vec(1, 2), Angle: 0.5, Spin: 4, Mass: 3,
		Friction: new(0.5), Damping: new(0.25)})
	checkWeighing(t, "the polygon", get[physics.Solid](t, s, "b"), weighing{2000, 122, 38, 3472000. / 3}, 1e-12)
	checkWeighing(t, "the path", get[physics.Solid](t, s, "c"), weighing{2, 215, 15, 1000. / 3}, 1e-12)
	checkWeighing(t, "the free body", get[physics.Solid](t, s, "d"), weighing{4, 305, 0, 125 + 75 + 12.5 + 225}, 1e-12)

	emitters := parts(load(t, fixture(t, "testdata/v1/crates.pit")))
	crates, wedges := emitters[0].(physics.Emitter), emitters[1].(physics.Emitter)
	equal(t, "crates", []any{crates.Outlines, crates.MaxRadius / crates.Ball.Radius}, []any{[]physics.Outline{physics.Box(8, 4, 1)}, 2.0})
	equal(t, "wedges", wedges.Outlines, []physics.Outline{{Points: []physics.Vec{vec(-4, -2), vec(2, -2), vec(2, 4)}}})
}

func TestVersion1Joints(t *testing.T) {
	s := load(t, fixture(t, "testdata/v1/joints.pit"))
	a, b, c := find(t, s, "a"), find(t, s, "b"), find(t, s, "c")
	all := parts(s)[3:]
	hinge := all[0].(physics.Joint)
	hinge.Force, hinge.Damping = scene.Tidy(hinge.Force), scene.Tidy(hinge.Damping) // the engine keeps them scaled
	all[0] = hinge
	equal(t, "parts", all, []physics.Part{
		physics.Joint{Kind: physics.Hinge, From: a, To: b, At: vec(10, 0), Position: 0.25, Min: new(-1.0), Max: new(2.0),
			Motor: 3, Force: 400, Stiffness: 5, Damping: 6, Breaks: 7000},
		physics.Joint{Kind: physics.Weld, From: b, At: vec(20, 0)},
		physics.Joint{Kind: physics.Rail, From: c, At: vec(0, 50), Along: vec(1, 0), Position: 5, Min: new(-5.0), Max: new(95.0), Motor: 8, Force: 9},
		physics.Link{Kind: physics.Spring, From: physics.End{Ball: a, Offset: vec(0, 5)}, To: physics.End{Ball: c, Offset: vec(10, -5)},
			Length: new(math.Sqrt(1700)), Stiffness: 2},
	})
}

func TestTheFixturesUseEveryStatementAndKey(t *testing.T) {
	var text string
	for _, path := range fixtures(t) {
		text += fixture(t, path)
	}
	for _, statement := range scene.Statements() {
		if !strings.Contains("\n"+text, "\n"+statement.Name+" ") {
			t.Errorf("no fixture has the statement %s", statement.Name)
		}
		for _, key := range statement.Keys {
			if !regexp.MustCompile(` ` + key.Name + `[ =\n]`).MatchString(text) {
				t.Errorf("no fixture has the key %s of %s", key.Name, statement.Name)
			}
		}
	}
}

func TestVersion1Show(t *testing.T) {
	equal(t, "show", load(t, fixture(t, "testdata/v1/show.pit")).View.Show,
		scene.ShowVelocity|scene.ShowSpeed|scene.ShowCollision|scene.ShowCount|scene.ShowCost)
}
