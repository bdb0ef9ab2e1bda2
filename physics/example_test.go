package physics_test

import (
	"fmt"
	"log"
	"math"

	"github.com/ballpit/ballpit/physics"
)

// A ball falls on a slope and bounces down it.
func Example() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}, Restitution: 0.8})
	w.AddLine(physics.Line{Points: []physics.Vec{{X: 0, Y: 400}, {X: 700, Y: 420}}})
	id, err := w.AddBall(physics.Ball{Pos: physics.Vec{X: 250, Y: 150}, Radius: 20})
	if err != nil {
		log.Fatal(err)
	}
	for range 120 {
		w.Step(1.0 / 60)
	}
	ball, _ := w.Ball(id)
	fmt.Printf("%.1f after %d bounce\n", ball.Pos, w.Totals().Collisions)
	// Output: {264.4 246.2} after 1 bounce
}

// Impacts are read after the step, with their exact times.
func ExampleWorld_Collisions() {
	w := physics.NewWorld(physics.Config{Restitution: 1})
	w.AddBall(physics.Ball{Pos: physics.Vec{X: 150}, Radius: 30, Velocity: physics.Vec{X: 120}})
	w.AddBall(physics.Ball{Pos: physics.Vec{X: 550}, Radius: 20, Velocity: physics.Vec{X: -80}, Mass: 0.5})
	w.Step(2)
	for _, c := range w.Collisions() {
		fmt.Printf("an impulse of %.2f at %.2f s\n", c.Impulse, c.Time)
	}
	for _, ball := range w.Balls() {
		fmt.Printf("%.2f\n", ball.Velocity.X)
	}
	// Output:
	// an impulse of 133.33 at 1.75 s
	// -13.33
	// 186.67
}

// A pendulum, in metres, released from the level.
func ExampleLink() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 9.81}})
	bob, _ := w.AddBall(physics.Ball{Pos: physics.Vec{X: 1}, Radius: 0.05})
	w.Add(physics.Link{Kind: physics.Rod, From: physics.End{Point: physics.Vec{}}, To: physics.End{Ball: bob}})
	w.Step(0.592) // a quarter of its period
	ball, _ := w.Ball(bob)
	fmt.Printf("%.2f m/s at the bottom\n", ball.Velocity.Len())
	// Output: 4.43 m/s at the bottom
}

// A flipper is a line on a body. Steering the body hits what is in its way.
func ExampleWorld_Steer() {
	w := physics.NewWorld(physics.Config{Restitution: 1})
	flipper, _ := w.Add(physics.Body{})
	w.Add(physics.Line{Points: []physics.Vec{{}, {X: 100}}, Body: flipper})
	id, _ := w.AddBall(physics.Ball{Pos: physics.Vec{X: 80, Y: -5}, Radius: 5})
	w.Steer(flipper, physics.Vec{}, -0.5, 0.1)
	w.Step(0.2)
	ball, _ := w.Ball(id)
	fmt.Printf("%.0f\n", ball.Velocity.Y)
	// Output: -800
}

// Bends turn segments into arcs: this line is a half pipe.
func ExampleLine() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}})
	w.Add(physics.Line{Points: []physics.Vec{{X: -110}, {X: 110}}, Bends: []float64{-math.Pi}})
	id, _ := w.AddBall(physics.Ball{Pos: physics.Vec{X: -80, Y: 60}, Radius: 10})
	w.Step(1.9)
	ball, _ := w.Ball(id)
	fmt.Printf("%.0f\n", ball.Pos)
	// Output: {80 60}
}

// An emitter pours balls, and a sensor counts them and takes them away.
func ExampleSensor() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}})
	w.Add(physics.Emitter{Ball: physics.Ball{Radius: 2}, Rate: 4, Limit: 10})
	drain, _ := w.Add(physics.Sensor{Area: physics.Rect{Min: physics.Vec{X: -9, Y: 99}, Max: physics.Vec{X: 9, Y: 100}}, Remove: true})
	w.Step(5)
	part, _ := w.Get(drain)
	fmt.Println(part.(physics.Sensor).Count, "counted,", w.Stats().Balls, "left")
	// Output: 10 counted, 0 left
}

func ExampleWorld_Raycast() {
	w := physics.NewWorld(physics.Config{})
	w.AddBall(physics.Ball{Pos: physics.Vec{X: 100, Y: 6}, Radius: 10})
	if hit, ok := w.Raycast(physics.Vec{}, physics.Vec{X: 500}); ok {
		fmt.Printf("%.1f away, facing %.1f\n", hit.Distance, hit.Normal)
	}
	// Output: 92.0 away, facing {-0.8 -0.6}
}

func ExampleWorld_Snapshot() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}})
	w.AddBall(physics.Ball{Radius: 10})
	start := w.Snapshot()
	w.Step(1)
	first := w.Hash()
	w.Restore(start)
	w.Step(1)
	fmt.Println(w.Hash() == first)
	// Output: true
}

func ExampleSolid() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}, Friction: 0.5})
	w.AddLine(physics.Line{Points: []physics.Vec{{X: -500}, {X: 500}}})
	id, _ := w.Add(physics.Solid{Outlines: []physics.Outline{physics.Box(60, 20, 0)}, Pos: physics.Vec{Y: -10}, Velocity: physics.Vec{X: 150}})
	w.Step(2)
	part, _ := w.Get(id)
	fmt.Printf("it slides %.1f\n", part.(physics.Solid).Pos.X) // v² / 2μg
	// Output: it slides 75.0
}

func ExampleJoint() {
	w := physics.NewWorld(physics.Config{Gravity: physics.Vec{Y: 300}})
	door, _ := w.Add(physics.Solid{Outlines: []physics.Outline{physics.Box(100, 8, 0)}, Pos: physics.Vec{X: 50}})
	hinge, _ := w.Add(physics.Joint{Kind: physics.Hinge, From: door, At: physics.Vec{}, Max: new(1.0)})
	w.Step(2)
	part, _ := w.Get(hinge)
	fmt.Printf("it has dropped to %.2f radians\n", part.(physics.Joint).Position)
	// Output: it has dropped to 1.00 radians
}
