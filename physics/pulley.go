package physics

import (
	"iter"

	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// The pulleys of a rope are kept as a line of its own, whose segments have no length. Balls hit them as
// they do any line, so no leg of the rope can shrink to nothing.

func pulleysOf(points []Vec) (p rig.Pulleys) {
	for i, point := range points {
		p.Between += point.Sub(points[max(i-1, 0)]).Len()
		p.Nearest, p.Count = [2]Vec{points[0], point}, p.Count+1
	}
	return p
}

// addPulleys returns the slot of their line, if there are any.
func (w *World) addPulleys(rope ID, points []Vec) (slot int32) {
	if len(points) > 0 {
		slot = w.newLine(rope, ID{}, len(points))
		w.state.Lines.Items[slot].Surface = model.NewSurface(nil, new(0.0), 0, 0)
		w.placePulleys(slot, points)
	}
	return slot
}

func (w *World) placePulleys(slot int32, points []Vec) {
	if len(points) == 0 {
		return
	}
	l := &w.state.Lines.Items[slot]
	for i, k := l.First, 0; i != store.None; i, k = w.state.Segments.Items[i].Next, k+1 {
		s := &w.state.Segments.Items[i]
		s.Shape = geom.NewShape(points[k], points[k], 0)
		s.Local, s.Capsule.Margin = s.Shape, store.None
	}
	w.contacts.Rouse(l.Body)
}

// eachPulley yields where a link's pulleys are, in order.
func (w *World) eachPulley(l *rig.Link) iter.Seq[Vec] {
	return func(yield func(Vec) bool) {
		if l.Pulleys.Count == 0 {
			return
		}
		segments := w.state.Segments.Items
		for i := w.state.Lines.Items[l.Pulleys.Line].First; i != store.None && yield(segments[i].A); {
			i = segments[i].Next
		}
	}
}
