package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
)

// A tow is a joint that lasts for one step: a motor along x and one along y. It is solved with the other joints, so
// it can carry a heavy ragdoll by a light hand, which a steady force would fling about.
type tow struct {
	ball, joint         ID
	at, velocity, force Vec
}

// Tow drives a point of a ball or a solid at a velocity throughout the next step, as a hand would. It pulls with what
// force that takes, up to the size of each part of force. The rest is free to swing.
func (w *World) Tow(id ID, at, velocity, force Vec) error {
	t := tow{ball: id, at: at, velocity: velocity, force: force}
	if err := t.check(); err != nil {
		return err
	}
	i, err := w.toPush(id, "force", force, 0)
	if i != model.Ground {
		w.tows = append(w.tows, t)
	}
	return err
}

func (t *tow) check() error {
	var check check
	check.vec("the point to tow", t.at)
	check.vec("velocity", t.velocity)
	check.vec("force", t.force)
	return check.err
}

// hitch makes the joints of the tows.
func (w *World) hitch() {
	for k := range w.tows {
		t := &w.tows[k]
		t.joint = ID{}
		i := w.dynamics.Links.Movable(rig.End{Ball: t.ball})
		if i == model.Ground || t.check() != nil { // a snapshot may hold anything
			continue
		}
		b := &w.state.Balls[i]
		offset := t.at.Sub(b.Pos).Turned(geom.Rotation(-b.Angle))
		var rows [2]rig.Link
		for n, axis := range [...]Vec{{X: 1}, {Y: 1}} {
			rows[n] = rig.Link{Kind: rig.Motor, Ends: [2]rig.End{{Point: t.at}, {Ball: t.ball, Offset: offset}}, Length: b.Radius + offset.Len(),
				Gauge: rig.Gauge{Kind: rig.Gap, Axis: axis, Scale: 1}, Setting: t.velocity.Dot(axis), Most: math.Abs(t.force.Dot(axis))}
		}
		t.joint = w.state.NewID()
		w.state.Bind(t.joint, model.JointKind, w.dynamics.Links.InsertRows(t.joint, rows[:]))
	}
}

func (w *World) unhitch() {
	for k := range w.tows {
		w.Remove(w.tows[k].joint) // unless it has gone with its ball
	}
	w.tows = w.tows[:0]
}
