package physics

// A first, plain implementation of the API: Euler steps and all pairs.

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// ErrStale is the error for an ID that names nothing.
var ErrStale = errors.New("no such shape")

type thinShape struct {
	id   ID
	ball *Ball
	line *Line
}

// World holds balls and lines.
type World struct {
	config     Config
	shapes     []thinShape
	slots      []thinShape
	time       float64
	collisions []Collision
	removed    []ID
	impacts    int
}

func NewWorld(c Config) *World            { return &World{config: c} }
func (w *World) Config() Config           { return w.config }
func (w *World) SetConfig(c Config) error { w.config = c; return nil }
func (w *World) Time() float64            { return w.time }
func (w *World) Collisions() []Collision  { return w.collisions }
func (w *World) Removed() []ID            { return w.removed }
func (w *World) Asleep() bool             { return false }
func (c Config) Check() error             { return nil }
func (l Line) Check() error               { return nil }

func (b Ball) Check() error {
	if !(b.Radius >= 1e-12) || b.Mass > 1e12 || max(math.Abs(b.Pos.X), math.Abs(b.Pos.Y)) > 1e12 {
		return errors.New("a number is out of range")
	}
	return nil
}

func (w *World) add(s thinShape) (ID, error) {
	s.id = ID{uint32(len(w.slots)), 1}
	w.shapes, w.slots = append(w.shapes, s), append(w.slots, s)
	return s.id, nil
}

func (w *World) Has(id ID) bool {
	return id != ID{} && id.Index() < len(w.slots) && w.slots[id.index].id == id
}

func (w *World) AddBall(b Ball) (ID, error) {
	id, _ := w.add(thinShape{ball: new(Ball)})
	return id, w.SetBall(id, b)
}

func (w *World) AddLine(l Line) (ID, error) {
	id, _ := w.add(thinShape{line: new(Line)})
	return id, w.SetLine(id, l)
}

func (w *World) Ball(id ID) (Ball, error) {
	if !w.Has(id) || w.slots[id.index].ball == nil {
		return Ball{}, ErrStale
	}
	return *w.slots[id.index].ball, nil
}

func (w *World) Line(id ID) (Line, error) {
	if !w.Has(id) || w.slots[id.index].line == nil {
		return Line{}, ErrStale
	}
	return *w.slots[id.index].line, nil
}

func (w *World) SetBall(id ID, b Ball) error {
	if _, err := w.Ball(id); err != nil {
		return err
	}
	if b.Mass == 0 {
		b.Mass = 1
	}
	if b.Inertia == 0 {
		b.Inertia = 0.5
	}
	*w.slots[id.index].ball = b
	return nil
}

func (w *World) SetLine(id ID, l Line) error {
	if _, err := w.Line(id); err != nil {
		return err
	}
	l.Points = slices.Clone(l.Points)
	var pivot Vec
	for _, p := range l.Points {
		pivot = pivot.Add(p.Scale(1 / float64(len(l.Points))))
	}
	if l.Pivot != nil {
		pivot = *l.Pivot
	}
	l.Pivot = &pivot
	*w.slots[id.index].line = l
	return nil
}

func (w *World) Remove(id ID) error {
	if !w.Has(id) {
		return ErrStale
	}
	w.slots[id.index] = thinShape{}
	w.shapes = slices.DeleteFunc(w.shapes, func(s thinShape) bool { return s.id == id })
	return nil
}

func (w *World) Balls() iter.Seq2[ID, Ball] {
	return func(yield func(ID, Ball) bool) {
		for _, s := range w.shapes {
			if s.ball != nil && !yield(s.id, *s.ball) {
				return
			}
		}
	}
}

func (w *World) Lines() iter.Seq2[ID, Line] {
	return func(yield func(ID, Line) bool) {
		for _, s := range w.shapes {
			if s.line != nil && !yield(s.id, *s.line) {
				return
			}
		}
	}
}

func (w *World) AppendPoses(dst []Pose) []Pose {
	for id, b := range w.Balls() {
		dst = append(dst, Pose{id, b.Pos, b.Angle, b.Radius})
	}
	return dst
}

func (w *World) AppendSegments(dst []Segment) []Segment {
	for id, l := range w.Lines() {
		for i, p := range l.Points {
			if l.Closed || i+1 < len(l.Points) {
				dst = append(dst, Segment{id, p, l.Points[(i+1)%len(l.Points)], l.Width})
			}
		}
	}
	return dst
}

func (w *World) AtPoint(p Vec) (ids []ID) {
	for id, b := range w.Balls() {
		if b.Pos.Sub(p).Len() <= b.Radius {
			ids = append(ids, id)
		}
	}
	return ids
}

func (w *World) Totals() Totals {
	t := Totals{Collisions: w.impacts}
	for _, b := range w.Balls() {
		t.Kinetic += b.Mass * b.Velocity.Dot(b.Velocity) / 2
		t.Potential -= b.Mass * w.config.Gravity.Dot(b.Pos)
		t.Momentum = t.Momentum.Add(b.Velocity.Scale(b.Mass))
	}
	return t
}

func (w *World) Stats() Stats {
	n := len(w.AppendPoses(nil))
	return Stats{Balls: n, Awake: n, Substeps: 1}
}

func (w *World) Hash() (h uint64) {
	for _, b := range w.Balls() {
		for _, x := range [...]float64{b.Pos.X, b.Pos.Y, b.Velocity.X, b.Velocity.Y} {
			h = (h ^ math.Float64bits(x)) * 1099511628211
		}
	}
	return h
}

func (w *World) Step(dt float64) error {
	w.time += dt
	w.collisions, w.removed = w.collisions[:0], w.removed[:0]
	for _, s := range w.shapes {
		if l := s.line; l != nil {
			sin, cos := math.Sincos(l.Spin * dt)
			for i, p := range l.Points {
				arm := p.Sub(*l.Pivot)
				l.Points[i] = l.Pivot.Add(arm.Scale(cos)).Add(arm.Perp().Scale(sin)).Add(l.Velocity.Scale(dt))
			}
			*l.Pivot = l.Pivot.Add(l.Velocity.Scale(dt))
		} else if b := s.ball; !b.Fixed {
			b.Velocity = b.Velocity.Add(w.config.Gravity.Scale(dt))
			b.Pos = b.Pos.Add(b.Velocity.Scale(dt))
			b.Angle += b.Spin * dt
			if v := w.config.View; v != nil && b.Pos.Y-b.Radius > v.Max.Y {
				w.removed = append(w.removed, s.id)
			}
		}
	}
	segments := w.AppendSegments(nil)
	for i, s := range w.shapes {
		if s.ball == nil {
			continue
		}
		for _, other := range w.shapes[i+1 : min(i+300, len(w.shapes))] {
			if other.ball != nil {
				w.collide(s, other)
			}
		}
		for _, g := range segments {
			l, along := w.slots[g.ID.index].line, g.B.Sub(g.A)
			p := g.A.Add(along.Scale(max(0, min(1, s.ball.Pos.Sub(g.A).Dot(along)/along.Dot(along)))))
			v := l.Velocity.Add(p.Sub(*l.Pivot).Perp().Scale(l.Spin))
			w.collide(s, thinShape{id: g.ID, ball: &Ball{Pos: p, Velocity: v, Radius: g.Width / 2, Fixed: true}})
		}
	}
	for _, id := range w.removed {
		w.Remove(id)
	}
	return nil
}

func (w *World) collide(sa, sb thinShape) {
	a, b := sa.ball, sb.ball
	distance := b.Pos.Sub(a.Pos).Len()
	overlap := a.Radius + b.Radius - distance
	if !(overlap > 0) || distance == 0 || a.Fixed && b.Fixed {
		return
	}
	var ia, ib float64
	if !a.Fixed {
		ia = 1 / a.Mass
	}
	if !b.Fixed {
		ib = 1 / b.Mass
	}
	n := b.Pos.Sub(a.Pos).Scale(1 / distance)
	a.Pos, b.Pos = a.Pos.Sub(n.Scale(overlap*ia/(ia+ib))), b.Pos.Add(n.Scale(overlap*ib/(ia+ib)))
	if j := (1 + w.config.Restitution) * a.Velocity.Sub(b.Velocity).Dot(n) / (ia + ib); j > 0 {
		a.Velocity, b.Velocity = a.Velocity.Sub(n.Scale(j*ia)), b.Velocity.Add(n.Scale(j*ib))
		w.collisions = append(w.collisions, Collision{sa.id, sb.id, w.time, a.Pos.Add(n.Scale(a.Radius)), n, j})
		w.impacts++
	}
}
