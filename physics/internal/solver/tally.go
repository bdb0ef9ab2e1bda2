package solver

import (
	"github.com/ballpit/ballpit/physics/internal/lanes"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// A sum is a batch's impulses over all the substeps so far.
type sum struct{ push, rub lanes.Row }

func (s *Solver) tally(first bool) {
	store.Extend(&s.sums, len(s.batches))
	for _, order := range s.order {
		for _, i := range order {
			b, total := &s.batches[i], &s.sums[i]
			if first {
				*total = sum{}
			}
			lanes.Load(&total.push).Add(lanes.Load(&b.push)).StoreArray(&total.push)
			lanes.Load(&total.rub).Add(lanes.Load(&b.rub)).StoreArray(&total.rub)
		}
	}
}

// Mean returns what a contact has carried on average in the last job, which must have had a Tally.
func (s *Solver) Mean(lane int32) Force {
	f, total := s.Force(lane), &s.sums[lane>>2]
	f.Normal, f.Friction = total.push[lane&3]/s.pace.Time, total.rub[lane&3]/s.pace.Time
	return f
}
