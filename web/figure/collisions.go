//go:build js && wasm

package figure

import "github.com/ballpit/ballpit/physics"

// unheardImpacts is how many of a step's impacts become events while the element knows of no
// listener. It cannot see one that was added before the script ran, until that reads an event.
const unheardImpacts = 4

// An impact is a collision with the ids that scripts know its shapes by.
type impact struct {
	physics.Collision
	a, b string
}

// announceCollisions dispatches an event for each impact of the last step.
func (v *view) announceCollisions() {
	s := v.stage.Scene
	hits := s.World.Collisions()
	if len(hits) > unheardImpacts && !v.listening.Invoke().Truthy() {
		hits = hits[:unheardImpacts]
	}
	// A listener may remove these shapes or step again, so all is copied before the first is told.
	impacts := v.impacts[:0]
	v.impacts = nil
	for _, hit := range hits {
		impacts = append(impacts, impact{hit, s.Name(hit.A), s.Name(hit.B)})
	}
	for _, hit := range impacts {
		v.collide.Invoke(hit.a, hit.b, hit.Time, hit.Point.X, hit.Point.Y, hit.Normal.X, hit.Normal.Y, hit.Impulse)
	}
	v.impacts = impacts
}
