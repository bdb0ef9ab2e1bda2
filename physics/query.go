package physics

// AtPoint returns the shapes that cover p.
func (w *World) AtPoint(p Vec) []ID {
	var ids []ID
	for i := range w.eachBall {
		if b := &w.balls[i]; b.pos.Sub(p).Len() <= b.radius {
			ids = append(ids, w.traits.items[i].id)
		}
	}
	for k := range w.lines.items {
		l := &w.lines.items[k]
		for i := l.first; i != none && l.count > 0; i = w.segments.items[i].next {
			if s := &w.segments.items[i]; closestPoint(p, s.a, s.b).Sub(p).Len() <= l.halfWidth {
				ids = append(ids, l.id)
				break
			}
		}
	}
	return ids
}
