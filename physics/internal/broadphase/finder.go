package broadphase

import (
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/grid"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

type Finder struct {
	*model.State
	contacts *contact.Graph

	Circles    grid.Grid
	Capsules   tree.Tree
	Candidates []events.Candidate
	Items      []tree.Item
	Margin     Margin
}

// New returns one for an empty world.
func New(state *model.State, contacts *contact.Graph) *Finder {
	return &Finder{State: state, contacts: contacts}
}

// Copy saves or restores all that lasts from one step to the next.
func (bp *Finder) Copy(c *memory.Copier) {
	bp.Circles.Copy(c)
	bp.Capsules.Copy(c)
	memory.Slice(c, &bp.Candidates)
	memory.Value(c, &bp.Margin)
}
