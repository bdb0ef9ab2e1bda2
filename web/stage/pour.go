package stage

import (
	"slices"
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

// pour adds the next ball of a stream, fast enough to be clear of the spout before the one after.
// The stream wavers, or the balls would land in one tower, and it waits while the spout is blocked.
func (st *Stage) pour(h *hand) {
	world, down := st.Scene.World, st.down()
	const slowest = 0.25 // in still slower motion the stream thins out, or it would be a gun
	speed := 2.1 * st.newRadius() / (pourTime * min(max(st.Speed, slowest), 1))
	if st.hasRoom(h.at) {
		waver := 0.05 * float64(h.poured*3%7-3)
		h.added = st.addBall(h.at, down.Add(down.Perp().Scale(waver)).Scale(speed))
		h.poured, h.due = h.poured+1, h.due+pourTime
	} else if last, err := world.Ball(h.added); err == nil && overlap(world, h.added, h.at, st.newRadius()) {
		// The ball before is still in the way: the press left it at rest, or a gas has stopped it.
		id, impulse := h.added, down.Scale(last.Mass*max(0, speed-last.Velocity.Dot(down)))
		st.do(false, func() { _ = world.ApplyImpulse(id, impulse) })
	}
}

// hasRoom reports whether a new ball fits at a point. It can shoulder aside a few that are much
// smaller, as in a gas, but not a heap of them.
func (st *Stage) hasRoom(at physics.Vec) bool {
	radius, covered := st.newRadius(), 0.0
	for _, id := range st.around(at, radius) {
		if ball, err := st.Scene.World.AsBall(id); err == nil && overlap(st.Scene.World, id, at, radius) {
			covered += ball.Radius * ball.Radius
		}
	}
	return covered < radius*radius/4
}

// around returns the balls, solids and lines that are near a disc.
func (st *Stage) around(at physics.Vec, radius float64) []physics.ID {
	reach := physics.Vec{X: radius, Y: radius}
	return st.Scene.World.InRect(physics.Rect{Min: at.Sub(reach), Max: at.Add(reach)})
}

// overlap reports whether a ball or a solid and a disc do more than touch.
func overlap(world *physics.World, id physics.ID, at physics.Vec, radius float64) bool {
	ball, _ := world.AsBall(id)
	gap := ball.Pos.Sub(at).Len() - ball.Radius
	if outlines := world.Outlines(id); outlines != nil {
		gap = gapTo(outlines, at.Sub(ball.Pos).Turned(display.Turning(-ball.Angle)))
	}
	return gap < radius-0.1*min(ball.Radius, radius)
}

// newRadius is the scene language's default of 20, unless the view is on quite another scale.
func (st *Stage) newRadius() float64 {
	side := min(st.Scene.View.Size.X, st.Scene.View.Size.Y)
	if side < 100 || side > 2000 {
		return side / 22.5 // as 20 is to the default view
	}
	return 20
}

// addBall adds none inside a solid.
func (st *Stage) addBall(at, velocity physics.Vec) (added physics.ID) {
	if slices.ContainsFunc(st.Scene.World.AtPoint(at), st.isSolid) {
		return added
	}
	text := "ball " + pair(at) + " velocity=" + pair(velocity) + " radius=" + number(st.newRadius())
	if st.newColor.Stated {
		text += " color=" + st.newColor.String()
	}
	st.do(false, func() {
		names, err := st.Scene.Add(text)
		if err == nil { // a world that is full runs on as it is
			added, _ = st.Scene.ID(names[0])
		}
		st.captured, st.stale = false, true
	})
	return added
}

// commonColor returns the colour of the scene's balls, if they all have the same one.
func (st *Stage) commonColor() (common scene.Color) {
	st.capture()
	for i, ball := range st.now.poses[:st.now.balls] {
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
