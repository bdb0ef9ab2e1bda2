package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// AtPoint returns the balls, solids and lines that cover p.
func (w *World) AtPoint(p Vec) []ID { return w.InRect(Rect{Min: p, Max: p}) }

// InRect returns the balls, solids and lines that touch r.
func (w *World) InRect(r Rect) []ID {
	var ids []ID
	middle := r.Min.Add(r.Max).Scale(0.5)
	w.eachShapeNear(middle, r.Max.Sub(middle).Len(), func(id ID, s *geom.Shape, radius float64) bool {
		touches := r.DistanceTo(s) <= radius || w.covers(id, middle)
		if touches {
			ids = append(ids, id)
		}
		return touches
	})
	for i := 0; i < len(w.state.Lines.Items) && len(w.state.Solids) > 0; i++ { // a fixed solid has only its sides among the lines
		if l := &w.state.Lines.Items[i]; l.Stamp != w.state.Stamp && w.covers(l.ID, middle) {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

// Hit is where a ray meets a shape.
type Hit struct {
	ID       ID
	Point    Vec
	Normal   Vec // unit length, out of the shape
	Distance float64
}

// Raycast returns the first ball, solid or line on the straight way between two points. It leaves out
// what covers the first point, so a ray can start from a ball's centre.
func (w *World) Raycast(from, to Vec) (hit Hit, ok bool) {
	length, way := to.Sub(from).Len(), to.Sub(from).Unit()
	if !(length <= 4*tuning.Largest) {
		return hit, false
	}
	hit.Distance = length
	// Look along the ray in growing pieces, so that a near hit costs little in a large world.
	piece := length
	if w.state.BallCount() > 0 {
		piece = fmath.Max(4*w.near.Circles.Usual(), length/1e6)
	}
	for done := 0.0; done < hit.Distance; done, piece = done+piece, float64(piece*1.25) {
		middle := from.Plus(way, done+float64(piece/2))
		w.eachShapeNear(middle, piece/2, func(id ID, s *geom.Shape, radius float64) bool {
			// Even a line of no width has a skin, which rounding cannot carry the ray through.
			touching := float64(1e-12 * (from.Span() + s.A.Span() + s.B.Span() + radius))
			radius += touching
			if s.DistanceTo(from) <= radius || w.covers(id, from) {
				return false
			}
			var f geom.Foot
			for t := 0.0; t <= hit.Distance; {
				t += geom.TimeToLand(&geom.Path{Pos: from.Plus(way, t), Vel: way}, s, 0, radius, touching, hit.Distance-t)
				point := from.Plus(way, t)
				s.Nearest(&f, point, way.Scale(-1))
				if t <= hit.Distance && f.Distance <= radius+2*touching {
					hit, ok = Hit{id, point, f.Away, t}, true
					break
				}
			}
			return false
		})
	}
	if !ok {
		return Hit{}, false
	}
	return hit, true
}

// eachShapeNear visits, among others, each ball and segment within radius of a point, as a shape
// and how far its surface is from that. Once visit returns true it sees no more of that ID.
func (w *World) eachShapeNear(p Vec, radius float64, visit func(id ID, s *geom.Shape, radius float64) (enough bool)) {
	if !(p.Span()+radius <= 16*tuning.Largest) {
		return
	}
	w.state.Stamp++
	var disc geom.Shape
	near := w.near.Circles.Search(p.X, p.Y, fmath.Max(radius, p.Span()*1e-13), math.MaxInt32)
	for _, i := range near {
		if b := &w.state.Balls[i]; !b.Marked {
			b.Marked, disc.A, disc.B = true, b.Pos, b.Pos
			if b.Solid {
				w.eachSideNear(i, p, radius, visit)
			} else {
				visit(w.state.Nodes[i].ID, &disc, b.Radius)
			}
		}
	}
	w.state.Unmark(near)

	// The tree does not yet know of lines that were added or set since the last step.
	w.found = w.found[:0]
	if w.state.LinesChanged || w.state.LinesJumped {
		for i := range w.state.Segments.Items {
			w.found = append(w.found, int32(i))
		}
	} else {
		w.found = w.near.Capsules.Search(w.found, p.X-radius, p.Y-radius, p.X+radius, p.Y+radius)
	}
	for _, i := range w.found {
		if s := &w.state.Segments.Items[i]; s.Line != store.None {
			l := &w.state.Lines.Items[s.Line]
			if l.Stamp == w.state.Stamp {
				continue
			}
			enough := visit(l.ID, &s.Shape, l.HalfWidth)
			if enough {
				l.Stamp = w.state.Stamp
			}
		}
	}
}

// eachSideNear does that for the sides of a solid's pieces.
func (w *World) eachSideNear(i int32, p Vec, radius float64, visit func(id ID, s *geom.Shape, radius float64) (enough bool)) {
	for piece := range w.state.SolidOf(i).PiecesNear(w.state.Balls[i].Pos, w.state.Balls[i].Angle, p, radius) {
		for k := range piece.Corners {
			enough := visit(w.state.Nodes[i].ID, new(piece.Side(k)), piece.Radius)
			if enough {
				return
			}
		}
	}
}

// covers reports whether an ID is that of a solid which has a point in it.
func (w *World) covers(id ID, p Vec) bool {
	return w.state.Find(id).Solid && w.isWithin(id, p, 0)
}

// isWithin reports whether a point is within a distance of a solid.
func (w *World) isWithin(id ID, p Vec, distance float64) bool {
	b := w.describeBall(w.state.Find(id))
	for piece := range w.state.Solids[id.Slot].PiecesNear(b.Pos, b.Angle, p, distance) {
		if piece.IsWithin(p, distance) {
			return true
		}
	}
	return false
}
