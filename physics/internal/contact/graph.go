package contact

import (
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

type Graph struct {
	*model.State

	Pairs      store.Pool[Pair]
	Watched    [watchLists][]Watch
	Supported  store.IndexSet // awake, with a resting contact
	Solver     solver.Solver
	sinceDoze  float64 // seconds since balls were last looked at for sleep
	LanesGiven int64   // since they were put in order
	Resting    int64   // pairs, asleep or not
	AllWoken   bool    // since the last stride
}

// New returns one for an empty world.
func New(state *model.State) *Graph {
	return &Graph{State: state}
}

// Copy saves or restores all that lasts from one step to the next.
func (gr *Graph) Copy(c *memory.Copier) {
	gr.Pairs.Copy(c)
	for i := range gr.Watched {
		memory.Slice(c, &gr.Watched[i])
	}
	gr.Supported.Copy(c)
	gr.Solver.Copy(c)
	memory.Value(c, &gr.sinceDoze)
	memory.Value(c, &gr.LanesGiven)
	memory.Value(c, &gr.Resting)
	memory.Value(c, &gr.AllWoken)
}
