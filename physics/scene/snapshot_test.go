package scene_test

import (
	"slices"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

func TestARestoredSceneRunsOnAsItDid(t *testing.T) {
	runOn := func(s *scene.Scene) []any {
		must(t, s.Remove("a"))
		ids, err := s.Add("world drag=1 unit=km; show count;" +
			"ball 0..8,0..6 radius=0.1 id=a label=new; ball 3,3 radius=0.1")
		must(t, err)
		run(t, s, 30)
		return []any{ids, s.World.Hash(), s.String()}
	}
	s := load(t, everyKey)
	run(t, s, 5)
	snapshot, text, view, world := s.Snapshot(), s.String(), s.View, s.World
	want := runOn(s)
	for _, into := range []*scene.Scene{s, load(t, "ball 0,0 id=other")} {
		revision := into.Revision()
		must(t, into.Restore(snapshot))
		_, hasOther := into.ID("other")
		equal(t, "state", []any{into.String(), into.View, hasOther, into.Revision() == revision},
			[]any{text, view, false, false})
		equal(t, "run", runOn(into), want)
	}
	equal(t, "same World", s.World == world, true)
}

func TestADamagedSnapshotChangesNothing(t *testing.T) {
	snapshot, s := load(t, everyKey).Snapshot(), load(t, "ball 1,2 id=a")
	damaged := [][]byte{nil, snapshot[:len(snapshot)-1], snapshot[1:], s.World.Snapshot()}
	for i := len(snapshot) - 1; i >= 0; i -= 7 {
		flipped := slices.Clone(snapshot)
		flipped[i] ^= 1
		damaged = append(damaged, flipped)
	}
	for i, bytes := range damaged {
		if err := s.Restore(bytes); err == nil || s.String() != "world\nball 1,2 id=a\n" {
			t.Fatalf("damage %d: %v, %s", i, err, s)
		}
	}
}

func TestAForgedSnapshotIsRefusedOrWorks(t *testing.T) {
	original := load(t, "world walls=left; ball 50,50 id=a label=A; ball 90,50; rod from=a to=0,0; emitter 200,50 rate=60")
	run(t, original, 2)
	good, refused := original.Snapshot(), 0
	var size int
	scene.Forge(good, func(own []byte) { size = len(own) })
	for at := range size {
		for _, bits := range []byte{1, 2, 0x80} {
			s, bad := load(t, ""), slices.Clone(good)
			scene.Forge(bad, func(own []byte) { own[at] ^= bits })
			if s.Restore(bad) != nil {
				refused++
				continue
			}
			run(t, s, 2)
			_ = s.String()
			for _, id := range s.AppendIDs(nil) {
				s.Add("rope from=" + s.Name(id) + " to=5,5")
				s.Remove(s.Name(id))
			}
			_, err := s.Add("ball 300,300 repeat=9 every=50,0")
			must(t, err)
			run(t, s, 2)
			must(t, s.Restore(s.Snapshot()))
		}
	}
	equal(t, "some refused", refused > 0, true)
}
