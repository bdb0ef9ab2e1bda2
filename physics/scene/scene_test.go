package scene_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

func load(t testing.TB, text string) *scene.Scene {
	t.Helper()
	s, err := scene.Load(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func builtin(t testing.TB, name string) *scene.Scene {
	t.Helper()
	text, ok := scene.Builtin(name)
	if !ok {
		t.Fatalf("no scene %s", name)
	}
	return load(t, text)
}

func balls(s *scene.Scene) (all []physics.Ball) {
	for _, b := range s.World.Balls() {
		all = append(all, b)
	}
	return all
}

// centres lists where the balls and the solids are.
func centres(s *scene.Scene) (all []physics.Vec) {
	for _, b := range s.World.Balls() {
		all = append(all, b.Pos)
	}
	for _, b := range s.World.Solids() {
		all = append(all, b.Pos)
	}
	return all
}

func lines(s *scene.Scene) (all []physics.Line) {
	for _, l := range s.World.Lines() {
		all = append(all, l)
	}
	return all
}

func run(t testing.TB, s *scene.Scene, steps int) {
	t.Helper()
	for range steps {
		must(t, s.Step())
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func vec(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func TestDefaults(t *testing.T) {
	s := load(t, "ball 1,2")
	equal(t, "config", s.World.Config(), physics.Config{Gravity: vec(0, 300), Restitution: 0.8})
	equal(t, "view", s.View, scene.View{Size: vec(700, 450), Unit: "px", Click: true})
	equal(t, "ball", balls(s), []physics.Ball{{Pos: vec(1, 2), Radius: 20, Mass: 1, Inertia: 0.5}})
}

func TestStatingADefaultChangesNothing(t *testing.T) {
	starts := map[string]string{
		"slider": "slider key=drag", "world": "world", "ball": "ball 1,2", "line": "line 0,0 4,0", "show": "show",
		"arc": "arc 1,2", "path": "path d=M0,0L4,0", "body": "body 1,2",
		"emitter": "emitter 1,2", "sensor": "sensor 0,0 1,2", "attractor": "attractor 1,2",
		"rod": "ball 1,2 id=a; rod from=a to=0,0", "rope": "ball 1,2 id=a; rope from=a to=0,0",
		"spring": "ball 1,2 id=a; spring from=a to=0,0 stiffness=1",
		"box":    "box 1,2", "polygon": "polygon 0,0 4,0 0,4", "hinge": "box 1,2 id=a; hinge 0,0 from=a",
		"weld": "box 1,2 id=a; weld from=a", "rail": "box 1,2 id=a; rail 0,2 9,2 from=a",
	}
	// A key that these lack is for the solid that they make with a flag.
	solids := map[string][2]string{"path": {"path d=M0,0L4,0V4 solid"}, "body": {"body 1,2 id=b free", "; box 0,0 body=b"}}
	for _, statement := range scene.Statements() {
		start := starts[statement.Name]
		for _, key := range statement.Keys {
			if key.Help == "" {
				t.Errorf("%s %s has no help", statement.Name, key.Name)
			}
			if key.Default == "" || key.Name == "every" {
				continue
			}
			start, end := start, ""
			if _, err := scene.Load(start + " " + key.Name + "=" + key.Default); err != nil {
				start, end = solids[statement.Name][0], solids[statement.Name][1]
			}
			stated, plain := load(t, start+" "+key.Name+"="+key.Default+end), load(t, start+end)
			equal(t, key.Name, stated.String(), plain.String())
		}
	}
}

const everyKey = `
world size=8,6 gravity=1,2 restitution=0.5 friction=0.25 rolling=0.125 drag=2 walls=left,bottom
world outside=remove sleep=off seed=7 y=up unit=m background=#10203040 click=none
ball 1,2 id=a radius=0.5 mass=3 velocity=4,5 angle=1 spin=-90deg inertia=1 color=Teal label="the ball" friction=0
ball 5,2 radius=2 density=2 fixed restitution=1
line 0,0 4,0 4,4 closed width=0.5 stroke=3 pivot=1,1 spin=2 velocity=3,4 color=#4af id=b restitution=0 friction=2
show speed cost`

func TestEveryKeyReachesTheWorld(t *testing.T) {
	s := load(t, everyKey)
	equal(t, "config", s.World.Config(), physics.Config{
		Gravity: vec(1, 2), Restitution: 0.5, Friction: 0.25, Rolling: 0.125, Drag: 2,
		NoSleep: true, View: &physics.Rect{Max: vec(8, 6)},
	})
	equal(t, "view", s.View, scene.View{
		Size: vec(8, 6), YUp: true, Unit: "m",
		Background: scene.Color{R: 0x10, G: 0x20, B: 0x30, A: 0x40, Stated: true},
		Show:       scene.ShowSpeed | scene.ShowCost,
	})
	equal(t, "balls", balls(s), []physics.Ball{
		{Pos: vec(1, 2), Velocity: vec(4, 5), Angle: 1, Spin: -math.Pi / 2, Radius: 0.5, Mass: 3, Inertia: 1,
			Friction: new(0.0)},
		{Pos: vec(5, 2), Radius: 2, Mass: 8 * math.Pi, Inertia: 0.5, Fixed: true, Restitution: new(1.0)},
	})
	equal(t, "line", lines(s)[2], physics.Line{
		Points: []physics.Vec{vec(0, 0), vec(4, 0), vec(4, 4)}, Closed: true, Width: 0.5, Pivot: new(vec(1, 1)),
		Spin: 2, Velocity: vec(3, 4), Restitution: new(0.0), Friction: new(2.0),
	})
	a, _ := s.ID("a")
	b, _ := s.ID("b")
	equal(t, "ball's look", s.Look(a),
		scene.Look{Color: scene.Color{G: 0x80, B: 0x80, A: 0xff, Stated: true}, Label: "the ball"})
	equal(t, "line's look", []any{s.Look(b).Color.String(), s.Look(b).Stroke}, []any{"#44aaff", 3.0})
}

func TestOneNumberOfGravityIsDownward(t *testing.T) {
	for text, want := range map[string]physics.Vec{
		"world gravity=9":             vec(0, 9),
		"world gravity=9 y=up":        vec(0, -9),
		"world gravity=9; world y=up": vec(0, -9),
		"world y=up":                  vec(0, -300),
		"world y=up gravity=0,9":      vec(0, 9),
		"world gravity=1, 62":         vec(1, 62),
		"world gravity=10,400":        vec(10, 400),
		"world gravity=9, 81":         vec(9, 81),
	} {
		equal(t, text, load(t, text).World.Config().Gravity, want)
	}
}

func TestWallsFollowTheView(t *testing.T) {
	for text, want := range map[string][]physics.Vec{
		"world size=8,6 walls=bottom":                   {vec(0, 6), vec(8, 6)},
		"world walls=bottom; world size=8,6 y=up":       {vec(0, 0), vec(8, 0)},
		"world size=8,6 walls=box; world walls=right":   {vec(8, 0), vec(8, 6)},
		"world walls=box; world walls=none":             nil,
		"world size=8,6 walls=top,left; world drag=0.5": {vec(0, 0), vec(0, 6), vec(0, 0), vec(8, 0)},
	} {
		var got []physics.Vec
		for _, l := range lines(load(t, text)) {
			got = append(got, l.Points...)
		}
		equal(t, text, got, want)
	}
}

func TestRepeatMakesRowsAndGrids(t *testing.T) {
	centres := func(text string) (all []physics.Vec) {
		for _, b := range balls(load(t, text)) {
			all = append(all, b.Pos)
		}
		return all
	}
	equal(t, "row", centres("ball 1,1 repeat=3 every=10,5"), []physics.Vec{vec(1, 1), vec(11, 6), vec(21, 11)})
	equal(t, "grid", centres("ball 1,1 repeat=2,2 every=10,5"),
		[]physics.Vec{vec(1, 1), vec(11, 1), vec(1, 6), vec(11, 6)})

	s := load(t, "line 0,0 4,0 pivot=1,0 repeat=2 every=10,0 id=arm")
	id, _ := s.ID("arm2")
	second, err := s.World.Line(id)
	must(t, err)
	equal(t, "second pivot", *second.Pivot, vec(11, 0))
}

func TestRangesDrawFromTheSeed(t *testing.T) {
	// Stored scenes depend on this sequence. It is SplitMix64's, whose first output for the seed
	// 1234567 is 6457827717110365317.
	first := balls(load(t, "world seed=1234567; ball 0..1,0"))[0].Pos.X
	equal(t, "first draw", first, float64(6457827717110365317>>11)/(1<<53))

	const text = "ball 0..100,-5..-4 repeat=500 radius=4..6 spin=90..180deg"
	low, high := 6.0, 4.0
	for _, b := range balls(load(t, text)) {
		low, high = min(low, b.Radius), max(high, b.Radius)
		if b.Pos.Y < -5 || b.Pos.Y > -4 || b.Spin < math.Pi/2 || b.Spin > math.Pi {
			t.Fatalf("out of its ranges: %+v", b)
		}
	}
	if low < 4 || low > 4.05 || high < 5.95 || high > 6 {
		t.Errorf("radii from %v to %v", low, high)
	}
	equal(t, "same seed", load(t, "world seed=1;"+text).World.Hash(), load(t, text).World.Hash())
	if load(t, "world seed=2;"+text).World.Hash() == load(t, text).World.Hash() {
		t.Error("another seed gave the same balls")
	}
}

func TestStringLoadsBackToTheSameBodies(t *testing.T) {
	texts := []string{
		everyKey, "world gravity=9.0,81", "ball 1e-9,-1e12 mass=1e-12",
		`ball 0,0 label="a \"b\" \\ \”; #c" id="x=y"; ball 50,0 label=#1 id='"z'; world unit=""`,
	}
	for _, name := range scene.Names() {
		text, _ := scene.Builtin(name)
		texts = append(texts, text)
	}
	for _, text := range texts {
		s := load(t, text)
		run(t, s, 2)
		again := load(t, s.String())
		loadsBack(t, s)
		equal(t, "view", again.View, s.View)
		equal(t, "config", again.World.Config(), s.World.Config())
		equal(t, "balls", balls(again), balls(s))
	}
}

func TestSetChangesOnlyWhatItNames(t *testing.T) {
	s := load(t, "world drag=1; ball 1,2 id=a mass=3 velocity=4,5 label=x; line 0,90 4,90 id=b spin=1")
	must(t, s.Set("a", "radius=2 color=red"))
	must(t, s.Set("a", "at=7,8"))
	must(t, s.Set("b", "10,90 20,90"))
	must(t, s.Set("world", "restitution=0.5"))
	equal(t, "scene", s.String(), `world restitution=0.5 drag=1
line 10,90 20,90 pivot=15,90 spin=1 id=b
ball 7,8 radius=2 velocity=4,5 mass=3 label=x color=#ff0000 id=a
`)
}

func TestAFailedEditChangesNothing(t *testing.T) {
	const start = "world walls=box; ball 50,50 id=a"
	add := func(text string) func(*scene.Scene) error {
		return func(s *scene.Scene) error { _, err := s.Add(text); return err }
	}
	for want, edit := range map[string]func(*scene.Scene) error{
		"radius must be":        add("world gravity=0 size=9,9; show count; ball 0..9,0 id=b; ball 1,1 radius=-1"),
		`"a" is already in use`: add("ball 1,1 id=b; ball 1,1 id=a"),
		`"b" is already in use`: add("ball 1,1 id=b; ball 1,1 id=b"),
		"line 1, column 16":     add("ball 1,1 id=b; ball 1,1 radius=1e12 density=1e12"),
		"mass must be":          func(s *scene.Scene) error { return s.Set("a", "radius=1..5 mass=0") },
		"one shape's keys":      func(s *scene.Scene) error { return s.Set("a", "radius=5; ball 1,1") },
		"only when a shape is":  func(s *scene.Scene) error { return s.Set("a", "id=b") },
		"takes no points":       func(s *scene.Scene) error { return s.Set("world", "drag=1 1,1") },
		`has the id "b"`:        func(s *scene.Scene) error { return s.Remove("a", "b") },
		"is a wall":             func(s *scene.Scene) error { return s.Remove("_left") },
	} {
		s, untouched := load(t, start), load(t, start)
		if err := edit(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		for _, s := range []*scene.Scene{s, untouched} { // shows the generator and the free ids too
			must(t, add("ball 0..700,0..450 id=b")(s))
		}
		equal(t, want, s.String(), untouched.String())
	}
}

func TestAGeneratedIDNeverNamesALaterShape(t *testing.T) {
	s := load(t, "")
	var seen []string
	for range 5 {
		ids, err := s.Add("ball 0,0; line 0,50 9,50")
		must(t, err)
		for _, old := range seen {
			if _, ok := s.ID(old); ok || slices.Contains(ids, old) {
				t.Fatalf("%s names a shape again", old)
			}
		}
		id, _ := s.ID(ids[0])
		equal(t, "name", s.Name(id), ids[0])
		must(t, s.Remove(ids[0], ids[1], ids[0]))
		seen = append(seen, ids...)
	}
}

func TestABallThatFallsOutFreesItsID(t *testing.T) {
	s := load(t, "world outside=remove; ball 100,440 id=a velocity=0,500")
	before := s.Revision()
	run(t, s, 30)
	if _, ok := s.ID("a"); ok || s.Revision() == before {
		t.Error("the scene has not noticed")
	}
	_, err := s.Add("ball 0,0 id=a")
	must(t, err)
}

func TestOriginal(t *testing.T) {
	s := builtin(t, "original")
	equal(t, "background", s.View.Background.String(), "#000000")
	equal(t, "config", s.World.Config(),
		physics.Config{Gravity: vec(0, 300), Restitution: 0.8, View: &physics.Rect{Max: vec(700, 450)}})
	equal(t, "balls", balls(s), []physics.Ball{
		{Pos: vec(250, 150), Radius: 20, Mass: 1, Inertia: 0.5},
		{Pos: vec(510, 120), Radius: 16, Mass: 1, Inertia: 0.5},
		{Pos: vec(170, 120), Radius: 10, Mass: 1, Inertia: 0.5},
	})
	equal(t, "arms", len(lines(s)), 16)
	for i, l := range lines(s) {
		centre, arm := vec(float64(i%8*100), 350), []physics.Vec{vec(70, 0), vec(0, 70)}[i/8]
		equal(t, "arm", l, physics.Line{Points: []physics.Vec{centre.Sub(arm), centre.Add(arm)},
			Pivot: &centre, Spin: -0.54})
	}
}

func TestPileHasTenThousandBalls(t *testing.T) {
	equal(t, "balls", len(balls(builtin(t, "pile"))), 10_000)
}
