package solver

import (
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/store"
)

// An island of one ball fills a quarter of a batch. So a job of many islands copies their contacts
// into fuller batches, past the end of all the others, and copies back what they came to carry. The
// contacts stay in order, so the result is the same to the bit.

// A move is a contact that has been copied from one lane to another.
type move struct{ from, to int32 }

// pack does that for the contacts of one kind.
func (s *Solver) pack(kind Kind) {
	order := s.order[kind]
	s.packed = s.packed[:0]
	var last *Batch
	for _, i := range order {
		for k := range int32(4) {
			from := &s.batches[i]
			if from.tag[k] == 0 {
				continue
			}
			if last == nil || last.used == 4 || last.uses(from.a[k]) || from.b[k] != Ground && last.uses(from.b[k]) {
				s.packed = append(s.packed, int32(len(s.batches)))
				store.Extend(&s.batches, len(s.batches)+1)
				last, from = &s.batches[len(s.batches)-1], &s.batches[i]
			}
			s.moves = append(s.moves, move{4*i + k, 4*int32(len(s.batches)-1) + last.used})
			to, rows := last.rows(), from.rows()
			for n := range rows {
				to[n][last.used&3] = rows[n][k]
			}
			last.used++
		}
	}
	s.order[kind], s.packed = s.packed, order
}

const rowsPerBatch = unsafe.Offsetof(Batch{}.substep) / 16

// rows returns all that a batch has four of.
func (b *Batch) rows() *[rowsPerBatch][4]uint32 {
	return (*[rowsPerBatch][4]uint32)(unsafe.Pointer(b))
}

// unpack ends a job that has packed its contacts past so many batches.
func (s *Solver) unpack(batches int) {
	for _, m := range s.moves {
		home, packed := &s.batches[m.from>>2], &s.batches[m.to>>2]
		home.push[m.from&3], home.rub[m.from&3] = packed.push[m.to&3], packed.rub[m.to&3]
	}
	s.batches, s.moves = s.batches[:batches], s.moves[:0]
}
