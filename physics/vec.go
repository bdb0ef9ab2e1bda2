package physics

import (
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
)

// Vec is a point or a direction in the plane: struct{ X, Y float64 }. Its methods return new values:
//
//	a.Add(b), a.Sub(b), a.Scale(k)  the usual arithmetic
//	a.Dot(b), a.Cross(b), a.Len()   numbers
//	a.Perp()                        a turned by a quarter turn, from +x toward +y
type Vec = geom.Vec

// Rect is a rectangle with its sides along the axes: struct{ Min, Max Vec }.
type Rect = geom.Rect

// Groups is a set of up to 32 collision groups, a bit of a uint32 for each. Two shapes pass through
// each other if the Ignore of either holds a Group of the other.
type Groups = model.Groups
