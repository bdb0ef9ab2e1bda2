package physics

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Snapshot returns the whole state of the world, for [World.Restore]. It is a copy of memory:
// quick, exact, and good only for the same version of this package. To keep a world, write it as
// scene text.
func (w *World) Snapshot() []byte {
	c := memory.Copier{Bytes: make([]byte, 0, 4096+900*len(w.state.Balls))}
	build := buildPrint()
	memory.Value(&c, &build)
	w.copyState(&c)
	sum := memory.Checksum(0, c.Bytes)
	memory.Value(&c, &sum)
	return c.Bytes
}

// Restore puts the world back as it was at a snapshot: the same calls then give the same bits as
// they did, and the IDs of that time name the same parts. It checks what it reads, so any bytes give
// an error or a valid world. After an error nothing has changed.
func (w *World) Restore(snapshot []byte) error {
	var build, sum uint64
	body := snapshot[:max(0, len(snapshot)-8)]
	memory.Value(&memory.Copier{Bytes: snapshot[len(body):], Loading: true}, &sum)
	if len(body) == 0 || sum != memory.Checksum(0, body) {
		return errors.New("this is not a snapshot, or it is damaged")
	}
	c, restored := memory.Copier{Bytes: body, Loading: true}, *NewWorld(Config{})
	memory.Value(&c, &build)
	restored.copyState(&c)
	if build != buildPrint() || c.Invalid || len(c.Bytes) > 0 {
		return errors.New("this snapshot is from another build of the engine")
	}
	if !verify.Passes(restored.verify) {
		return errors.New("this snapshot is not that of a valid world")
	}
	*w = restored
	return nil
}

// copyState lists all that lasts from one step to the next.
func (w *World) copyState(c *memory.Copier) {
	memory.Value(c, &w.standing)
	w.emitters.Copy(c)
	w.sensors.Copy(c)
	w.sensed.Copy(c)
	memory.Slice(c, &w.tows)
	w.state.Copy(c)
	w.contacts.Copy(c)
	w.near.Copy(c)
	w.dynamics.Copy(c)
	w.sweep.Copy(c)
}

// verify checks every index and rule that the engine relies on.
func (w *World) verify() {
	st := w.state
	verify.Flags(&w.hasView, &w.sensorsChanged)
	verify.That(!w.tangled && w.Config().Check() == nil)
	verify.Numbers(w.accounted)
	st.Verify()
	w.contacts.Verify()
	w.near.Verify()
	w.dynamics.Verify()
	st.Records = w.contacts.Pairs.Len() - 1

	verify.That(w.emitters.Len() == st.Count(model.EmitterKind) && w.sensors.Len() == st.Count(model.SensorKind))
	for slot, used := range verify.Used(len(w.emitters.Items), w.emitters.Free) {
		e := &w.emitters.Items[slot]
		verify.That(used || *e == emitter{})
		if used {
			st.Names(e.id, model.EmitterKind, slot)
			verify.That(w.describeEmitter(e).Check() == nil && e.owed < 2*tuning.Largest)
		}
	}
	sensed := w.sensed.Verify(len(w.sensors.Items))
	for slot, used := range verify.Used(len(w.sensors.Items), w.sensors.Free) {
		s := &w.sensors.Items[slot]
		verify.That((used || *s == sensor{}) && (used == sensed[slot] || w.sensorsChanged))
		if used {
			st.Names(s.id, model.SensorKind, slot)
			verify.Flags(&s.Round, &s.Remove)
			verify.That(s.Check() == nil)
		}
	}
	unclaimed := verify.Used(len(st.Attractors.Items), st.Attractors.Free)
	for _, h := range st.Handles.Items {
		if h.Kind == model.AttractorKind {
			verify.That(unclaimed[h.Slot] && Attractor(st.Attractors.Items[h.Slot]).Check() == nil)
			unclaimed[h.Slot] = false
		}
	}
}

// buildPrint tells versions of the engine apart by what they make of a small scene.
func buildPrint() uint64 {
	w := NewWorld(Config{Gravity: Vec{X: 1, Y: 300}, Restitution: 0.2, Friction: 0.3, Rolling: 0.01})
	w.Add(Line{Points: []Vec{{X: -9, Y: -7}, {X: 9, Y: -7}}, Bends: []float64{-3}, Spin: 1})
	for i := range 3 {
		id, _ := w.Add(Ball{Pos: Vec{X: float64(i), Y: float64(-2 * i)}, Radius: 1.5})
		w.Add(Link{Kind: LinkKind(i), From: End{Ball: id}, To: End{Point: Vec{X: 0, Y: -9}}, Stiffness: 50})
	}
	w.Step(0.1)
	return w.Hash()
}
