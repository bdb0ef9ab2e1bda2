package dynamics

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/island"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// An edit is motion too. A program that moves a fixed ball a little before each step, or makes a ball
// grow, means it to push what is in its way.

// isGliding reports whether a thing that has been put in another place is to travel there during the
// next step. It is if that goes on from its last move, to within its size. Otherwise it jumps.
func isGliding(move, last geom.Vec, size float64) bool { return move.Sub(last).Len() <= size }

// MovePeg notes that a fixed ball has been put in another place.
func (dy *System) MovePeg(l *model.Line, move geom.Vec) {
	if l.Move == (geom.Vec{}) && l.Moved == (geom.Vec{}) {
		dy.pegs = append(dy.pegs, l.ID)
	}
	l.Move = l.Move.Add(move)
}

// steerPegs puts back the fixed balls that are to glide, and steers them to where they were put.
func (dy *System) steerPegs(dt float64) {
	moving := dy.pegs[:0]
	for _, id := range dy.pegs {
		h := dy.Find(id)
		if h.Kind != model.PegKind {
			continue
		}
		l := &dy.Lines.Items[h.Slot]
		b := &dy.Bodies.Items[l.Body]
		if l.Move != (geom.Vec{}) {
			moving = append(moving, id)
			if isGliding(l.Move, l.Moved, 2*(l.HalfWidth+b.Arm)) {
				b.Steering = model.Steering{Pivot: b.Pivot, Angle: b.Angle + float64(b.Spin*dt), Left: dt}
				b.Pivot = b.Pivot.Sub(l.Move)
				dy.PlaceLines(b)
				dy.contacts.Rouse(l.Body)
			}
		}
		l.Move, l.Moved = geom.Vec{}, l.Move
	}
	dy.pegs = moving
}

// Resize notes that a ball, which has the given swell, has been made larger or smaller.
func (dy *System) Resize(swell *float32, growth float64) {
	*swell = float32(fmath.Positive(float64(*swell) + growth))
	dy.Swelling = dy.Swelling || *swell > 0
}

// includeSwell has the surfaces of balls that have grown push their way out.
func (dy *System) includeSwell(is *island.Island, time float64) {
	s := &dy.contacts.Solver
	dy.found = s.AppendTags(dy.found[:0], &is.Contacts)
	for _, i := range dy.found {
		p := &dy.contacts.Pairs.Items[i]
		swell := dy.Traits.Items[p.Ball[0]].Swell + dy.Traits.Items[p.Ball[1]].Swell
		if p.IsLine() {
			swell += dy.contacts.LineOf(p).Swell
		}
		if swell > 0 {
			work := float64(float64(s.Swell(p.Lane, swell, 1/tuning.SwellTime)) * float64(s.Load(p.Lane)) * time)
			dy.Ledger.Outside, dy.Ledger.Absorbed = dy.Ledger.Outside+work, dy.Ledger.Absorbed+work
		}
	}
}

// subside ends a stride for the balls that are growing.
func (dy *System) subside() {
	if !dy.Swelling {
		return
	}
	kept := float32(fmath.Decay(dy.H / tuning.SwellTime))
	dy.Swelling = false
	shrink := func(swell *float32, radius float64) {
		*swell *= kept
		if float64(*swell) < tuning.Sliver*radius {
			*swell = 0
		}
		dy.Swelling = dy.Swelling || *swell > 0
	}
	for i := range dy.EachBall {
		shrink(&dy.Traits.Items[i].Swell, dy.Balls[i].Radius)
	}
	for i := range dy.Lines.Items {
		shrink(&dy.Lines.Items[i].Swell, dy.Lines.Items[i].HalfWidth)
	}
}
