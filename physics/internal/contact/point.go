package contact

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// A Point is how the two shapes of a pair stand at one instant.
type Point struct {
	Normal   geom.Vec // unit length, from the ball toward the other shape
	Point    geom.Vec // the nearest point on the other's surface
	Velocity geom.Vec // of the other's surface there
	Gap      float64  // between the surfaces; negative if they overlap
	Approach float64  // the speed at which the gap is closing
	Sliding  float64  // the speed of the other's surface past the ball's, along normal.Perp()
	Press    float64  // the acceleration with which the gap is closing
	Size     float64  // the radius that the gap is large or small against

	// For a line.
	Curve float64 // 1 / the radius of the ball's way round it: positive in a hollow, zero if flat
	Past  float64 // the speed of the ball's centre along it
	Whirl float64 // what the centrifugal and Coriolis forces of its spin add to press
	AtEnd bool    // the point is an end of the segment
}

// Measure finds the contact point of a pair, t into the stride.
func (gr *Graph) Measure(c *Point, p *Pair, t float64) {
	a, b := &gr.Balls[p.Ball[0]], &gr.Balls[p.Ball[1]]
	if a.Solid || b.Solid {
		gr.measureSolids(c, p, t)
		return
	}
	centre := a.At(t)
	if p.IsLine() {
		gr.measureLine(c, p, centre, t)
	} else {
		other := b.At(t)
		d := other.Sub(centre)
		distance := d.Len()
		c.Normal = (geom.Vec{X: d.X / distance, Y: d.Y / distance})
		if distance == 0 {
			c.Normal = anyDirection(p.Ball[0], p.Ball[1])
		}
		c.Gap, c.Size, c.Press = distance-a.Radius-b.Radius, fmath.Min(a.Radius, b.Radius), 0
		c.Point = other.Plus(c.Normal, -b.Radius)
		c.Velocity = b.VelocityAt(t).Plus(c.Normal.Perp(), -b.RimAt(t))
	}
	relative := c.Velocity.Sub(a.VelocityAt(t))
	c.Approach, c.Sliding = -relative.Dot(c.Normal), c.Normal.Cross(relative)-a.RimAt(t)
	c.Press += a.Acc.Sub(b.Acc).Dot(c.Normal)
}

func (gr *Graph) measureLine(c *Point, p *Pair, centre geom.Vec, t float64) {
	s, radius := &gr.Segments.Items[p.Segment], gr.Balls[p.Ball[0]].Radius
	l, b := &gr.Lines.Items[s.Line], &gr.Bodies.Items[s.Body]
	shape := &s.Shape
	if b.Moves {
		shape = new(b.ShapeAt(s, t))
	}
	var f geom.Foot
	shape.Nearest(&f, centre, gr.Laws.Gravity.Scale(-1))
	c.Normal, c.Gap, c.Size, c.AtEnd = f.Away.Scale(-1), f.Distance-l.HalfWidth-radius, radius, f.AtEnd
	c.Point = f.Point.Plus(f.Away, l.HalfWidth)
	c.Velocity = b.VelocityAt(c.Point, t).Plus(f.Away.Perp(), l.Belt)
	switch {
	case shape.A == shape.B:
		c.Curve = -1 / (l.HalfWidth + radius)
	case shape.Radius == 0 || f.AtEnd: // past an end, another segment may carry on
		c.Curve = 0
	default:
		c.Curve = -1 / fmath.Max(centre.Sub(shape.Centre()).Len(), tuning.Slop*radius)
		if shape.IsHollowAt(&f) {
			c.Curve = -c.Curve
		}
	}

	velocity := gr.Balls[p.Ball[0]].VelocityAt(t)
	c.Past, c.Whirl = c.Normal.Cross(velocity), 0
	if b.Moves {
		c.Past -= c.Normal.Cross(b.VelocityAt(centre, t))
		spin := b.Turning
		if b.IsFree() && math.Abs(spin)*gr.H > tuning.StableTurn { // it will not keep that up against a ball
			spin = 0
		}
		c.Whirl = float64(spin * (float64(spin*b.ArmTo(centre, t).Dot(c.Normal)) + float64(2*c.Past)))
	}
	if c.Gap < -tuning.Crushed*radius { // it is not following the surface, and may be wedged against another
		c.Curve = 0
	}
	if turn := math.Abs(c.Past) * gr.H; math.Abs(c.Curve)*turn > 1 { // at most a radian a stride
		c.Curve = math.Copysign(1/turn, c.Curve)
	}
	c.Press = float64(fmath.Positive(c.Curve)*c.Past*c.Past) + c.Whirl
}

// anyDirection chooses the way that two balls with the same centre part. It goes round by the
// golden angle, so that many such balls spread evenly.
func anyDirection(a, b int32) geom.Vec { return geom.Rotation(2.399963229728653 * float64(a+b)) }

// IsClearOf reports whether a ball is more than a gap from its segment at the start of the stride.
func (gr *Graph) IsClearOf(p *Pair, gap float64) bool {
	b, s := &gr.Balls[p.Ball[0]], &gr.Segments.Items[p.Segment]
	reach := b.Radius + gr.Lines.Items[s.Line].HalfWidth + gap
	if s.Radius != 0 {
		return s.DistanceTo(b.Pos) > reach
	}
	d := b.Pos.Sub(geom.ClosestPoint(b.Pos, s.A, s.B))
	return d.Dot(d) > reach*math.Abs(reach)
}
