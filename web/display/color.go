package display

// Color is red, green, blue and opacity, not premultiplied.
type Color struct{ R, G, B, A uint8 }

// Luma returns how light c looks, by the weights of BT.601.
func (c Color) Luma() uint8 { return uint8((299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000) }

// Dark reports whether white shows better on c than black does.
func (c Color) Dark() bool { return c.Luma() < 150 }

// Contrast returns white or black, whichever shows better on c.
func (c Color) Contrast() Color {
	if c.Dark() {
		return Color{255, 255, 255, 255}
	}
	return Color{A: 255}
}

// rim returns a shade that shows against c: a darker one, unless c is nearly black.
func (c Color) rim() Color {
	lift := 0
	if c.Luma() < 64 {
		lift = 96
	}
	shade := func(channel uint8) uint8 { return uint8(int(channel)*5/8 + lift) }
	return Color{shade(c.R), shade(c.G), shade(c.B), c.A}
}

// Faded returns c with its opacity multiplied by share.
func (c Color) Faded(share float64) Color {
	c.A = uint8(float64(c.A) * share)
	return c
}
