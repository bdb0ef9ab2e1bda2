package scene_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

func pathLines(t *testing.T, data string) []physics.Line { return lines(load(t, `path d="`+data+`"`)) }

func TestEveryFormOfPathDataMeansTheSame(t *testing.T) {
	for plain, forms := range map[string][]string{
		"M 1,2 L 4,2 L 4,6 Z": {
			"M1,2\n\tL4,2\r\n\r\n  4\n,6\rz\n", "m1 2h3v4z", "M1,2 4,2 4,6 1,2z", "m 1,2 3,0 0,4 Z", "M1 2H4V6Z", "M.1e1+2l3-0 0 40E-1z"},
		"M 0.5,0.5 L -1.5,-0.25": {"M.5.5-1.5-.25"},
		"M 8,0 C 8,8 16,8 16,0 C 16,-8 24,-8 24,0": {
			"M8 0c0 8 8 8 8 0s8-8 8 0", "M8 0c0 8 8 8 8 0 0-8 8-8 8 0", "M8 0C8 8 16 8 16 0S24-8 24 0"},
		"M 0,0 Q 6,6 12,0 Q 18,-6 24,0":              {"m0 0q6 6 12 0t12 0", "M0 0Q6 6 12 0T24 0"},
		"M 0,0 L 3,0 C 3,0 6,6 9,0":                  {"M0 0h3s3 6 6 0"},
		"M 2,0 A 5,5 0 0 1 12,0":                     {"M2 0a5 5 0 0110 0", "M2 0a1,1,0,0,1,10,0"},
		"M 0,0 L 1,0 L 1,1 Z M 0,0 L -5,0 M 9,9 H 0": {"M0 0h1v1zh-5m14 9h-9"},
	} {
		for _, form := range forms {
			equal(t, form, pathLines(t, form), pathLines(t, plain))
		}
	}
}

func TestMistakesInAndAfterWrappedPathDataKeepTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"path d='M0 0\r\nh9' oops":             `line 2, column 5: path has no key "oops"`,
		"path d='M0 0\nh9'\nball 1":            "line 3, column 6: ",
		"path d='M0 0\nh x'":                   `line 1, column 6: the path data needs a number at "x"`,
		"path d='M0 0\nh9\nball 1,1 label='a'": "line 1, column 8: this quote is not closed",
		"path d='M0 0\nh9\n":                   "line 1, column 8: this quote is not closed",
		"ball 1,1 label='a\nb'":                "line 1, column 16: this quote is not closed on its line",
	} {
		if _, err := scene.Load(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

// checkCurve wants a line that has no corner and passes within a tolerance of each point of a curve.
func checkCurve(t *testing.T, data string, tolerance float64, at func(float64) physics.Vec) {
	t.Helper()
	s := load(t, fmt.Sprintf(`path d="%s" width=%v`, data, 2*tolerance))
	for u := 0.0; u <= 1; u += 1. / 200 {
		if len(s.World.AtPoint(at(u))) == 0 {
			t.Fatalf("%s misses %v", data, at(u))
		}
	}
	var arriving float64
	for i, piece := range s.World.AppendSegments(nil) {
		chord := math.Atan2(piece.B.Y-piece.A.Y, piece.B.X-piece.A.X)
		if corner := math.Remainder(chord-piece.Bend/2-arriving, 2*math.Pi); i > 0 && math.Abs(corner) > 1e-6 {
			t.Fatalf("%s has a corner of %v at %v", data, corner, piece.A)
		}
		arriving = chord + piece.Bend/2
	}
}

func TestCurvesBecomeSmoothArcsThatFollowThem(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var p [4]physics.Vec
		hull, size := 0.0, math.Pow(10, 6*r.Float64()-3)
		for i := 1; i < 4; i++ {
			p[i] = vec(r.Float64(), r.Float64()).Scale(size)
			hull += p[i].Sub(p[i-1]).Len()
		}
		data := fmt.Sprint("M0 0C", p[1].X, p[1].Y, p[2].X, p[2].Y, p[3].X, p[3].Y)
		checkCurve(t, data, 2.5e-4*hull, func(u float64) physics.Vec {
			return p[1].Scale(3 * u * (1 - u) * (1 - u)).Add(p[2].Scale(3 * u * u * (1 - u))).Add(p[3].Scale(u * u * u))
		})
	}
}

func TestArcsFollowTheirEllipses(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 100 {
		rx, ry := 10+90*r.Float64(), 10+90*r.Float64()
		tilt, from, sweep := 6*r.Float64(), 6*r.Float64(), 12*r.Float64()-6
		tolerance := 2e-4 * max(rx, ry)
		if i%2 == 0 {
			ry, tolerance = rx, 1e-9
		}
		at := func(u float64) physics.Vec {
			way := vec(math.Cos(tilt), math.Sin(tilt))
			return way.Scale(rx * math.Cos(from+u*sweep)).Add(way.Perp().Scale(ry * math.Sin(from+u*sweep)))
		}
		bit := map[bool]int{true: 1}
		data := fmt.Sprint("M", at(0).X, at(0).Y, "A", rx, ry, tilt*180/math.Pi,
			bit[math.Abs(sweep) > math.Pi], bit[sweep > 0], at(1).X, at(1).Y)
		checkCurve(t, data, tolerance, at)
	}
}

func TestOddCurvesLoad(t *testing.T) {
	for _, data := range []string{"M0 0C9 9 0 9 9 0", "M0 0C9 0 9 9 0 0z", "M0 0C0 0 0 0 0 0h1",
		"M0 0Q9 0 3 0", "M0 0A0 5 0 0 0 9 9", "M0 0h1a5 5 0 0 0 0 0"} {
		if n := len(pathLines(t, data)[0].Points); n > 100 {
			t.Errorf("%s has %d points", data, n)
		}
	}
}

func TestAPathStandsAsDrawnWhenYPointsUp(t *testing.T) {
	l := lines(load(t, "world size=8,6 y=up; path d=M0,1A9,9,0,0,1,2,1"))[0]
	equal(t, "points", l.Points, []physics.Vec{vec(0, 5), vec(2, 5)})
	equal(t, "bulges upward", l.Bends[0] < 0, true)
}

func TestABallKeepsItsEnergyOnAPath(t *testing.T) {
	s := load(t, `world restitution=0; path d="M0 0C0 300 200 300 300 300S600 250 600 0"; ball 10,0 radius=10`)
	before := s.World.Totals().Energy()
	run(t, s, 600)
	if lost := (before - s.World.Totals().Energy()) / (300 * 290); math.Abs(lost) > 0.01 {
		t.Errorf("it lost %v of the energy of its fall", lost)
	}
}
