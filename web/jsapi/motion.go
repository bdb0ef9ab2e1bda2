//go:build js && wasm

package jsapi

import (
	"errors"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A script may read every ball and solid at each frame. So these replies are bare numbers, and the ids
// go apart from them, and only when they change.

// poses is used again for every world.
var poses []physics.Pose

// appendBall writes a ball in the order that readBall in world.ts expects.
func appendBall(out []float64, b *physics.Ball) []float64 {
	return append(out, b.Pos.X, b.Pos.Y, b.Velocity.X, b.Velocity.Y, b.Angle, b.Spin, b.Radius, b.Mass)
}

// appendSolid does that for readSolid, from the ball that holds a solid.
func appendSolid(out []float64, b *physics.Ball) []float64 {
	return append(out, b.Pos.X, b.Pos.Y, b.Angle, b.Velocity.X, b.Velocity.Y, b.Spin, b.Mass, b.Mass*b.Inertia*b.Radius*b.Radius)
}

func (w *World) balls() []byte {
	out := floats[:0]
	for _, b := range w.Scene.World.Balls() {
		out = appendBall(out, &b)
	}
	return floatReply(out)
}

func (w *World) solids() []byte {
	out := floats[:0]
	poses = w.Scene.World.AppendSolidPoses(poses[:0])
	for i := range poses {
		b, _ := w.Scene.World.AsBall(poses[i].ID)
		out = appendSolid(out, &b)
	}
	return floatReply(out)
}

// one reads the part with an id, which must be of a kind: "ball" or "solid".
func (w *World) one(kind, name string) ([]byte, error) {
	id, err := w.Scene.Find(name)
	if err != nil {
		return nil, err
	}
	b, err := w.Scene.World.AsBall(id)
	switch isSolid := w.Scene.World.Outlines(id) != nil; {
	case err != nil || isSolid != (kind == "solid"):
		return nil, errors.New(name + " is not a " + kind)
	case isSolid:
		return floatReply(appendSolid(floats[:0], &b)), nil
	}
	return floatReply(appendBall(floats[:0], &b)), nil
}

// An idCache is the scene and the revision for which JavaScript last got a list of ids.
type idCache struct {
	scene    *scene.Scene
	revision int
}

// refresh returns the ids of the parts that list gives, or nothing if they are what it returned last time.
func (c *idCache) refresh(s *scene.Scene, list func(*physics.World, []physics.Pose) []physics.Pose) (ids []byte) {
	now := idCache{s, s.Revision()}
	if *c == now {
		return nil
	}
	*c, poses = now, list(s.World, poses[:0])
	for i := range poses {
		ids = append(append(ids, s.Name(poses[i].ID)...), separator...)
	}
	return ids
}
