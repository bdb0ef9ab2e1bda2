package scene_test

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// describe lists a scene's parts. A second world has other IDs, so each part that is named stands in full.
func describe(t *testing.T, s *scene.Scene) map[string]int {
	place := func(id physics.ID) physics.Part { p, _ := s.World.Get(id); return p }
	all := map[string]int{}
	for id, part := range s.World.Parts() {
		var named []physics.Part
		switch p := part.(type) {
		case physics.Line:
			named, p.Body = append(named, place(p.Body)), physics.ID{}
			part = p
		case physics.Joint:
			named = append(named, place(p.From), place(p.To))
			p.From, p.To = physics.ID{}, physics.ID{}
			part = p
		case physics.Link:
			named = append(named, place(p.From.Ball), place(p.To.Ball))
			p.From.Ball, p.To.Ball = physics.ID{}, physics.ID{}
			part = p
		}
		text, err := json.Marshal([]any{part, named, s.Look(id)})
		must(t, err)
		all[string(text)]++
	}
	return all
}

// isRounded reports whether scene text has anything that String rounds.
var isRounded = regexp.MustCompile(`(?m)^(box|polygon|hinge|weld|rail) | (free|solid)\b| (start|end|size|d)=.*\n`).MatchString

// loadsBack checks that a scene's text loads to the same parts: exactly, or to within rounding if it must be.
func loadsBack(t *testing.T, s *scene.Scene) {
	t.Helper()
	text := s.String()
	again := load(t, text)
	if _, shapes, _ := strings.Cut(text, "\n"); !isRounded(shapes) {
		equal(t, "text", again.String(), text)
		equal(t, text, describe(t, again), describe(t, s))
		return
	}
	nearlyEqual(t, again.String(), text)
	nearlyEqual(t, weighings(again), weighings(s))
}

var number = regexp.MustCompile(`-?[\d.]+(e[-+]?\d+)?`)

// nearlyEqual compares two texts, whose numbers may differ in the last few figures of the largest.
func nearlyEqual(t *testing.T, got, want string) {
	t.Helper()
	equal(t, "words of\n"+got+want, number.ReplaceAllString(got, "#"), number.ReplaceAllString(want, "#"))
	gotLines := strings.Split(got, "\n")
	for i, line := range strings.Split(want, "\n") {
		var size, difference float64
		gotNumbers := number.FindAllString(gotLines[i], -1)
		for k, word := range number.FindAllString(line, -1) {
			a, _ := strconv.ParseFloat(gotNumbers[k], 64)
			b, _ := strconv.ParseFloat(word, 64)
			size, difference = max(size, math.Abs(b)), max(difference, math.Abs(a-b))
		}
		if difference > 1e-9*max(1, size) {
			t.Fatalf("got  %s\nwant %s", gotLines[i], line)
		}
	}
}

// weighings lists where each solid is, how it moves and what it weighs.
func weighings(s *scene.Scene) (text string) {
	for _, b := range s.World.Solids() {
		text += fmt.Sprintln(b.Pos, b.Angle, b.Velocity, b.Spin, b.Mass, b.Inertia)
	}
	return text
}

func TestStringLoadsBackToTheSameParts(t *testing.T) {
	texts := []string{"ball 0,0; ball 50,0 id=p0; body 0,0 spin=1",
		"body 0,0 id=b inertia=1 spin=9 stop=0.3; line 0,0 9,0 body=b"}
	for _, path := range fixtures(t) {
		texts = append(texts, strings.Replace(fixture(t, path), "-1e20", "-10", 1))
	}
	for i, text := range texts {
		s := load(t, text)
		if i == 0 {
			_, err := s.Add("rod from=_0 to=p0; line 0,90 9,90 body=_2")
			must(t, err)
		}
		run(t, s, 20)
		loadsBack(t, s)
	}
}

func TestSetWorksOnEveryPart(t *testing.T) {
	const start = "body 0,0 id=w; line 0,0 9,0 id=l; ball 0,50 id=a velocity=3,4; ball 0,90 id=b;" +
		"rod from=a to=0,0 id=r;" +
		"emitter 0,0 id=e seed=1; sensor 0,0 1,1 id=s; attractor 0,0 id=g; arc 0,0 id=c"
	for _, c := range []struct{ id, keys, want string }{
		{"w", "1,2 inertia=3", "body 1,2 inertia=3 id=w"},
		{"l", "body=w belt=2", "line 0,0 9,0 belt=2 body=w id=l"},
		{"c", "0,0 2,0 closed=off", "line 0,0 2,0 id=c"},
		{"a", "speed=10 group=x", "ball 0,50 velocity=6.000000000000001,8 id=a group=x"},
		{"a", "heading=180deg", "ball 0,50 velocity=-5,0 id=a"},
		{"r", "to=b", "rod from=a to=b length=50 id=r"},
		{"e", "rate=2 radius=3..4", "emitter 0,0 rate=2 seed=1 radius=3..4 id=e"},
		{"s", "5,5 2,2 count=7", "sensor 2,2 5,5 count=7 id=s"},
		{"g", "1,1 strength=5", "attractor 1,1 strength=5 id=g"},
	} {
		s := load(t, start)
		must(t, s.Set(c.id, c.keys))
		if got := strings.ReplaceAll(s.String(), "-0 ", "0 "); !strings.Contains(got, c.want+"\n") {
			t.Errorf("%s %s gave\n%swithout %s", c.id, c.keys, got, c.want)
		}
	}
}

func TestAMistakeInAMachineIsNamedAndChangesNothing(t *testing.T) {
	var manyGroups string
	for i := range 33 {
		manyGroups += fmt.Sprint(",g", i)
	}
	for text, want := range map[string]string{
		"rod from=a":                           "rod needs from and to",
		"rod from=a to=a":                      "another ball or a point",
		"rod from=0,0 to=1,1":                  "needs a ball at one end",
		"rod from=a to=5,5":                    "needs a length",
		"ball 5,5 id=b; rope from=a to=b":      "needs a length",
		"line 0,0 1,1 id=l; rod from=a to=l":   `to needs the id of a ball, solid or body, which "l" is not`,
		"rod from=a to=b repeat=2":             `no ball, solid or body before this has the id "b" or "b1"`,
		"rod from=a1 to=b3 chain":              "chain needs the ids of two copies",
		"rod from=a1 to=a999999999999 chain":   `has the id "a1"`,
		"spring from=a to=0,0":                 "needs a stiffness",
		"line 0,0 1,1 body=a":                  "body needs the id of a body",
		"line 0,0 1,1 body=w spin=1":           "moves with it",
		"line 0,0 1,1 bends=1,1":               "more bends than segments",
		"line 0,0 1,1 bends=200deg":            "at most a half turn",
		"body 0,0 swing=1":                     "period must be positive",
		"arc 0,0 to=400deg":                    "at most 360deg",
		"arc 1e12,0 radius=1e12":               "no larger than 1e12",
		"emitter 0,0 seed=-1":                  "seed must be a whole number",
		"sensor 0,0 0,5":                       "width must be positive",
		"sensor 0,0":                           "takes two points",
		"ball 0,0 heading=1":                   "needs a speed",
		"ball 0,0 turn=1":                      "turn needs repeat",
		"ball 0,0 repeat=1,1000 grid=triangle": "at most 500000",
		"ball 0,0 group=x" + manyGroups:        "at most 32 groups",
		"path d=L1,1":                          "must start with M",
		"path d=M1,1":                          "draws nothing",
		"path d=M0,0L1,1z2":                    `needs a command at "2"`,
		"path d=M0,0L1,x":                      `needs a number at "x"`,
		"path d=M0,0A1,1,0,2,0,1,1":            "flag",
	} {
		s := load(t, "ball 5,5 id=a; body 0,0 id=w")
		before := s.String()
		if _, err := s.Add("ball 9,9 group=new; " + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
		equal(t, text, s.String(), before)
	}
}

func TestWhatGoesWithABallOrABodyFreesItsID(t *testing.T) {
	const text = "body 0,0 id=w; line 0,0 9,0 body=w id=l; ball 50,50 id=a; rope from=a to=0,0 length=999 id=r"
	s := load(t, "sensor 0,60 99,99 remove")
	for _, lose := range []func(){
		func() { must(t, s.Remove("a", "w", "r")) },
		func() { must(t, s.Remove("w")); run(t, s, 30) },
		func() {},
	} {
		_, err := s.Add(text)
		must(t, err)
		lose()
	}
}

func TestEmittedBallsHaveTheEmittersLookAndANameInEveryEvent(t *testing.T) {
	s := load(t, "emitter 50,50 rate=600 radius=1 width=40 velocity=0,900 color=red; sensor 0,55 100,99 remove")
	seen := map[string]bool{"": true}
	for range 60 {
		run(t, s, 1)
		for _, entry := range s.World.Entries() {
			if name := s.Name(entry.Ball); seen[name] || s.Look(entry.Ball).Color.R != 255 {
				t.Fatalf("a ball has the name %q and the look %v", name, s.Look(entry.Ball))
			}
			seen[s.Name(entry.Ball)] = true
		}
	}
	if len(seen) < 300 {
		t.Errorf("only %d balls came", len(seen))
	}
}

func TestEmittedBallsCountAgainstTheLimit(t *testing.T) {
	s := load(t, "emitter 0,0 rate=60 radius=1 velocity=900,0")
	run(t, s, 10)
	_, err := s.Add(fmt.Sprint("ball 0,0 repeat=", scene.MaxParts-5))
	if err == nil || !strings.Contains(err.Error(), "at most 500000") {
		t.Errorf("got %v", err)
	}
}

func TestAddBallsIsTheSameAsText(t *testing.T) {
	s := load(t, "")
	fromText := load(t, "ball 1,2 velocity=5,6 mass=7 radius=4..6 color=red;"+
		"ball 3,4 velocity=7,8 mass=9 radius=4..6 color=red")
	good := scene.Balls{Positions: []float64{1, 2, 3, 4}, Velocities: []float64{5, 6, 7, 8}, Masses: []float64{7, 9}}
	for want, bad := range map[string]scene.Balls{
		"positions has 3":         {Positions: []float64{1, 2, 3}},
		"radii has 1":             {Positions: good.Positions, Radii: []float64{1}},
		"index 1: mass must be":   {Positions: good.Positions, Masses: []float64{1, 0}},
		"index 1: radius must be": {Positions: good.Positions, Radii: []float64{1, math.NaN()}},
	} {
		if _, err := s.AddBalls(bad, "spin=0..1"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ids, err := s.AddBalls(good, "radius=4..6 color=red")
	must(t, err)
	equal(t, "scene", s.String(), fromText.String())
	must(t, s.RemoveIDs(ids))
	equal(t, "second removal fails", s.RemoveIDs(ids) != nil, true)
	equal(t, "scene", s.String(), "world\n")
}
