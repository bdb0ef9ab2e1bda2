package model

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A Line is a chain of segments, a fixed ball, or the pulleys of a rope.
type Line struct {
	ID store.ID
	Surface
	HalfWidth, Belt float64
	Mass, Inertia   float64  // of a fixed ball, kept only to be read back
	Move, Moved     geom.Vec // of a fixed ball: how far it has been put since the last step, and before that
	Damping         Coefficient
	Swell           float32 // of a fixed ball: see Traits
	First, Count    int32   // its segments
	Body, Next      int32   // next is the body's next line
	Closed          bool
	Stamp           uint32 // of the last query that found it
}

// A Segment is one piece of a line.
type Segment struct {
	geom.Shape            // at the start of the stride
	Local      geom.Shape // from its body's pivot, at angle zero
	Capsule    Capsule
	Travel     float64 // the most that any of its points moves in the stride
	Line, Body int32   // line is none in an unused slot
	Next       int32
	Stamp      uint32 // of the last search that met it
}

// FirstSegment starts a walk through the segments of a line, and of the body's lines after it.
func (st *State) FirstSegment(line int32) int32 {
	if line == store.None {
		return store.None
	}
	return st.Lines.Items[line].First
}

// NextSegment goes on with that walk.
func (st *State) NextSegment(i int32) int32 {
	s := &st.Segments.Items[i]
	if s.Next != store.None {
		return s.Next
	}
	return st.FirstSegment(st.Lines.Items[s.Line].Next)
}

// Arm returns at least how far the segment reaches from its body's pivot.
func (s *Segment) Arm() float64 { return fmath.Max(s.Local.A.Len(), s.Local.B.Len()) + s.Bulge() }
