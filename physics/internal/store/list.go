package store

import "github.com/ballpit/ballpit/physics/internal/verify"

// A List is a doubly linked list of positive numbers. Any number of lists, with no member in
// common, keep their links in one Links, so a list costs no allocation and two join in one move.
//
// Walk it with: for i := list.First; i != 0; i = links[i].Next
type List struct{ First, Last, Len int32 }

// Links holds each member's neighbours, or zero for none.
type Links []struct{ Prev, Next int32 }

// Push puts i at the end of a list.
func (s *Links) Push(l *List, i int32) {
	for int(i) >= len(*s) {
		*s = append(*s, struct{ Prev, Next int32 }{})
	}
	(*s)[i].Prev, (*s)[i].Next = 0, 0
	s.Join(l, &List{i, i, 1})
}

// Join moves all of other to the end of l.
func (s Links) Join(l, other *List) {
	switch {
	case other.Len == 0:
		return
	case l.Len == 0:
		l.First = other.First
	default:
		s[l.Last].Next, s[other.First].Prev = other.First, l.Last
	}
	l.Last, l.Len, *other = other.Last, l.Len+other.Len, List{}
}

// Remove takes i out of a list. Its own links stay, so a walk can go on from it.
func (s Links) Remove(l *List, i int32) {
	prev, next := s[i].Prev, s[i].Next
	if prev == 0 {
		l.First = next
	} else {
		s[prev].Next = next
	}
	if next == 0 {
		l.Last = prev
	} else {
		s[next].Prev = prev
	}
	l.Len--
}

// AppendTo appends the members of a list to a slice.
func (s Links) AppendTo(members []int32, l List) []int32 {
	for i := l.First; i != 0; i = s[i].Next {
		members = append(members, i)
	}
	return members
}

// Verify checks that a list can be walked both ways, and has the length that it states.
func (s Links) Verify(l List) {
	var prev, n int32
	for i := l.First; i != 0; prev, i, n = i, s[i].Next, n+1 {
		verify.That(s[i].Prev == prev && n < l.Len)
	}
	verify.That(prev == l.Last && n == l.Len)
}
