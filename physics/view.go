package physics

import "github.com/ballpit/ballpit/physics/internal/fmath"

// Removed returns the balls that the last step took out: those that left [Config.View], and
// those that a sensor removed. The slice is valid until the next step.
func (w *World) Removed() []ID { return w.removed }

// removeDeparted removes the balls that are beyond the view and every line, and are not coming back.
func (w *World) removeDeparted() {
	if !w.hasView || w.state.Attractors.Len() > 0 { // an attractor may bring back anything
		return
	}
	lo, hi, g := w.view.Min, w.view.Max, w.state.Laws.Gravity
	if lines, any := w.near.Capsules.Bounds(); any {
		lo = Vec{X: fmath.Min(lo.X, lines.Min[0]), Y: fmath.Min(lo.Y, lines.Min[1])}
		hi = Vec{X: fmath.Max(hi.X, lines.Max[0]), Y: fmath.Max(hi.Y, lines.Max[1])}
	}
	leaves := func(beyond, speed, pull float64) bool { return beyond > 0 && speed >= 0 && pull >= 0 && speed+pull > 0 }
	for k := len(w.state.Awake.List) - 1; k >= 0; k-- {
		i := w.state.Awake.List[k]
		b := &w.state.Balls[i]
		before, after := lo.Sub(b.Pos).Sub(Vec{X: b.Radius, Y: b.Radius}), b.Pos.Sub(hi).Sub(Vec{X: b.Radius, Y: b.Radius})
		if leaves(after.X, b.Vel.X, g.X) || leaves(before.X, -b.Vel.X, -g.X) ||
			leaves(after.Y, b.Vel.Y, g.Y) || leaves(before.Y, -b.Vel.Y, -g.Y) {
			if w.state.Nodes[i].Rig == 0 {
				w.drop(i)
			}
		}
	}
}

// drop removes a ball in the course of a step.
func (w *World) drop(i int32) {
	id := w.state.Nodes[i].ID
	w.state.Ledger.Outside -= w.energyOf(i)
	w.removed = append(w.removed, id)
	w.Remove(id)
}
