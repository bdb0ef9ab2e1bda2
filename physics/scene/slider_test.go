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
		"slider key=drag max=9deg":              "drag is not an angle",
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

func TestEveryKeyThatASliderCanSetIsReadBack(t *testing.T) {
	const text = `ball 9,9 id=ball velocity=3,4; line 0,50 9,70 id=line
		spring id=spring from=ball to=0,0 stiffness=7; attractor 99,99 id=attractor
		emitter 50,0 id=emitter velocity=1,0 radius=2..4
		box 200,0 id=box velocity=1,0; polygon 300,0 340,0 300,40 id=polygon velocity=1,0
		hinge 200,9 id=hinge from=box; rail 300,0 400,0 id=rail from=polygon; weld id=weld from=ball`
	slid := 0
	for _, statement := range scene.Statements() {
		for _, key := range statement.Keys {
			body := "\nbody 0,0 id=body period=1"
			if key.Name == "damping" || key.Name == "stop" || key.Name == "inertia" {
				body = "\nbody 0,0 id=body inertia=1"
			}
			for _, half := range []string{"", ".x", ".y"} {
				s, err := scene.Load(text + body + "\nslider min=0.1 of=" + statement.Name + " key=" + key.Name + half)
				if err != nil {
					continue
				}
				slider := s.AppendSliders(nil)[0]
				must(t, s.Slide(slider, 0.25))
				if slid++; scene.Tidy(s.SliderValue(slider)) != 0.25 {
					t.Errorf("%s of %s reads %v", slider.Key, slider.Of, s.SliderValue(slider))
				}
			}
		}
	}
	if slid < 90 {
		t.Errorf("only %d keys have sliders", slid)
	}
}

func TestASliderReadsWhatTheSceneStated(t *testing.T) {
	for keys, want := range map[string]float64{
		"of=a key=speed": 10, "of=a key=density min=0.1": 10, "of=a key=heading min=-90deg max=90°": -45,
		"of=a key=heading max=360deg step=5deg": 315, "of=l key=pivot.y": 60, "of=e key=radius min=0.1": 3,
	} {
		s := load(t, "ball 1,1 id=a speed=10 heading=-45deg density=10; line 0,50 9,70 id=l\n"+
			"emitter 50,0 id=e radius=2..4; slider "+keys)
		slider := s.AppendSliders(nil)[0]
		equal(t, keys, scene.Tidy(s.SliderValue(slider)), want)
		equal(t, keys+", written and read", load(t, s.String()).AppendSliders(nil)[0], slider)
	}
}
