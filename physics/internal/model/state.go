package model

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

type State struct {
	Laws         Laws
	Stepping     bool
	Records      int   // pairs, and entries into sensors
	WorkLeft     int64 // what is left of it in this stride
	Handles      store.Pool[Handle]
	Order        []store.ID // in the order of creation, with some that have been removed
	Balls        []Ball
	Nodes        []Node // of each ball
	Notes        []Notes
	Traits       store.Pool[Traits] // of each ball
	Lines        store.Pool[Line]
	Segments     store.Pool[Segment]
	Bodies       store.Pool[Body]
	Attractors   store.Pool[Attractor]
	Changed      []int32        // the balls that must look for neighbours before the next sweep
	Restless     store.IndexSet // the bodies that move or have been changed
	Awake        store.IndexSet
	Found        []int32
	Chain        []int32
	Fetched      int32   // keeps the compiler from leaving out the reads
	Time         float64 // timeError is what rounding has dropped from time
	timeError    float64 // timeError is what rounding has dropped from time
	Elapsed      float64 // in this step, before the stride being taken
	H            float64 // the length of the stride being taken
	Gravity      float64 // the mean pull on the balls that rest
	Ledger       Ledger
	Strides      int64
	Radii        float64 // sums over the balls
	Masses       float64 // sums over the balls
	Shove        float64 // the greatest acceleration that a moving line may keep up
	Stamp        uint32  // of the last search among the lines
	Work         int64   // of the sweep, lately
	LinesChanged bool    // the tree of fat capsules must be built again
	LinesJumped  bool    // some segment may be out of its fat capsule
}

// Copy saves or restores all that lasts from one step to the next.
func (st *State) Copy(c *memory.Copier) {
	memory.Value(c, &st.Laws)
	memory.Value(c, &st.Records)
	st.Handles.Copy(c)
	memory.Slice(c, &st.Order)
	memory.Slice(c, &st.Balls)
	memory.Slice(c, &st.Nodes)
	memory.Slice(c, &st.Notes)
	st.Traits.Copy(c)
	st.Lines.Copy(c)
	st.Segments.Copy(c)
	st.Bodies.Copy(c)
	st.Attractors.Copy(c)
	memory.Slice(c, &st.Changed)
	st.Restless.Copy(c)
	st.Awake.Copy(c)
	memory.Value(c, &st.Time)
	memory.Value(c, &st.timeError)
	memory.Value(c, &st.Elapsed)
	memory.Value(c, &st.H)
	memory.Value(c, &st.Gravity)
	memory.Value(c, &st.Ledger)
	memory.Value(c, &st.Strides)
	memory.Value(c, &st.Radii)
	memory.Value(c, &st.Masses)
	memory.Value(c, &st.Shove)
	memory.Value(c, &st.Stamp)
	memory.Value(c, &st.Work)
	memory.Value(c, &st.LinesChanged)
	memory.Value(c, &st.LinesJumped)
}

// LookAgain has a ball search for its neighbours before the next sweep.
func (st *State) LookAgain(i int32) {
	if st.Balls[i].Coasting = false; !st.Nodes[i].Changed {
		st.Changed, st.Nodes[i].Changed = append(st.Changed, i), true
	}
}

// Disturb must be called when anything but gravity, drag or an impact is to change a ball's path.
func (st *State) Disturb(i int32) {
	if st.Balls[i].Coasting {
		st.LookAgain(i)
	}
}

// Tick adds a step to the time by Kahan's sum, so that sixty sixtieths make one.
func (st *State) Tick(dt float64) {
	dt -= st.timeError
	time := st.Time + dt
	st.Time, st.timeError = time, time-st.Time-dt
}

// Laws are what physics.Config says of the motion.
type Laws struct {
	Gravity                              geom.Vec
	Restitution, Friction, Rolling, Drag float64
	NoSleep, Ledger                      bool
}

// Ground is the ball that stands in for every line: nothing moves it, and it has no size. With it
// a ball meets a line by the same formulas as it meets a ball.
const Ground = solver.Ground
