// Package contact knows which shapes touch: the pairs, the islands that they join balls into, and
// which of those sleep. It keeps the solver's lanes in step with all that.
package contact

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/solver"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Graph is the balls and bodies of a world, joined by pairs.
type Graph struct {
	*model.State

	Pairs   store.Pool[Pair]
	Touches store.Pool[Touch]
	Watched [watchLists][]Watch
	Islands island.Table
	Solver  solver.Solver
	Links   *[]rig.Link // which package dynamics keeps

	Sweeping  bool
	sinceDoze float64 // seconds since balls were last looked at for sleep
	allWoken  bool    // since the last stride

	// Room to work in.
	members, found, listed []int32
	pieces                 []piece
	survey                 Survey
}

// New returns the graph of an empty world.
func New(state *model.State) *Graph {
	gr := &Graph{State: state}
	gr.Pairs.Add() // see NoEnd
	gr.Touches.Add()
	gr.survey.plain.Corners = make([]geom.Corner, 2)
	return gr
}

// Reserve makes room for a whole heap as soon as one starts to form. A list that grew by steps
// would leave several times its size in garbage, and WebAssembly never gives memory back.
func (gr *Graph) Reserve() {
	const contactsPerBall = 2.3
	contacts := int(contactsPerBall * float64(len(gr.Balls)))
	gr.Solver.Reserve(contacts)
	store.Reserve(&gr.Pairs.Items, contacts)
	store.Reserve(&gr.Pairs.Free, len(gr.Balls)/2)
}

// Copy saves or restores all that lasts from one step to the next.
func (gr *Graph) Copy(c *memory.Copier) {
	gr.Pairs.Copy(c)
	gr.Touches.Copy(c)
	for i := range gr.Watched {
		memory.Slice(c, &gr.Watched[i])
	}
	gr.Islands.Copy(c)
	gr.Solver.Copy(c)
	memory.Value(c, &gr.sinceDoze)
	memory.Value(c, &gr.allWoken)
}
