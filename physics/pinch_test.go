package physics_test

import (
	"fmt"
	"math"
	"testing"
)

// fastestFair returns the speed that a line may give a ball, and a fall from a height then adds. A line
// lets go of a ball that rattles at three times its own speed, so the last bounce leaves at four times.
func fastestFair(line, height float64) float64 { return 4*line + math.Sqrt(2*down.Y*height) }

func TestCrossesStirAFullBoxAndLoseNothing(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Restitution: 0.8, Friction: 0.3})
	l.box(240, 160)
	l.cross(xy(55, 100), 54, 2)
	l.cross(xy(150, 105), 54, -1.3)
	l.lattice(150, 15, 16, func() Ball { return Ball{Radius: l.between(6, 8)} })
	var fastest float64
	l.run(600, l.inside(240, 160), func() { fastest = max(fastest, l.fastest()) })
	l.under("the greatest speed", fastest, fastestFair(2*54, 160))
}

func TestPressLetsGoOfABall(t *testing.T) {
	for _, e := range []float64{0, 0.8, 1} {
		for _, row := range []int{1, 4} {
			for _, tilt := range []float64{0, 2, 15} {
				for _, friction := range []float64{0, 0.5} {
					if e == 1 && row > 1 && tilt > 0 {
						continue // the row buckles into a gas, and a piston rightly heats a gas
					}
					l := newLab(t, Config{Restitution: e, Friction: friction})
					l.wall(xy(0, -1e4), xy(0, 1e4))
					start := float64(20*row + 15)
					l.line(Line{Points: []Vec{xy(start-tilt, -100), xy(start+tilt, 100)}, Velocity: xy(-30, 0)})
					for i := range row {
						l.ball(Ball{Pos: xy(float64(11+21*i), 0), Radius: 10})
					}
					var fastest float64
					l.run(6, func() { fastest = max(fastest, l.fastest()) })
					for _, b := range l.Balls() {
						l.under("a ball's way into the wall", 10-b.Pos.X, 1)
					}
					limit := fastestFair(30, 0) + 1e-6
					if row > 1 && tilt == 15 { // the row buckles, and the wedge drives it along the wall
						limit += 30 * 100 / tilt
					}
					l.under(fmt.Sprintf("the greatest speed (e=%v, row of %v, tilt %v, friction %v)", e, row, tilt, friction), fastest, limit)
				}
			}
		}
	}
}

// Friction holds the two in the gap. They bounce on each other, and so never rest.
func TestPressLetsGoOfTwoBallsThatLeanOnEachOther(t *testing.T) {
	for _, lean := range []float64{0.14, 0.24} {
		upper := xy(0, -7.1).Add(heading(lean - math.Pi/2).Scale(14.1))
		_, l := staged(t, "world gravity=0 friction=0.3; line -500,0 500,0; line -500,-30 500,-30 velocity=0,100;"+
			"ball 0,-7.1 radius=7; ball %v,%v radius=7", upper.X, upper.Y)
		l.run(0.5, func() { l.under("the greatest speed, against that of the press,", l.fastest(), 100) })
	}
}

func TestOriginalSceneShootsNothingAway(t *testing.T) {
	_, l := builtin(t, "original")
	var fastest float64
	for range 1200 {
		l.ball(Ball{Pos: xy(l.between(0, 700), l.between(0, 300)), Radius: 20})
		l.run(0.5, func() {
			for _, b := range l.Balls() {
				if b.Pos.X > 0 && b.Pos.X < 700 && b.Pos.Y > 0 && b.Pos.Y < 450 {
					fastest = max(fastest, b.Velocity.Len())
				}
			}
		})
	}
	l.under("the greatest speed in view", fastest, fastestFair(0.54*70, 450))
	l.under("the balls still in the world", float64(l.Stats().Balls), 100)
}
