package stage

import (
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/clock"
)

// pour adds the nth ball of a stream, fast enough to be clear of the spout before the next. The
// stream wavers, or the balls would land in one tower.
func (st *Stage) pour(at physics.Vec, n int) {
	down := physics.Vec{Y: 1}
	if g := st.Scene.World.Config().Gravity; g.Len() > 0 {
		down = g.Scale(1 / g.Len())
	}
	waver := 0.05 * float64(n*3%7-3)
	speed := 2.1 * st.newRadius() / (pourSteps * clock.Step)
	st.addBall(at, down.Add(down.Perp().Scale(waver)).Scale(speed))
}

// newRadius is the scene language's default of 20, unless the view is on quite another scale.
func (st *Stage) newRadius() float64 {
	side := min(st.Scene.View.Size.X, st.Scene.View.Size.Y)
	if side < 100 || side > 2000 {
		return side / 22.5 // as 20 is to the default view
	}
	return 20
}

func (st *Stage) addBall(at, velocity physics.Vec) {
	text := "ball " + pair(at) + " velocity=" + pair(velocity) + " radius=" + number(st.newRadius())
	if st.newColor.Stated {
		text += " color=" + st.newColor.String()
	}
	if _, err := st.Scene.Add(text); err == nil { // a world that is full runs on as it is
		st.captured, st.stale = false, true
	}
}

// commonColor returns the colour of the scene's balls, if they all have the same one.
func (st *Stage) commonColor() (common scene.Color) {
	st.capture()
	for i, ball := range st.now.balls {
		color := st.Scene.Look(ball.ID).Color
		if i > 0 && color != common {
			return scene.Color{}
		}
		common = color
	}
	return common
}

func pair(v physics.Vec) string { return number(v.X) + "," + number(v.Y) }

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
