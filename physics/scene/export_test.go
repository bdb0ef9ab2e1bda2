package scene

import (
	"encoding/binary"

	"github.com/ballpit/ballpit/physics/internal/memory"
)

// Forge lets a test change the scene's own part of a snapshot, and mends the checksum.
func Forge(snapshot []byte, change func(own []byte)) {
	end := snapshot[len(snapshot)-snapshotEndSize:]
	own := snapshot[binary.LittleEndian.Uint64(end) : len(snapshot)-snapshotEndSize]
	change(own)
	binary.LittleEndian.PutUint64(end[8:], memory.Checksum(0, own))
}
