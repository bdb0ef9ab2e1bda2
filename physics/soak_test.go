package physics_test

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

var soak = flag.Bool("soak", false, "run thousands of random scenes, and the built-in ones for a simulated day")

// seedsFor returns how many seeds a test should try.
func seedsFor(usual int) uint64 {
	if *soak {
		return uint64(min(5000, 100*usual))
	}
	return uint64(usual)
}

// builtin returns a built-in scene, and a lab that looks into its world.
func builtin(t *testing.T, name string) (*scene.Scene, lab) {
	text, _ := scene.Builtin(name)
	return staged(t, text)
}

// staged does the same for scene text, in which SI and CROWD stand for a world in metres and for
// 3,000 balls that never come near.
func staged(t testing.TB, format string, numbers ...any) (*scene.Scene, lab) {
	text := strings.NewReplacer("SI ", "world y=up unit=m gravity=9.81; ",
		"CROWD", "line 99000,1010 200000,1010; ball 100000,1000 radius=10 repeat=3000 every=30,0 velocity=1,0").Replace(format)
	if len(numbers) > 0 {
		text = fmt.Sprintf(text, numbers...)
	}
	s, err := scene.Load(text)
	l := newLab(t, Config{})
	l.ok(err)
	l.World = s.World
	return s, l
}

// named returns a ball of a scene as it is now.
func (l lab) named(s *scene.Scene, name string) Ball {
	id, err := s.Find(name)
	l.ok(err)
	return l.get(id)
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// A click every two seconds keeps balls coming.
func TestScenesRunOnInFlatMemory(t *testing.T) {
	minutes := 5
	if *soak {
		minutes = 24 * 60
	}
	for _, name := range []string{"original", "marbles"} {
		t.Run(name, func(t *testing.T) {
			s, l := builtin(t, name)
			size := s.View.Size
			var heap, fastest float64
			for minute := range minutes {
				for step := range 3600 {
					if l.ok(s.Step()); name == "original" && step%120 == 0 {
						_, err := s.Add("ball 0..700,0..300")
						l.ok(err)
					}
					for _, id := range l.InRect(Rect{Max: size}) {
						if b, err := l.Ball(id); err == nil {
							fastest = max(fastest, b.Velocity.Len())
						}
					}
				}
				if l.isFinite(); minute == 2 {
					heap = heapInUse()
				}
			}
			t.Logf("greatest speed in view %.0f, heap from %.0f to %.0f bytes, %+v", fastest, heap, heapInUse(), l.Stats())
			l.under("the greatest speed in view", fastest, 900)
			l.under("the growth of the heap", heapInUse()-heap, 200_000)
			runtime.KeepAlive(s)
		})
	}
}
