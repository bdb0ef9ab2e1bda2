package dynamics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// pullLinks finds the tension in every link for this stride, and adds it to the balls' paths.
//
// A link pulls with a steady force along the mean of its directions at the start and the end of
// the stride. The work of such a force is just the tension times the change of length, so a rod
// does none and a spring does exactly what it stores: energy is kept.
// The end depends on the force and the force on the end, so they are found by Newton's method.
func (dy *System) pullLinks() {
	for i := range dy.Rigs {
		r := &dy.Rigs[i]
		dy.aimStrands(r)
		rounds, tolerance := 30, 1e-10
		if len(dy.strands) > tuning.SmallRig {
			rounds, tolerance = 6, 1e-6
		}
		for dy.tryTensions(r) > tolerance && rounds > 0 {
			dy.respond(r)
			dy.correctTensions(r)
			if rounds--; rounds == 0 {
				dy.applyTensions(r)
				break
			}
		}
		dy.commitTensions(r)
	}
}

// aimStrands works out what each link is to do in this stride.
func (dy *System) aimStrands(r *rig) {
	h, loopGive := dy.H, 0.0
	if r.firstLoop < r.strands.to && !r.isSmall() {
		// The loops of a large rig get too few rounds to be rigid. Half solved, they would shake
		// the rig apart; made as soft as those rounds can follow in its longest stride, they are calm.
		dy.Pace.need(r.twang)
		longest := fmath.Max(h, fmath.Min(tuning.LongestStride, tuning.StableTurn/r.twang))
		loopGive = tuning.LoopSoftness * longest * longest / 2
	}
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		l := &dy.Links.Items[s.link]
		a, b := &dy.Balls[dy.Knots[s.a].Ball], &dy.Balls[dy.Knots[s.b].Ball]
		v, give := b.Vel.Sub(a.Vel), a.InvMass+b.InvMass
		s.start = dy.spanOf(s, 0)
		s.length = s.start.Len()
		s.along = s.start.Plus(v, h/2).Unit()

		if l.Stiffness > 0 {
			// Tension = stiffness x (mean length - rest length) + damping x speed of stretching.
			s.give = 1 / (float64(l.Stiffness/2) + l.Damping/h)
			s.target = s.length + float64(s.give*l.Stiffness*(l.Length-s.length))
			dy.Pace.wish(math.Sqrt(l.Stiffness * give))
		} else {
			// A link that was given the wrong length is drawn to it, not snapped.
			most := float64(tuning.MendRate * fmath.Max(l.Length, s.length) * h)
			if s.target = fmath.Max(l.Length, s.length-most); l.Kind == Rod {
				s.target = fmath.Min(s.target, s.length+most)
			}
			if s.give = 0; r.strength > 0 {
				s.give = l.Length / r.strength
			}
		}
		if least := float64(loopGive * give); i >= r.firstLoop && s.give < least {
			s.target, s.give = l.Length, least
		}
		s.soft, s.snapped = 2*s.give/(h*h), l.Kind == Rope && l.tension == 0
		if s.a != 0 && s.b != 0 && l.Length < (1-tuning.Sliver)*(a.Radius+b.Radius) {
			if p := dy.contacts.PairOf(dy.Knots[s.a].Ball, dy.Knots[s.b].Ball); dy.contacts.Pairs.Items[p].State != contact.Slipping {
				dy.contacts.SetState(p, contact.Slipping)
				dy.LookAgain(dy.Knots[s.a].Ball)
			}
		}
		if size := fmath.Max(s.length, l.Length); size > 0 {
			// A taut link twangs, at a rate that the strides must keep up with.
			twang := math.Sqrt(math.Abs(l.tension) * give / size)
			dy.Pace.need(twang)
			dy.Pace.wish(fmath.Max(twang, v.Len()/size))
		}
		if a.Contacts+b.Contacts > 0 {
			dy.Pace.need(tuning.LeaningRate)
		}
	}
}

// applyTensions gives each knot the acceleration that the tensions found so far would.
func (dy *System) applyTensions(r *rig) {
	knots := dy.Knots
	for i := r.knots.from; i < r.knots.to; i++ {
		k := &knots[i]
		k.acc = dy.Balls[k.Ball].Acc.Add(k.held)
	}
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		a, b, pull := &knots[s.a], &knots[s.b], s.along.Scale(dy.Links.Items[s.link].tension)
		a.acc, b.acc = a.acc.Plus(pull, dy.Balls[a.Ball].InvMass), b.acc.Plus(pull, -dy.Balls[b.Ball].InvMass)
	}
}

// tryTensions sees where the tensions would leave each link, and returns the worst error, as a
// share of the link's length.
func (dy *System) tryTensions(r *rig) (worst float64) {
	dy.applyTensions(r)
	h := dy.H
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		l, ka, kb := &dy.Links.Items[s.link], &dy.Knots[s.a], &dy.Knots[s.b]
		a, b := &dy.Balls[ka.Ball], &dy.Balls[kb.Ball]
		end := s.start.Plus(b.Vel.Sub(a.Vel).Plus(kb.acc.Sub(ka.acc), h/2), h)
		length := end.Len()
		if s.length+length == 0 {
			s.active = false
			continue
		}
		perLength := 1 / (s.length + length)
		along, excess := s.start.Add(end).Scale(perLength), length-s.target-float64(s.give*l.tension)
		s.active, s.want = l.Kind != Rope || l.tension > 0 || excess > 0, -2*excess/(h*h)
		if s.active {
			askew := float64(along.Sub(s.along).Span() * math.Abs(l.tension) * (a.InvMass + b.InvMass) * h * h)
			worst = fmath.Max(worst, (math.Abs(excess)+askew)*perLength)
		}
		s.along = along
	}
	return worst
}

func (dy *System) correctTensions(r *rig) {
	for i := r.strands.from; i < r.strands.to; i++ {
		s := &dy.strands[i]
		l := &dy.Links.Items[s.link]
		// More than this would swing the link past its own direction within the stride.
		give := dy.Balls[dy.Knots[s.a].Ball].InvMass + dy.Balls[dy.Knots[s.b].Ball].InvMass
		most := 2 * fmath.Max(s.length, l.Length) / (give * dy.H * dy.H)
		if l.tension = fmath.Max(fmath.Min(l.tension-s.strength, most), -most); l.Kind == Rope {
			l.tension = fmath.Positive(l.tension)
		}
	}
}

func (dy *System) commitTensions(r *rig) {
	for i := r.knots.from; i < r.knots.to; i++ {
		k := &dy.Knots[i]
		dy.Balls[k.Ball].Acc = k.acc.Sub(k.held)
	}
	for i := r.strands.from; i < r.strands.to; i++ {
		if l := &dy.Links.Items[dy.strands[i].link]; l.Stiffness > 0 {
			dy.pull += math.Abs(l.tension)
		}
	}
}

// noteHeld records what the contact solver has just done to linked balls, so that the next
// stride's links do not also carry what a floor does.
func (dy *System) noteHeld() {
	for i := 1; i < len(dy.Knots); i++ {
		k := &dy.Knots[i]
		b := &dy.Balls[k.Ball]
		free := k.acc.Sub(k.held)
		if k.held = (geom.Vec{}); b.Contacts > 0 {
			k.held = dy.gainOf(k.Ball).Scale(1 / dy.H).Sub(free)
			if most, size := float64(dy.mostLoad())*b.InvMass, k.held.Len(); size > most {
				k.held = k.held.Scale(most / size)
			}
		}
	}
}
