package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

// Sizes of a spring, in CSS pixels.
const (
	coilPitch = 10 // at its own length
	coilReach = 5  // to each side
)

func (p *painting) links() {
	down := p.down()
	for i := range p.now.links {
		id := p.now.links[i].ID
		a, b := p.blendSegment(p.before.links, p.now.links, i)
		d, look := p.parts.detail(id), p.Scene.Look(id)
		width, color := 1.5*p.pixel, stated(look.Color, p.theme.Line)
		p.path = append(p.path[:0], a)
		switch d.link {
		case physics.Rod:
			width *= 2
		case physics.Rope:
			p.sag(a, b, d.length, down)
		case physics.Spring:
			p.coil(a, b, d.length)
		}
		p.path = append(p.path, b)
		if look.Stroke > 0 {
			width = look.Stroke
		}
		p.list.Path(p.path, width, color)
		if d.anchored[0] {
			p.pin(a, color)
		}
		if d.anchored[1] {
			p.pin(b, color)
		}
	}
}

// sag adds the inner points of a slack rope. A shallow parabola of depth s is longer than its
// span d by 8s²/3d, and a rope whose ends meet hangs half its length: this depth goes from the
// one to the other.
func (p *painting) sag(a, b physics.Vec, length float64, down physics.Vec) {
	span := b.Sub(a).Len()
	if length-span < p.pixel/4 {
		return
	}
	depth := math.Sqrt((length - span) * (length/4 + span/8))
	pieces := math.Ceil(min(2+depth/p.pixel, 16))
	for i := 1.0; i < pieces; i++ {
		t := i / pieces
		p.path = append(p.path, display.Lerp(a, b, t).Add(down.Scale(4*depth*t*(1-t))))
	}
}

// coil adds the inner points of a spring: a zigzag between two straight ends.
func (p *painting) coil(a, b physics.Vec, length float64) {
	span := b.Sub(a).Len()
	if span < coilPitch*p.pixel { // too small to make out
		return
	}
	const lead = 0.15
	corners := 2 * math.Ceil(min(max(length*(1-2*lead)/(coilPitch*p.pixel), 2), 20))
	side := b.Sub(a).Perp().Scale(min(coilReach*p.pixel/span, 0.15))
	from, to := display.Lerp(a, b, lead), display.Lerp(b, a, lead)
	p.path = append(p.path, from)
	for i := 0.5; i < corners; i++ {
		p.path, side = append(p.path, display.Lerp(from, to, i/corners).Add(side)), side.Scale(-1)
	}
	p.path = append(p.path, to)
}
