package solver

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// Contact is what stays the same about a touching pair from one interval to the next.
type Contact struct {
	A, B int32 // bodies; B is the Ground for a line
	Tag  int32 // the caller's name for it, not zero

	Mass, SlideMass, RollMass float32 // the pair's inertia against closing, sliding and rolling
	MoveA, MoveB              float32 // velocity gained per impulse: 1/mass, or 0 to hold it still
	TurnA, TurnB              float32 // rim speed gained per impulse along the rim
	CurveA, CurveB            float32 // 1/radius
	Heavier                   float32 // the greater mass, with all that is linked to it
	Friction                  float32
	Rolling                   float32 // the most torque per unit of load, a length
	Size                      float32 // the radius that overlap is measured against
}

// Force is what a contact carries.
type Force struct{ Normal, Friction, Rolling float32 }

// Add adds another force.
func (f *Force) Add(other Force) {
	f.Normal, f.Friction, f.Rolling = f.Normal+other.Normal, f.Friction+other.Friction, f.Rolling+other.Rolling
}

// A Batch is four contacts that share no body, so that they can be solved at the same time. A lane
// is four times a batch's index, plus a place in it. An empty lane is all zeros: it joins the Ground
// to itself and does nothing.
type Batch struct {
	a, b, tag [4]int32

	// Where the pair stands at the start of the interval.
	normalX, normalY, gap lanes.Row
	gapNow                lanes.Row // since the bodies last moved
	parting, sliding      lanes.Row // speeds along the normal and the tangent

	push, rub lanes.Row // impulses over one substep, along the normal and the tangent

	mass, slideMass, moveA, moveB, turnA, turnB, friction lanes.Row

	size, give lanes.Row // give is 1/(mass x size): times a load, that is the strain
	heavier    lanes.Row

	substep float32 // the time over which the impulses act
	used    int32   // lanes
	_       [2]int32
}

// rollBatch is the part of a batch that only rolling resistance needs.
type rollBatch struct {
	turning                     lanes.Row // B's spin less A's at the start of the interval
	twist                       lanes.Row // angular impulse over one substep
	mass, curveA, curveB, limit lanes.Row
}

// A Kind of contact has a Set of its own in each island.
type Kind uint8

// The kinds are solved in this order, so that lines have the last word.
const (
	OnBall  Kind = iota
	OnHinge      // one to a batch, as they all turn the same body
	OnLine
	Kinds
)

// A Set is a list of batches in a Solver. The zero Set is empty.
type Set struct {
	all, open store.List // open are those with an empty lane
	Len       int32      // contacts
}

// Sets are the contacts of one island.
type Sets [Kinds]Set

// Len returns the number of contacts.
func (s *Sets) Len() int32 { return s[OnBall].Len + s[OnHinge].Len + s[OnLine].Len }

// Batches returns how many batches the contacts take up.
func (s *Set) Batches() int32 { return s.all.Len }

// Lane says which contact is in a lane. Tag is zero if none is.
type Lane struct {
	A, B, Tag int32
	Size      float32
}

// Batch returns a batch, whose methods look only at a lane's place in it.
func (s *Solver) Batch(i int32) *Batch { return &s.batches[i] }

// Lane returns what is in a lane.
func (b *Batch) Lane(lane int32) Lane {
	k := lane & 3
	return Lane{b.a[k], b.b[k], b.tag[k], b.size[k]}
}

// AppendBatches appends the indices of a set's batches.
func (s *Solver) AppendBatches(order []int32, set *Set) []int32 {
	return s.all.AppendTo(order, set.all)
}

// AppendTags appends the tags of all of an island's contacts.
func (s *Solver) AppendTags(tags []int32, sets *Sets) []int32 {
	for kind := range sets {
		for i := sets[kind].all.First; i != 0; i = s.all[i].Next {
			for _, tag := range s.batches[i].tag {
				if tag != 0 {
					tags = append(tags, tag)
				}
			}
		}
	}
	return tags
}

// Reserve makes room for so many contacts in all.
func (s *Solver) Reserve(contacts int) {
	store.Reserve(&s.batches, contacts/4)
	store.Reserve(&s.free, contacts/4)
}

// Add puts in a contact that already carries f, and returns its lane.
func (s *Solver) Add(sets *Sets, kind Kind, c *Contact, f Force) int32 {
	set := &sets[kind]
	i := s.vacancy(set, kind, c.A, c.B)
	b, lane := &s.batches[i], 4*i
	for b.tag[lane&3] != 0 {
		lane++
	}
	s.fill(lane, c, f)
	set.Len++
	b.used++
	if b.used == 4 {
		s.open.Remove(&set.open, i)
	}
	return lane
}

// Remove empties a lane.
func (s *Solver) Remove(set *Set, lane int32) {
	s.fill(lane, &Contact{}, Force{})
	set.Len--
	i := lane >> 2
	s.batches[i].used--
	switch s.batches[i].used {
	case 3:
		s.open.Push(&set.open, i)
	case 0:
		s.open.Remove(&set.open, i)
		s.all.Remove(&set.all, i)
		s.free = append(s.free, i)
	}
}

// Merge moves all the contacts of one island to another. They keep their lanes.
func (s *Solver) Merge(into, from *Sets) {
	for kind := range into {
		a, b := &into[kind], &from[kind]
		s.all.Join(&a.all, &b.all)
		s.open.Join(&a.open, &b.open)
		a.Len, b.Len = a.Len+b.Len, 0
	}
}

// Renumber follows a change of each body i's index to newIndex[i].
func (s *Solver) Renumber(newIndex []int32) {
	for i := range s.batches {
		b := &s.batches[i]
		for k := range b.tag {
			b.a[k], b.b[k] = newIndex[b.a[k]], newIndex[b.b[k]]
		}
	}
	clear(s.Bodies)
}

// SortFree has the next batches that are opened follow each other in memory.
func (s *Solver) SortFree() {
	s.free = s.free[:0]
	for i := len(s.batches) - 1; i > 0; i-- {
		if s.batches[i].used == 0 {
			s.free = append(s.free, int32(i))
		}
	}
}

// Measure records where a contact stands: the unit normal from A to B, the gap between the
// surfaces, and the speed of B's surface past A's along the normal and the tangent.
func (b *Batch) Measure(lane int32, normalX, normalY, gap, parting, sliding float32) {
	k := lane & 3
	b.normalX[k], b.normalY[k], b.gap[k] = normalX, normalY, gap
	b.parting[k], b.sliding[k] = parting, sliding
}

// MeasureTurning records B's spin less A's, which rolling resistance opposes.
func (s *Solver) MeasureTurning(lane int32, turning float32) {
	if int(lane>>2) < len(s.rolls) {
		s.rolls[lane>>2].turning[lane&3] = turning
	}
}

// Swell follows Measure where a shape has grown: up to depth of the overlap is a surface that is
// still on its way out, at rate times that per second. It returns that speed.
func (s *Solver) Swell(lane int32, depth, rate float32) float32 {
	b, k := &s.batches[lane>>2], lane&3
	depth = max(0, min(depth, -b.gap[k]))
	speed := float32(depth * rate)
	b.gap[k], b.parting[k] = b.gap[k]+depth, b.parting[k]-speed
	return speed
}

// Load returns the force with which a contact pushes.
func (s *Solver) Load(lane int32) float32 {
	b := &s.batches[lane>>2]
	return b.push[lane&3] / b.substep
}

// Force returns all that a contact carries.
func (s *Solver) Force(lane int32) Force {
	b, k := &s.batches[lane>>2], lane&3
	f := Force{Normal: b.push[k] / b.substep, Friction: b.rub[k] / b.substep}
	if int(lane>>2) < len(s.rolls) {
		f.Rolling = s.rolls[lane>>2].twist[k] / b.substep
	}
	return f
}

// Normal returns the direction in which a contact was last measured.
func (s *Solver) Normal(lane int32) geom.Vec {
	b := &s.batches[lane>>2]
	return geom.Vec{X: float64(b.normalX[lane&3]), Y: float64(b.normalY[lane&3])}
}

// Pressure returns the force that a contact last put on its body B, along its latest normal. It is
// none if the two are parting at over a speed, and at most mostLoad.
func (s *Solver) Pressure(lane int32, parted, mostLoad float32) geom.Vec {
	if s.batches[lane>>2].parting[lane&3] > parted || s.Load(lane) == 0 {
		return geom.Vec{}
	}
	f, normal := s.Force(lane), s.Normal(lane)
	return normal.Scale(float64(f.Normal)).Plus(normal.Perp(), float64(f.Friction)).Scale(fmath.Min(1, float64(mostLoad/f.Normal)))
}

func (s *Solver) fill(lane int32, c *Contact, f Force) {
	b, k := &s.batches[lane>>2], lane&3
	b.a[k], b.b[k], b.tag[k], b.size[k], b.heavier[k] = c.A, c.B, c.Tag, c.Size, c.Heavier
	b.give[k] = 0
	if c.Tag != 0 {
		b.give[k] = 1 / (c.Mass * c.Size)
	}
	b.normalX[k], b.normalY[k] = 0, 0
	b.mass[k], b.slideMass[k], b.friction[k] = c.Mass, c.SlideMass, c.Friction
	b.moveA[k], b.moveB[k], b.turnA[k], b.turnB[k] = c.MoveA, c.MoveB, c.TurnA, c.TurnB
	b.push[k], b.rub[k] = f.Normal*b.substep, f.Friction*b.substep

	if c.Rolling > 0 {
		store.Extend(&s.rolls, len(s.batches))
	}
	if int(lane>>2) < len(s.rolls) {
		r := &s.rolls[lane>>2]
		r.mass[k], r.curveA[k], r.curveB[k], r.limit[k] = c.RollMass, c.CurveA, c.CurveB, c.Rolling
		r.twist[k] = f.Rolling * b.substep
	}
}

// vacancy returns a batch with an empty lane that uses neither body. It tries the newest few and
// then opens another, so a body with any number of contacts needs no special treatment.
func (s *Solver) vacancy(set *Set, kind Kind, a, b int32) int32 {
	const tries = 8
	for i, n := set.open.Last, 0; i != 0 && n < tries && kind != OnHinge; i, n = s.open[i].Prev, n+1 {
		if batch := &s.batches[i]; !batch.uses(a) && (b == Ground || !batch.uses(b)) {
			return i
		}
	}
	if len(s.free) == 0 {
		s.free = append(s.free, int32(max(1, len(s.batches)))) // batch zero ends a list
		store.Extend(&s.batches, int(s.free[0])+1)
	}
	i := s.free[len(s.free)-1]
	s.free, s.batches[i].substep = s.free[:len(s.free)-1], 1
	s.all.Push(&set.all, i)
	s.open.Push(&set.open, i)
	return i
}

func (b *Batch) uses(body int32) bool { return shares(&b.a, &b.b, body) }

func shares(a, b *[4]int32, body int32) bool {
	return a[0] == body || a[1] == body || a[2] == body || a[3] == body || b[0] == body || b[1] == body || b[2] == body || b[3] == body
}
