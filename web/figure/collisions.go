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
	// A listener may remove these shapes or step again, so it is told from a copy.
	s, impacts := v.stage.Scene, v.impacts[:0]
	v.impacts = nil
	for _, hit := range s.World.Collisions() {
		impacts = append(impacts, impact{Collision: hit})
	}
	for rest := impacts; len(rest) > 0; {
		batch := rest
		if len(impacts) > unheardImpacts && !v.listening.Invoke().Truthy() {
			if len(rest) < len(impacts) {
				break // the first few went unheard
			}
			batch = rest[:unheardImpacts]
		}
		for i := range batch {
			batch[i].a, batch[i].b = s.Name(batch[i].A), s.Name(batch[i].B)
		}
		for _, hit := range batch {
			v.collide.Invoke(hit.a, hit.b, hit.Time, hit.Point.X, hit.Point.Y, hit.Normal.X, hit.Normal.Y, hit.Impulse)
		}
		rest = rest[len(batch):]
	}
	v.impacts = impacts
}
