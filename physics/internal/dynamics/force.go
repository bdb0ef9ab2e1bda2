package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A push is a force that a program has put on a ball for one step.
type Push struct {
	Ball  store.ID
	Force geom.Vec
}

// ApplyForces adds to gravity all else that acts on a ball from afar.
func (dy *System) ApplyForces() {
	dy.Gravity, dy.pull = dy.Laws.Gravity.Len(), 0
	for _, p := range dy.Pushes {
		if i := dy.Movable(End{Ball: p.Ball}); i != model.Ground {
			dy.contacts.Wake(i)
			b := &dy.Balls[i]
			b.Acc, dy.pull = b.Acc.Plus(p.Force, b.InvMass), dy.pull+p.Force.Len()
		}
	}
	dy.attract()
	dy.pullLinks()
}
