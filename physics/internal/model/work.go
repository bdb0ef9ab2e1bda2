package model

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Some scenes have no end of impacts: an elastic row that just fits between two walls has
// infinitely many in an instant. So the sweep has a budget of work, counted and never timed, which
// no sound scene reaches. Past it the balls that are hit most stop bouncing. Past twice as much,
// every ball that meets a line is stopped there, and the rest is left to the solver.
const (
	// A sixtieth of a second may take this much work, and workPerBall more for each ball. An
	// event is one unit, and so is a look at pairsPerWork pairs.
	workBudget   = 300_000
	workPerBall  = 30
	PairsPerWork = 8
	// A ball is jammed once it has been hit this often lately, or its share of jamHits if more.
	leastJamHits = 64
	JamHits      = 20_000
)

func (st *State) Budget() int64 { return workBudget + workPerBall*int64(len(st.Balls)) }

// RenewBudget gives the sweep this stride's share of the budget.
func (st *State) RenewBudget() {
	st.Work = max(0, min(st.Work, 2*st.Budget())-int64(2*float64(st.Budget())*st.H/tuning.LongestStride))
}

func (st *State) OverBudget() bool { return st.Work > st.Budget() }

// IsJammed reports whether a ball has been hit so often that it must be stuck.
func (st *State) IsJammed(b *Ball) bool {
	return b.Hits > leastJamHits && (st.OverBudget() || float64(b.Hits)*float64(len(st.Balls))*tuning.LongestStride > JamHits*st.H)
}

// A stride's work grows with the number of parts, unless thousands of one kind each act on thousands
// of another: lines or sensors heaped on a heap of balls, or attractors. A few words of scene text
// can ask for hours of that, and for all the memory there is, and no shortcut would be right. So
// the engine counts such work, and past a limit the step gives up.
const (
	workLimit        = 20_000_000 // looks in a stride
	workLimitPerPart = 300
	LongList         = 64      // looks at fewer things than this are not counted
	mostPairs        = 500_000 // with the entries into sensors
	pairsPerBall     = 16
)

// ErrTangled is the error of a step that gave up half way. The world can be read, and restored
// from a snapshot, but takes no more steps.
var ErrTangled = errors.New("too many balls, lines, sensors or attractors act on each other at once")

func (st *State) WorkLimit() int64 { return workLimit + workLimitPerPart*int64(st.Handles.Len()) }

// Charge counts the looks that each item of a list will take.
func (st *State) Charge(items int, looksEach int64) {
	if items >= LongList && st.Stepping {
		st.WorkLeft -= int64(items) * looksEach
		if st.WorkLeft < 0 || st.Records > mostPairs+pairsPerBall*len(st.Balls) {
			panic(ErrTangled)
		}
	}
}
