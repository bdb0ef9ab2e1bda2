// Package dynamics gives every ball its path: a parabola that lasts until its island's interval ends,
// or, in free flight, the stride. Gravity, attractors, links and resting contacts all go into that
// path. Impacts are the sweep's business, but their impulses are dealt here too.
package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// System is the forces of a world.
type System struct {
	*model.State
	contacts *contact.Graph
	near     *broadphase.Finder

	Links    Links
	Snapping []int32  // a ball of each rig whose SnapDue the sweep has yet to take
	Unswept  []int32  // the resting pairs of solids that have new paths, for it to predict
	Corners  []Corner // of this stride, if Traced
	Traced   bool
	Substeps int // the most that the solver has taken for one island, in this step

	pushed []store.ID // the balls with a Notes.Force
	pegs   []store.ID // the fixed balls that have been moved before this step or the last

	// Room to work in.
	crew                  crew
	job                   job
	blow                  blow
	islands, found, chain []int32
	swinging              []*rig.Rig
}

// New returns the forces of an empty world.
func New(state *model.State, contacts *contact.Graph, near *broadphase.Finder) *System {
	dy := &System{State: state, contacts: contacts, near: near, Links: Links{State: state, contacts: contacts}}
	contacts.Links = &dy.Links.Items
	return dy
}

// BeginStep takes in what the program has changed since the last step.
func (dy *System) BeginStep(dt float64) {
	dy.Substeps = 0
	dy.steerPegs(dt)
	dy.Links.moveAnchors(dt)
	dy.joltRigs()
}

// BeginStride gives every ball its first path.
func (dy *System) BeginStride() {
	dy.joltRigs()
	dy.contacts.Regroup()
	dy.applyDrag(entering)
	dy.driveBodies()
	dy.driveAnchors()
	dy.near.RenewCapsules()
	dy.reviewPassingLines()
	dy.launchBalls()

	dy.islands = append(dy.islands[:0], dy.contacts.Islands.Active.List...)
	for _, k := range dy.islands {
		is, settled := &dy.contacts.Islands.Items[k], false
		if p := dy.soleSupport(is); p != nil {
			settled = dy.followIncline(is, p)
		}
		if !settled {
			dy.open(k, 0)
		}
	}
	dy.solveJob()
}

// NextInterval ends an island's interval in the middle of a stride, and starts another. It returns
// the balls and the free bodies whose paths have changed.
func (dy *System) NextInterval(k int32, now float64) (balls, hinges []int32) {
	dy.close(k, now)
	dy.open(k, now)
	dy.solveJob()
	return dy.crew.balls, dy.crew.hinges
}

// EndStride takes everything to the end of its path.
func (dy *System) EndStride() {
	islands := &dy.contacts.Islands
	for _, k := range islands.Active.List {
		dy.close(k, dy.H)
		is := &islands.Items[k]
		is.EndStride(is.Size())
		is.Glide.Shaken /= 2
	}
	dy.landBalls()
	dy.moveBodies()
	dy.Links.carryAnchors()
	dy.applyDrag(leaving)
	dy.subside()
	dy.Ledger.Contacts = fmath.Max(dy.Ledger.Contacts, dy.Ledger.Absorbed)
}

// EndStep forgets the program's forces.
func (dy *System) EndStep() {
	for _, id := range dy.pushed {
		if h := dy.Find(id); h.Kind == model.BallKind {
			notes := dy.NotesOf(h.Slot)
			notes.Force, notes.Torque, notes.Pushed = geom.Vec{}, 0, false
		}
	}
	dy.pushed = dy.pushed[:0]
}

// Copy saves or restores all that lasts from one step to the next.
func (dy *System) Copy(c *memory.Copier) {
	dy.Links.Copy(c)
	memory.Slice(c, &dy.pushed)
	memory.Slice(c, &dy.pegs)
	memory.Value(c, &dy.Traced)
}
