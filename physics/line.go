package physics

import (
	"iter"
	"slices"
)

// Line describes a two-sided chain of segments that no ball can push.
type Line struct {
	Points   []Vec
	Closed   bool    // join the last point to the first
	Width    float64 // full thickness; the ends are round
	Pivot    *Vec    // what it spins about; the mean of Points if nil
	Spin     float64 // radians per second
	Velocity Vec

	Restitution, Friction *float64 // the world's if nil
}

// Check reports what is wrong with l, if anything.
func (l Line) Check() error {
	var check check
	check.that(len(l.Points) >= 2, "a line needs two points or more")
	for _, p := range l.Points {
		check.vec("point", p)
	}
	if l.Pivot != nil {
		check.vec("pivot", *l.Pivot)
	}
	check.notNegative("width", l.Width)
	check.number("spin", l.Spin)
	check.vec("velocity", l.Velocity)
	check.surface(l.Restitution, l.Friction)
	return check.err
}

type line struct {
	id ID
	motion
	surface
	halfWidth     float64
	mass, inertia float64 // of a fixed ball, kept only to be read back
	first, count  int32   // its segments
	closed        bool
	moves         bool // its outline does; a fixed ball may spin and not move
	listed        bool // in World.restless
}

// AddLine adds a line.
func (w *World) AddLine(l Line) (ID, error) {
	if err := l.Check(); err != nil {
		return ID{}, err
	}
	id := w.newID()
	w.putLine(id, lineKind, &l)
	return id, nil
}

// Line returns a line as it is now.
func (w *World) Line(id ID) (Line, error) {
	h := w.find(id)
	if h.kind != lineKind {
		return Line{}, h.wrongKind("a line")
	}
	return w.describeLine(&w.lines.items[h.slot]), nil
}

// SetLine changes a line. New points are a jump, which pushes no ball along; a velocity does.
func (w *World) SetLine(id ID, l Line) error {
	if h := w.find(id); h.kind != lineKind {
		return h.wrongKind("a line")
	}
	if err := l.Check(); err != nil {
		return err
	}
	w.putLine(id, lineKind, &l)
	return nil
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

// Segment is one straight piece of a line, where it is now.
type Segment struct {
	ID    ID
	A, B  Vec
	Width float64
}

// AppendSegments appends the pieces of every line, in the order of creation.
func (w *World) AppendSegments(segments []Segment) []Segment {
	for _, id := range w.order {
		if h := w.find(id); h.kind == lineKind {
			l := &w.lines.items[h.slot]
			for i := l.first; i != none; i = w.segments.items[i].next {
				s := &w.segments.items[i]
				segments = append(segments, Segment{id, s.a, s.b, 2 * l.halfWidth})
			}
		}
	}
	return segments
}

func (w *World) describeLine(l *line) Line {
	points := make([]Vec, 0, l.count+1)
	for i := l.first; i != none; i = w.segments.items[i].next {
		s := &w.segments.items[i]
		if points = append(points, s.a); s.next == none && !l.closed {
			points = append(points, s.b)
		}
	}
	return Line{Points: points, Closed: l.closed, Width: 2 * l.halfWidth, Pivot: new(l.pivot), Spin: l.spin,
		Velocity: l.velocity, Restitution: l.restitution.pointer(), Friction: l.friction.pointer()}
}

// putLine stores a checked line under an ID that is new, or a line's. A line that keeps its number
// of segments keeps its contacts too, so that it can be steered at every step.
func (w *World) putLine(id ID, kind kind, from *Line) *line {
	count := int32(len(from.Points))
	if !from.Closed {
		count--
	}
	h := w.find(id)
	isNew := h.kind == noKind
	if !isNew && w.lines.items[h.slot].count != count {
		w.discardLine(h.slot)
		isNew = true
	}
	if isNew {
		h.slot = w.newLine(id, count)
		w.bind(id, kind, h.slot)
	}

	l := &w.lines.items[h.slot]
	l.motion = motion{pivot: from.pivot(), velocity: from.Velocity, spin: from.Spin}
	l.surface, l.halfWidth, l.closed = newSurface(from.Restitution, from.Friction), from.Width/2, from.Closed
	l.moves = kind == lineKind && !l.isStill()
	for i, k := l.first, 0; i != none; i, k = w.segments.items[i].next, k+1 {
		s := &w.segments.items[i]
		s.a, s.b = from.Points[k], from.Points[(k+1)%len(from.Points)]
		s.armA, s.armB = s.a.Sub(l.pivot), s.b.Sub(l.pivot)
		s.sleeve.radius = none
	}
	if !l.listed {
		l.listed, w.restless = true, append(w.restless, h.slot)
	}
	if !isNew {
		w.eachPairOfLine(h.slot, func(p int32) {
			w.wakeHeap(p)
			w.refile(p)
		})
	}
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

func (w *World) newLine(id ID, count int32) int32 {
	slot, first := w.lines.add(), int32(none)
	for range count {
		i := w.segments.add()
		w.segments.items[i] = segment{line: slot, next: first}
		first = i
	}
	w.lines.items[slot] = line{id: id, first: first, count: count}
	w.linesChanged = true
	return slot
}

func (w *World) discardLine(slot int32) {
	w.eachPairOfLine(slot, func(p int32) {
		w.wakeHeap(p)
		w.unpair(p)
	})
	l := &w.lines.items[slot]
	for i := l.first; i != none; i = w.segments.items[i].next {
		w.segments.items[i].line = none
		w.segments.remove(i)
	}
	if l.listed {
		w.restless = slices.DeleteFunc(w.restless, func(i int32) bool { return i == slot })
	}
	*l = line{}
	w.lines.remove(slot)
	w.linesChanged = true
}

// eachPairOfLine visits the pairs that a line is in. The visitor may remove the one it is given.
func (w *World) eachPairOfLine(slot int32, visit func(pair int32)) {
	for end := w.firstEnd(ground); end != none; {
		p := end >> 1
		end = w.nextEnd(end)
		if w.segments.items[w.pairs.items[p].segment].line == slot {
			visit(p)
		}
	}
}

func (w *World) lineOf(p *pair) *line { return &w.lines.items[w.segments.items[p.segment].line] }
