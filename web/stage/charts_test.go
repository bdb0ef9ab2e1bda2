package stage

import (
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

// chartWords draws the first chart, and returns all that is written on it.
func (s *show) chartWords() []string {
	s.DrawChart(&s.Charts()[0], &s.list, &theme)
	return strings.Split(string(s.list.Text), "\n")
}

func TestPlotLinesShowOnThePageAndDiffer(t *testing.T) {
	text, _ := scene.Builtin("billiards")
	for _, ink := range []display.Color{{A: 255}, {R: 255, G: 255, B: 255, A: 255}} {
		s := load(t, text+"show plot=speed")
		s.run(30)
		s.DrawChart(&s.Charts()[0], &s.list, &Theme{Text: ink})
		colors := map[display.Color]bool{ink.Contrast(): true}
		for _, line := range s.plotLines {
			colors[line.color] = true
		}
		if len(colors) != 1+mostFollowed {
			t.Errorf("the page and the lines have the colours %v", colors)
		}
	}
}

func TestABallHasOneNameEverywhere(t *testing.T) {
	s := load(t, "world gravity=0; ball 100,100 velocity=60,0; ball 145,100; show speed plot=speed")
	s.toNextCollision()
	for place, text := range map[string]string{"readouts": string(s.AppendReadouts(nil)), "working": s.working(),
		"CSV": string(s.CSV(false)), "legend": strings.Join(s.chartWords(), ",")} {
		if !strings.Contains(text, "ball 1") || strings.Contains(text, "_") {
			t.Errorf("%s: %s", place, text)
		}
	}
}

func TestBarsHaveNamesAndNumbers(t *testing.T) {
	s := load(t, "sensor 0,0 9,9 label=left count=17; sensor 20,0 29,9 id=right count=33; show bars")
	for _, word := range []string{"left", "right", "17", "33"} {
		if words := s.chartWords(); !slices.Contains(words, word) {
			t.Errorf("no %s among %q", word, words)
		}
	}
}

func TestTheCountsOfNarrowBinsStayApart(t *testing.T) {
	for _, width := range []float64{320, 360, 500, 700} {
		s := load(t, "sensor 206,298 238,316 repeat=9 every=32,0 count=888")
		s.list.Camera = display.Fit(s.Scene.View.Size, false, at(width, width*450/700), 1)
		if s.Draw(&s.list, &theme, 1); len(s.list.Labels) != 9 {
			t.Fatalf("%d counts", len(s.list.Labels))
		}
		for i, a := range s.list.Labels {
			for _, b := range s.list.Labels[:i] {
				if digit := 0.7 * a.Radius; a.AX-b.AX < 3.5*digit && max(a.AY-b.AY, b.AY-a.AY) < a.Radius {
					t.Fatalf("at %v px there are counts at %v and %v", width, b, a)
				}
			}
		}
	}
}
