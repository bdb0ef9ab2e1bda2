package store

import "github.com/ballpit/ballpit/physics/internal/memory"

// An IndexSet is a set of small numbers that can be walked as a slice.
type IndexSet struct {
	List  []int32
	place []int32 // one more than each number's place in List, or zero
}

// Put adds i to the set, or takes it out.
func (s *IndexSet) Put(i int32, in bool) {
	for int(i) >= len(s.place) {
		s.place = append(s.place, 0)
	}
	switch place := s.place[i]; {
	case in && place == 0:
		s.List = append(s.List, i)
		s.place[i] = int32(len(s.List))
	case !in && place != 0:
		last := s.List[len(s.List)-1]
		s.List[place-1], s.place[last] = last, place
		s.List, s.place[i] = s.List[:len(s.List)-1], 0
	}
}

// Has reports whether i is in the set.
func (s *IndexSet) Has(i int32) bool { return int(i) < len(s.place) && s.place[i] != 0 }

// Reserve makes room for the numbers below n.
func (s *IndexSet) Reserve(n int) {
	Reserve(&s.List, n)
	Reserve(&s.place, n)
}

// Clear empties the set.
func (s *IndexSet) Clear() {
	s.List = s.List[:0]
	clear(s.place)
}

// Copy saves or restores a set of numbers that are below a limit.
func (s *IndexSet) Copy(c *memory.Copier, limit int) {
	members := s.List
	memory.Slice(c, &members)
	for k := 0; c.Loading && k < len(members); k++ {
		if i := members[k]; i >= 0 && int(i) < limit {
			s.Put(i, true)
		} else {
			c.Invalid = true
		}
	}
}
