package dynamics

import "github.com/ballpit/ballpit/physics/internal/geom"

// A corner is where a ball's path was changed in the middle of a stride.
type corner struct {
	Ball  int32
	Point geom.Vec
}

// Kick changes a ball's velocity, and its spin by an impulse along its rim.
func (dy *System) Kick(i int32, change geom.Vec, onRim, now float64) {
	b := &dy.Balls[i]
	rim := float64(onRim * b.InvRim)
	if dy.Laws.Ledger {
		travel := float64(dy.Traits.Items[i].Mass * b.VelocityAt(now).Plus(change, 0.5).Dot(change))
		dy.NotesOf(i).Balance += travel + float64(onRim*(b.RimAt(now)+float64(rim/2)))
	}
	if dy.Traced {
		dy.Corners = append(dy.Corners, corner{i, b.At(now)})
	}
	b.Kick(change, now)
	spun := rim / b.Radius
	b.Spin, b.Angle = b.Spin+spun, b.Angle-float64(spun*now)
}
