package physics

import (
	"slices"
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// These read a whole world at once, for drawing it, and allocate nothing if the slice has room.

// Pose is what it takes to draw a ball. That of a solid has its centre of mass, and the radius that holds it.
type Pose struct {
	ID            ID
	Pos           Vec
	Angle, Radius float64
}

// AppendPoses appends every ball's pose, in the order of creation. It is the fast way to read a
// large world.
func (w *World) AppendPoses(poses []Pose) []Pose {
	poses = slices.Grow(poses, w.state.Handles.Len())
	for _, id := range w.state.Order {
		switch h := w.state.Find(id); h.Kind {
		case model.BallKind:
			if w.state.Balls[h.Slot].Solid {
				continue
			}
			// Field by field: WebAssembly copies a whole struct by a call.
			b, p := &w.state.Balls[h.Slot], &poses[:len(poses)+1][len(poses)]
			p.ID, p.Pos, p.Angle, p.Radius, poses = id, b.Pos, b.Angle, b.Radius, poses[:len(poses)+1]
		case model.PegKind:
			if h.Solid {
				continue
			}
			l := &w.state.Lines.Items[h.Slot]
			b := &w.state.Bodies.Items[l.Body]
			poses = append(poses, Pose{id, b.Pivot, b.Angle, l.HalfWidth})
		}
	}
	return poses
}

// AppendSolidPoses appends every solid's pose, in the order of creation.
func (w *World) AppendSolidPoses(poses []Pose) []Pose {
	for i := 0; i < len(w.state.Order) && len(w.state.Solids) > 0; i++ {
		id := w.state.Order[i]
		switch h := w.state.Find(id); {
		case h.Solid && h.Kind == model.BallKind:
			b := &w.state.Balls[h.Slot]
			poses = append(poses, Pose{id, b.Pos, b.Angle, b.Radius})
		case h.Solid && h.Kind == model.PegKind:
			b := w.state.BodyNamed(h)
			poses = append(poses, Pose{id, b.Pivot, b.Angle, w.state.ShapeOf(id).Reach})
		}
	}
	return poses
}

// Outlines returns those of a solid, about its centre of mass, or nil for any other part. Each has its inside to the
// side that +y is of +x. They are the world's own, and must not be changed.
func (w *World) Outlines(id ID) []Outline {
	if !w.isSolid(w.state.Find(id)) {
		return nil
	}
	own := w.state.Solids[id.Index()].Outlines
	return unsafe.Slice((*Outline)(&own[0]), len(own)) // the compiler checks that the two types agree
}

// AsBall returns a ball, or the ball that just holds a solid and has its mass, moment of inertia and motion. Unlike
// [World.Get], it does not copy the outlines.
func (w *World) AsBall(id ID) (Ball, error) {
	h := w.state.Find(id)
	if !h.Is(model.BallKind) {
		return Ball{}, w.wrongKind(h, model.BallKind)
	}
	return w.describeBall(h), nil
}

// AppendPositions appends the x and y of every ball, in the order of creation.
func (w *World) AppendPositions(xy []float64) []float64 {
	n := len(xy)
	xy = slices.Grow(xy, 2*w.state.Handles.Len())[:n+2*w.state.Handles.Len()]
	handles, balls := w.state.Handles.Items, w.state.Balls
	for _, id := range w.state.Order {
		switch h := &handles[id.Slot]; {
		case h.Generation != id.Generation, h.Solid:
		case h.Kind == model.BallKind:
			xy[n], xy[n+1], n = balls[h.Slot].Pos.X, balls[h.Slot].Pos.Y, n+2
		case h.Kind == model.PegKind:
			pos := w.dynamics.Links.PlaceOf(rig.End{Ball: id})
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
	for _, id := range w.state.Order {
		if h := w.state.Find(id); h.Kind == model.LineKind {
			l := &w.state.Lines.Items[h.Slot]
			for i := l.First; i != store.None; i = w.state.Segments.Items[i].Next {
				s := &w.state.Segments.Items[i]
				segments = append(segments, Segment{id, s.A, s.B, s.Bend, 2 * l.HalfWidth})
			}
		}
	}
	return segments
}

// AppendLinks appends where every link is now. A rope over pulleys has a segment for each straight piece, in order.
func (w *World) AppendLinks(segments []Segment) []Segment {
	for i := range w.dynamics.Links.Items {
		if l := &w.dynamics.Links.Items[i]; l.ID != (ID{}) && l.Gauge.Kind == rig.Distance {
			from := w.dynamics.Links.PlaceOf(l.Ends[0])
			for pulley := range w.eachPulley(l) {
				segments, from = append(segments, Segment{ID: l.ID, A: from, B: pulley}), pulley
			}
			segments = append(segments, Segment{ID: l.ID, A: from, B: w.dynamics.Links.PlaceOf(l.Ends[1])})
		}
	}
	return segments
}

// JointPose is where a joint is now.
type JointPose struct {
	ID      ID
	At      Vec    // where it holds the thing that it is from
	Along   Vec    // the direction of a rail
	Home    Vec    // where At would be at a Position of zero
	Centres [2]Vec // of From and To; the world's is where the joint was made
}

// AppendJoints appends where every joint is now.
func (w *World) AppendJoints(joints []JointPose) []JointPose {
	links := &w.dynamics.Links
	for i := range links.Items {
		l := &links.Items[i]
		if l.Gauge.Kind != rig.Distance && w.state.Find(l.ID).Slot == int32(i) { // its first row
			s := links.StanceOf(l)
			along := l.Joint.Along.Turned(s.Turn[0])
			home := links.PlaceOf(l.Ends[0]).Plus(along, -l.Joint.Position)
			joints = append(joints, JointPose{l.ID, links.PlaceOf(l.Ends[1]), along, home, [2]Vec{s.Pos[1], s.Pos[0]}})
		}
	}
	return joints
}
