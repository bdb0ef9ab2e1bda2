package grid

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics/internal/lanes"
)

// A bucket is four discs, rounded to float32. It is one line of the processor's cache, and a search
// tests all four at once.
type bucket struct {
	x, y, radius lanes.Row
	number       lanes.Row // the bits of an int32, which is zero in an empty lane
}

// A table holds copies of discs in chains of buckets. Chain i starts with bucket i, which is mostly
// all that it needs, and goes on with its newest. A place is four times a bucket, plus a lane.
type table struct {
	size    int // the number of chains, a power of two
	buckets []bucket
	links   []link  // of each bucket
	spare   []int32 // buckets that no chain uses
}

type link struct {
	next  int32 // or zero
	count int32 // of the discs in the chain that starts here
}

// reset empties the table, and makes room for the most buckets that so many discs can need.
func (t *table) reset(size, discs int) {
	room := size + discs/4
	t.buckets = append(slices.Grow(t.buckets[:0], room), make([]bucket, size)...)
	t.links = append(slices.Grow(t.links[:0], room), make([]link, size)...)
	t.size, t.spare = size, t.spare[:0]
}

// lastOf returns the place of the newest disc in a chain.
func (t *table) lastOf(c int32) int32 {
	count := t.links[c].count
	if count > 4 {
		c = t.links[c].next
	}
	return 4*c + (count-1)&3
}

// add puts a disc in a chain, and returns its place.
func (t *table) add(c, number int32, d *Disc) int32 {
	if count := t.links[c].count; count > 0 && count&3 == 0 {
		t.lengthen(c)
	}
	t.links[c].count++
	place := t.lastOf(c)
	b, k := &t.buckets[place>>2], place&3
	b.x[k], b.y[k], b.radius[k] = float32(d.X), float32(d.Y), float32(d.Radius*(1+rounding))
	b.number[k] = math.Float32frombits(uint32(number))
	return place
}

func (t *table) lengthen(c int32) {
	if len(t.spare) == 0 {
		t.spare = append(t.spare, int32(len(t.buckets)))
		t.buckets, t.links = append(t.buckets, bucket{}), append(t.links, link{})
	}
	added := t.spare[len(t.spare)-1]
	t.links[c].next, t.links[added].next, t.spare = added, t.links[c].next, t.spare[:len(t.spare)-1]
}

// remove empties a place in a chain by moving the newest disc there, and returns that disc's number.
func (t *table) remove(c, place int32) int32 {
	last := t.lastOf(c)
	to, k, from, j := &t.buckets[place>>2], place&3, &t.buckets[last>>2], last&3
	moved := from.number[j]
	to.x[k], to.y[k], to.radius[k], to.number[k] = from.x[j], from.y[j], from.radius[j], moved
	from.number[j] = 0
	t.links[c].count--
	if j == 0 && last>>2 != c {
		t.links[c].next, t.spare = t.links[last>>2].next, append(t.spare, last>>2)
	}
	return int32(math.Float32bits(moved))
}
