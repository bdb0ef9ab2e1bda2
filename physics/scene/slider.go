package scene

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxSliders is the most sliders in a scene.
const MaxSliders = 16

// A Slider lets a reader change one number of the world or of a part.
type Slider struct {
	Of             string // the id of the part, or "world"
	Key            string // such as "mass", or "velocity.x" for half of a pair
	Label          string
	Min, Max, Step float64 // Step is zero if the scene states none
	Degrees        bool    // its key is an angle, and all its numbers are in degrees
}

// declaredSlider is a link in a list that never changes, so that a View can be copied and compared.
type declaredSlider struct {
	Slider
	earlier *declaredSlider
}

var sliderStatement = &Statement{
	Name: "slider", Help: "A slider under the picture, bound to a key of the world or of a part.",
	example: "slider key=restitution min=0 max=1",
	Keys: []Key{
		{Name: "key", Kind: Text, Help: "The key that it sets; velocity.x is half of a pair",
			field: func(d *draft) *string { return &d.view.slider.Key }},
		{Name: "of", Kind: Text, Default: worldID, Help: "The id of the part that has the key",
			field: func(d *draft) *string { return &d.view.slider.Of }},
		{Name: "min", Kind: Angle, Default: "0", Help: "The value at its left end",
			field: func(d *draft) *float64 { return &d.view.slider.Min },
			get:   func(d *draft) string { return d.view.slider.format(d.view.slider.Min) }},
		{Name: "max", Kind: Angle, Default: "1", Help: "The value at its right end",
			field: func(d *draft) *float64 { return &d.view.slider.Max },
			get:   func(d *draft) string { return d.view.slider.format(d.view.slider.Max) }},
		{Name: "step", Kind: Angle, limits: positive,
			Help:  "The least change; a round number near a hundredth of the range if left out",
			field: func(d *draft) *float64 { return &d.view.slider.Step },
			get: func(d *draft) string {
				return pick(d.view.slider.Step == 0, "", d.view.slider.format(d.view.slider.Step))
			}},
		{Name: "label", Kind: Text, Help: "Its name; the id and the key if left out",
			field: func(d *draft) *string { return &d.view.slider.Label }},
	},
}

func (s *Slider) format(x float64) string { return formatNumber(x) + pick(s.Degrees, "deg", "") }

// scale is how many of the slider's units make one of its key's.
func (s *Slider) scale() float64 {
	if s.Degrees {
		return 180 / math.Pi
	}
	return 1
}

// Tidy rounds to twelve figures, which gives back the decimal that some arithmetic has just missed.
func Tidy(x float64) float64 { return roundTo(12, x) }

func roundTo(figures int, x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', figures-1, 64), 64)
	return x
}

// addSlider takes in a slider statement.
func (e *edit) addSlider() {
	added := &declaredSlider{Slider{Of: worldID, Max: 1}, e.view.slider}
	e.view.slider = added
	e.changeWorld()
	for i := range e.arguments {
		_, inDegrees := cutDegrees(e.arguments[i].key, e.arguments[i].text)
		added.Degrees = added.Degrees || inDegrees
	}
	if k := added.scale(); added.Degrees {
		added.Min, added.Max, added.Step = Tidy(k*added.Min), Tidy(k*added.Max), Tidy(k*added.Step)
	}

	count := 0
	for other := added; other != nil; other = other.earlier {
		count++
	}
	mistake := e.checkSlider(&added.Slider)
	if count > MaxSliders {
		mistake = "a scene can have at most 16 sliders"
	}
	if mistake != "" {
		e.fail(e.start, mistake)
	}
}

func (e *edit) checkSlider(slider *Slider) (mistake string) {
	owner := e.scene.readBack(slider.Of).statement
	if i, ok := e.names[slider.Of]; ok {
		owner = e.shapes[i].statement
	}
	if owner == nil || strings.HasPrefix(slider.Of, generated) {
		return "nothing before this slider has the id " + quote(slider.Of)
	}
	if slider.Key == "" {
		return "slider needs a key, as in: " + sliderStatement.example
	}
	key, names := owner.slidable(slider.Key)
	switch {
	case key == nil:
		return owner.Name + " has no number " + quote(slider.Key) + " to slide" + suggest(slider.Key, names)
	case slider.Degrees && key.Kind != Angle:
		return key.Name + " is not an angle, so its slider cannot be in degrees"
	case slider.Min >= slider.Max:
		return "a slider's min must be less than its max"
	case slider.Min < bounds[key.limits].min || slider.Max > bounds[key.limits].max:
		return "the min and max of a slider for " + key.Name + " must be " + bounds[key.limits].words
	}
	return ""
}

// slidable finds the key that a slider names. Failing that, it lists the names that would do.
func (s *Statement) slidable(name string) (key *Key, names []string) {
	for i := range s.Keys {
		key = &s.Keys[i]
		switch {
		case key.get == nil, key.noSlider:
		case key.Kind == Pair:
			names = append(names, key.Name+".x", key.Name+".y")
		case key.Kind == Number || key.Kind == Angle || key.Kind == NumberOrPair:
			names = append(names, key.Name)
		}
		for _, candidate := range names[max(0, len(names)-2):] {
			if sameWord(name, candidate) {
				return key, nil
			}
		}
	}
	return nil, names
}

// AppendSliders appends the scene's sliders, but for those whose part is gone.
func (s *Scene) AppendSliders(sliders []Slider) []Slider {
	first := len(sliders)
	for d := s.View.slider; d != nil; d = d.earlier {
		if key, _, _ := s.readSlider(d.Slider); key != nil {
			sliders = append(sliders, d.Slider)
		}
	}
	slices.Reverse(sliders[first:])
	return sliders
}

// readSlider returns a slider's key, that key's one or two numbers as text, and which of them
// the slider sets. The key is nil if the part is gone.
func (s *Scene) readSlider(slider Slider) (key *Key, numbers []string, which int) {
	d := s.readBack(slider.Of)
	if d.statement != nil {
		key, _ = d.statement.slidable(slider.Key)
	}
	if key == nil {
		return nil, []string{""}, 0
	}
	value := key.read(d)
	if value == "" { // a part that states no restitution or friction has the world's
		value = "0"
		if law, _ := worldStatement.slidable(key.Name); law != nil {
			value = law.get(d)
		}
	}
	numbers = strings.Split(value, ",")
	if key.Kind != Pair || sameWord(slider.Key, key.Name+".y") {
		which = len(numbers) - 1 // of a gravity that is a vector, its y
	}
	return key, numbers, which
}

// SliderKey returns the names of a slider's statement and key, or nothing if its part is gone.
func (s *Scene) SliderKey(slider Slider) (statement, key string) {
	if k, _, _ := s.readSlider(slider); k != nil {
		return s.readBack(slider.Of).statement.Name, k.Name
	}
	return "", ""
}

// SliderValue returns the present value of a slider's key. Of a range, that is the middle.
func (s *Scene) SliderValue(slider Slider) float64 {
	key, numbers, which := s.readSlider(slider)
	low, high, isRange := strings.Cut(strings.TrimSpace(numbers[which]), "..")
	x, _ := strconv.ParseFloat(low, 64) // the scene wrote it
	if isRange {
		end, _ := strconv.ParseFloat(high, 64)
		x = float64((x + end) / 2)
	}
	x = float64(x * slider.scale())
	// A direction is the same after whole turns, so take the one that the slider has.
	turn, middle := float64(fullTurn*slider.scale()), float64((slider.Min+slider.Max)/2)
	if key != nil && key.Name == "heading" && (Tidy(x) < slider.Min || Tidy(x) > slider.Max) {
		x += float64(turn * math.Round((middle-x)/turn))
	}
	return x
}

// Slide sets a slider's key.
func (s *Scene) Slide(slider Slider, to float64) error {
	_, numbers, which := s.readSlider(slider)
	numbers[which] = slider.format(to)
	name, _, _ := strings.Cut(slider.Key, ".")
	return s.Set(slider.Of, name+"="+strings.Join(numbers, ", "))
}
