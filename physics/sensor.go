package physics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// Sensor counts the balls whose centres enter an area, however fast they cross it. It is no
// obstacle. A ball that is added inside it has entered.
type Sensor struct {
	Area    Rect
	Round   bool   // only the ellipse that fits the rectangle
	Remove  bool   // take the balls that enter out of the world
	Regroup Groups // if not zero, the balls that enter join just these groups
	Ignore  Groups // balls that it does not see
	Count   int
}

// Check reports what is wrong with s, if anything.
func (s Sensor) Check() error {
	var check check
	check.vec("a corner", s.Area.Min)
	check.vec("a corner", s.Area.Max)
	check.positive("a sensor's width", s.Area.Max.X-s.Area.Min.X)
	check.positive("a sensor's height", s.Area.Max.Y-s.Area.Min.Y)
	check.notNegative("count", float64(s.Count))
	return check.err
}

// Entry is a ball entering a sensor.
type Entry struct{ Sensor, Ball ID }

// Entries returns what the sensors saw in the last step. The slice is valid until the next.
func (w *World) Entries() []Entry { return w.entries }

type sensor struct {
	Sensor
	id ID
}

func (Sensor) kind() model.Kind     { return model.SensorKind }
func (Sensor) fit(*World, ID) error { return nil }

func (s Sensor) put(w *World, id ID) {
	if w.sensors.Len() == 0 { // no ball has been followed until now
		for i := range w.state.EachBall {
			notes := w.state.NotesOf(i)
			notes.Seen, notes.Followed = w.state.Balls[i].Pos, false
		}
	}
	*place(w, id, model.SensorKind, &w.sensors) = sensor{s, id}
	w.sensorsChanged = true
}

// watchSensors makes the tree of sensors again if they have changed.
func (w *World) watchSensors() {
	if !w.sensorsChanged {
		return
	}
	var items []tree.Item
	w.sensorsChanged, w.dynamics.Traced = false, w.sensors.Len() > 0
	for i := range w.sensors.Items {
		if s := &w.sensors.Items[i]; s.id != (ID{}) {
			box := tree.Box{Min: [2]float64{s.Area.Min.X, s.Area.Min.Y}, Max: [2]float64{s.Area.Max.X, s.Area.Max.Y}}
			items = append(items, tree.Item{Box: box, ID: int32(i)})
		}
	}
	w.sensed.Build(items)
}

// follow shows the sensors the way that a ball has come since they last saw it. They see it at
// each impact and at the end of each stride, so that way is straight.
func (w *World) follow(i int32, to Vec) {
	t := w.state.NotesOf(i)
	from, isNew := t.Seen, !t.Followed
	t.Seen, t.Followed = to, true
	w.found = w.sensed.Search(w.found[:0],
		fmath.Min(from.X, to.X), fmath.Min(from.Y, to.Y), fmath.Max(from.X, to.X), fmath.Max(from.Y, to.Y))
	w.state.Charge(len(w.found), 4)
	for _, k := range w.found {
		s := &w.sensors.Items[k]
		if s.Ignore&w.state.Traits.Items[i].Group == 0 && s.meets(from, to) && (isNew || !s.meets(from, from)) {
			s.Count++
			w.state.Records++
			w.entries = append(w.entries, Entry{s.id, w.state.Nodes[i].ID})
		}
	}
}

// meets reports whether any of the straight way between two points is in the sensor.
func (s *sensor) meets(from, to Vec) bool {
	if !s.Round {
		return s.Area.Meets(from, to)
	}
	centre, size := s.Area.Min.Add(s.Area.Max).Scale(0.5), s.Area.Max.Sub(s.Area.Min)
	onCircle := func(p Vec) Vec { return Vec{X: (p.X - centre.X) / size.X, Y: (p.Y - centre.Y) / size.Y} }
	return geom.ClosestPoint(Vec{}, onCircle(from), onCircle(to)).Len() <= 0.5
}

// sense ends a stride for the sensors, which then act on its entries.
func (w *World) sense() {
	if w.sensors.Len() == 0 {
		return
	}
	for _, c := range w.dynamics.Corners {
		w.follow(c.Ball, c.Point)
	}
	w.dynamics.Corners = w.dynamics.Corners[:0]
	for _, i := range w.state.Awake.List {
		w.follow(i, w.state.Balls[i].Pos)
	}
	for _, e := range w.entries[w.entriesDone:] {
		w.entriesDone++
		switch s, h := &w.sensors.Items[w.state.Find(e.Sensor).Slot], w.state.Find(e.Ball); {
		case h.Kind != model.BallKind: // another sensor has removed it
		case s.Remove:
			w.drop(h.Slot)
		case s.Regroup != 0:
			regrouped := w.state.Traits.Items[h.Slot].Surface
			regrouped.Group = s.Regroup
			w.contacts.Resurface(h.Slot, regrouped)
		}
	}
}
