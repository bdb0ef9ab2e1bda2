package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
	"github.com/ballpit/ballpit/web/display"
)

func (st *Stage) isSolid(id physics.ID) bool { return st.Scene.World.Outlines(id) != nil }

// isScenery reports whether a part is a fixed solid, or no ball or solid at all.
func isScenery(world *physics.World, id physics.ID) bool {
	ball, err := world.AsBall(id)
	return err != nil || ball.Fixed && world.Outlines(id) != nil
}

// solids draws those that are fixed, which go at the back with the lines, or else the others.
func (p *painting) solids(fixed bool) {
	for i := p.now.balls; i < len(p.poses); i++ {
		solid, look := &p.poses[i], &p.looks.each[i]
		if look.fixed != fixed {
			continue
		}
		color, outlines := p.theme.Ball, p.Scene.World.Outlines(solid.ID)
		if p.flashes.lights(solid.ID) {
			color = p.theme.Impact
		} else if look.colored {
			color = look.color
		} else if look.fixed {
			color = p.theme.Line
		}
		p.pieces(outlines, solid, color)
		if look.labeled {
			// Corners leave more room for letters than the disc between the edges has.
			p.label(solid, -1.4*gapTo(outlines, physics.Vec{}), extentOf(outlines, solid.Angle, physics.Vec{Y: p.up()}), color)
		}
	}
}

// pieces draws each run of a solid's outlines that are of one colour as one shape.
func (p *painting) pieces(outlines []physics.Outline, solid *physics.Pose, color display.Color) {
	var palette scene.Palette
	if !p.flashes.lights(solid.ID) {
		palette = p.Scene.Look(solid.ID).Pieces
	}
	for first, next := 0, 1; first < len(outlines); next++ {
		if next == len(outlines) || palette.At(next) != palette.At(first) {
			p.list.Solid(outlines[first:next], solid, stated(palette.At(first), color))
			first = next
		}
	}
}

// gapTo returns how far a point is from a solid's outlines. Inside one it is negative.
func gapTo(outlines []physics.Outline, point physics.Vec) float64 {
	gap := math.Inf(1)
	for _, o := range outlines {
		nearest, side := math.Inf(1), 1.0
		for _, ring := range append([][]physics.Vec{o.Points}, o.Holes...) {
			for i := range ring {
				a, b := ring[i].Sub(point), ring[(i+1)%len(ring)].Sub(point)
				along := b.Sub(a).Unit()
				nearest = min(nearest, a.Plus(along, min(max(-a.Dot(along), 0), b.Sub(a).Len())).Len())
				if a.Y > 0 != (b.Y > 0) && a.Cross(b) > 0 == (b.Y > 0) { // a ray from inside crosses an odd number of edges
					side = -side
				}
			}
		}
		gap = min(gap, side*nearest-o.Radius)
	}
	return gap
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
