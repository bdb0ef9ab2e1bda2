package physics

// Collisions returns the impacts of the last step, in order. Things that lie on each other are not
// colliding. The slice is valid until the next step, and the world may be changed meanwhile.
func (w *World) Collisions() []Collision { return w.sweep.Collisions }
