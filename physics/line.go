package physics

import (
	"iter"
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Line describes a two-sided chain of segments, straight or curved.
type Line struct {
	Points []Vec
	// Bends makes arcs: Bends[i] is the angle that the line turns through between Points[i] and the
	// next, at most a half turn either way. Segments that it leaves out are straight.
	Bends  []float64
	Closed bool    // join the last point to the first
	Width  float64 // full thickness; the ends are round
	Belt   float64 // the speed at which its surface runs round it, the way that a positive Spin turns

	// A line moves steadily by itself, or with a [Body].
	Pivot    *Vec    // what it spins about; the mean of Points if nil
	Spin     float64 // radians per second
	Velocity Vec
	Body     ID

	Restitution, Friction *float64 // the world's if nil
	Group, Ignore         Groups
}

// Check reports what is wrong with l, if anything.
func (l Line) Check() error {
	var check check
	check.that(len(l.Points) >= 2, "a line needs two points or more")
	for _, p := range l.Points {
		check.vec("point", p)
	}
	check.that(len(l.Bends) <= l.segments(), "there are more bends than segments")
	for _, bend := range l.Bends {
		if !(math.Abs(bend) <= math.Pi) {
			check.fail("a bend", "at most a half turn", bend)
		}
	}
	if l.Pivot != nil {
		check.vec("pivot", *l.Pivot)
	}
	check.notNegative("width", l.Width)
	check.number("belt", l.Belt)
	check.number("spin", l.Spin)
	check.vec("velocity", l.Velocity)
	check.that(l.Body == ID{} || l.Pivot == nil && l.Spin == 0 && l.Velocity == Vec{},
		"a line on a body moves with it, and has no pivot, spin or velocity of its own")
	check.surface(l.Restitution, l.Friction)
	return check.err
}

func (l *Line) segments() int {
	if l.Closed {
		return len(l.Points)
	}
	return len(l.Points) - 1
}

// AddLine adds a line.
func (w *World) AddLine(l Line) (ID, error) { return w.Add(l) }

// SetLine changes a line. New points are a jump, which pushes no ball along; a velocity does.
func (w *World) SetLine(id ID, l Line) error { return w.Set(id, l) }

// Line returns a line as it is now.
func (w *World) Line(id ID) (Line, error) {
	h := w.state.Find(id)
	if h.Kind != model.LineKind {
		return Line{}, w.wrongKind(h, model.LineKind)
	}
	return w.describeLine(&w.state.Lines.Items[h.Slot]), nil
}

// Lines yields every line, in the order of creation.
func (w *World) Lines() iter.Seq2[ID, Line] {
	return func(yield func(ID, Line) bool) {
		for _, id := range w.state.Order {
			if h := w.state.Find(id); h.Kind == model.LineKind && !yield(id, w.describeLine(&w.state.Lines.Items[h.Slot])) {
				return
			}
		}
	}
}

func (w *World) describeLine(l *model.Line) Line {
	d := Line{Closed: l.Closed, Width: 2 * l.HalfWidth, Belt: l.Belt,
		Restitution: l.Restitution.Pointer(), Friction: l.Friction.Pointer(), Group: l.Group, Ignore: l.Ignore}
	for i := l.First; i != store.None; i = w.state.Segments.Items[i].Next {
		s := &w.state.Segments.Items[i]
		if s.Bend != 0 {
			d.Bends = append(append(d.Bends, make([]float64, len(d.Points)-len(d.Bends))...), s.Bend)
		}
		d.Points = append(d.Points, s.A)
		if s.Next == store.None && !l.Closed {
			d.Points = append(d.Points, s.B)
		}
	}
	if b := &w.state.Bodies.Items[l.Body]; b.ID == (ID{}) {
		d.Pivot, d.Spin, d.Velocity = new(b.Pivot), b.Spin, b.Velocity
	} else {
		d.Body = b.ID
	}
	return d
}

func (Line) kind() model.Kind { return model.LineKind }

func (l Line) fit(w *World, _ ID) error {
	if h := w.state.Find(l.Body); l.Body != (ID{}) && h.Kind != model.BodyKind {
		return w.wrongKind(h, model.BodyKind)
	}
	return nil
}

func (l Line) put(w *World, id ID) {
	w.shapes = w.shapes[:0]
	for k := range l.segments() {
		var bend float64
		if k < len(l.Bends) {
			bend = l.Bends[k]
		}
		w.shapes = append(w.shapes, geom.NewShape(l.Points[k], l.Points[(k+1)%len(l.Points)], bend))
	}
	w.putSegments(id, model.LineKind, w.shapes, 0, &l)
}

// putSegments stores a checked line. One that keeps its body and its number of segments keeps its
// contacts too, so that it can be steered at every step. The angle is for a body of its own.
func (w *World) putSegments(id ID, kind model.Kind, shapes []geom.Shape, angle float64, from *Line) *model.Line {
	h := w.state.Find(id)
	if h.Kind != model.NoKind {
		if l := &w.state.Lines.Items[h.Slot]; int(l.Count) != len(shapes) || w.state.Bodies.Items[l.Body].ID != from.Body {
			w.discardLine(h.Slot)
			h.Kind = model.NoKind
		}
	}
	if h.Kind == model.NoKind {
		h.Slot = w.newLine(id, from.Body, len(shapes))
		w.state.Bind(id, kind, h.Slot)
	}

	l := &w.state.Lines.Items[h.Slot]
	b := &w.state.Bodies.Items[l.Body]
	l.Surface = model.NewSurface(from.Restitution, from.Friction, from.Group, from.Ignore)
	l.HalfWidth, l.Belt, l.Closed = from.Width/2, from.Belt, from.Closed
	if b.ID == (ID{}) {
		b.Drive, b.IsPeg = model.Drive{Pivot: from.pivot(), Velocity: from.Velocity, Angle: angle, Spin: from.Spin}, kind == model.PegKind
		b.Arm = 0
	}
	back := geom.Rotation(-b.Angle)
	for i, k := l.First, 0; i != store.None; i, k = w.state.Segments.Items[i].Next, k+1 {
		s := &w.state.Segments.Items[i]
		s.Shape = shapes[k]
		s.Local, s.Capsule.Margin = s.Moved(b.Pivot, back, Vec{}), store.None
		b.Arm = fmath.Max(b.Arm, s.Arm())
	}
	w.contacts.Rouse(l.Body)
	w.contacts.UnpairLine(h.Slot, true)
	return l
}

func (l *Line) pivot() Vec {
	if l.Pivot != nil {
		return *l.Pivot
	}
	var sum Vec
	for _, p := range l.Points {
		sum = sum.Add(p)
	}
	n := float64(len(l.Points))
	return Vec{X: sum.X / n, Y: sum.Y / n}
}

func (w *World) newLine(id, body ID, segments int) int32 {
	slot, first, owner := w.state.Lines.Add(), int32(store.None), w.state.Find(body).Slot
	if body == (ID{}) {
		owner = w.state.NewBody(ID{})
	}
	for range segments {
		i := w.state.Segments.Add()
		w.state.Segments.Items[i] = model.Segment{Line: slot, Body: owner, Next: first}
		first = i
	}
	b := &w.state.Bodies.Items[owner]
	w.state.Lines.Items[slot] = model.Line{ID: id, First: first, Count: int32(segments), Body: owner, Next: b.FirstLine}
	b.FirstLine, w.state.LinesChanged = slot, true
	return slot
}

func (w *World) discardLine(slot int32) {
	w.contacts.UnpairLine(slot, false)
	l := &w.state.Lines.Items[slot]
	for i := l.First; i != store.None; i = w.state.Segments.Items[i].Next {
		w.state.Segments.Items[i].Line = store.None
		w.state.Segments.Remove(i)
	}
	b := &w.state.Bodies.Items[l.Body]
	before := &b.FirstLine
	for *before != slot {
		before = &w.state.Lines.Items[*before].Next
	}
	*before = l.Next
	if b.ID == (ID{}) {
		w.state.DiscardBody(l.Body)
	}
	w.state.Lines.Clear(slot)
	w.state.LinesChanged = true
}
