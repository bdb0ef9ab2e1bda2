package physics

import "slices"

// These read a whole world at once, for drawing it, and allocate nothing if the slice has room.

// Pose is what it takes to draw a ball.
type Pose struct {
	ID            ID
	Pos           Vec
	Angle, Radius float64
}

// AppendPoses appends every ball's pose, in the order of creation. It is the fast way to read a
// large world.
func (w *World) AppendPoses(poses []Pose) []Pose {
	poses = slices.Grow(poses, w.handles.len())
	for _, id := range w.order {
		switch h := w.find(id); h.kind {
		case ballKind:
			// Field by field: WebAssembly copies a whole struct by a call.
			b, p := &w.balls[h.slot], &poses[:len(poses)+1][len(poses)]
			p.ID, p.Pos, p.Angle, p.Radius, poses = id, b.pos, b.angle, b.radius, poses[:len(poses)+1]
		case pegKind:
			l := &w.lines.items[h.slot]
			b := &w.bodies.items[l.body]
			poses = append(poses, Pose{id, b.Pivot, b.Angle, l.halfWidth})
		}
	}
	return poses
}

// AppendPositions appends the x and y of every ball, in the order of creation.
func (w *World) AppendPositions(xy []float64) []float64 {
	n := len(xy)
	xy = slices.Grow(xy, 2*w.handles.len())[:n+2*w.handles.len()]
	handles, balls := w.handles.items, w.balls
	for _, id := range w.order {
		switch h := &handles[id.index]; {
		case h.generation != id.generation:
		case h.kind == ballKind:
			xy[n], xy[n+1], n = balls[h.slot].pos.X, balls[h.slot].pos.Y, n+2
		case h.kind == pegKind:
			pos := w.placeOf(End{Ball: id})
			xy[n], xy[n+1], n = pos.X, pos.Y, n+2
		}
	}
	return xy[:n]
}

// Segment is a piece of a line, or a link, where it is now.
type Segment struct {
	ID          ID
	A, B        Vec
	Bend, Width float64
}

// AppendSegments appends the pieces of every line, in the order of creation.
func (w *World) AppendSegments(segments []Segment) []Segment {
	for _, id := range w.order {
		if h := w.find(id); h.kind == lineKind {
			l := &w.lines.items[h.slot]
			for i := l.first; i != none; i = w.segments.items[i].next {
				s := &w.segments.items[i]
				segments = append(segments, Segment{id, s.a, s.b, s.bend, 2 * l.halfWidth})
			}
		}
	}
	return segments
}

// AppendLinks appends where every link is now.
func (w *World) AppendLinks(segments []Segment) []Segment {
	for i := range w.links.items {
		if l := &w.links.items[i]; l.id != (ID{}) {
			segments = append(segments, Segment{ID: l.id, A: w.placeOf(l.from), B: w.placeOf(l.to)})
		}
	}
	return segments
}
