package physics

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
}

// touchAt measures a pair, t into the stride.
func (w *World) touchAt(c *touch, p *pair, t float64) {
	a, b := &w.balls[p.ball[0]], &w.balls[p.ball[1]]
	centre := a.at(t)
	if p.isLine() {
		s := &w.segments.items[p.segment]
		l := &w.lines.items[s.line]
		from, to := l.ends(s, t)
		q := closestPoint(centre, from, to)
		away, distance := awayFrom(centre, q, from, to, w.config.Gravity.Scale(-1))
		c.normal, c.gap, c.size = away.Scale(-1), distance-l.halfWidth-a.radius, a.radius
		c.point = q.plus(away, l.halfWidth)
		c.velocity = l.velocityAt(c.point, t)
	} else {
		other := b.at(t)
		d := other.Sub(centre)
		distance := d.Len()
		if c.normal = (Vec{d.X / distance, d.Y / distance}); distance == 0 {
			c.normal = anyDirection(p.ball[0], p.ball[1])
		}
		c.gap, c.size = distance-a.radius-b.radius, lesser(a.radius, b.radius)
		c.point = other.plus(c.normal, -b.radius)
		c.velocity = b.velocityAt(t).plus(c.normal.Perp(), -b.rimAt(t))
	}
	relative := c.velocity.Sub(a.velocityAt(t))
	c.approach, c.sliding = -relative.Dot(c.normal), c.normal.Cross(relative)-a.rimAt(t)
	c.press = a.acc.Sub(b.acc).Dot(c.normal)
}

// rimAt returns the speed that spin gives the ball's surface.
func (b *ball) rimAt(t float64) float64 { return float64((b.spin + float64(b.spinAcc*t)) * b.radius) }

// anyDirection chooses the way that two balls with the same centre part. It goes round by the
// golden angle, so that many such balls spread evenly.
func anyDirection(a, b int32) Vec { return rotation(2.399963229728653 * float64(a+b)) }
