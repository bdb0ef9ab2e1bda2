package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Under a drag of k, a ball that starts at v goes
//
//	v h once + g h² twice
//
// in a time h, where once and twice are those of fmath.Decayed(k h), and ends at v e^(-k h) + g h once.
// That is no parabola. But one change of velocity as it enters the stride has a parabola end in the
// right place, and another as it leaves gives it the right velocity there.
type side bool

const entering, leaving side = true, false

// dragAt returns the share of its velocity that a ball keeps, and the seconds' worth of gravity that it gains.
func dragAt(side side, drag, h float64) (kept, fall float64) {
	once, twice := fmath.Decayed(drag * h)
	if side == entering {
		return once, float64(h * (twice - 0.5))
	}
	kept = fmath.Decay(drag*h) / once
	return kept, float64(h * (once - float64(kept*(twice+0.5))))
}

// applyDrag slows every ball, and its spin.
func (dy *System) applyDrag(side side) {
	if dy.Laws.Damping > 0 || dy.Damped {
		dy.dampSpins(side)
	}
	if dy.Laws.Drag == 0 {
		return
	}
	kept, fall := dragAt(side, dy.Laws.Drag, dy.H)
	var lost float64
	for _, i := range dy.Awake.List {
		b := &dy.Balls[i]
		v := b.Vel.Scale(kept)
		if dy.Nodes[i].Island == 0 { // or else something bears its weight
			v = v.Plus(dy.Laws.Gravity, fall)
		}
		if dy.Laws.Ledger {
			lost += (b.Vel.Dot(b.Vel) - v.Dot(v)) / (2 * b.InvMass)
		}
		b.Vel = v
	}
	dy.Ledger.Drag += fmath.Positive(lost)
}

func (dy *System) dampSpins(side side) {
	damping, kept := 0.0, 1.0
	for _, i := range dy.Awake.List {
		if own := dy.Traits.Items[i].Damping.Against(model.Unstated, dy.Laws.Damping); own != damping {
			damping = own
			kept, _ = dragAt(side, damping, dy.H)
		}
		_, energy := dy.KineticOf(i, 0)
		dy.Ledger.Drag += float64(energy * (1 - float64(kept*kept)))
		dy.Balls[i].Spin *= kept
	}
}
