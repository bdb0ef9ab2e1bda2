package scene

import (
	"errors"

	"github.com/ballpit/ballpit/physics/internal/memory"
	"github.com/ballpit/ballpit/physics/internal/tuning"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Snapshot returns the whole state of the scene, for [Scene.Restore]. It is exact, and good only
// for the same build. To keep a scene, use [Scene.String].
func (s *Scene) Snapshot() []byte {
	s.forgetOrphans()
	world := s.World.Snapshot()
	c := memory.Copier{Bytes: world}
	view := string(s.appendView(s.appendWorld(nil)))
	s.copyState(&c, &view)
	end := snapshotEnd{uint64(len(world)), memory.Checksum(0, c.Bytes[len(world):]), languagePrint()}
	memory.Value(&c, &end)
	return c.Bytes
}

// snapshotEnd follows the world's own snapshot and the scene's state.
type snapshotEnd struct{ worldSize, checksum, language uint64 }

const snapshotEndSize = 24

// Restore puts the scene back as it was at a snapshot, with the ids, looks, view and random
// numbers of that time. After an error nothing has changed.
func (s *Scene) Restore(snapshot []byte) error {
	var end snapshotEnd
	body := snapshot[:max(0, len(snapshot)-snapshotEndSize)]
	memory.Value(&memory.Copier{Bytes: snapshot[len(body):], Loading: true}, &end)
	if end.worldSize >= uint64(len(body)) || end.checksum != memory.Checksum(0, body[end.worldSize:]) {
		return errors.New("this is not a snapshot, or it is damaged")
	}
	errOtherBuild := errors.New("this snapshot is from another build of Ballpit")
	if end.language != languagePrint() {
		return errOtherBuild
	}
	restored, view := newScene(), ""
	if err := restored.World.Restore(body[:end.worldSize]); err != nil {
		return err
	}
	c := memory.Copier{Bytes: body[end.worldSize:], Loading: true}
	restored.copyState(&c, &view)
	e := restored.begin(worldDefaults + "\n" + view)
	for e.next() {
	}
	if c.Invalid || len(c.Bytes) > 0 || e.err != nil {
		return errOtherBuild
	}
	if !verify.Passes(restored.verify) {
		return errors.New("this snapshot is not that of a valid scene")
	}
	restored.laws, restored.View, restored.edit = e.laws, e.view, edit{}
	*s.World = *restored.World
	restored.World, restored.revision = s.World, s.revision+1
	*s = *restored
	return nil
}

// verify checks the entries that have been read, and counts their parts.
func (s *Scene) verify() {
	for i := range s.entries {
		e := &s.entries[i]
		verify.Flags(&e.holds, &e.added, &e.color.Stated)
		verify.Range(0, MaxParts, float64(e.parts))
		verify.Range(0, tuning.Largest, e.stroke)
		verify.That(e.uses > 0 && e.id.Index() == i || e.record == record{})
		s.parts += e.share()
	}
}

// copyState lists what a Scene keeps beside its world. The laws and the view go as scene text.
func (s *Scene) copyState(c *memory.Copier, view *string) {
	copyString(c, view)
	state := struct {
		random  random
		entries uint64
	}{s.random, uint64(len(s.entries))}
	memory.Value(c, &state)
	if c.Loading {
		s.random, s.entries = state.random, make([]entry, min(state.entries, uint64(len(c.Bytes))))
	}
	for i := range s.entries {
		e := &s.entries[i]
		named, n := e.naming != &nameless, nameless
		if !c.Loading {
			n = *e.naming
		}
		memory.Value(c, &e.record)
		memory.Value(c, &named)
		if named {
			copyString(c, &n.name)
			copyString(c, &n.label)
			copyString(c, (*string)(&n.pieces))
			memory.Value(c, &n.stroke)
		}
		if c.Loading {
			e.setNaming(n)
		}
		if c.Loading && e.name != "" && e.parts > 0 {
			s.named[e.name] = e.id
		}
	}
}

func copyString(c *memory.Copier, text *string) {
	bytes := []byte(*text)
	memory.Slice(c, &bytes)
	if c.Loading {
		*text = string(bytes)
	}
}

// languagePrint tells versions of this package apart by their keys.
func languagePrint() (sum uint64) {
	for _, statement := range statements {
		for i := range statement.Keys {
			sum = memory.Checksum(sum, []byte(statement.Keys[i].Name))
		}
	}
	return sum
}
