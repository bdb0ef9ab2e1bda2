// Package model is the things that a world holds, and the time: balls, lines, bodies and attractors.
// It says where each is and how it is moving. The packages above it say what happens next.
package model

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// Ground is the ball that stands in for every line: nothing moves it, and it has no size. With it
// a ball meets a line by the same formulas as it meets a ball.
const Ground = 0

// Laws are what physics.Config says of the motion.
type Laws struct {
	Gravity                                       geom.Vec
	Restitution, Friction, Rolling, Drag, Damping float64
	NoSleep, Ledger                               bool
}

// State is what every part of the engine works on.
type State struct {
	Laws Laws
	Clock
	Meter
	Ledger Ledger
	Pending

	Handles    store.Pool[Handle]
	Order      []store.ID // of creation, with some that have been removed
	Balls      []Ball
	Nodes      []Node // of each ball
	Notes      []Notes
	Traits     store.Pool[Traits] // of each ball
	Lines      store.Pool[Line]
	Segments   store.Pool[Segment]
	Bodies     store.Pool[Body]
	Attractors store.Pool[Attractor]
	Solids     []Solid // by the slot of the ID
	SolidCount int     // that are free to move

	Awake    store.IndexSet // balls
	Restless store.IndexSet // the bodies that move or have been changed
	Changed  []int32        // the balls that must look for neighbours before the next sweep

	Fetched int32 // keeps the compiler from leaving out the reads of a prefetch
}

// Clock is the time. Within a stride, "now" is always in seconds from its start.
type Clock struct {
	Time      float64
	timeError float64 // what rounding has dropped from Time
	Elapsed   float64 // in this step, before the stride being taken
	H         float64 // the length of the stride being taken
	Strides   int64
	Stamp     uint32 // of the last search among the lines
}

// Pending is what changes to the world have left for the next stride to see to.
type Pending struct {
	LinesChanged bool // the tree of fat capsules must be built again
	LinesJumped  bool // some segment may be out of its fat capsule
	Swelling     bool // some ball has a Swell
	Damped       bool // some ball has had a Damping of its own
}

// New returns the state of an empty world.
func New() *State {
	st := &State{}
	st.H = tuning.LongestStride
	st.NewBall()
	st.Balls[Ground] = Ball{Squeeze: math.MaxFloat32, Hits: math.MaxInt32, Asleep: true}
	return st
}

// Tick adds a step to the time by Kahan's sum, so that sixty sixtieths make one.
func (c *Clock) Tick(dt float64) {
	dt -= c.timeError
	time := c.Time + dt
	c.Time, c.timeError = time, time-c.Time-dt
}

// LookAgain has a ball search for its neighbours before the next sweep.
func (st *State) LookAgain(i int32) {
	st.Balls[i].Coasting = false
	if !st.Nodes[i].Changed {
		st.Changed, st.Nodes[i].Changed = append(st.Changed, i), true
	}
}

// Disturb must be called when anything but gravity, drag or an impact is to change a ball's path.
func (st *State) Disturb(i int32) {
	if st.Balls[i].Coasting {
		st.LookAgain(i)
	}
}

// Copy saves or restores all that lasts from one step to the next.
func (st *State) Copy(c *memory.Copier) {
	memory.Value(c, &st.Laws)
	memory.Value(c, &st.Clock)
	memory.Value(c, &st.Meter)
	memory.Value(c, &st.Ledger)
	memory.Value(c, &st.Pending)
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
	st.Awake.Copy(c, len(st.Balls))
	st.Restless.Copy(c, len(st.Bodies.Items))
	memory.Slice(c, &st.Changed)
	st.copySolids(c)
}
