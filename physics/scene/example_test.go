package scene_test

import (
	"fmt"
	"log"

	"github.com/ballpit/ballpit/physics/scene"
)

func ExampleLoad() {
	s, err := scene.Load("world gravity=0; ball 0,0 id=puck velocity=60,0")
	if err != nil {
		log.Fatal(err)
	}
	for range 60 {
		if err := s.Step(); err != nil {
			log.Fatal(err)
		}
	}
	id, _ := s.ID("puck")
	puck, _ := s.World.Ball(id)
	fmt.Printf("x = %.1f after %.1f s\n", puck.Pos.X, s.World.Time())
	// Output: x = 60.0 after 1.0 s
}

func ExampleError() {
	_, err := scene.Load("ball 100,50 raduis=8")
	fmt.Println(err)
	// Output: line 1, column 13: ball has no key "raduis"; did you mean radius?
}
