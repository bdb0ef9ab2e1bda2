package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/plot"
)

const bins = 20

// drawHistogram draws the speeds, and Maxwell's law for a gas in a plane: of the balls of mass m,
// the share with a speed near v is (m v / kT) exp(-m v² / 2kT) dv, where kT is the mean energy of travel.
func (st *Stage) drawHistogram(c *Chart, theme *Theme) {
	st.capture()
	speeds, masses := st.speedList[:0], st.massList[:0]
	var squares, energy float64
	for i := range st.now.poses {
		if ball, _ := st.Scene.World.AsBall(st.now.poses[i].ID); !ball.Fixed {
			square := ball.Velocity.Dot(ball.Velocity)
			speeds, masses = append(speeds, math.Sqrt(square)), append(masses, ball.Mass)
			squares, energy = squares+square, energy+ball.Mass*square/2
		}
	}
	st.speedList, st.massList = speeds, masses
	count, width := float64(len(speeds)), 1.0
	if energy > 0 {
		// Rounded, so that the bins hold still while the speeds change a little.
		width = plot.Round(math.Sqrt(squares/count)) / 10
		if 2.4*math.Sqrt(squares/count) > bins*width {
			width *= 1.5
		}
	}
	var heights [bins]float64
	var curve [2*bins + 1]float64
	top := 0.0
	for _, speed := range speeds {
		heights[int(min(speed/width, bins-1))]++
	}
	stride := len(masses)/200 + 1 // a sample of the masses is enough
	for i := stride / 2; i < len(masses) && energy > 0; i += stride {
		k := masses[i] * count / energy
		for j := range curve {
			v := float64(j) * width / 2
			curve[j] += float64(stride) * width * k * v * math.Exp(-k*v*v/2)
			top = max(top, 1.3*curve[j])
		}
	}
	for _, height := range heights {
		top = max(top, height)
	}
	st.chart.Key("Maxwell", plot.Palette[1])
	st.chart.Axes(physics.Rect{Max: physics.Vec{X: bins * width, Y: top}}, physics.Vec{Y: 1}, c.across)
	for i, height := range heights {
		st.chart.Bar(float64(i)*width, float64(i+1)*width, height, theme.Ball)
	}
	st.chart.Lift()
	for j, height := range curve {
		st.chart.Line(float64(j)*width/2, height, plot.Palette[1])
	}
}
