package plot

import "github.com/ballpit/ballpit/web/display"

// Palette has colours that differ from each other, and show on both light and dark pages.
var Palette = [...]display.Color{
	{R: 47, G: 143, B: 239, A: 255}, {R: 234, G: 108, B: 0, A: 255}, {R: 22, G: 163, B: 74, A: 255},
	{R: 136, G: 136, B: 136, A: 255}, {R: 217, G: 70, B: 239, A: 255}, {R: 225, G: 29, B: 72, A: 255},
	{R: 13, G: 165, B: 165, A: 255}, {R: 176, G: 136, B: 0, A: 255},
}

const (
	leastContrast   = 50  // in luma, between a line and the page
	leastDifference = 100 // between two lines, summed over red, green and blue
)

// Visible returns a colour if it shows on the page, and otherwise one that does.
func (c *Chart) Visible(wish display.Color) display.Color {
	if c.shows(wish) {
		return wish
	}
	return Palette[0]
}

// Distinct returns the colour for another line: the one wished for if it shows on the page and is
// unlike the chart's lines so far, and otherwise the one in the Palette that is most unlike them.
func (c *Chart) Distinct(wish display.Color) display.Color {
	best := 0
	if c.shows(wish) && c.novelty(wish) == leastDifference {
		best = leastDifference
	}
	for _, color := range Palette {
		if novelty := c.novelty(color); novelty > best {
			wish, best = color, novelty
		}
	}
	c.colors = append(c.colors, wish)
	return wish
}

// shows takes the page to be the opposite of its text.
func (c *Chart) shows(color display.Color) bool {
	return distance(color.Luma(), c.ink.Contrast().Luma())*int(color.A)/255 >= leastContrast
}

// novelty is the difference from the nearest colour in use, up to leastDifference.
func (c *Chart) novelty(a display.Color) int {
	least := leastDifference
	for _, b := range c.colors {
		least = min(least, distance(a.R, b.R)+distance(a.G, b.G)+distance(a.B, b.B))
	}
	return least
}

func distance(a, b uint8) int { return int(max(a, b) - min(a, b)) }
