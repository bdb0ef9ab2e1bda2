package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Hash sums up the time and the place and motion of every shape. Equal states have equal hashes,
// on any machine.
func (w *World) Hash() uint64 {
	hash := mix(0, w.state.Time)
	for _, id := range w.state.Order {
		switch h := w.state.Find(id); h.Kind {
		case model.BallKind:
			b := &w.state.Balls[h.Slot]
			hash = mix(hash, b.Pos.X, b.Pos.Y, b.Vel.X, b.Vel.Y, b.Angle, b.Spin, b.Radius, b.InvMass)
		case model.PegKind, model.LineKind:
			l := &w.state.Lines.Items[h.Slot]
			b := &w.state.Bodies.Items[l.Body]
			hash = mix(hash, b.Velocity.X, b.Velocity.Y, b.Spin, l.HalfWidth)
			for i := l.First; i != store.None; i = w.state.Segments.Items[i].Next {
				s := &w.state.Segments.Items[i]
				hash = mix(hash, s.A.X, s.A.Y, s.B.X, s.B.Y, s.Bend)
			}
		case model.LinkKind:
			hash = mix(hash, w.dynamics.Links.Items[h.Slot].Length)
		case model.EmitterKind:
			hash = memory.Stir(hash, w.emitters.Items[h.Slot].seed)
		case model.SensorKind:
			hash = memory.Stir(hash, uint64(w.sensors.Items[h.Slot].Count))
		}
	}
	return hash
}

func mix(hash uint64, numbers ...float64) uint64 {
	for _, x := range numbers {
		hash = memory.Stir(hash, math.Float64bits(x+0)) // adding zero makes -0 into 0
	}
	return hash
}
