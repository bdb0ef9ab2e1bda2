package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A ball alone on a still, straight line is the textbook's ball on an incline. Once the solver has settled
// it there, it needs no solver: it slides at g sin a if there is no friction, and otherwise rolls at
//
//	g sin a / (1 + I/mr²)

// soleSupport returns the only pair of an island that is such a ball, or nil.
func (dy *System) soleSupport(is *island.Island) *contact.Pair {
	if is.Size() != 1 || is.Resting != 1 || is.Moment != dy.H || dy.Laws.Rolling > 0 || dy.Swelling || dy.Attractors.Len() > 0 {
		return nil
	}
	gr, node := dy.contacts, &dy.Nodes[is.Awake.First>>1]
	p := &gr.Pairs.Items[node.Pairs>>1]
	if node.Count != 1 || node.Rig != 0 || gr.IsSolid(p) || dy.Segments.Items[p.Segment].Radius != 0 || dy.Restless.Has(dy.Segments.Items[p.Segment].Body) {
		return nil
	}
	return p
}

// followIncline gives the ball of such a pair its path for the stride, and reports whether it had settled.
func (dy *System) followIncline(is *island.Island, p *contact.Pair) (settled bool) {
	gr, b := dy.contacts, &dy.Balls[p.Ball[0]]
	var c contact.Point
	gr.Measure(&c, p, 0)
	_, friction := gr.Between(p)
	tangent := c.Normal.Perp()
	along, grip := b.Acc.Dot(tangent), 0.0
	if friction > 0 {
		grip = along * b.InvMass / (b.InvMass + b.InvRim)
	} else {
		c.Sliding = 0
	}
	dent := c.Press/(is.Frequency*is.Frequency) + float64(tuning.Sliver*b.Radius)
	if c.AtEnd || b.SpinAcc != 0 || c.Gap > tuning.Skin*b.Radius || !(c.Gap >= -dent) || gr.LineOf(p).Belt != 0 || math.Abs(grip) > friction*c.Press ||
		fmath.Max(math.Abs(c.Approach), math.Abs(c.Sliding))*dy.H > tuning.Motionless*b.Radius ||
		math.Abs(float64(float64(gr.Solver.Load(p.Lane))*b.InvMass)-c.Press) > tuning.Sliver*c.Press {
		return false
	}
	b.Vel, b.Acc = b.Vel.Plus(c.Normal, -c.Approach), tangent.Scale(along-grip)
	if friction > 0 {
		b.Spin, b.SpinAcc = b.Spin+c.Sliding/b.Radius, (grip-along)/b.Radius
	}
	b.SinkInto(c.Gap)
	is.Interval, is.Pressed = dy.H, true
	return true
}
