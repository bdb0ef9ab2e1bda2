package model

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Meter bounds the work of a step. It counts and never times, so that results are the same everywhere.
type Meter struct {
	Work     int64 // of the sweep, lately
	Looks    int64 // that this stride has left
	Records  int   // pairs, and entries into sensors
	Stepping bool
}

// Some scenes have no end of impacts: an elastic row that just fits between two walls has
// infinitely many in an instant. So the sweep has a budget, which no sound scene reaches. Past it
// the balls that have had more than their share stop bouncing.
const (
	// A sixtieth of a second may take this much work, and workPerBall more for each ball. An
	// event is one unit, and so is a survey of a solid, or a look at PairsPerWork pairs.
	workBudget   = 300_000
	workPerBall  = 30
	PairsPerWork = 8
)

// Budget returns the work that the sweep may do in a stride.
func (st *State) Budget() int64 { return workBudget + workPerBall*int64(st.Traits.Len()) }

// OverBudget reports whether it has done more.
func (st *State) OverBudget() bool { return st.Work > st.Budget() }

// RenewMeter gives a stride its share.
func (st *State) RenewMeter() {
	st.Work = max(0, min(st.Work, 2*st.Budget())-int64(2*float64(st.Budget())*st.H/tuning.LongestStride))
	st.Looks = st.MostLooks()
}

// A stride's work grows with the number of parts, unless thousands of one kind each act on thousands
// of another: lines or sensors heaped on a heap of balls, or attractors. A few words of scene text
// can ask for hours of that, and for all the memory there is, and no shortcut would be right. So
// the engine counts such work, and past a limit the step gives up.
const (
	mostLooks    = 20_000_000 // in a stride
	looksPerPart = 300
	LongList     = 64      // looks at fewer things than this are not counted
	mostPairs    = 500_000 // with the entries into sensors
	pairsPerBall = 16
)

// ErrTangled is what Charge panics with.
var ErrTangled = errors.New("too many balls, lines, sensors or attractors act on each other at once")

// MostLooks returns the looks that a stride may take.
func (st *State) MostLooks() int64 { return mostLooks + looksPerPart*int64(st.Handles.Len()) }

// Charge counts the looks that each item of a list will take.
func (st *State) Charge(items int, looksEach int64) {
	if items >= LongList && st.Stepping {
		st.Looks -= int64(items) * looksEach
		if st.Looks < 0 || st.Records > mostPairs+pairsPerBall*st.Traits.Len() {
			panic(ErrTangled)
		}
	}
}
