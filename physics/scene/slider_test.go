package scene_test

import (
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

func TestASliderReadsAndSetsItsKey(t *testing.T) {
	for keys, initial := range map[string]float64{
		"key=gravity": 300, "key=Restitution": 0.8, "of=a key=mass min=0.1": 2, "of=a key=restitution": 0.8,
		"of=a key=velocity.x": 3, "of=a key=velocity.y": 4, "of=s key=stiffness min=0.1": 7,
	} {
		s := load(t, "ball 9,9 id=a mass=2 velocity=3,4; spring id=s from=a to=0,0 stiffness=7; slider "+keys)
		must(t, s.Restore(s.Snapshot()))
		slider := load(t, s.String()).AppendSliders(nil)[0]
		before := s.SliderValue(slider)
		if must(t, s.Slide(slider, 0.25)); before != initial || s.SliderValue(slider) != 0.25 {
			t.Errorf("%s went from %v to %v", keys, before, s.SliderValue(slider))
		}
	}
}

func TestASliderGoesWithItsPart(t *testing.T) {
	s := load(t, "ball 9,9 id=a; slider of=a key=spin")
	must(t, s.Remove("a"))
	if must(t, s.Restore(s.Snapshot())); len(s.AppendSliders(nil)) != 0 {
		t.Error(s.String())
	}
}

func TestASliderThatCannotWorkIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"slider":                                "needs a key",
		"slider key=gravty":                     "did you mean gravity?",
		"slider key=mass of=b":                  `nothing before this slider has the id "b"`,
		"slider key=drag min=1":                 "less than its max",
		"slider key=restitution max=2":          "between 0 and 1",
		"ball 0,0 id=a; slider of=a key=mass":   "must be positive",
		strings.Repeat("slider key=drag\n", 17): "at most 16",
	} {
		if _, err := scene.Load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
