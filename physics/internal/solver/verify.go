package solver

import (
	"slices"
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/verify"
)

// Verify checks the sets of a solver that has been restored, which must be all that it has, and tells
// visit of each contact. That must check its bodies: the kernel will not. See package verify.
func (s *Solver) Verify(islands []*Sets, visit func(island int, kind Kind, lane int32)) {
	used := verify.Used(len(s.batches), s.free)
	verify.That(len(s.rolls) <= len(s.batches) && len(s.all) == len(s.batches) && len(s.open) == len(s.batches))
	for _, i := range s.free {
		verify.That(i > 0)
	}
	for k, sets := range islands {
		for kind := range Kinds {
			set := &sets[kind]
			s.all.Verify(set.all)
			s.open.Verify(set.open)
			for _, i := range s.open.AppendTo(nil, set.open) {
				verify.That(used[i])
			}
			contacts, open := set.Len, set.open.Len
			for _, i := range s.AppendBatches(nil, set) {
				b, count := &s.batches[i], int32(0)
				verify.That(used[i] && b.used > 0 && (kind != OnHinge || b.used == 1))
				verify.Range(1e-30, 1, float64(b.substep))
				used[i] = false
				for n := range int32(4) {
					if b.tag[n] != 0 {
						visit(k, kind, 4*i+n)
						count++
					}
				}
				verify.That(count == b.used)
				contacts, open = contacts-count, open-int32(fmath.Bit(count < 4))
			}
			for _, i := range s.open.AppendTo(nil, set.open) {
				verify.That(!used[i] && s.batches[i].used < 4)
			}
			verify.That(contacts == 0 && open == 0)
		}
	}
	for i := range s.batches {
		verify.That(i == 0 || !used[i])
		s.verifyBatch(i)
	}
	for _, i := range s.free {
		verify.That(s.batches[i].used == 0 && s.batches[i].tag == [4]int32{})
	}
}

func (s *Solver) verifyBatch(i int) {
	b := &s.batches[i]
	rows := unsafe.Slice(&b.normalX[0], (unsafe.Offsetof(b.substep)-unsafe.Offsetof(b.normalX))/4)
	if i < len(s.rolls) {
		rows = append(slices.Clip(rows), unsafe.Slice(&s.rolls[i].turning[0], unsafe.Sizeof(rollBatch{})/4)...)
	}
	for _, x := range rows {
		verify.Numbers(float64(x))
	}
	for n, tag := range b.tag {
		verify.That(tag != 0 || b.a[n] == Ground && b.b[n] == Ground && b.moveA[n] == 0 && b.moveB[n] == 0 && b.turnA[n] == 0 && b.turnB[n] == 0)
	}
}
