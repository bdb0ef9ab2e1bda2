package timeline

import (
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

func start(t *testing.T, text string) *Timeline {
	s, err := scene.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return New(s, text)
}

func (tl *Timeline) runTo(t *testing.T, step int) {
	for tl.Now < step {
		if err := tl.Step(func() {}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTenThousandBallsStayWithinTheBudget(t *testing.T) {
	tl := start(t, "world gravity=0; ball 0,0 radius=1 repeat=100,100 every=5,5")
	tl.Dense = true
	tl.runTo(t, 2400)
	hash, bytes := tl.scene.World.Hash(), 0
	for _, m := range tl.marks {
		bytes += cap(m.snapshot)
	}
	if past := tl.Now - tl.Start(); bytes > Budget || past < 300 || tl.Start() == 0 {
		t.Errorf("%d bytes hold %d steps", bytes, past)
	}
	if _, err := tl.Rewind(0); err != nil || tl.Now != tl.Start() {
		t.Fatalf("rewound to %d: %v", tl.Now, err)
	}
	if tl.runTo(t, 2400); tl.scene.World.Hash() != hash {
		t.Error("the run has changed")
	}
}

func TestEditsStayWithinTheirBudget(t *testing.T) {
	for _, dense := range []bool{false, true} {
		tl := start(t, "ball 0,0 id=a")
		tl.Dense = dense
		for step := range 600 {
			tl.runTo(t, step)
			push := func() { _ = tl.scene.Set("a", "velocity=9,0") }
			push()
			if tl.Record(push, 20_000, false); tl.editBytes > editBudget {
				t.Fatalf("%d bytes of edits", tl.editBytes)
			}
		}
		hash := tl.scene.World.Hash()
		if _, err := tl.Rewind(0); err != nil || dense && tl.Now > 450 {
			t.Fatalf("rewound to %d: %v", tl.Now, err)
		}
		if tl.runTo(t, 599); tl.scene.World.Hash() != hash {
			t.Error("the run has changed")
		}
	}
}

func TestWithoutATimelineOnShowNoSnapshotIsTaken(t *testing.T) {
	tl := start(t, "ball 0,0")
	if tl.runTo(t, 200); tl.markBytes != 0 {
		t.Errorf("%d bytes", tl.markBytes)
	}
}
