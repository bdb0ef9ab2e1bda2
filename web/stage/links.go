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

const pulleyRadius = 8 // CSS pixels

// links draws those that are fastened off a centre, which go in front, or else the others.
func (p *painting) links(offCentre bool) {
	down := p.down()
	for first, end := 0, 0; first < len(p.now.links); first = end {
		for end < len(p.now.links) && p.now.links[end].ID == p.now.links[first].ID {
			end++
		}
		if p.parts.detail(p.now.links[first].ID).offCentre == offCentre {
			p.link(first, end, down)
		}
	}
}

// link draws some of the segments, which are one link's: several if it runs over pulleys.
func (p *painting) link(first, end int, down physics.Vec) {
	id := p.now.links[first].ID
	d, look := p.parts.detail(id), p.Scene.Look(id)
	width, color := 1.5*p.pixel, stated(look.Color, p.theme.Line)
	if d.link == physics.Rod {
		width *= 2
	}
	if look.Stroke > 0 {
		width = look.Stroke
	}
	var way float64
	for i := first; i < end && d.link == physics.Rope; i++ {
		a, b := p.blendSegment(p.before.links, p.now.links, i)
		way += b.Sub(a).Len()
	}
	p.path = p.path[:0]
	for i := first; i < end; i++ {
		a, b := p.blendSegment(p.before.links, p.now.links, i)
		if i == first {
			p.path = append(p.path, a)
		} else {
			p.list.Disc(a, pulleyRadius*p.pixel, color.Faded(0.35))
		}
		switch d.link {
		case physics.Rope: // its pieces share the slack
			p.sag(a, b, b.Sub(a).Len()+(d.length-way)/float64(end-first), down)
		case physics.Spring:
			p.coil(a, b, d.length)
		}
		p.path = append(p.path, b)
	}
	p.list.Path(p.path, width, color)
	for i := first + 1; i < end; i++ {
		p.pin(p.now.links[i].A, pinRadius*p.pixel, color)
	}
	for end, at := range [2]physics.Vec{p.path[0], p.path[len(p.path)-1]} {
		if d.anchored[end] {
			p.pin(at, pinRadius*p.pixel, color)
		} else if d.offCentre {
			p.pin(at, 0.7*pinRadius*p.pixel, color)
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
