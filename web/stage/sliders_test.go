package stage

import (
	"slices"
	"testing"
)

func (s *show) dial() Dial { return s.Dial(s.Scene.AppendSliders(nil)[0]) }

func TestASliderShowsItsValueWithItsUnit(t *testing.T) {
	for keys, want := range map[string]string{
		"of=a key=speed max=20": "10 m/s", "of=a key=heading max=90deg": "45°", "of=a key=heading": "0.7854 rad",
		"of=a key=density min=1 max=20": "10 kg/m²", "of=a key=spin max=90deg": "0°/s", "key=gravity max=20": "9.81 m/s²",
		"key=restitution": "0.5", "of=s key=damping": "0.25 kg/s", "key=drag": "0 /s",
	} {
		s := load(t, "world unit=m gravity=9.81 restitution=0.5; ball 1,1 id=a speed=10 heading=45deg density=10\n"+
			"spring id=s from=a to=0,0 stiffness=1 damping=0.25; slider "+keys)
		d := s.dial()
		if _, got := s.Read(0, &d, nil); string(got) != want {
			t.Errorf("%s reads %q, want %q", keys, got, want)
		}
	}
}

func TestASliderReachesItsEndsRoundNumbersAndTheScenesOwnValue(t *testing.T) {
	for keys, wanted := range map[string][]float64{
		"min=0.1 max=100": {0.1, 1, 2, 3.14, 100}, "min=1 max=4 step=0.7": {1, 1.7, 3.14, 3.8, 4}, "min=5 max=6 step=9": {5, 6},
	} {
		d := load(t, "ball 1,1 id=a mass=3.14; slider of=a key=mass "+keys).dial()
		var values []float64
		for notch := 0.0; notch <= d.Last; notch++ {
			if values = append(values, d.Value(notch)); d.Nearest(d.Value(notch)) != notch {
				t.Errorf("%s: %v is at notch %v, but found at %v", keys, d.Value(notch), notch, d.Nearest(d.Value(notch)))
			}
		}
		for _, value := range wanted {
			if !slices.Contains(values, value) || !slices.IsSorted(values) {
				t.Errorf("%s: looked for %v in %v", keys, value, values)
			}
		}
	}
}
