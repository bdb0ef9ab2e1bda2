package store

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/memory"
)

func (p *Pool[T]) Copy(c *memory.Copier) {
	memory.Slice(c, &p.Items)
	memory.Slice(c, &p.Free)
}

// None is the index of nothing.
const None = -1

// Reserve makes room in a list for n items in all.
func Reserve[T any](list *[]T, n int) { *list = slices.Grow(*list, max(0, n-len(*list))) }

// A pool keeps items at indices that do not change, and uses freed ones again.
type Pool[T any] struct {
	Items []T
	Free  []int32
}

// Add returns the index of an unused item. A used one is left as it was.
func (p *Pool[T]) Add() int32 {
	if last := len(p.Free) - 1; last >= 0 {
		i := p.Free[last]
		p.Free = p.Free[:last]
		return i
	}
	var zero T
	if len(p.Items) == cap(p.Items) { // append would grow a long list by a quarter, and leave much garbage
		Reserve(&p.Items, 2*len(p.Items)+1)
	}
	p.Items = append(p.Items, zero)
	return int32(len(p.Items) - 1)
}

func (p *Pool[T]) Remove(i int32) { p.Free = append(p.Free, i) }

// Clear zeroes an item as it removes it, for a pool whose items are walked.
func (p *Pool[T]) Clear(i int32) {
	var zero T
	p.Items[i] = zero
	p.Remove(i)
}

func (p *Pool[T]) Len() int { return len(p.Items) - len(p.Free) }

// An indexSet is a set of small numbers that can be walked as a slice.
type IndexSet struct {
	List  []int32
	Place []int32 // one more than each number's place in list, or zero
}

// Put adds i to the set, or takes it out.
func (s *IndexSet) Put(i int32, in bool) {
	for int(i) >= len(s.Place) {
		s.Place = append(s.Place, 0)
	}
	switch place := s.Place[i]; {
	case in && place == 0:
		s.List = append(s.List, i)
		s.Place[i] = int32(len(s.List))
	case !in && place != 0:
		last := s.List[len(s.List)-1]
		s.List[place-1], s.Place[last] = last, place
		s.List, s.Place[i] = s.List[:len(s.List)-1], 0
	}
}

func (s *IndexSet) Has(i int32) bool { return int(i) < len(s.Place) && s.Place[i] != 0 }

func (s *IndexSet) Clear() {
	s.List = s.List[:0]
	clear(s.Place)
}

// Copy saves or restores the set.
func (s *IndexSet) Copy(c *memory.Copier) {
	memory.Slice(c, &s.List)
	memory.Slice(c, &s.Place)
}
