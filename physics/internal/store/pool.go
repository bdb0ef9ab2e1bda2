// Package store has the containers that the engine keeps its state in. They hold indices and no
// pointers, so a snapshot is a copy of memory and the collector has nothing to scan.
package store

import (
	"slices"

	"github.com/ballpit/ballpit/physics/internal/memory"
)

// None is the index of nothing.
const None = -1

// Reserve makes room in a list for n items in all.
func Reserve[T any](list *[]T, n int) { *list = slices.Grow(*list, max(0, n-len(*list))) }

// Extend adds zeros to a list until it has n items.
func Extend[T any](list *[]T, n int) {
	if missing := n - len(*list); missing > 0 {
		*list = append(*list, make([]T, missing)...)
	}
}

// A Pool keeps items at indices that do not change, and uses freed ones again.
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

// Remove frees an item.
func (p *Pool[T]) Remove(i int32) { p.Free = append(p.Free, i) }

// Clear zeroes an item as it removes it, for a pool whose items are walked.
func (p *Pool[T]) Clear(i int32) {
	var zero T
	p.Items[i] = zero
	p.Remove(i)
}

// Len returns the number of items in use.
func (p *Pool[T]) Len() int { return len(p.Items) - len(p.Free) }

// Copy saves or restores the pool.
func (p *Pool[T]) Copy(c *memory.Copier) {
	memory.Slice(c, &p.Items)
	memory.Slice(c, &p.Free)
}
