package display

import (
	"testing"

	"github.com/ballpit/ballpit/physics"
)

func at(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func TestCameraShowsTheWholeViewUndistorted(t *testing.T) {
	for _, c := range []struct {
		name         string
		yUp          bool
		canvas       physics.Vec
		origin, away physics.Vec // where 0,0 and 7,4 land
	}{
		{"same shape", false, at(700, 400), at(0, 0), at(700, 400)},
		{"y up", true, at(700, 400), at(0, 400), at(700, 0)},
		{"height rounded down", false, at(700, 399), at(0, 0), at(700, 400)},
	} {
		camera := Fit(at(7, 4), c.yUp, c.canvas, 2)
		if a, b := camera.ToCanvas(at(0, 0)), camera.ToCanvas(at(7, 4)); a != c.origin || b != c.away {
			t.Errorf("%s: corners at %v and %v", c.name, a, b)
		}
		if back := camera.ToWorld(c.away); back != at(7, 4) || camera.Pixels(50) != 1 {
			t.Errorf("%s: back at %v, 50 px are %v", c.name, back, camera.Pixels(50))
		}
	}
}

func newList() *List { return &List{Camera: Fit(at(100, 100), false, at(200, 200), 1)} }

func TestOnlyWhatCanBeSeenIsListed(t *testing.T) {
	l := newList()
	l.Disc(at(-11, 50), 10, Color{})
	l.Capsule(at(-50, 20), at(20, -50), 2, Color{})
	l.Capsule(at(0, 120), at(100, 120), 2, Color{})
	l.Arrow(at(50, 50), at(50, 50), 2, Color{})
	l.Label("far", at(500, 50), 10, Color{})
	if len(l.Shapes)+len(l.Labels)+len(l.Text) != 0 {
		t.Errorf("listed %v and %v", l.Shapes, l.Labels)
	}
	l.Disc(at(-9, 50), 10, Color{})
	l.Disc(at(50, 50), 1e-9, Color{})
	l.Capsule(at(5, 5), at(5, 5), 2, Color{})
	if len(l.Shapes) != 3 || l.Shapes[0].Radius != 20 || l.Shapes[1].Radius != thinnest {
		t.Errorf("listed %v", l.Shapes)
	}
}

func TestAVeryLongLineIsCutToTheCanvas(t *testing.T) {
	l := newList()
	l.Capsule(at(-1e9, 50), at(1e9, 50), 1, Color{})
	if want := shape(Capsule, at(-2, 100), at(202, 100), 1, Color{}); l.Shapes[0] != want {
		t.Errorf("got %v, want %v", l.Shapes[0], want)
	}
}

func TestAnArrowEndsAtItsTip(t *testing.T) {
	l := newList()
	l.Arrow(at(10, 10), at(60, 10), 2, Color{})
	if head := l.Shapes[1]; head.Kind != Arrowhead || head.BX != 120 || head.AX != l.Shapes[0].BX {
		t.Errorf("got %v", l.Shapes)
	}
	if len(Bytes(l.Shapes)) != 64 {
		t.Errorf("two shapes take %d bytes; the painters read 32 each", len(Bytes(l.Shapes)))
	}
}
