package physics

import "math"

// A touch is how the two shapes of a pair stand at one instant.
type touch struct {
	normal   Vec     // unit length, from the ball toward the other shape
	point    Vec     // the nearest point on the other's surface
	velocity Vec     // of the other's surface there
	gap      float64 // between the surfaces; negative if they overlap
	approach float64 // the speed at which the gap is closing
	sliding  float64 // the speed of the other's surface past the ball's, along normal.Perp()
	press    float64 // the acceleration with which the gap is closing
	size     float64 // the radius that the gap is large or small against

	// For a line.
	curve float64 // 1 / the radius of the ball's way round it: positive in a hollow, zero if flat
	past  float64 // the speed of the ball's centre along it
	whirl float64 // what the centrifugal and Coriolis forces of its spin add to press
	atEnd bool
}

// touchAt measures a pair, t into the stride.
func (w *World) touchAt(c *touch, p *pair, t float64) {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	centre := a.at(t)
	if p.isLine() {
		w.touchLine(c, p, centre, t)
	} else {
		other := b.at(t)
		d := other.Sub(centre)
		distance := d.Len()
		if c.normal = (Vec{d.X / distance, d.Y / distance}); distance == 0 {
			c.normal = anyDirection(p.ball[0], p.ball[1])
		}
		c.gap, c.size, c.press = distance-a.radius-b.radius, lesser(a.radius, b.radius), 0
		c.point = other.plus(c.normal, -b.radius)
		c.velocity = b.velocityAt(t).plus(c.normal.Perp(), -b.rimAt(t))
	}
	relative := c.velocity.Sub(a.velocityAt(t))
	c.approach, c.sliding = -relative.Dot(c.normal), c.normal.Cross(relative)-a.rimAt(t)
	c.press += a.acc.Sub(b.acc).Dot(c.normal)
}

func (w *World) touchLine(c *touch, p *pair, centre Vec, t float64) {
	s, radius := &w.segments.items[p.segment], w.balls[p.ball[0]].radius
	l, b := &w.lines.items[s.line], &w.bodies.items[s.body]
	shape := b.shapeAt(s, t)
	var f foot
	shape.nearest(&f, centre, w.config.Gravity.Scale(-1))
	c.normal, c.gap, c.size, c.atEnd = f.away.Scale(-1), f.distance-l.halfWidth-radius, radius, f.atEnd
	c.point = f.point.plus(f.away, l.halfWidth)
	c.velocity = b.velocityAt(c.point, t).plus(f.away.Perp(), l.belt)
	switch {
	case shape.a == shape.b:
		c.curve = -1 / (l.halfWidth + radius)
	case shape.radius == 0 || f.atEnd: // past an end, another segment may carry on
		c.curve = 0
	default:
		if c.curve = -1 / greater(centre.Sub(shape.centre()).Len(), slop*radius); shape.isHollowAt(&f) {
			c.curve = -c.curve
		}
	}

	velocity := w.balls[p.ball[0]].velocityAt(t)
	if c.past, c.whirl = c.normal.Cross(velocity), 0; b.moves {
		c.past -= c.normal.Cross(b.velocityAt(centre, t))
		spin := b.spin
		if b.isFree() && math.Abs(spin)*w.h > stableTurn { // it will not keep that up against a ball
			spin = 0
		}
		c.whirl = float64(spin * (float64(spin*b.armTo(centre, t).Dot(c.normal)) + float64(2*c.past)))
	}
	if c.gap < -crushed*radius { // it is not following the surface, and may be wedged against another
		c.curve, c.whirl = 0, 0
	}
	c.curve = math.Copysign(lesser(math.Abs(c.curve), 1/(math.Abs(c.past)*w.h)), c.curve) // at most a radian a stride
	c.press = float64(positive(c.curve)*c.past*c.past) + c.whirl
}

// rimAt returns the speed that spin gives the ball's surface.
func (b *ball) rimAt(t float64) float64 { return float64((b.spin + float64(b.spinAcc*t)) * b.radius) }

// anyDirection chooses the way that two balls with the same centre part. It goes round by the
// golden angle, so that many such balls spread evenly.
func anyDirection(a, b int32) Vec { return rotation(2.399963229728653 * float64(a+b)) }
