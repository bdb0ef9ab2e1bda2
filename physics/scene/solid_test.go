package scene_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A weighing is a solid's mass, its centre of mass and its moment of inertia.
type weighing struct{ mass, x, y, inertia float64 }

func checkWeighing(t *testing.T, what string, s physics.Solid, want weighing, tolerance float64) {
	t.Helper()
	near(t, what+": mass", s.Mass/want.mass, 1, tolerance)
	near(t, what+": centre", s.Pos.Sub(vec(want.x, want.y)).Len(), 0, 100*tolerance)
	near(t, what+": inertia", s.Inertia/want.inertia, 1, tolerance)
}

func TestASolidIsWeighedFromWhatIsDrawn(t *testing.T) {
	bracket := weighing{2000, 22, 38, 1200*(4000./12+12*12+8*8) + 800*(2000./12+18*18+12*12)}
	frame := weighing{800, 15, 15, (900*1800 - 100*200) / 12.}
	for text, want := range map[string]weighing{
		"box 10,20 id=a size=60,30":                                                  {1, 10, 20, 375},
		"box 10,20 id=a size=60,30 density=2 angle=1":                                {3600, 10, 20, 3600 * 375},
		"box 10,20 id=a size=8,8 round=99 mass=3":                                    {3, 10, 20, 3 * 16 / 2},
		"polygon 0,0 8,0 8,8 0,8 id=a round=3.999999999 density=1":                   {16 * math.Pi, 4, 4, 16 * math.Pi * 8},
		"polygon 0,0 0,60 60,60 60,40 20,40 20,0 id=a density=1":                     bracket,
		"polygon 20,0 20,40 20,40 60,40 60,60 0,60 0,0 20,0 id=a density=1":          bracket,
		"path d=M0,0V60H60V40H20V0 id=a solid density=1":                             bracket,
		"path d=M0,0H3V3H0ZM1,1H2V2H1Z scale=10 id=a solid density=1":                frame,
		"path d=M10,10V20H20V10ZM0,0H30V30H0Z id=a solid density=1":                  frame,
		"world y=up; path 0,30 d=M0,0H30V30H0ZM10,10H20V20H10Z id=a solid density=1": frame,

		// An island in a hole.
		"path d=M0,0H50V50H0ZM10,10H40V40H10ZM20,20H30V30H20Z id=a solid density=1": {1700, 25, 25, (2500*5000 - 900*1800 + 100*200) / 12.},

		"body 9,9 id=a free density=1; box 10,30 size=20,60 body=a; box 40,50 size=20,40 angle=90deg body=a":        bracket,
		"body 9,9 id=a free mass=2000 angle=2; box 10,30 size=20,60 body=a; polygon 20,40 60,40 60,60 20,60 body=a": bracket,
		"body 0,0 id=a free; ball 0,0 radius=2 mass=3 body=a; ball 40,0 radius=4 body=a":                            {4, 10, 0, 3*(2+100) + 8 + 900},
		"body 0,0 id=a free mass=8; ball 0,0 radius=2 mass=3 body=a; ball 40,0 radius=4 body=a":                     {8, 10, 0, 2 * (3*(2+100) + 8 + 900)},
		"body 0,0 id=a free; ball 10,0 radius=2 body=a repeat=4 turn=90deg about=0,0":                               {4, 0, 0, 4 * 102},
	} {
		s := load(t, text)
		checkWeighing(t, text, get[physics.Solid](t, s, "a"), want, 1e-8)
		checkWeighing(t, s.String(), get[physics.Solid](t, load(t, s.String()), "a"), want, 1e-8)
	}
}

func TestCurvesAndLinesWeighNearlyWhatTheyShould(t *testing.T) {
	const disc = math.Pi * 2500
	for text, want := range map[string]weighing{
		`path d="M0,50a50,50 0 1 0 100,0a50,50 0 1 0-100,0" id=a solid density=1`: {disc, 50, 50, disc * 1250},
		"body 0,0 id=a free; line 0,0 30,0 120,0 mass=3 body=a":                   {3, 60, 0, 3 * 1200},
		"body 0,0 id=a free; arc 5,5 radius=50 width=0.1 mass=2 body=a":           {2, 5, 5, 2 * 2500},
	} {
		checkWeighing(t, text, get[physics.Solid](t, load(t, text), "a"), want, 0.005)
	}
}

func TestCopiesOfSolidsAndJointsGoTogether(t *testing.T) {
	s := load(t, `box 10,0 id=spoke size=8,2 repeat=4 turn=90deg about=0,0 velocity=1,0
		body 0,100 id=cart free repeat=3 every=50,0; box 0,100 size=20,10 body=cart repeat=3 every=50,0
		ball 10,100 radius=2 body=cart repeat=3 every=50,0
		hinge 20,100 id=h from=cart1 to=cart3 chain; rod id=r from=cart1 to=cart3 chain start=10,100 end=40,100`)
	spoke := get[physics.Solid](t, s, "spoke2")
	equal(t, "a turned copy", []any{spoke.Pos, spoke.Velocity, spoke.Angle}, []any{vec(0, 10), vec(0, 1), math.Pi / 2})
	near(t, "the third cart", get[physics.Solid](t, s, "cart3").Pos.X, 105, 1e-9)
	hinge, rod := get[physics.Joint](t, s, "h2"), get[physics.Link](t, s, "r2")
	equal(t, "what the second hinge joins", []string{s.Name(hinge.From), s.Name(hinge.To)}, []string{"cart2", "cart3"})
	near(t, "its place", hinge.At.X, 70, 1e-9)
	near(t, "the second rod", *rod.Length+rod.From.Offset.X, 30+5, 1e-9)
}

func TestAShapeOnADrivenBodyIsALineRoundItsEdge(t *testing.T) {
	s := load(t, "world restitution=0; body 0,0 id=lift velocity=0,-10; box 0,0 size=40,20 round=4 body=lift id=deck\n"+
		"ball 90,0 radius=5 body=lift; polygon 50,0 60,0 60,9 body=lift; box 0,-15 id=crate size=10,10")
	equal(t, "lines", len(lines(s)), 3)
	run(t, s, 120)
	near(t, "the crate's height", get[physics.Solid](t, s, "crate").Pos.Y, -35, 0.1)
	must(t, s.Remove("lift"))
	equal(t, "lines that are left", len(lines(s)), 0)
}

const workshop = `box 10,20 id=a size=8,4; polygon 0,0 30,0 0,30 id=p; ball 50,50 id=o
	body 0,0 id=c free; box 100,0 size=10,10 body=c; ball 120,0 radius=5 body=c; body 0,0 id=w
	hinge 6,20 id=h from=a; rail 0,50 90,50 id=r from=o; spring id=s from=a to=0,0 start=14,20 stiffness=2 length=9`

func TestSetWorksOnSolidsAndJoints(t *testing.T) {
	for _, c := range []struct{ id, keys, want string }{
		{"a", "size=6,2 round=0.5", "box 10,20 size=6,2 round=0.5 id=a"},
		{"a", "1,2 density=2 speed=3 label=x", "box 1,2 size=8,4 velocity=3,0 mass=64 label=x id=a"},
		{"a", "angle=90deg", "spring from=a to=0,0 start=10,24 length=9 stiffness=2 id=s"},
		{"p", "spin=2", "polygon 0,0 30,0 0,30 spin=2 id=p"},
		{"p", "20,10", "polygon 10,0 40,0 10,30 id=p"},
		{"p", "20,10 round=2", "polygon 10,0 40,0 10,30 round=2 id=p"},
		{"p", "0.1,0 9,0 9,9 0,9", "polygon 0.1,0 9,0 9,9 0,9 id=p"},
		{"c", "0,0 mass=6", "body 0,0 free mass=6 id=c\npolygon -15,-5 -5,-5 -5,5 -15,5 mass=3 body=c\nball 10,0 radius=5 mass=3 body=c"},
		{"h", "motor=2", "hinge 6,20 from=a motor=2 torque=250000 id=h"},
		{"h", "motor=2 torque=0", "hinge 6,20 from=a motor=2 torque=0 id=h"},
		{"h", "7,21 to=p min=-1 torque=0.3", "hinge 7,21 from=a to=p min=-1 motor=0 torque=0.3 id=h"},
		{"r", "motor=3 force=7", "rail 0,50 90,50 from=o motor=3 force=7 id=r"},
		{"r", "50,0 50,70 position=2", "rail 50,0 50,70 from=o position=2 id=r"},
		{"s", "from=o", "spring from=o to=0,0 length=9 stiffness=2 id=s"},
		{"s", "to=c end=100,5", "spring from=a to=c start=14,20 end=100,5 length=9 stiffness=2 id=s"},
	} {
		s := load(t, workshop)
		must(t, s.Set(c.id, c.keys))
		got := s.String()
		if c.keys == "20,10 round=2" { // rounding takes the most from the sharpest corners, and so moves the centre
			equal(t, "its centre", get[physics.Solid](t, s, "p").Pos, vec(20, 10))
		} else if !strings.Contains(got, "\n"+c.want+"\n") {
			t.Errorf("%s %s gave\n%swithout %s", c.id, c.keys, got, c.want)
		}
	}
}

// A script may hand back all that it has read.
func TestSettingWhatWasDescribedChangesNothing(t *testing.T) {
	s := load(t, workshop+"\npolygon 200,0 260,0 230,40 id=q round=5 spin=1; hinge 230,9 id=k from=q motor=1 torque=5 min=-3 damping=2")
	run(t, s, 20)
	for _, id := range strings.Fields("a p o c w h r s q k") {
		before, keys := s.String(), ""
		d, err := s.Describe(id)
		must(t, err)
		for _, p := range d.Points {
			keys += fmt.Sprintf("%v,%v ", p.X, p.Y)
		}
		for i, value := range d.Values {
			if name := d.Statement.Keys[i].Name; value != "" && name != "id" {
				keys += name + "=" + value + " "
			}
		}
		must(t, s.Set(id, keys))
		nearlyEqual(t, s.String(), before)
	}
}

func TestAFreeBodyTakesMorePiecesWhereItIsNow(t *testing.T) {
	s := load(t, "world gravity=0; body 0,0 id=c free velocity=60,0 spin=90deg; box 0,0 size=20,10 mass=3 body=c")
	run(t, s, 60)
	added, err := s.Add("ball 60,40 radius=2 body=c")
	must(t, err)
	equal(t, "new shapes", len(added), 0)
	checkWeighing(t, "the two", get[physics.Solid](t, s, "c"), weighing{4, 60, 10, 3*(500./12+100) + 2 + 900}, 1e-9)
	if want := "ball 60,40 radius=2 mass=1 body=c"; !strings.Contains(s.String(), want) {
		t.Errorf("%s lacks %s", s, want)
	}
}

func TestAMistakeInASolidOrAJointIsNamedWhereItIs(t *testing.T) {
	// The | stands before the place.
	for text, want := range map[string]string{
		"|polygon 0,0 9,9":                                      "needs three or more points",
		"|polygon 100,0 140,40 140,0 100,40":                    "crosses itself at 120,20",
		"|polygon 5,5 6,6 9,9":                                  "has no area at 5,5",
		"|polygon 0,0 9,0 0,9 round=3":                          "round is too large for the side from 0,0 to 9,0",
		"|polygon 0,0 50,0 50,20 25,2 0,20 round=2":             "less than half of the polygon's thickness",
		"|box 0,0 size=1e6,0.01":                                "a million times as long",
		"box 0,0 size=|0,5":                                     "size must be positive",
		"box 0,0 mass=1 |density=1":                             "not both",
		"path solid |d=M0,0L9,9H0L9,0":                          "crosses itself at 4.5,4.5",
		"path solid |d=M0,0H9":                                  "has no area",
		"path d=M0,0H9V9 solid |width=2":                        "cannot go with the key solid",
		"path d=M0,0H9V9 |angle=1":                              "needs the key solid",
		"path d=M0,0H9V9 |mass=1":                               "a piece of a free body",
		"body 0,0 |mass=2":                                      "needs the key free",
		"body 0,0 id=b free |inertia=2":                         "cannot go with the key free",
		"|body 0,0 free":                                        "needs an id",
		"|body 0,0 id=b free; ball 9,9":                         "needs shapes with body=b",
		"|body 0,0 id=b free; weld from=b":                      "before any link or joint",
		"box 0,0 body=c |spin=1":                                "is the body's to have",
		"box 0,0 body=c |id=z":                                  "one solid with one id",
		"box 0,0 body=w |mass=2":                                "a piece of a free body",
		"box 0,0 |body=a":                                       "needs the id of a body",
		"weld from=c; box 0,0 |body=c":                          "before any link or joint",
		"box 0,0 body=c friction=1; |box 0,0 body=c friction=2": "one friction",
		"body 0,0 id=b inertia=1; weld |from=b":                 "make it a free body on a hinge",
		"emitter 0,0 size=9,9 |radius=1..2":                     "use vary",
		"emitter 0,0 |vary=2":                                   "need size or d",
		"emitter 0,0 |size=9,9 d=M0,0H9V9":                      "d gives another shape",
		"emitter 0,0 |d=M0,0H9":                                 "has no area",
		"|hinge 0,0":                                            "hinge needs from",
		"|hinge from=a":                                         "takes one point",
		"hinge 0,0 |from=z":                                     `has the id "z"`,
		"hinge 0,0 from=a |to=a":                                "to itself",
		"hinge 0,0 from=a |to=h":                                `which "h" is not`,
		"hinge 0,0 from=a |min=10deg max=-10deg":                "min is more than max",
		"weld from=a |motor=1":                                  `weld has no key "motor"`,
		"|rail 1,1 1,1 from=a":                                  "must differ",
		"rod from=a to=0,0 |end=1,1":                            "to is a point",
		"|rod from=a to=0,0 start=0,0":                          "needs a length",
	} {
		s := load(t, workshop)
		before, column := s.String(), strings.Index(text, "|")+1
		_, err := s.Add("box 9,9\n" + strings.Replace(text, "|", "", 1))
		if err == nil || !strings.HasPrefix(err.Error(), fmt.Sprint("line 2, column ", column, ": ")) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
		equal(t, text, s.String(), before)
	}
}

func TestAnOutlineMayHave20000Points(t *testing.T) {
	star := func(n int) (points string) {
		var text strings.Builder
		for i := range n {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			fmt.Fprintf(&text, " %.6f,%.6f", (200+float64(i%2))*cos, (200+float64(i%2))*sin)
		}
		return text.String()
	}
	loadsBack(t, load(t, "polygon"+star(20_000)))
	for _, text := range []string{
		"polygon" + star(20_001), `path solid d="M` + star(20_001) + `"`,
		"body 0,0 id=b free; box 0,0 body=b repeat=5001", `path solid d="` + numbered("M%d,0h.5v1z", 7000) + `"`,
	} {
		if _, err := scene.Load(text); err == nil || !strings.Contains(err.Error(), "at most 20000") {
			t.Errorf("%.30s: %v", text, err)
		}
	}
}

func TestAMotorKeepsItsSpeedUnlessItIsTooWeak(t *testing.T) {
	// Level, the bar needs a torque of 300 x 1000 x 50.
	for keys, want := range map[string]float64{"motor=-1": -1, "motor=0": 0, "motor=-1 torque=2e7": -1, "torque=2e7": 0} {
		s := load(t, "box 50,0 id=bar size=100,8 mass=1000; hinge 0,0 from=bar "+keys)
		run(t, s, 240)
		near(t, keys, get[physics.Solid](t, s, "bar").Spin, want, 1e-3)
	}
	// It does so in any units, with no weight, and under a load.
	for _, text := range []string{
		"world gravity=9.81; box 0.05,0 id=bar size=0.1,0.01 mass=0.002", "world gravity=0; box 500,0 id=bar size=1000,8",
		"box 50,0 id=bar size=100,8; ball 100,0 id=load mass=30; weld from=load to=bar",
	} {
		s := load(t, text+"; hinge 0,0 from=bar motor=-1")
		run(t, s, 10)
		near(t, text, get[physics.Solid](t, s, "bar").Spin, -1, 1e-3)
	}
	s := load(t, "box 50,0 id=bar size=100,8 mass=1000; hinge 0,0 from=bar motor=-1 torque=1e7")
	run(t, s, 30)
	equal(t, "a weak motor gives way", get[physics.Solid](t, s, "bar").Angle > 0.1, true)
}

func TestAMotorThatStatesNoTorqueStallsCalmly(t *testing.T) {
	for text, want := range map[string]float64{
		"hinge 0,0 from=bar motor=1 max=0.5":                    0.5,
		"hinge 0,0 from=bar motor=1; line 50,4 200,4":           0,
		"rail 0,0 90,0 from=bar motor=60":                       0,
		"rail 0,0 900,0 from=bar motor=60; line 140,-50 140,50": 0,
	} {
		s := load(t, "box 50,0 id=bar size=100,8\n"+text)
		run(t, s, 180)
		bar := get[physics.Solid](t, s, "bar")
		near(t, text+": angle", bar.Angle, want, 0.02)
		near(t, text+": speed", bar.Velocity.Len(), 0, 1)
		if strings.HasPrefix(text, "rail") {
			near(t, text+": place", bar.Pos.X, 90, 1)
		}
	}
}

func TestAMachineThatIsWrittenAndLoadedRunsOnAsItDid(t *testing.T) {
	s := load(t, `world restitution=1; box 150,0 id=a size=100,8; hinge 100,0 from=a min=-1 max=1.2 stiffness=9000
		polygon 190,-4 260,-9 260,9 id=b round=1; hinge 200,-3 from=b to=a
		body 0,300 id=c free; box 0,300 body=c; ball 30,300 radius=9 body=c; rail 0,250 60,400 from=c stiffness=20
		path 500,0 d=M0,0H30V30H0ZM10,10H20V20H10Z solid id=e; spring from=e to=500,-50 start=500,0 stiffness=9
		box 900,0 id=d; weld id=weak from=d breaks=100`)
	run(t, s, 30)
	_, isThere := s.ID("weak")
	equal(t, "the weld that broke is there", isThere, false)
	loadsBack(t, s)
	written, restored := load(t, s.String()), load(t, "")
	must(t, restored.Restore(s.Snapshot()))
	for _, each := range []*scene.Scene{s, written, restored} {
		run(t, each, 60)
	}
	equal(t, "from a snapshot", restored.String(), s.String())
	for i, p := range centres(s) {
		near(t, fmt.Sprint("solid ", i), centres(written)[i].Sub(p).Len(), 0, 0.1)
	}
}

func TestWhatGoesWithASolidFreesItsID(t *testing.T) {
	s := load(t, workshop)
	must(t, s.Remove("a", "c"))
	added, err := s.Add("box 0,0 id=c; hinge 0,0 id=h from=c; weld id=s from=c")
	must(t, err)
	equal(t, "ids", slices.Equal(added, []string{"c", "h", "s"}), true)
}

func TestWallsThatMoveInCarrySolids(t *testing.T) {
	s := load(t, "world walls=box friction=0.4; box 30,425 size=30,30 repeat=10 every=70,0 angle=0..1; polygon 600,0 690,0 690,60")
	must(t, s.Set("world", "size=400,390"))
	run(t, s, 120)
	for _, p := range centres(s) {
		equal(t, fmt.Sprint(p, " is between the walls"), 0 < p.X && p.X < 400 && 0 < p.Y && p.Y < 390, true)
	}
}

func TestThePiecesOfAFreeBodyKeepTheirColours(t *testing.T) {
	s := load(t, "body 0,0 id=c free color=red; box 0,0 body=c; line 0,0 50,0 50,50 width=4 color=#00f8 body=c; ball 9,0 body=c")
	_, err := s.Add("ball 0,9 body=c color=lime")
	must(t, err)
	must(t, s.Set("c", "spin=1"))
	must(t, s.Restore(s.Snapshot()))
	for _, each := range []*scene.Scene{s, load(t, s.String())} {
		look, colors := each.Look(find(t, each, "c")), []string{}
		for i := range 6 {
			colors = append(colors, look.Pieces.At(i).String())
		}
		equal(t, "colours", append(colors, look.Color.String()), []string{"", "#0000ff88", "#0000ff88", "", "#00ff00", "", "#ff0000"})
	}
}

func TestEmittedSolidsHaveTheEmittersShapeAndLook(t *testing.T) {
	for keys, want := range map[string]string{
		"size=8,4 round=1 vary=2": "box", "d=M0,0H9V9": "polygon", "d=M0,0H9V9H0ZM3,3H6V6H3Z scale=2": "body",
	} {
		s := load(t, "world y=up; emitter 0,0 id=e velocity=900,0 mass=3 color=red "+keys)
		run(t, s, 30)
		must(t, s.Set("e", "rate=20"))
		run(t, s, 30)
		loadsBack(t, s)
		var inertias []float64
		for id, solid := range s.World.Solids() {
			d, err := s.Describe(s.Name(id))
			must(t, err)
			equal(t, keys, []any{d.Statement.Name, solid.Mass, s.Look(id).Color.R}, []any{want, 3.0, uint8(255)})
			inertias = append(inertias, solid.Inertia)
		}
		near(t, keys+": solids", float64(len(inertias)), 15, 1)
		equal(t, keys+": they differ in size", slices.Max(inertias) > 1.5*slices.Min(inertias), want == "box")
	}
}

func TestFixedSolidsAndDrivenBodiesHoldWhatIsOnThem(t *testing.T) {
	s := load(t, `world restitution=0; polygon 0,100 200,100 100,150 id=table fixed; box 100,80 id=crate
		body 0,0 id=wall free fixed; box 400,0 body=wall; ball 420,70 id=bob radius=5; rod from=wall to=bob start=420,20
		body 600,0 id=crank velocity=10,0; box 600,50 id=bar size=8,100; weld from=bar to=crank`)
	for range 2 {
		run(t, s, 60)
		s = load(t, s.String())
	}
	near(t, "the crate", get[physics.Solid](t, s, "crate").Pos.Sub(vec(100, 80)).Len(), 0, 0.1)
	near(t, "the bob", get[physics.Ball](t, s, "bob").Pos.Sub(vec(420, 70)).Len(), 0, 0.01)
	near(t, "the bar", get[physics.Solid](t, s, "bar").Pos.Sub(vec(620, 50)).Len(), 0, 0.01)
	must(t, s.Set("table", "fixed=off"))
	run(t, s, 60)
	near(t, "the crate's fall", get[physics.Solid](t, s, "crate").Pos.Y-80, 150, 1)
}
