package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

type System struct {
	*model.State
	contacts *contact.Graph
	near     *broadphase.Finder

	Links        store.Pool[Link]
	Rigs         []rig
	Knots        []knot
	strands      []strand
	Pushes       []Push
	Corners      []corner
	Traced       bool
	Shaken       []int32
	pull         float64 // the sum of the forces of springs and of the program
	Pace         Pace
	Rush         float64 // the share by which slop is raised
	Substeps     int64   // of the solver, in this step
	strain       float64 // the mean of load / (mass x radius) over the contacts, lately
	frequency    float64 // of the contacts' springs, in radians per second
	LinksChanged bool
	LinksJolted  bool // some linked ball has been given a velocity
}

// New returns one for an empty world.
func New(state *model.State, contacts *contact.Graph, near *broadphase.Finder) *System {
	return &System{State: state, contacts: contacts, near: near}
}

// Copy saves or restores all that lasts from one step to the next.
func (dy *System) Copy(c *memory.Copier) {
	dy.Links.Copy(c)
	memory.Slice(c, &dy.Rigs)
	memory.Slice(c, &dy.Knots)
	memory.Slice(c, &dy.strands)
	memory.Slice(c, &dy.Pushes)
	memory.Value(c, &dy.Traced)
	memory.Value(c, &dy.pull)
	memory.Value(c, &dy.Pace)
	memory.Value(c, &dy.Rush)
	memory.Value(c, &dy.Substeps)
	memory.Value(c, &dy.strain)
	memory.Value(c, &dy.frequency)
	memory.Value(c, &dy.LinksChanged)
	memory.Value(c, &dy.LinksJolted)
}
