package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/grid"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// sleeveStrides is how many strides of a moving segment's travel its sleeve has room for.
const sleeveStrides = 4

// A sleeve is a segment's bubble: all that is within radius of where the segment once was.
type sleeve struct {
	a, b   Vec
	radius float64 // none if the segment needs a new one
}

func (s *sleeve) overlaps(bubble *grid.Disc) bool {
	q := closestPoint(Vec{bubble.X, bubble.Y}, s.a, s.b)
	return bubble.Overlaps(q.X, q.Y, s.radius)
}

func (s *sleeve) box() tree.Box {
	return tree.Box{
		Min: [2]float64{lesser(s.a.X, s.b.X) - s.radius, lesser(s.a.Y, s.b.Y) - s.radius},
		Max: [2]float64{greater(s.a.X, s.b.X) + s.radius, greater(s.a.Y, s.b.Y) + s.radius},
	}
}

// renewSleeves gives a new sleeve to each segment that could leave its own in this stride.
func (w *World) renewSleeves() {
	restless, moved := w.restless[:0], false
	w.shove = 0
	for _, slot := range w.restless {
		l := &w.lines.items[slot]
		for i := l.first; i != none; i = w.segments.items[i].next {
			moved = w.renewSleeve(l, i) || moved
		}
		if l.listed = !l.isStill(); l.listed {
			restless = append(restless, slot)
		}
	}
	w.restless = restless

	if w.linesChanged {
		w.items = w.items[:0]
		for i := range w.segments.items {
			if s := &w.segments.items[i]; s.line != none {
				w.items = append(w.items, tree.Item{Box: s.sleeve.box(), ID: int32(i)})
			}
		}
		w.sleeves.Build(w.items)
		w.linesChanged = false
	} else if moved {
		w.sleeves.Refit()
	}
}

func (w *World) renewSleeve(l *line, i int32) (renewed bool) {
	s := &w.segments.items[i]
	var travel float64 // the most that any of its points moves in a stride
	if l.moves {
		arm := greater(s.armA.Len(), s.armB.Len())
		travel = float64(l.velocity.Len()*w.h) + float64(arm*lesser(2, math.Abs(l.spin)*w.h))
		w.shove = greater(w.shove, float64(l.spin*l.spin*arm)+travel/(60*w.h*w.h)) // round, and up to speed in 60 strides
	}
	strayed := greater(s.a.Sub(s.sleeve.a).Len(), s.b.Sub(s.sleeve.b).Len())
	if l.halfWidth+strayed+travel <= s.sleeve.radius {
		return false
	}
	s.sleeve = sleeve{s.a, s.b, l.halfWidth + float64(sleeveStrides*travel)}
	if !w.linesChanged {
		w.sleeves.Move(i, s.sleeve.box())
	}

	middle, reach := s.a.Add(s.b).Scale(0.5), float64(s.b.Sub(s.a).Len()/2)+s.sleeve.radius
	for _, j := range w.bubbles.Search(middle.X, middle.Y, reach, math.MaxInt32) {
		if s.sleeve.overlaps(&w.bubbles.Discs[j]) && !w.pairedWithSegment(j, i) {
			w.pairUp(j, ground, i)
		}
	}
	return true
}

func (w *World) pairedWithSegment(ball, segment int32) bool {
	for end := w.firstEnd(ball); end != none; end = w.nextEnd(end) {
		if w.pairs.items[end>>1].segment == segment {
			return true
		}
	}
	return false
}
