package stage

import (
	"math"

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

	p := painting{st, list, theme, blend}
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

// eachBall visits the balls where the picture has them. Both snapshots are in creation order,
// so one walk pairs them up, passing over the balls that the step removed.
func (p painting) eachBall(visit func(ball physics.Pose)) {
	before, i := p.before.balls, 0
	for _, ball := range p.now.balls {
		if p.moving {
			for i < len(before) && before[i].ID != ball.ID {
				i++
			}
			if i < len(before) {
				ball.Pos = display.Lerp(before[i].Pos, ball.Pos, p.blend)
				ball.Angle -= turnBetween(before[i].Angle, ball.Angle) * (1 - p.blend)
				i++
			}
		}
		visit(ball)
	}
}

// turnBetween returns the shortest turn from one angle to another.
func turnBetween(from, to float64) float64 {
	return to - from - 2*math.Pi*math.Floor((to-from)/(2*math.Pi)+0.5)
}

func (p painting) balls() {
	markFrom := p.list.Camera.Pixels(smallestMark)
	friction := p.Scene.World.Config().Friction > 0
	flashing := len(p.flashes) > 0
	p.eachBall(func(ball physics.Pose) {
		look := p.Scene.Look(ball.ID)
		color := stated(look.Color, p.theme.Ball)
		if flashing && p.flashes.lights(ball.ID) {
			color = p.theme.Impact
		}
		p.list.Disc(ball.Pos, ball.Radius, color)
		// Where nothing can turn, a mark would only be clutter.
		if ball.Radius >= markFrom && (friction || ball.Angle != 0) {
			p.spinMark(ball, color)
		}
		if look.Label != "" {
			p.label(look.Label, ball, color)
		}
	})
}

func (p painting) spinMark(ball physics.Pose, on display.Color) {
	sin, cos := math.Sincos(ball.Angle)
	at := ball.Pos.Add(physics.Vec{X: cos, Y: sin}.Scale(0.66 * ball.Radius))
	p.list.Disc(at, 0.16*ball.Radius, on.Contrast().Faded(0.6))
}

// label writes on the ball if the text fits there at a legible size, and no arrow would cross it.
// Otherwise it writes above.
func (p painting) label(text string, ball physics.Pose, on display.Color) {
	letters := 0.0
	for range text {
		letters++
	}
	// A letter is about 0.6 as wide as it is high.
	fitting := min(0.8, 1.7/(0.6*letters)) * ball.Radius
	smallest := p.list.Camera.Pixels(smallestLabel)
	if fitting >= smallest && len(p.overlays) == 0 {
		p.list.Label(text, ball.Pos, min(fitting, 2*smallest), on.Contrast())
		return
	}
	above := -(ball.Radius + 0.8*smallest)
	if p.Scene.View.YUp {
		above = -above
	}
	p.list.Label(text, ball.Pos.Add(physics.Vec{Y: above}), smallest, p.theme.Text)
}

func (p painting) lines() {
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

func (p painting) keyboardCursor() {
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
