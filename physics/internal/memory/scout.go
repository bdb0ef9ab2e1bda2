package memory

import "unsafe"

// A Scout reads through a long list in order, a little ahead of a loop that hops about in it. The
// processor sees the pattern, and has each part in its cache by the time that the loop comes there.
type Scout struct {
	Sum      byte // means nothing, but must be kept, or the compiler leaves out the reads
	first    unsafe.Pointer
	at, pace uintptr
}

const lead = 128 << 10 // bytes

// NewScout returns a scout that gets through a list in so many steps. In a short list, or one that the
// loop visits only a small part of, it stands still.
func NewScout[T any](list []T, steps int) Scout {
	s, size := Scout{first: unsafe.Pointer(&list[0])}, uintptr(len(list))*unsafe.Sizeof(list[0])
	if size > 4*lead && steps > len(list)/8 {
		s.at, s.pace = lead, (size-lead)/uintptr(steps+1)
	}
	return s
}

// Step reads one byte.
func (s *Scout) Step() {
	s.Sum += *(*byte)(unsafe.Add(s.first, s.at))
	s.at += s.pace
}
