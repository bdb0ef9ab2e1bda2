package scene

import "encoding/binary"

// Forge lets a test change the scene's own part of a snapshot, and mends the checksum.
func Forge(snapshot []byte, change func(own []byte)) {
	end := snapshot[len(snapshot)-snapshotEndSize:]
	own := snapshot[binary.LittleEndian.Uint64(end) : len(snapshot)-snapshotEndSize]
	change(own)
	binary.LittleEndian.PutUint64(end[8:], checksum(firstSum, own))
}
