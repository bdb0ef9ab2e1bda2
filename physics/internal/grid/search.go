package grid

import (
	"math"
	"unsafe"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/lanes"
)

// rounding is well above the relative error of float32. Radii are widened by that much.
const rounding = 1.0 / (1 << 20)

// Search returns the discs that overlap the given one, some perhaps twice, and any that miss it by
// only a rounding error. The result is valid until the next call. It may give up once it has found most.
func (g *Grid) Search(x, y, radius float64, most int) []int32 {
	n, outer := 0, float32(radius+float64((math.Abs(x)+math.Abs(y)+radius)*rounding))
	for i := range g.levels {
		l := &g.levels[i]
		if l.count == 0 {
			continue
		}
		reach := radius + l.radius
		span := float64(2 * reach * l.perCell)
		if span*span > float64(len(g.Discs)) {
			return g.searchAll(x, y, radius, most)
		}
		first, side := l.cell(x-reach)+l.cell(y-reach)*g.rowStep+l.salt, int64(span)+2
		n = g.searchSquare(first, side, float32(x), float32(y), outer, n, min(len(g.hits), most))
		if n == len(g.hits) && n < most {
			g.hits = make([]lanes.Row, 2*n+64)
			return g.Search(x, y, radius, most)
		}
	}

	numbers, found := unsafe.Slice((*int32)(unsafe.Pointer(unsafe.SliceData(g.hits))), 4*n), 0
	for _, i := range numbers {
		numbers[found] = i
		found += fmath.Bit(i != 0)
	}
	return numbers[:found]
}

// searchSquare tests the buckets of a square of cells. Each that has a hit adds its numbers to the n
// rows of g.hits, up to most, with zero for a miss. No branch depends on where the discs are, so the
// processor fetches all the buckets at once.
func (g *Grid) searchSquare(first, side int64, x, y, radius float32, n, most int) int {
	hits, buckets, links, mask := g.hits[:most], g.buckets, g.links, int64(g.size-1)
	atX, atY, own := lanes.All(x), lanes.All(y), lanes.All(radius)
	for row, rows := first, side; rows > 0; row, rows = row+g.rowStep, rows-1 {
		for cell := row; cell < row+side; cell++ {
			for k := int32(cell & mask); uint(n) < uint(len(hits)); {
				b := &buckets[k]
				dx, dy, reach := lanes.Load(&b.x).Sub(atX), lanes.Load(&b.y).Sub(atY), lanes.Load(&b.radius).Add(own)
				numbers := lanes.Where(dx.Mul(dx).Add(dy.Mul(dy)).Less(reach.Mul(reach)), lanes.Load(&b.number))
				numbers.StoreArray(&hits[n])
				n += fmath.Bit(lanes.Any(numbers))
				k = links[k].next
				if k == 0 {
					break
				}
			}
		}
	}
	return n
}

func (g *Grid) searchAll(x, y, radius float64, most int) []int32 {
	g.found = g.found[:0]
	for i := 0; i < len(g.Discs) && len(g.found) < most; i++ {
		g.Scanned++
		if d := &g.Discs[i]; d.Radius > 0 && d.Overlaps(x, y, radius) {
			g.found = append(g.found, int32(i))
		}
	}
	return g.found
}

// Fetch reads the cells around some discs, so that searches there will find them in the processor's
// cache. The result means nothing.
func (g *Grid) Fetch(discs []int32) (sum int32) {
	buckets, links, mask, l := g.buckets, g.links, int64(g.size-1), &g.levels[0]
	cells := g.found[:0]
	for _, i := range discs {
		cells = append(cells, g.chainOf(l, g.Discs[i].X, g.Discs[i].Y))
	}
	g.found = cells
	var total float32
	for _, middle := range cells {
		for row := int64(middle) - g.rowStep; row <= int64(middle)+g.rowStep; row += g.rowStep {
			total += buckets[(row-1)&mask].x[0] + buckets[row&mask].x[0] + buckets[(row+1)&mask].x[0]
			sum += links[row&mask].next
		}
	}
	return sum + int32(math.Float32bits(total))
}
