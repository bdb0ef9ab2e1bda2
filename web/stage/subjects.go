package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

const mostFollowed = 8 // balls and solids

// A subject is a ball, a solid or a sensor that has columns in the log.
type subject struct {
	id     physics.ID
	kind   subjectKind
	since  int // the step at which it was chosen
	column int // its first
}

type subjectKind uint8

const (
	plainBall subjectKind = iota
	labelledBall
	countingSensor
)

// chooseSubjects follows the labelled balls and solids or, where none has a label, the first few. With a CSV
// to save, it follows the sensors too.
func (st *Stage) chooseSubjects() {
	l := &st.log
	if l.columns == nil {
		for _, q := range wholeQuantities {
			l.columns = append(l.columns, column{quantity: q})
		}
	}
	if l.revision == st.Scene.Revision() {
		return
	}
	l.revision = st.Scene.Revision()
	var counts [countingSensor + 1]int
	for _, s := range l.subjects {
		counts[s.kind]++
	}
	hasRoom := func() bool { return counts[plainBall]+counts[labelledBall] < mostFollowed }
	if hasRoom() {
		st.capture()
	}
	for i := 0; i < len(st.now.poses) && hasRoom(); i++ {
		if id := st.now.poses[i].ID; st.Scene.Look(id).Label != "" {
			counts[labelledBall] += st.follow(id, labelledBall, ballQuantities[:])
		}
	}
	for i := 0; i < len(st.now.poses) && hasRoom() && counts[labelledBall] == 0; i++ {
		counts[plainBall] += st.follow(st.now.poses[i].ID, plainBall, ballQuantities[:])
	}
	if st.Scene.View.Show.Has(scene.ShowSave) {
		st.updateParts()
		for i := 0; i < len(st.parts.sensors) && counts[countingSensor] < mostCounted; i++ {
			counts[countingSensor] += st.follow(st.parts.sensors[i].id, countingSensor, sensorQuantities[:])
		}
	}
}

// follow gives a part its columns, unless it has them or cannot move. It returns how many parts it added.
func (st *Stage) follow(id physics.ID, kind subjectKind, quantities []quantity) int {
	l := &st.log
	for _, s := range l.subjects {
		if s.id == id {
			return 0
		}
	}
	if ball, _ := st.Scene.World.AsBall(id); ball.Fixed {
		return 0
	}
	l.subjects = append(l.subjects, subject{id, kind, st.Timeline.Now, len(l.columns)})
	for _, q := range quantities {
		l.columns = append(l.columns, column{quantity: q, part: id, of: st.NameOf(id), ofBall: !st.isSolid(id)})
	}
	return 1
}

// appendSubject appends a subject's quantities, which are NaN once it has gone.
func (st *Stage) appendSubject(row []float64, s *subject) []float64 {
	switch gone, exists := math.NaN(), st.Scene.World.Has(s.id); {
	case s.kind == countingSensor && exists:
		st.updateParts()
		return append(row, float64(st.parts.sensors[st.parts.detail(s.id).place].Count))
	case s.kind == countingSensor:
		return append(row, gone)
	case !exists:
		return append(row, gone, gone, gone, gone, gone, gone, gone)
	}
	b, _ := st.Scene.World.AsBall(s.id)
	return append(row, b.Pos.X, b.Pos.Y, b.Velocity.X, b.Velocity.Y, b.Velocity.Len(), b.Angle, b.Spin)
}
