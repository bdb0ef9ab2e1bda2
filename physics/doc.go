// Package physics moves balls and solids among lines in a plane.
//
// Make a [World], add a [Ball], a [Solid] or a [Line], and call [World.Step]. Impacts are taken one at a time
// at the instant they happen, so they have the textbook's answers and nothing passes through
// anything, however fast. Things that lie on each other are held up by a contact solver, so piles
// of many thousands stand still. There is nothing to tune.
//
// Lengths and masses are in any one unit each, time is in seconds and angles are in radians. The
// same calls give the same bits on every machine. A World is for one goroutine at a time.
package physics
