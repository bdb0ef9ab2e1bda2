package solver

// Most lines are flat and push as a floor does. This file is for the contacts that turn during a
// stride: on a curve, on a spinning line, or on a body that the balls themselves turn. They are
// few, so the kernel is not taught about them. Instead they are measured again between its visits.

// Hinge is a body that is free to turn. Hinge zero is none.
type Hinge struct {
	InvInertia  float32
	Least, Most float32 // the spin that it may gain
	Gain, Shift float32 // the spin and angle that it has gained

	contacts float32
	before   float32 // Gain at the start of the substep
}

// Turning is a contact of the Lines set that turns.
type Turning struct {
	Lane, Hinge    int32
	LeverN, LeverT float32 // the speed of the hinge's surface per unit of spin, along the normal and the tangent
	Swerve         float32 // the acceleration with which the surface curves into the ball's way

	gap, parting, sliding float32 // as measured
}

// ClearTurnings forgets the last stride's hinges and turning contacts.
func (s *Solver) ClearTurnings() {
	s.Hinges, s.Turnings = append(s.Hinges[:0], Hinge{}), s.Turnings[:0]
}

func (s *Solver) beginTurning() {
	for i := range s.Turnings {
		s.Hinges[s.Turnings[i].Hinge].contacts++
	}
	for i := range s.Turnings {
		t := &s.Turnings[i]
		b, k, h := &s.Lines.batches[t.Lane>>2], t.Lane&3, &s.Hinges[t.Hinge]
		t.gap, t.parting, t.sliding = b.gap[k], b.parting[k], b.sliding[k]
		if t.Hinge != 0 {
			// All of a hinge's contacts push it at once, so each may count on only its share.
			give := b.moveA[k] + float32(h.contacts*h.InvInertia*(float32(t.LeverN*t.LeverN)+float32(t.LeverT*t.LeverT)))
			b.mass[k], b.slideMass[k], b.give[k] = 1/give, 1/(give+b.turnA[k]), give/b.size[k]
		}
	}
}

// turnHinges gives each hinge this substep's impulses, as they now stand.
func (s *Solver) turnHinges(newSubstep bool) {
	for i := range s.Hinges {
		h := &s.Hinges[i]
		if newSubstep {
			h.before = h.Gain
		}
		h.Gain = h.before
	}
	for i := range s.Turnings {
		t := &s.Turnings[i]
		b, k, h := &s.Lines.batches[t.Lane>>2], t.Lane&3, &s.Hinges[t.Hinge]
		h.Gain += float32(h.InvInertia * (float32(b.push[k]*t.LeverN) + float32(b.rub[k]*t.LeverT)))
	}
	for i := range s.Hinges {
		h := &s.Hinges[i]
		h.Gain = max(h.Least, min(h.Gain, h.Most))
	}
}

func (s *Solver) moveHinges(h float32) {
	for i := range s.Hinges {
		s.Hinges[i].Shift += float32(s.Hinges[i].Gain * h)
	}
}

// remeasure brings the turning contacts up to date: their gaps to the time elapsed, and their
// speeds to the end of the substep.
func (s *Solver) remeasure(elapsed, end, substep float32) {
	for i := range s.Turnings {
		t := &s.Turnings[i]
		b, k, h := &s.Lines.batches[t.Lane>>2], t.Lane&3, &s.Hinges[t.Hinge]
		speed := float32(h.Gain*t.LeverN) - float32(t.Swerve*end)
		shift := float32(h.Shift*t.LeverN) - float32(t.Swerve*elapsed*(elapsed+substep)/2)
		b.parting[k], b.sliding[k] = t.parting+speed, t.sliding+float32(h.Gain*t.LeverT)
		b.gap[k] = t.gap + shift - float32(speed*elapsed) // the kernel adds parting x elapsed
	}
}
