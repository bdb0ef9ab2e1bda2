package display

import (
	"math"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// areaOf returns the signed area of all the rings in a list of one solid.
func areaOf(l *List) (area float64) {
	for i := 2; i < len(l.Outlines); i++ {
		if a, b := l.Outlines[i-1], l.Outlines[i]; b.W != startsRing {
			area += (float64(a.X)*float64(b.Y) - float64(a.Y)*float64(b.X)) / 2
		}
	}
	return area
}

func TestASolidWindsTheSameWayOnTheCanvasWhicheverWayIsUp(t *testing.T) {
	frame := physics.Box(40, 20, 0)
	frame.Holes = [][]physics.Vec{{at(0, 0), at(0, 5), at(10, 0)}}
	for _, yUp := range []bool{false, true} {
		l := List{Camera: Fit(at(100, 100), yUp, at(200, 200), 1)}
		l.Solid([]physics.Outline{frame}, &physics.Pose{Pos: at(50, 50), Angle: 1, Radius: 23}, Color{A: 255})
		if got := areaOf(&l); math.Abs(got-4*(800-25)) > 0.1 {
			t.Errorf("with y up %v the area is %v", yUp, got)
		}
		if packed := l.Packed(); len(packed) != 6 || len(l.Shapes) != 1 || packed[1].AX != 9 {
			t.Errorf("packed as %+v", packed)
		}
	}
}

func TestAVastSolidIsCutDownAndOneOutOfSightLeftOut(t *testing.T) {
	l := List{Camera: Fit(at(100, 100), false, at(100, 100), 1)}
	l.Solid([]physics.Outline{physics.Box(10, 10, 0)}, &physics.Pose{Pos: at(150, 50), Radius: 8}, Color{})
	// Its top edge is the line y = x.
	l.Solid([]physics.Outline{physics.Box(2e11, 2e9, 0)}, &physics.Pose{Pos: at(-1, 1).Scale(1e9 / math.Sqrt2), Angle: math.Pi / 4, Radius: 2e11}, Color{})
	onEdge := 0
	for _, corner := range l.Outlines[1:] {
		if math.Abs(float64(corner.X))+math.Abs(float64(corner.Y)) > farthest {
			t.Errorf("a corner is at %+v", corner)
		} else if math.Abs(float64(corner.X-corner.Y)) < 0.01 {
			onEdge++
		}
	}
	if len(l.Shapes) != 1 || onEdge < 2 {
		t.Errorf("got %+v and %+v", l.Shapes, l.Outlines)
	}
}

func TestOnlyALargeSolidOfManyEdgesIsTooIntricateForAShader(t *testing.T) {
	for _, radius := range []float64{5, 200} {
		var disc physics.Outline
		for i := range 20_000 {
			disc.Points = append(disc.Points, Turning(float64(i)*math.Pi/10_000).Scale(radius))
		}
		l := List{Camera: Fit(at(700, 450), false, at(700, 450), 1)}
		l.Solid([]physics.Outline{disc}, &physics.Pose{Pos: at(350, 225), Radius: radius}, Color{})
		if l.Intricate() != (radius > 5) || math.Abs(areaOf(&l)/(math.Pi*radius*radius)-1) > 1e-3 {
			t.Errorf("at a radius of %v it has %d corners and an area of %v", radius, len(l.Outlines), areaOf(&l))
		}
	}
}
