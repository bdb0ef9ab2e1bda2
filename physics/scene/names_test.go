package scene_test

import "testing"

func TestTheLastStepsIdsOutliveEdits(t *testing.T) {
	s := load(t, "world gravity=0; ball 0,0 id=a velocity=60,0; ball 40.5,0; ball 0,99 id=c; sensor -9,90 9,110 remove")
	run(t, s, 1)
	names := func() []string {
		hit := s.World.Collisions()[0]
		return []string{s.Name(hit.A), s.Name(hit.B), s.Name(s.World.Removed()[0]), s.Name(s.World.Entries()[0].Ball)}
	}
	before := names()
	must(t, s.Remove(before[:2]...))
	for range 3 {
		added, err := s.Add("ball 300,0 repeat=4 every=50,0")
		must(t, err)
		equal(t, "ids", names(), before)
		must(t, s.Remove(added...))
	}
}
