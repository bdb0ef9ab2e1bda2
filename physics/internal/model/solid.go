package model

import (
	"iter"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/outline"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A solid is kept as a ball: the disc round its centre of mass that just holds it. So it flies, finds its
// neighbours, joins islands and sleeps as any ball does. Only where it may touch something is its shape looked at.

// A Solid is the shape of such a ball.
type Solid struct {
	*outline.Shape
	Size  float64     // the shape's, kept near at hand
	Whole geom.Convex // and its piece, if it has only one
	angle float64
	turn  geom.Vec // of that angle, or zero
}

func newSolid(shape *outline.Shape) Solid {
	s := Solid{Shape: shape, Size: shape.Size}
	if len(shape.Pieces) == 1 {
		s.Whole = shape.Pieces[0].Convex
	}
	return s
}

// SolidOf returns the shape of a ball that is Solid.
func (st *State) SolidOf(i int32) *Solid { return &st.Solids[st.Nodes[i].ID.Slot] }

// Turn returns the rotation by an angle, which it keeps for the next to ask.
func (s *Solid) Turn(angle float64) geom.Vec {
	if angle != s.angle || s.turn == (geom.Vec{}) {
		s.angle, s.turn = angle, geom.Rotation(angle)
	}
	return s.turn
}

// SizeOf returns the length that a ball's gaps and dents are large or small against.
func (st *State) SizeOf(i int32) float64 {
	if st.Balls[i].Solid {
		return st.SolidOf(i).Size
	}
	return st.Balls[i].Radius
}

// CoreOf returns the radius of a disc round a ball's centre that it is sure to cover.
func (st *State) CoreOf(i int32) float64 {
	if st.Balls[i].Solid {
		return st.SolidOf(i).Core()
	}
	return st.Balls[i].Radius
}

// AngleAt returns how far the ball has turned, t into the stride.
func (b *Ball) AngleAt(t float64) float64 {
	return b.Angle + float64((b.Spin+float64(b.SpinAcc*t*0.5))*t)
}

// A Frame is how a rigid thing is moving at one instant.
type Frame struct {
	Pos, Vel, Acc        geom.Vec
	Angle, Spin, SpinAcc float64
}

// OfBall makes it that of a ball, t into the stride.
func (f *Frame) OfBall(b *Ball, t float64) {
	f.Pos, f.Vel, f.Acc, f.Spin, f.SpinAcc = b.At(t), b.VelocityAt(t), b.Acc, b.SpinAt(t), b.SpinAcc
	f.Angle = b.AngleAt(t)
}

// OfBody makes it that of a body.
func (f *Frame) OfBody(b *Body, t float64) {
	f.Pos, f.Vel, f.Acc, f.Spin, f.SpinAcc = b.PivotAt(t), b.Sliding, geom.Vec{}, b.Turning, 0
	f.Angle = b.Angle + b.Lag + float64(b.Turning*t)
}

// VelocityAt returns the velocity of the thing's own material at a point.
func (f *Frame) VelocityAt(p geom.Vec) geom.Vec { return f.Vel.Plus(p.Sub(f.Pos).Perp(), f.Spin) }

// AccelerationAt returns its acceleration there, but for what its spin alone causes.
func (f *Frame) AccelerationAt(p geom.Vec) geom.Vec {
	return f.Acc.Plus(p.Sub(f.Pos).Perp(), f.SpinAcc)
}

// SetShape gives the part with an ID a shape, or takes it away.
func (st *State) SetShape(id store.ID, shape *outline.Shape) {
	st.Handles.Items[id.Slot].Solid = shape != nil
	if shape != nil {
		store.Extend(&st.Solids, id.Index()+1)
		st.Solids[id.Slot] = newSolid(shape)
	} else if id.Index() < len(st.Solids) {
		st.Solids[id.Slot] = Solid{}
	}
}

// ShapeOf returns that shape, or nil.
func (st *State) ShapeOf(id store.ID) *outline.Shape {
	if !st.Find(id).Solid {
		return nil
	}
	return st.Solids[id.Slot].Shape
}

// copySolids follows the copy of the handles.
func (st *State) copySolids(c *memory.Copier) {
	for slot := 0; slot < len(st.Handles.Items) && !c.Invalid; slot++ {
		if h := st.Handles.Items[slot]; h.Solid {
			store.Extend(&st.Solids, slot+1)
			shape := outline.Copy(c, st.Solids[slot].Shape)
			if c.Loading && !c.Invalid {
				st.Solids[slot], st.SolidCount = newSolid(shape), st.SolidCount+fmath.Bit(h.Kind == BallKind)
			}
		}
	}
}

// Whirl returns what the Coriolis and centrifugal terms of a frame with a spin add to the acceleration of a centre that it
// sees at a place, with a velocity. A point round that centre has its own centripetal term besides.
func Whirl(place, velocity geom.Vec, spin float64) geom.Vec {
	return geom.Vec{X: float64(spin * (float64(2*velocity.Y) - float64(spin*place.X))), Y: -float64(spin * (float64(2*velocity.X) + float64(spin*place.Y)))}
}

// PiecesNear yields at least those pieces that are within a radius of a point, when the solid has a place and an angle.
func (s *Solid) PiecesNear(pos geom.Vec, angle float64, p geom.Vec, radius float64) iter.Seq[*geom.Convex] {
	return func(yield func(*geom.Convex) bool) {
		var room [16]int32
		var piece geom.Convex
		turn := s.Turn(angle)
		for _, k := range s.Near(room[:0], pos, turn, p, radius) {
			if !yield(piece.Place(&s.Pieces[k].Convex, pos, turn)) {
				return
			}
		}
	}
}
