package solver

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/store"
)

// Most lines are flat and push as a floor does. This file is for the contacts that turn during an
// interval: on a curve, on a spinning line, or on a body that the balls themselves turn. They are
// few, so the kernel is not taught about them. Instead they are measured again between its visits.

// Hinge is a body that is free to turn.
type Hinge struct {
	Tag         int32 // the caller's name for it
	Body        int32 // one that is no ball's, whose rim speed stands for its spin in contacts with levers
	InvInertia  float32
	Least, Most float32 // the spin that it may gain
	Gain, Shift float32 // the spin and angle that it has gained

	free    float32 // what Gain would be without the stops
	levered float32 // the angular impulse of those contacts in a substep
}

// Turning is a contact with a line that turns.
type Turning struct {
	Lane, Hinge    int32
	LeverN, LeverT float32 // the speed of the hinge's surface per unit of spin, along the normal and the tangent
	Swerve         float32 // the acceleration with which the surface curves into the ball's way

	gap, parting, sliding float32 // as measured
}

// AddTurning adds to the job a contact that turns, but not on a hinge.
func (s *Solver) AddTurning(t Turning) { s.turnings = append(s.turnings, t) }

// AddHinge adds a hinge to the job, and returns its number.
func (s *Solver) AddHinge(h Hinge) int32 {
	store.Extend(&s.Bodies, int(h.Body)+1)
	s.Bodies[h.Body], s.hinges = Body{}, append(s.hinges, h)
	return int32(len(s.hinges) - 1)
}

// AddHinged adds to the job a contact of the kind OnHinge.
func (s *Solver) AddHinged(t Turning) {
	// The lever couples the normal and the tangent, which the kernel corrects at the same time. Each
	// allows for the other, or together they would overshoot.
	b, k, perInertia := &s.batches[t.Lane>>2], t.Lane&3, s.hinges[t.Hinge].InvInertia
	var both float32
	if b.friction[k] > 0 {
		both = float32(math.Abs(float64(t.LeverN * t.LeverT)))
	}
	give := b.moveA[k] + float32(perInertia*(float32(t.LeverN*t.LeverN)+both))
	slide := b.moveA[k] + b.turnA[k] + float32(perInertia*(float32(t.LeverT*t.LeverT)+both))
	b.mass[k], b.slideMass[k], b.give[k] = 1/give, 1/slide, give/b.size[k]
	s.hinged = append(s.hinged, t)
}

// Hinges returns the hinges of the job.
func (s *Solver) Hinges() []Hinge { return s.hinges }

func (s *Solver) lendHinges() {
	for i := range s.hinges {
		h := &s.hinges[i]
		s.Bodies[h.Body].Gain[Rim], s.Bodies[h.Body].Shift[Rim] = h.Gain, h.Shift
	}
}

// reclaimHinges gives each hinge the impulse that its body has had since it was lent.
func (s *Solver) reclaimHinges() {
	for i := range s.hinges {
		h := &s.hinges[i]
		impulse := (s.Bodies[h.Body].Gain[Rim] - h.Gain) / h.InvInertia
		h.levered += impulse
		h.turn(impulse)
	}
}

func (s *Solver) beginTurning() {
	for i := range s.hinges {
		h := &s.hinges[i]
		h.levered = s.Bodies[h.Body].Gain[Rim] / h.InvInertia // its warm start
	}
	for _, list := range [...][]Turning{s.turnings, s.hinged} {
		for i := range list {
			t := &list[i]
			b, k := &s.batches[t.Lane>>2], t.Lane&3
			t.gap, t.parting, t.sliding = b.gap[k], b.parting[k], b.sliding[k]
		}
	}
}

// turn gives a hinge an angular impulse.
func (h *Hinge) turn(impulse float32) {
	h.free += float32(h.InvInertia * impulse)
	h.Gain = max(h.Least, min(h.free, h.Most))
}

func (s *Solver) torque(t *Turning) float32 {
	b, k := &s.batches[t.Lane>>2], t.Lane&3
	return float32(b.push[k]*t.LeverN) + float32(b.rub[k]*t.LeverT)
}

// repeatTorques starts a substep with the impulses that the hinges had in the last.
func (s *Solver) repeatTorques() {
	for i := range s.hinges {
		h := &s.hinges[i]
		h.free = h.Gain
		h.turn(h.levered)
	}
	for i := range s.hinged {
		t := &s.hinged[i]
		s.hinges[t.Hinge].turn(s.torque(t))
	}
}

// solveHinged corrects the contacts on hinges one by one, so that each feels what the last has done.
func (s *Solver) solveHinged(spring spring, elapsed, end float32, moved bool) {
	for i := range s.hinged {
		t := &s.hinged[i]
		h, before, order := &s.hinges[t.Hinge], s.torque(t), [...]int32{t.Lane >> 2}
		s.remeasure(t, h, elapsed, end)
		s.solve(order[:], spring, elapsed, moved)
		h.turn(s.torque(t) - before)
	}
}

// remeasure brings a turning contact up to date: its gap to the time elapsed, and its speeds to the
// end of the substep.
func (s *Solver) remeasure(t *Turning, h *Hinge, elapsed, end float32) {
	b, k := &s.batches[t.Lane>>2], t.Lane&3
	speed := float32(h.Gain*t.LeverN) - float32(t.Swerve*end)
	shift := float32(h.Shift*t.LeverN) - float32(t.Swerve*elapsed*(elapsed+s.pace.substep)/2)
	b.parting[k], b.sliding[k] = t.parting+speed, t.sliding+float32(h.Gain*t.LeverT)
	b.gap[k] = t.gap + shift - float32(speed*elapsed) // the kernel adds parting x elapsed
}
