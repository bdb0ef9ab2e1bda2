package stage

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

const railOverrun = 24 // CSS pixels that a rail with no stop is drawn for, past what rides on it

// A joint is what a picture needs to know of one, besides its pose.
type joint struct {
	kind  physics.JointKind
	stops [2]float64 // infinite where there is none
	arms  [2]bool    // one goes to the centre of that end: in a weld, or if the thing does not reach to the pin
	size  float64    // the radius of the smaller thing
}

func (st *Stage) describeJoint(j *physics.Joint) joint {
	d := joint{kind: j.Kind, stops: [2]float64{math.Inf(-1), math.Inf(1)}, size: math.Inf(1)}
	for side, stop := range [2]*float64{j.Min, j.Max} {
		if stop != nil {
			d.stops[side] = *stop
		}
	}
	for end, id := range [2]physics.ID{j.From, j.To} {
		if thing, _ := st.Scene.World.AsBall(id); !isScenery(st.Scene.World, id) {
			d.size = min(d.size, thing.Radius)
			d.arms[end] = j.Kind == physics.Weld || j.Kind == physics.Hinge && !slices.Contains(st.around(j.At, thing.Radius/50), id)
		}
	}
	return d
}

// joints draws each with a function, where this picture has it.
func (p *painting) joints(draw func(p *painting, pose physics.JointPose, j *joint, color display.Color)) {
	for i, pose := range p.now.joints {
		if p.moving && i < len(p.before.joints) && p.before.joints[i].ID == pose.ID {
			from := &p.before.joints[i]
			pose.At, pose.Home = display.Lerp(from.At, pose.At, p.blend), display.Lerp(from.Home, pose.Home, p.blend)
			pose.Along = display.Lerp(from.Along, pose.Along, p.blend)
			for end := range pose.Centres {
				pose.Centres[end] = display.Lerp(from.Centres[end], pose.Centres[end], p.blend)
			}
		}
		if k := p.parts.detail(pose.ID).place; k < len(p.parts.joints) {
			draw(p, pose, &p.parts.joints[k], stated(p.Scene.Look(pose.ID).Color, p.theme.Line))
		}
	}
}

// jointBack draws what is behind the things that a joint holds: a hinge's arms, or a rail's track and stops.
func (p *painting) jointBack(pose physics.JointPose, j *joint, color display.Color) {
	for end, centre := range pose.Centres {
		if j.arms[end] && j.kind == physics.Hinge {
			p.list.Capsule(pose.At, centre, 3*p.pixel, color)
		}
	}
	if j.kind != physics.Rail {
		return
	}
	position, overrun := pose.At.Sub(pose.Home).Dot(pose.Along), j.size+railOverrun*p.pixel
	ends := [2]float64{min(position, 0) - overrun, max(position, 0) + overrun}
	for side, stop := range j.stops {
		if !math.IsInf(stop, 0) {
			at, across := pose.Home.Plus(pose.Along, stop), pose.Along.Perp().Scale(4*p.pixel)
			p.list.Capsule(at.Sub(across), at.Add(across), hairline*p.pixel, color)
			ends[side] = stop
		}
	}
	p.list.Capsule(pose.Home.Plus(pose.Along, ends[0]), pose.Home.Plus(pose.Along, ends[1]), 4*p.pixel, color.Faded(0.4))
}

// jointFront draws a hinge's pin, the shoe that rides on a rail, or a weld's strap and rivets.
func (p *painting) jointFront(pose physics.JointPose, j *joint, color display.Color) {
	radius := min(max(j.size/6, 2*p.pixel), pinRadius*p.pixel)
	switch j.kind {
	case physics.Hinge:
		p.pin(pose.At, radius, color)
	case physics.Rail:
		half := pose.Along.Scale(radius)
		p.list.Capsule(pose.At.Sub(half), pose.At.Add(half), 1.2*radius, color)
	case physics.Weld:
		if j.arms[0] && j.arms[1] {
			p.list.Capsule(pose.Centres[0], pose.Centres[1], radius/2, color.Faded(0.6))
		}
		for end, centre := range pose.Centres {
			if j.arms[end] {
				p.list.Disc(centre, 0.6*radius, color)
			}
		}
	}
}
