package physics

import (
	"iter"
	"math"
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

type line struct {
	id ID
	surface
	halfWidth, belt float64
	mass, inertia   float64 // of a fixed ball, kept only to be read back
	first, count    int32   // its segments
	body, next      int32   // next is the body's next line
	closed          bool
	stamp           uint32 // of the last query that found it
}

// AddLine adds a line.
func (w *World) AddLine(l Line) (ID, error) { return w.Add(l) }

// SetLine changes a line. New points are a jump, which pushes no ball along; a velocity does.
func (w *World) SetLine(id ID, l Line) error { return w.Set(id, l) }

// Line returns a line as it is now.
func (w *World) Line(id ID) (Line, error) {
	h := w.find(id)
	if h.kind != lineKind {
		return Line{}, h.wrongKind(lineKind)
	}
	return w.describeLine(&w.lines.items[h.slot]), nil
}

// Lines yields every line, in the order of creation.
func (w *World) Lines() iter.Seq2[ID, Line] {
	return func(yield func(ID, Line) bool) {
		for _, id := range w.order {
			if h := w.find(id); h.kind == lineKind && !yield(id, w.describeLine(&w.lines.items[h.slot])) {
				return
			}
		}
	}
}

func (w *World) describeLine(l *line) Line {
	d := Line{Closed: l.closed, Width: 2 * l.halfWidth, Belt: l.belt,
		Restitution: l.restitution.pointer(), Friction: l.friction.pointer(), Group: l.group, Ignore: l.ignore}
	for i := l.first; i != none; i = w.segments.items[i].next {
		s := &w.segments.items[i]
		if s.bend != 0 {
			d.Bends = append(append(d.Bends, make([]float64, len(d.Points)-len(d.Bends))...), s.bend)
		}
		if d.Points = append(d.Points, s.a); s.next == none && !l.closed {
			d.Points = append(d.Points, s.b)
		}
	}
	if b := &w.bodies.items[l.body]; b.id == (ID{}) {
		d.Pivot, d.Spin, d.Velocity = new(b.Pivot), b.Spin, b.Velocity
	} else {
		d.Body = b.id
	}
	return d
}

func (Line) kind() kind { return lineKind }

func (l Line) fit(w *World, _ ID) error {
	if h := w.find(l.Body); l.Body != (ID{}) && h.kind != bodyKind {
		return h.wrongKind(bodyKind)
	}
	return nil
}

func (l Line) put(w *World, id ID) { w.putLine(id, lineKind, &l) }

// putLine stores a checked line. One that keeps its body and its number of segments keeps its
// contacts too, so that it can be steered at every step.
func (w *World) putLine(id ID, kind kind, from *Line) *line {
	h := w.find(id)
	if h.kind != noKind {
		if l := &w.lines.items[h.slot]; int(l.count) != from.segments() || w.bodies.items[l.body].id != from.Body {
			w.discardLine(h.slot)
			h.kind = noKind
		}
	}
	if h.kind == noKind {
		h.slot = w.newLine(id, from)
		w.bind(id, kind, h.slot)
	}

	l := &w.lines.items[h.slot]
	b := &w.bodies.items[l.body]
	l.surface = newSurface(from.Restitution, from.Friction, from.Group, from.Ignore)
	l.halfWidth, l.belt, l.closed = from.Width/2, from.Belt, from.Closed
	if b.id == (ID{}) {
		b.Body, b.isPeg = Body{Pivot: from.pivot(), Velocity: from.Velocity, Spin: from.Spin}, kind == pegKind
	}
	back := rotation(-b.Angle)
	for i, k := l.first, 0; i != none; i, k = w.segments.items[i].next, k+1 {
		s, bend := &w.segments.items[i], 0.0
		if k < len(from.Bends) {
			bend = from.Bends[k]
		}
		s.shape = newShape(from.Points[k], from.Points[(k+1)%len(from.Points)], bend)
		s.local, s.sleeve.margin = s.moved(b.Pivot, back, Vec{}), none
	}
	w.rouse(l.body)
	w.unpairLine(h.slot, true)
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
	return Vec{sum.X / n, sum.Y / n}
}

func (w *World) newLine(id ID, from *Line) int32 {
	slot, first, owner := w.lines.add(), int32(none), w.find(from.Body).slot
	if from.Body == (ID{}) {
		owner = w.newBody(ID{})
	}
	for range from.segments() {
		i := w.segments.add()
		w.segments.items[i] = segment{line: slot, body: owner, next: first}
		first = i
	}
	b := &w.bodies.items[owner]
	w.lines.items[slot] = line{id: id, first: first, count: int32(from.segments()), body: owner, next: b.firstLine}
	b.firstLine, w.linesChanged = slot, true
	return slot
}

func (w *World) discardLine(slot int32) {
	w.unpairLine(slot, false)
	l := &w.lines.items[slot]
	for i := l.first; i != none; i = w.segments.items[i].next {
		w.segments.items[i].line = none
		w.segments.remove(i)
	}
	b := &w.bodies.items[l.body]
	before := &b.firstLine
	for *before != slot {
		before = &w.lines.items[*before].next
	}
	if *before = l.next; b.id == (ID{}) {
		w.discardBody(l.body)
	}
	w.lines.clear(slot)
	w.linesChanged = true
}

// unpairLine ends a line's pairs: all of them, or only those that its groups rule out.
func (w *World) unpairLine(slot int32, onlyIgnored bool) {
	l := &w.lines.items[slot]
	for end := w.bodies.items[l.body].pairs; end != noEnd; {
		i := end >> 1
		end = w.nextEnd(end)
		if p := &w.pairs.items[i]; w.lineOf(p) == l && (!onlyIgnored || l.ignores(&w.traits.items[p.ball[0]].surface)) {
			w.wakeHeap(i)
			w.unpair(i)
		}
	}
}

func (w *World) lineOf(p *pair) *line { return &w.lines.items[w.segments.items[p.segment].line] }
