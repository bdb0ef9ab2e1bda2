package dynamics

import "github.com/ballpit/ballpit/physics/internal/fmath"

// MoveBalls takes every ball to the end of its path, and lets it fall again.
func (dy *System) MoveBalls() {
	balls, h, gravity := dy.Balls, dy.H, dy.Laws.Gravity
	for _, i := range dy.Awake.List {
		b := &balls[i]
		b.Pos, b.Vel, b.Acc = b.At(h), b.VelocityAt(h), gravity
		spun := float64(b.SpinAcc * h)
		b.Angle += float64((b.Spin + float64(spun*0.5)) * h)
		b.Spin, b.SpinAcc = b.Spin+spun, 0
		b.Hits >>= 1
		b.Sunk = 0
	}
}

// ApplyDrag slows every ball as the air would over a time. A stride has half before it and half
// after, which leaves the paths in between as parabolas.
func (dy *System) ApplyDrag(time float64) {
	if dy.Laws.Drag == 0 {
		return
	}
	kept := fmath.Decay(dy.Laws.Drag * time)
	for _, i := range dy.Awake.List {
		b := &dy.Balls[i]
		if dy.Laws.Ledger {
			dy.Ledger.Drag += b.Vel.Dot(b.Vel) * (1 - float64(kept*kept)) / (2 * b.InvMass)
		}
		b.Vel = b.Vel.Scale(kept)
	}
}
