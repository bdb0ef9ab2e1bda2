package scene_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

const clean = `# A comment; with a semicolon
world size=700,450 walls=left,bottom y=up
ball 150,-225 id=m1 velocity=-120,1e-3 spin=-30deg radius=4..6 color=#8b5cf6 label="Émile’s 球 №1"
line 0,400 700,420 closed color=teal # another
show velocity speed
`

func TestScenesAsPeopleTypeThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := load(t, clean).String()
	for name, text := range map[string]string{
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"byte-order mark":     "\ufeff" + clean,
		"no last line end":    strings.TrimSpace(clean),
		"tabs":                replace(" ", "\t"),
		"non-breaking spaces": replace(" ", "\u00a0"),
		"narrow spaces":       replace(" ", "\u202f"),
		"indent, blank lines": replace("\n", "  \n\n \t\n    "),
		"letter case": replace("world", "WORLD", "ball", "Ball", "radius", "Radius",
			"teal", "TEAL", "up", "Up", "deg", "DEG", "8b5cf6", "8B5CF6"),
		"spaces around =":      replace("=", " = "),
		"spaces after commas":  replace(",", ", "),
		"spaces before commas": replace(",", " , "),
		"minus sign":           replace("-", "−"),
		"en dash":              replace("-", "–"),
		"em dash":              replace("-", "—"),
		"degree sign":          replace("deg", "°"),
		"curly quotes":         replace(`"É`, "“É", `1"`, "1”"),
		"a blog's quotes":      replace(`"É`, "”É", `1"`, "1″"),
		"German quotes":        replace(`"É`, "„É", `1"`, "1“"),
		"single quotes":        replace(`"É`, "‘É", `1"`, "1’"),
		"quoted values":        replace("#8b5cf6", `"#8b5cf6"`, "4..6", `'4..6'`, "left,bottom", `"left, bottom"`),
		"stray semicolons":     replace("\nball", ";;\n;ball", "\nline", " ; line"),
		"commas in show":       replace("velocity speed", "velocity, speed"),
		"a flag with a value":  replace("closed", "closed=true"),
	} {
		equal(t, name, load(t, text).String(), want)
	}
}

func TestMistakesAreNamedWhereTheyAre(t *testing.T) {
	for _, c := range []struct {
		text         string
		line, column int
		message      string
	}{
		{"bal 1,2", 1, 1, "did you mean ball?"},
		{"\n\n  circle 1,2", 3, 3, "use one of world, ball, box"},
		{"= 3", 1, 1, `unknown statement "="`},
		{"ball 1,2 raduis=3", 1, 10, "did you mean radius?"},
		{"ball 1,2 colour=red", 1, 10, "did you mean color?"},
		{"ball 1,2 vel=1,1", 1, 10, "did you mean velocity?"},
		{"world ball 1,2", 1, 7, "put it on a new line"},
		{"show velocty", 1, 6, "did you mean velocity?"},
		{"world walls=left,botom", 1, 18, "did you mean bottom?"},
		{"world sleep=maybe", 1, 13, "use one of on, off"},
		{"ball 1,2 color=gren", 1, 16, "did you mean green?"},
		{"ball 1,2 color=#12345", 1, 16, "not a colour"},
		{"ball 1,2 mass=0,5", 1, 15, "decimals take a point"},
		{"ball 1,5,2,5", 1, 6, "decimals take a point"},
		{"ball 1,2 velocity=1,5,0", 1, 19, "decimals take a point"},
		{"world gravity=9,81", 1, 15, "write 9.81 for one number"},
		{"world gravity=1,62", 1, 15, "write 1.62 for one number"},
		{"world gravity=-3,71", 1, 15, "write -3.71 for one number"},
		{"world gravity=24,79", 1, 15, "write 24.79 for one number"},
		{"ball 1,2 mass=1, radius=2", 1, 16, `unexpected ","`},
		{"ball 1,2, mass=1", 1, 9, `unexpected ","`},
		{"ball 1 2", 1, 6, "two numbers with a comma"},
		{"ball", 1, 1, "takes one point"},
		{"ball 1,2 3,4", 1, 10, "takes one point"},
		{"line 1,2", 1, 1, "two or more points"},
		{"ball NaN,2", 1, 6, "finite number"},
		{"ball 1,Infinity", 1, 8, "finite number"},
		{"ball 1,2 mass=1e999", 1, 15, "finite number"},
		{"ball 1,2 radius=5px", 1, 17, `finite number, not "5px"`},
		{"ball 1,2 radius=5deg", 1, 17, "finite number"},
		{"ball 1,2 radius=1...5", 1, 17, "finite number"},
		{"ball 1e13,2", 1, 6, "between -1e12 and 1e12"},
		{"ball 1,2 radius=0", 1, 17, "must be positive"},
		{"ball 1,2 radius=-1..5", 1, 17, "must be positive"},
		{"ball 1,2 radius=6..4", 1, 17, "low end to its high end"},
		{"world restitution=1.1", 1, 19, "between 0 and 1"},
		{"ball 1,2 radius", 1, 10, "needs a value"},
		{"ball 1,2 radius= # later", 1, 10, "needs a value"},
		{"ball 1,2 id=", 1, 10, "needs a value"},
		{"ball 1,2 id= mass=2", 1, 10, "needs a value"},
		{`ball 1,2 id=""`, 1, 10, "needs a name"},
		{"ball 1,2 id=_3", 1, 10, "reserved"},
		{"ball 1,2 id=a\r\nline 1,2 3,4 id=a", 2, 14, `"a" is already in use`},
		{"ball 1,2 mass=1 mass=2", 1, 17, "given twice"},
		{"ball 1,2 mass=1 density=2", 1, 17, "not both"},
		{"ball 1,2 every=1,0", 1, 10, "every needs repeat"},
		{"ball 1,2 repeat=2.5", 1, 17, "whole number"},
		{"ball 1,2 repeat=2..5", 1, 17, "cannot be a range"},
		{`ball 1,2 radius="5 mass=2"`, 1, 17, "radius cannot be"},
		{"ball 1,2 label=\"a\nb\"", 1, 16, "not closed"},
		{"\ufeffball 1,2 label=球球 x", 1, 19, "no key"},
		{"ball 1,2 label=heavy one", 1, 22, "needs quotes"},
		{"ball 1,2 label=a fixd", 1, 18, "did you mean fixed?"},
		{"ball 1,2 label=caf\xe9", 1, 19, "UTF-8"},
		{"\xff\xfeb\x00", 1, 1, "UTF-8"},
		{"ball 1,2 label=" + strings.Repeat("x", scene.MaxWord+1), 1, 10, "at most 256 bytes"},
	} {
		_, err := scene.Load(c.text)
		mistake, ok := errors.AsType[*scene.Error](err)
		if !ok || mistake.Line != c.line || mistake.Column != c.column ||
			!strings.Contains(mistake.Message, c.message) {
			t.Errorf("%q:\n got %v\nwant line %d, column %d: %s", c.text, err, c.line, c.column, c.message)
		}
	}
}

// Whatever the text, it is refused with a place, or loads and can be written and read again.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{clean, everyKey, `ball at=1,2 label='a\'' id=“b”`,
		"ball 0..9,0 repeat=2,2 every=1,1 id=x", workshop,
		"polygon 0,0 9,0 9,9 5,3 0,9 round=0.5 angle=1 repeat=2 turn=1 id=p; hinge 1,1 from=p1 to=p2 chain motor=1",
		`world y=up; body 1,1 id=b free angle=2; arc 0,0 radius=9 to=1 body=b; path d="M0,0Q9,9 9,0M7,1h1v1z" solid body=b`,
		"body 0,0 id=w spin=1; box 5,5 round=2 body=w; ball 9,9 body=w"} {
		f.Add(seed)
	}
	for _, name := range fixtures(f) {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := scene.Load(text)
		if err != nil {
			if mistake, ok := errors.AsType[*scene.Error](err); !ok || mistake.Line < 1 || mistake.Column < 1 {
				t.Fatalf("an error without a place: %v", err)
			}
			return
		}
		loadsBack(t, s)
	})
}

// An edit either fails and changes nothing, or leaves a scene that loads.
func FuzzEdit(f *testing.F) {
	f.Add("ball 1,2 id=c; world walls=top", "a", "3,4 radius=2", "b")
	f.Add("line 0,0 1,1 id=a", "world", "size=1,1", "_left")
	f.Add("rod from=a to=0,0 id=r; spring from=a to=_3 stiffness=2", "r", "to=_3 length=2", "a")
	f.Add("body 0,0 id=w inertia=1; arc 0,0 body=w group=g", "b", "body=w spin=0 velocity=0,0", "w")
	f.Add("emitter 1,1 id=e radius=1..2; sensor 0,0 1,1 id=s regroup=x", "e", "heading=1 speed=2 seed=3", "s")
	f.Add("polygon 0,0 9,0 0,9 id=p; rail 0,0 9,9 from=p to=a id=r", "p", "5,5 round=1 density=2", "p")
	f.Add("body 0,0 id=c free; box 0,0 body=c; hinge 1,1 from=c to=a id=h", "h", "2,2 motor=1 min=-1 to=world", "c")
	f.Add("box 0,0 id=x; weld from=x id=w; rod from=x to=a start=1,1", "x", "size=3,4 fixed", "w")
	f.Fuzz(func(t *testing.T, add, id, keys, remove string) {
		s := load(t, everyKey)
		for _, edit := range []func() error{
			func() error { _, err := s.Add(add); return err },
			func() error { return s.Set(id, keys) },
			func() error { return s.Remove(remove) },
			func() error { _, err := s.Add(add); return err }, // into what the removal has freed
		} {
			before := s.String()
			if edit() != nil {
				equal(t, "after a failed edit", s.String(), before)
			}
		}
		load(t, s.String())
	})
}
