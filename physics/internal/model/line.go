package model

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// FirstSegment and nextSegment walk the segments of all of a body's lines.
func (st *State) FirstSegment(line int32) int32 {
	if line == store.None {
		return store.None
	}
	return st.Lines.Items[line].First
}

func (st *State) NextSegment(i int32) int32 {
	s := &st.Segments.Items[i]
	if s.Next != store.None {
		return s.Next
	}
	return st.FirstSegment(st.Lines.Items[s.Line].Next)
}

type Line struct {
	ID store.ID
	Surface
	HalfWidth, Belt float64
	Mass, Inertia   float64 // of a fixed ball, kept only to be read back
	First, Count    int32   // its segments
	Body, Next      int32   // next is the body's next line
	Closed          bool
	Stamp           uint32 // of the last query that found it
}

// A segment is one piece of a line.
type Segment struct {
	geom.Shape            // at the start of the stride
	Local      geom.Shape // from its body's pivot, at angle zero
	Capsule    Capsule
	Travel     float64 // the most that any of its points moves in the stride
	Line, Body int32   // line is none in an unused slot
	Next       int32
	Stamp      uint32 // of the last search that met it
}
