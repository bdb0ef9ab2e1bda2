// Package memory copies plain data to bytes and back, as it lies in memory, and reads ahead in it.
//
// One function lists the fields of a state for both directions, so the two cannot disagree. The
// types must hold no pointers.
package memory

import "unsafe"

// Copier saves a state by appending to Bytes, or, if Loading, restores one by consuming them.
type Copier struct {
	Bytes   []byte
	Loading bool
	Invalid bool // the bytes ran out, or did not make sense
}

// Value copies *v.
func Value[T any](c *Copier, v *T) { c.copy(unsafe.Pointer(v), int(unsafe.Sizeof(*v))) }

// Slice copies the length and the items of *s.
func Slice[T any](c *Copier, s *[]T) {
	size := int(unsafe.Sizeof((*s)[0]))
	if n := c.length(len(*s), size); c.Loading {
		*s = make([]T, n)
	}
	c.copy(unsafe.Pointer(unsafe.SliceData(*s)), len(*s)*size)
}

func (c *Copier) length(n, size int) int {
	shape := [2]int64{int64(n), int64(size)}
	Value(c, &shape)
	if c.Loading && (shape[1] != int64(size) || shape[0] < 0 || shape[0] > int64(len(c.Bytes)/size)) {
		c.Invalid = true
		return 0
	}
	return int(shape[0])
}

func (c *Copier) copy(p unsafe.Pointer, size int) {
	switch raw := unsafe.Slice((*byte)(p), size); {
	case !c.Loading:
		c.Bytes = append(c.Bytes, raw...)
	case size > len(c.Bytes):
		c.Invalid = true
	default:
		c.Bytes = c.Bytes[copy(raw, c.Bytes):]
	}
}
