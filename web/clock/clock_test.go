package clock

import (
	"math"
	"testing"
)

// figure is a worker whose steps have a set cost.
type figure struct {
	clock   Clock
	account Account
	cost    float64
	steps   int
}

func (f *figure) Account() *Account { return &f.account }

func (f *figure) Work() (float64, bool) {
	if !f.clock.Due() {
		return 0, false
	}
	f.clock.Tick()
	f.steps++
	return f.cost, true
}

func (f *figure) frame(elapsed, speed float64) (steps int) {
	before := f.steps
	f.clock.Advance(elapsed, speed)
	Share([]*figure{f}, elapsed)
	return f.steps - before
}

func TestEveryDisplayShowsTheSameMotion(t *testing.T) {
	for _, rate := range []float64{24, 30, 60, 75, 144, 240} {
		for _, speed := range []float64{0.1, 1, 4} {
			f := figure{clock: New()}
			for frame := 1.0; frame <= 5*rate; frame++ {
				f.frame(1/rate, speed)
				shown := (float64(f.steps) - 0.5 + f.clock.Blend()) * Step
				if want := speed * frame / rate; math.Abs(shown-want) > 1e-9 {
					t.Fatalf("%v Hz at speed %v shows time %v, want %v", rate, speed, shown, want)
				}
			}
		}
	}
}

func TestJitterDoesNotBunchSteps(t *testing.T) {
	f := figure{clock: New()}
	for frame := range 600 {
		if steps := f.frame(Step+0.001*float64(1-frame%2*2), 1); steps != 1 {
			t.Fatalf("frame %d took %d steps", frame, steps)
		}
	}
}

func TestAStallIsCaughtUpByATenthOfASecond(t *testing.T) {
	f := figure{clock: New()}
	if steps := f.frame(120, 1) + f.frame(0, 1) + f.frame(-5, 1); steps != 6 {
		t.Errorf("took %d steps, want 6", steps)
	}
}

// play runs figures of the given step costs for ten seconds on a 60 Hz display, which skips a
// frame when the one before overran. It returns them with the share of time spent stepping.
func play(costs ...float64) (figures []*figure, busy float64) {
	for _, cost := range costs {
		figures = append(figures, &figure{clock: New(), cost: cost})
	}
	order := append([]*figure(nil), figures...)
	now, elapsed := 0.0, Step
	for ; now < 10; now += elapsed {
		for _, f := range figures {
			f.clock.Advance(elapsed, 1)
		}
		Share(order, elapsed)
		total := 0.0
		for _, f := range figures {
			total += float64(f.steps) * f.cost
		}
		elapsed = max(1, math.Ceil((total-busy)/Step)) * Step
		busy = total
	}
	return figures, busy / now
}

func TestAnOverloadedFigureSlowsDownAlone(t *testing.T) {
	figures, busy := play(0.04, 0.0002, 0.04, 0.001)
	if figures[1].steps < 595 || figures[3].steps < 595 {
		t.Errorf("light figures took %d and %d of 600 steps", figures[1].steps, figures[3].steps)
	}
	if a, b := figures[0].steps, figures[2].steps; a < 70 || b < 70 || math.Abs(float64(a-b)) > 10 {
		t.Errorf("heavy figures took %d and %d steps", a, b)
	}
	if busy > physicsShare+0.02 {
		t.Errorf("stepping took %.2f of the time", busy)
	}
}

func TestAFigureMayUseWhatOthersLeave(t *testing.T) {
	figures, _ := play(0.01, 0.0001, 0.0001, 0.0001, 0.0001, 0.0001)
	if figures[0].steps < 595 {
		t.Errorf("took %d of 600 steps", figures[0].steps)
	}
}
