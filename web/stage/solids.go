package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

func (st *Stage) isSolid(id physics.ID) bool { return st.Scene.World.Outlines(id) != nil }

func (p *painting) solids() {
	for i := p.now.balls; i < len(p.poses); i++ {
		solid, look := &p.poses[i], &p.looks.each[i]
		color, outlines := p.theme.Ball, p.Scene.World.Outlines(solid.ID)
		if p.flashes.lights(solid.ID) {
			color = p.theme.Impact
		} else if look.colored {
			color = look.color
		} else if look.fixed {
			color = p.theme.Line
		}
		p.list.Solid(outlines, solid, color)
		if look.labeled {
			// Corners leave more room for letters than the disc between the edges has.
			p.label(solid, 1.4*coreOf(outlines), extentOf(outlines, solid.Angle, physics.Vec{Y: p.up()}), color)
		}
	}
}

// coreOf returns the radius of a disc round a solid's centre that it is sure to cover.
func coreOf(outlines []physics.Outline) (core float64) {
	for _, o := range outlines {
		nearest := -display.Lerp(o.Points[0], o.Points[len(o.Points)-1], 0.5).Len()
		if len(o.Points) > 2 && len(o.Holes) == 0 {
			nearest = math.Inf(1)
			for i, a := range o.Points {
				nearest = min(nearest, a.Cross(o.Points[(i+1)%len(o.Points)].Sub(a).Unit()))
			}
		}
		if len(o.Holes) == 0 {
			core = max(core, nearest+o.Radius)
		}
	}
	return core
}

// extentOf returns how far a solid that has turned by an angle reaches from its centre in a direction.
func extentOf(outlines []physics.Outline, angle float64, direction physics.Vec) (extent float64) {
	direction = direction.Turned(display.Turning(-angle))
	for _, o := range outlines {
		for _, point := range o.Points {
			extent = max(extent, point.Dot(direction)+o.Radius)
		}
	}
	return extent
}
