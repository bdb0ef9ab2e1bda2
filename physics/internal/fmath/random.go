package fmath

// Random advances a state, and returns a number from 0 up to, but not including, 1. It is Steele,
// Lea and Flood's SplitMix64. Stored scenes depend on its sequence, so it never changes.
func Random(state *uint64) float64 {
	*state += 0x9e3779b97f4a7c15
	z := *state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	z ^= z >> 31
	return float64(float64(z>>11) / (1 << 53))
}
