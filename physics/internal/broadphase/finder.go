// Package broadphase finds out who is near whom, so that only they need be asked whether they meet.
//
// Each ball lives in a fat circle, somewhat larger than it is, and each segment in a fat capsule. Two
// shapes can meet only while those overlap. Circles are kept in a grid and capsules in a tree.
package broadphase

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/grid"
	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// Finder keeps the candidates of a world, and its pairs of a ball and a segment.
type Finder struct {
	*model.State
	contacts *contact.Graph

	Circles    grid.Grid
	Capsules   tree.Tree
	Candidates []events.Candidate
	margin     margin

	// Room to work in.
	items           []tree.Item
	found, newIndex []int32
	keys            []float64
}

// New returns the finder of an empty world.
func New(state *model.State, contacts *contact.Graph) *Finder {
	return &Finder{State: state, contacts: contacts, margin: margin{radii: leastMargin}}
}

// Search returns the balls whose fat circles overlap a disc, some perhaps twice, and charges for the
// work. The result is valid until the next search.
func (bp *Finder) Search(centre geom.Vec, radius float64) []int32 {
	near := bp.Circles.Search(centre.X, centre.Y, radius, math.MaxInt32)
	bp.Charge(len(near), 1)
	bp.chargeForGrid()
	return near
}

// chargeForGrid counts the discs that the grid has had to scan, which it does quickly.
func (bp *Finder) chargeForGrid() {
	if scanned := bp.Circles.Scanned; scanned > 0 {
		bp.Circles.Scanned = 0
		bp.Charge(scanned/16, 1)
	}
}

// Copy saves or restores all that lasts from one step to the next.
func (bp *Finder) Copy(c *memory.Copier) {
	bp.Circles.Copy(c)
	bp.Capsules.Copy(c)
	memory.Slice(c, &bp.Candidates)
	memory.Value(c, &bp.margin)
}
