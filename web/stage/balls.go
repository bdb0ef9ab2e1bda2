package stage

import (
	"math"
	"unicode/utf8"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

// The loops in this file run for every ball in every frame. On wasm a call, or a copy of a struct
// of more than four fields, costs more than the rest of such a loop, so they work through pointers.

// looks are what the scene says about its balls and solids, in the order of their poses. They change only with an edit.
type looks struct {
	revision int
	each     []look
}

type look struct {
	color            display.Color
	colored, labeled bool
	fixed            bool // of a solid
}

func (st *Stage) updateLooks() {
	if st.looks.revision == st.Scene.Revision() && len(st.looks.each) == len(st.now.poses) {
		return
	}
	st.looks = looks{st.Scene.Revision(), st.looks.each[:0]}
	for i := range st.now.poses {
		l := st.Scene.Look(st.now.poses[i].ID)
		st.looks.each = append(st.looks.each, look{stated(l.Color, display.Color{}), l.Color.Stated, l.Label != "", false})
	}
	for i := st.now.balls; i < len(st.now.poses); i++ {
		solid, _ := st.Scene.World.AsBall(st.now.poses[i].ID)
		st.looks.each[i].fixed = solid.Fixed
	}
}

// blendPoses returns the balls and solids a share blend of the way through the last step.
func (st *Stage) blendPoses(blend float64) []physics.Pose {
	if !st.moving {
		return st.now.poses
	}
	st.blended = append(st.blended[:0], st.now.poses...)
	blendInto(st.blended[:st.now.balls], st.before.poses[:st.before.balls], blend)
	blendInto(st.blended[st.now.balls:], st.before.poses[st.before.balls:], blend)
	return st.blended
}

// blendInto takes poses back toward earlier ones. Both are in creation order, so one walk pairs them up,
// passing over those that the step removed.
func blendInto(poses, before []physics.Pose, blend float64) {
	for i, next := 0, 0; i < len(before) && next < len(poses); i++ {
		if from, ball := &before[i], &poses[next]; from.ID == ball.ID {
			ball.Pos = display.Lerp(from.Pos, ball.Pos, blend)
			ball.Angle -= turnBetween(from.Angle, ball.Angle) * (1 - blend)
			next++
		}
	}
}

// turnBetween returns the shortest turn from one angle to another.
func turnBetween(from, to float64) float64 {
	return to - from - 2*math.Pi*math.Floor((to-from)/(2*math.Pi)+0.5)
}

func (p *painting) balls() {
	markFrom := p.list.Camera.Pixels(smallestMark)
	friction := p.Scene.World.Config().Friction > 0
	flashing := len(p.flashes) > 0
	for i := range p.now.balls {
		ball, look := &p.poses[i], &p.looks.each[i]
		color := p.theme.Ball
		if flashing && p.flashes.lights(ball.ID) {
			color = p.theme.Impact
		} else if look.colored {
			color = look.color
		}
		p.list.Disc(ball.Pos, ball.Radius, color)
		// Where nothing can turn, a mark would only be clutter.
		if ball.Radius >= markFrom && (friction || ball.Angle != 0) {
			p.spinMark(ball, color)
		}
		if look.labeled {
			p.label(ball, ball.Radius, ball.Radius, color)
		}
	}
}

func (p *painting) spinMark(ball *physics.Pose, on display.Color) {
	sin, cos := math.Sincos(ball.Angle)
	at := ball.Pos.Add(physics.Vec{X: cos, Y: sin}.Scale(0.66 * ball.Radius))
	p.list.Disc(at, 0.16*ball.Radius, on.Contrast().Faded(0.6))
}

// label writes on a ball or a solid if the text fits in a disc of some room at a legible size, and no arrow
// would cross it. Otherwise it writes above the top, which is so far from the centre.
func (p *painting) label(ball *physics.Pose, room, top float64, on display.Color) {
	text := p.Scene.Look(ball.ID).Label
	letters := float64(utf8.RuneCountInString(text))
	// A letter is about 0.6 as wide as it is high.
	fitting := min(0.8, 1.7/(0.6*letters)) * room
	smallest := p.list.Camera.Pixels(smallestLabel)
	if fitting >= smallest && len(p.overlays) == 0 && p.moment == nil {
		p.list.Label(text, ball.Pos, min(fitting, 2*smallest), on.Contrast())
		return
	}
	above := p.up() * (top + 0.8*smallest)
	p.list.Label(text, ball.Pos.Add(physics.Vec{Y: above}), smallest, p.theme.Text)
}
