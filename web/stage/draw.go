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
	list  *display.List
	theme *Theme
	blend float64
	poses []physics.Pose // of the balls, where this picture has them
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
	*p = painting{st, list, theme, blend, st.blendPoses(blend)}
	p.lines()
	p.balls()
	for _, draw := range st.overlays {
		draw(p)
	}
	p.keyboardCursor()
	st.stale = false
}

// Background returns the scene's own background, which is transparent if it states none.
func (st *Stage) Background() display.Color {
	return stated(st.Scene.View.Background, display.Color{})
}

func (p *painting) lines() {
	for i, segment := range p.now.segments {
		// A step moves lines but neither adds nor removes them.
		if p.moving {
			segment.A = display.Lerp(p.before.segments[i].A, segment.A, p.blend)
			segment.B = display.Lerp(p.before.segments[i].B, segment.B, p.blend)
		}
		look := p.Scene.Look(segment.ID)
		width := look.Stroke
		if width == 0 {
			width = max(segment.Width, p.list.Camera.Pixels(hairline))
		}
		p.list.Capsule(segment.A, segment.B, width, stated(look.Color, p.theme.Line))
	}
}

func (p *painting) keyboardCursor() {
	if p.cursor == nil {
		return
	}
	arm, width := p.list.Camera.Pixels(cursorArm), p.list.Camera.Pixels(hairline)
	cross := func(width float64, color display.Color) {
		for _, reach := range [2]physics.Vec{{X: arm}, {Y: arm}} {
			p.list.Capsule(p.cursor.Sub(reach), p.cursor.Add(reach), width, color)
		}
	}
	cross(2*width, p.theme.Text.Contrast()) // an outline, so that it shows on any ball
	cross(width, p.theme.Text)
}

func stated(c scene.Color, otherwise display.Color) display.Color {
	if c.Stated {
		return display.Color{R: c.R, G: c.G, B: c.B, A: c.A}
	}
	return otherwise
}
