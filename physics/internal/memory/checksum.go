package memory

// Stir mixes some bits into a hash.
func Stir(hash, bits uint64) uint64 {
	hash = (hash ^ bits + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

// Checksum carries a sum on over some bytes.
func Checksum(sum uint64, bytes []byte) uint64 {
	for ; len(bytes) >= 8; bytes = bytes[8:] {
		sum = Stir(sum, uint64(bytes[0])|uint64(bytes[1])<<8|uint64(bytes[2])<<16|uint64(bytes[3])<<24|
			uint64(bytes[4])<<32|uint64(bytes[5])<<40|uint64(bytes[6])<<48|uint64(bytes[7])<<56)
	}
	for _, b := range bytes {
		sum = Stir(sum, uint64(b))
	}
	return sum
}
