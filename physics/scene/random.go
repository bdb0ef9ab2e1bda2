package scene

// random is the SplitMix64 generator. Stored scenes depend on its sequence, so it never changes.
type random uint64

// next returns a number from 0 up to, but not including, 1.
func (r *random) next() float64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	z ^= z >> 31
	return float64(z>>11) / (1 << 53)
}

// span is a number, or a range of them if its ends differ.
type span struct{ low, high float64 }

// draw returns a number from the span. A plain number leaves the generator as it is.
func (r *random) draw(s span) float64 {
	if s.low == s.high {
		return s.low
	}
	return s.low + float64((s.high-s.low)*r.next()) // the conversion prevents a fused multiply-add
}
