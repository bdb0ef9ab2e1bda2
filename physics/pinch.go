package physics

// A moving line is infinitely strong, so a ball caught between it and another line would be crushed,
// or shot out at any speed like a wet pip. Something must give, and it is the moving line: it lets
// go of that ball until it has passed through it. A fixed line never does.
const (
	// Two surfaces oppose each other if they are within 20 degrees of parallel. A wider wedge
	// drives a ball out at under three times its own speed.
	opposed = -0.94
	// A ball rattles if it comes at the line this many times faster than the line moves. Every
	// such bounce speeds it up, so it is let go sooner: with rattleRoom of its radius to spare.
	rattling   = 3
	rattleRoom = 0.5
	// A rattle is followed through a row of at most this many balls.
	longestRow = 64
)

// isPinched reports whether the ball of a pair has no room left to make way for its moving line.
func (w *World) isPinched(p *pair, c *touch, now float64) bool {
	i := p.ball[0]
	if c.gap < -crushed*c.size || w.isJammed(&w.balls[i]) && (w.overBudget() || p.state == resting) {
		return true
	}
	if c.gap > slop*c.size {
		return w.overBudget()
	}
	advance := -c.velocity.Dot(c.normal)
	room, row := float64(sliver*c.size)-c.gap, 1
	if c.approach > rattling*positive(advance) && c.approach > w.restingSpeed(&w.balls[i], &w.balls[ground], c.size) {
		room, row = float64(rattleRoom*c.size)-c.gap, longestRow
	}
	for behind, normal := p, c.normal; row > 0; row-- {
		var far touch
		if behind, i = w.opposite(&far, i, normal, row > 1, now); behind == nil || far.gap > room {
			return false
		}
		if behind.isLine() {
			return advance-far.velocity.Dot(far.normal) > speedNoise*c.velocity.span()
		}
		room, normal = room-far.gap, far.normal.Scale(-1)
	}
	return false
}

// opposite finds the nearest line, or ball too, on the side of ball i away from normal. It returns
// the pair and its other ball, and measures it as seen from i.
func (w *World) opposite(nearest *touch, i int32, normal Vec, ballsToo bool, now float64) (found *pair, other int32) {
	var c touch
	for end := w.firstEnd(i); end != none; end = w.nextEnd(end) {
		p := &w.pairs.items[end>>1]
		if p.state == slipping || !p.isLine() && !ballsToo {
			continue
		}
		if w.touchAt(&c, p, now); p.ball[0] != i {
			c.normal = c.normal.Scale(-1)
		}
		if c.normal.Dot(normal) < opposed && (found == nil || c.gap < nearest.gap) {
			found, other, *nearest = p, p.across(end), c
		}
	}
	return found, other
}
