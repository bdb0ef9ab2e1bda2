package physics

// Checksum lets a test forge a snapshot.
var Checksum = checksum
