package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

// Sizes in CSS pixels.
const (
	hairline      = 2 // the width of a line that states none
	smallestMark  = 5 // the radius of the smallest ball whose spin is marked
	smallestLabel = 13
	smallestCount = 9
	cursorArm     = 9
)

// A Theme holds the colours of whatever the scene gives no colour.
type Theme struct {
	Ball, Line, Text display.Color
	Velocity, Impact display.Color
}

// A painting is one picture in the making.
type painting struct {
	*Stage
	list      *display.List
	theme     *Theme
	blend     float64
	pixel     float64        // the length in the world of a CSS pixel
	poses     []physics.Pose // of the balls and solids, where this picture has them
	studsLeft int
}

// Draw fills the list with the scene as it was a share blend of the way through the last step.
func (st *Stage) Draw(list *display.List, theme *Theme, blend float64) {
	st.capture()
	if blend >= 1 {
		st.moving = false // the picture has caught up with the world
	}
	list.Clear()
	if background := st.Background(); background.A > 0 {
		list.Fill(background)
	}

	p := &st.painting
	*p = painting{st, list, theme, blend, list.Camera.Pixels(1), st.blendPoses(blend), studsInAll}
	st.updateParts()
	st.updateLooks()
	if st.Scene.View.Show.Has(scene.ShowGrid) {
		p.grid()
	}
	p.solids(true)
	p.sensors()
	p.drawTrails()
	p.lines()
	p.links(false)
	p.joints((*painting).jointBack)
	p.markers()
	p.solids(false)
	p.balls()
	p.links(true)
	p.joints((*painting).jointFront)
	for _, draw := range st.overlays {
		draw(p)
	}
	if st.moment != nil {
		p.drawMoment()
	}
	if st.cursor != nil {
		p.cross(*st.cursor, physics.Vec{X: cursorArm * p.pixel})
	}
	st.stale = false
}

// Background returns the scene's own background, which is transparent if it states none.
func (st *Stage) Background() display.Color {
	return stated(st.Scene.View.Background, display.Color{})
}

// up returns the sign of y toward the top of the picture.
func (st *Stage) up() float64 {
	if st.Scene.View.YUp {
		return 1
	}
	return -1
}

// down returns the way that things fall or, without gravity, the way to the foot of the picture.
func (st *Stage) down() physics.Vec {
	if g := st.Scene.World.Config().Gravity; g.Len() > 0 {
		return g.Scale(1 / g.Len())
	}
	return physics.Vec{Y: -st.up()}
}

// cross draws two strokes through a point, with an outline so that they show on any ball.
func (p *painting) cross(at, arm physics.Vec) {
	width, color := 2*hairline*p.pixel, p.theme.Text.Contrast()
	for range 2 {
		p.list.Capsule(at.Sub(arm), at.Add(arm), width, color)
		p.list.Capsule(at.Sub(arm.Perp()), at.Add(arm.Perp()), width, color)
		width, color = width/2, p.theme.Text
	}
}

func stated(c scene.Color, otherwise display.Color) display.Color {
	if c.Stated {
		return display.Color{R: c.R, G: c.G, B: c.B, A: c.A}
	}
	return otherwise
}
