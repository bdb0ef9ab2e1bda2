// Package plot draws charts with axes into a display list.
package plot

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

// Sizes in CSS pixels.
const (
	letters      = 11
	smallLetters = 8
	letterWidth  = 0.68 * letters
	lineHeight   = 16
	margin       = 12
)

// NoTicks is for Axes: it leaves the level axis without numbers.
const NoTicks = -1

// A Chart is drawn by calls of Begin, Key for each line, Axes, and then Bar and Line.
// Its list's camera must be in CSS pixels, with y down.
type Chart struct {
	list *display.List
	ink  display.Color

	size      physics.Vec
	pen       physics.Vec  // where the next key goes
	box, data physics.Rect // the same rectangle on the canvas, and in the chart's own numbers
	last      physics.Vec  // the end of the line so far
	drawing   bool
	text      []byte
	colors    []display.Color // those that Distinct has given out
}

// Begin clears the list, and writes the name of the upright axis.
func (c *Chart) Begin(list *display.List, ink display.Color, title string) {
	list.Clear()
	c.list, c.ink, c.size = list, ink, list.Camera.ToWorld(list.Camera.Canvas)
	c.pen = physics.Vec{Y: lineHeight / 2}
	c.colors = c.colors[:0]
	c.write(title)
}

// Key adds a name to the legend.
func (c *Chart) Key(name string, color display.Color) {
	if c.pen.X+margin+widthOf(name) > c.size.X && c.pen.Y < 2*lineHeight {
		c.pen = physics.Vec{Y: c.pen.Y + lineHeight}
	}
	c.list.Disc(c.pen.Add(physics.Vec{X: 4}), 4, color)
	c.pen.X += margin
	c.write(name)
}

func (c *Chart) write(text string) {
	c.text = append(c.text[:0], text...)
	c.list.Write(c.text, c.pen, display.Left, letters, c.ink)
	c.pen.X += widthOf(text) + margin
}

func widthOf(text string) (width float64) {
	for range text {
		width += letterWidth
	}
	return width
}

// Axes draws axes that take in the data, with ticks at round numbers no closer than least.
func (c *Chart) Axes(data physics.Rect, least physics.Vec, across string) {
	c.box.Min = physics.Vec{Y: c.pen.Y + lineHeight}
	c.box.Max = c.size.Sub(physics.Vec{X: 1.5 * margin, Y: 2 * lineHeight})
	if data.Max.Y <= data.Min.Y {
		data.Max.Y = data.Min.Y + 1
	}
	rise := Round(max(least.Y, (data.Max.Y-data.Min.Y)/4))
	low, high := math.Floor(data.Min.Y/rise+1e-6), math.Ceil(data.Max.Y/rise-1e-6)
	c.data, c.data.Min.Y, c.data.Max.Y = data, low*rise, high*rise
	for i := low; i <= high; i++ {
		c.box.Min.X = max(c.box.Min.X, widthOf(string(c.tick(i*rise)))+6, 28)
	}
	faint, soft := c.ink.Faded(0.14), c.ink.Faded(0.75)
	for i := low; i <= high; i++ {
		left, color := c.place(data.Min.X, i*rise), faint
		if i == 0 {
			color = soft
		}
		c.list.Capsule(left, c.place(data.Max.X, i*rise), 1, color)
		c.list.Write(c.tick(i*rise), left.Sub(physics.Vec{X: 5}), display.Right, letters, soft)
	}
	run := Round(max(least.X, (data.Max.X-data.Min.X)*45/max(c.box.Max.X-c.box.Min.X, 45)))
	for i := math.Ceil(data.Min.X / run); least.X != NoTicks && i*run <= data.Max.X+run/1e6; i++ {
		foot := c.place(i*run, c.data.Min.Y)
		c.list.Capsule(foot.Add(physics.Vec{Y: 3}), c.place(i*run, c.data.Max.Y), 1, faint)
		c.list.Write(c.tick(i*run), foot.Add(physics.Vec{Y: 11}), display.Centred, letters, soft)
	}
	c.list.Capsule(c.box.Min, physics.Vec{X: c.box.Min.X, Y: c.box.Max.Y}, 1, soft)
	c.list.Label(across, physics.Vec{X: (c.box.Min.X + c.box.Max.X) / 2, Y: c.size.Y - lineHeight/2}, letters, c.ink)
}

func (c *Chart) tick(x float64) []byte {
	c.text = AppendNumber(c.text[:0], x, 6)
	return c.text
}

func (c *Chart) place(x, y float64) physics.Vec {
	box, data := &c.box, &c.data
	return physics.Vec{
		X: box.Min.X + (x-data.Min.X)/(data.Max.X-data.Min.X)*(box.Max.X-box.Min.X),
		Y: box.Max.Y - (y-data.Min.Y)/(data.Max.Y-data.Min.Y)*(box.Max.Y-box.Min.Y),
	}
}

// Bar draws a bar from zero up to y, a little narrower than from left to right.
func (c *Chart) Bar(left, right, y float64, color display.Color) {
	gap := (right - left) / 16
	c.list.Box(physics.Rect{Min: c.place(left+gap, y), Max: c.place(right-gap, 0)}, color)
}

// Caption writes a name under the bar from i to i+1, and its count above it. Where the bars are too
// narrow for the longest name or the greatest count, only every so many get one.
func (c *Chart) Caption(i int, name string, longest, count, greatest int) {
	width := c.place(1, 0).X - c.place(0, 0).X
	write := func(at physics.Vec, mostLetters int) {
		needed := (float64(mostLetters) + 0.5) * letterWidth / width // in bars, at the usual size
		if every := max(1, int(math.Ceil(needed*smallLetters/letters))); i%every == 0 {
			c.list.Write(c.text, at, display.Centred, min(letters, letters*float64(every)/needed), c.ink)
		}
	}
	middle := float64(i) + 0.5
	c.text = append(c.text[:0], name...)
	write(c.place(middle, 0).Add(physics.Vec{Y: 11}), longest)
	digits := len(c.tick(float64(greatest)))
	c.tick(float64(count))
	write(c.place(middle, float64(count)).Sub(physics.Vec{Y: 7}), digits)
}

// Line carries a line on to a point. The first point after a Lift, or after a NaN, starts one.
func (c *Chart) Line(x, y float64, color display.Color) {
	to, exists := c.place(x, y), !math.IsNaN(y)
	if c.drawing && exists {
		c.list.Capsule(c.last, to, 2, color)
	}
	c.last, c.drawing = to, exists
}

// Lift ends a line.
func (c *Chart) Lift() { c.drawing = false }

// Cursor marks a place along the level axis.
func (c *Chart) Cursor(x float64) {
	c.list.Capsule(c.place(x, c.data.Min.Y), c.place(x, c.data.Max.Y), 1, c.ink)
}
