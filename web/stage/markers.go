package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

const pinRadius = 4.5 // CSS pixels: of a pivot, a hinge, or the fixed end of a link

// A marker is a part that is drawn at a point.
type marker struct {
	id      physics.ID
	at, aim physics.Vec // aim is an emitter's direction
	size    float64     // half the width of an emitter's mouth, or an attractor's strength
	depth   float64     // the radius of an emitter's balls
}

func (p *painting) markers() {
	for _, m := range p.parts.emitters {
		// A spout: three sides of a box, open the way that the balls leave.
		ahead := physics.Vec{Y: -p.up()}
		if speed := m.aim.Len(); speed > 0 {
			ahead = m.aim.Scale(1 / speed)
		}
		side, back := ahead.Perp().Scale(m.size+3*p.pixel), ahead.Scale(-m.depth-3*p.pixel)
		left, right, width := m.at.Add(side), m.at.Sub(side), 3*p.pixel
		p.list.Capsule(left, left.Add(back), width, p.theme.Line)
		p.list.Capsule(left.Add(back), right.Add(back), width, p.theme.Line)
		p.list.Capsule(right, right.Add(back), width, p.theme.Line)
	}
	for _, m := range p.parts.attractors {
		color := stated(p.Scene.Look(m.id).Color, p.theme.Impact)
		p.list.Disc(m.at, 14*p.pixel, color.Faded(0.15))
		p.list.Disc(m.at, 9*p.pixel, color.Faded(0.3))
		if m.size > 0 { // one that repels is hollow
			p.list.Disc(m.at, 4.5*p.pixel, color)
		}
	}
	for _, m := range p.parts.pivots {
		p.pin(m.at, pinRadius*p.pixel, stated(p.Scene.Look(m.id).Color, p.theme.Line))
	}
}

func (p *painting) pin(at physics.Vec, radius float64, color display.Color) {
	p.list.Disc(at, radius, color)
	p.list.Disc(at, 0.39*radius, color.Contrast().Faded(float64(color.A)/255))
}
