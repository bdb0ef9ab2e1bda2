package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// LinkKind is what a link does.
type LinkKind uint8

// The kinds of link.
const (
	Rod    LinkKind = iota // keeps its length
	Rope                   // may go slack; it snaps taut with the world's restitution
	Spring                 // pulls and pushes by Hooke's law
)

// End is where a link is fastened: to the centre of a ball, or, if Ball is zero, to a point.
type End struct {
	Ball  store.ID
	Point geom.Vec
}

type Link struct {
	Next                       [2]int32 // in the lists of the balls at its ends
	ID                         store.ID // zero in an unused slot
	Kind                       LinkKind
	From, To                   End
	Length, Stiffness, Damping float64
	tension                    float64 // over the last stride
}

func (dy *System) PlaceOf(e End) geom.Vec {
	switch h := dy.Find(e.Ball); h.Kind {
	case model.BallKind:
		return dy.Balls[h.Slot].Pos
	case model.PegKind:
		return dy.Bodies.Items[dy.Lines.Items[h.Slot].Body].Pivot
	}
	return e.Point
}

// Stretch returns how much longer than its length a link is pulled.
func (dy *System) Stretch(l *Link) float64 {
	stretch := dy.PlaceOf(l.To).Sub(dy.PlaceOf(l.From)).Len() - l.Length
	if l.Kind == Rope {
		return fmath.Positive(stretch)
	}
	return stretch
}

// Movable returns the ball at an end, or the ground if the end is fixed.
func (dy *System) Movable(e End) int32 {
	if h := dy.Find(e.Ball); h.Kind == model.BallKind {
		return h.Slot
	}
	return model.Ground
}
