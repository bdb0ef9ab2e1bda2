//go:build js && wasm

package figure

import (
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
)

// addSwatch adds an invisible element on which figure.css works out the theme's colours. They
// have a transition, whose end tells of any change: a dark mode, a class, a custom property.
// So does its visibility, which no observer reports.
func (v *view) addSwatch() {
	v.swatch = v.picture.Add("i")
	v.scope.On(v.swatch, "transitionend", func(dom.Event) { v.readTheme() })
}

func (v *view) readTheme() {
	v.invisible = v.swatch.Style("visibility") != "visible"
	before := v.theme
	v.readColor("color", &v.theme.Text)
	v.readColor("border-top-color", &v.theme.Ball)
	v.readColor("border-right-color", &v.theme.Line)
	v.readColor("border-bottom-color", &v.theme.Velocity)
	v.readColor("border-left-color", &v.theme.Impact)
	v.dirty = v.dirty || v.theme != before
}

// readColor reads "color(srgb r g b)" or "color(srgb r g b / a)", which is how color-mix gives
// any colour of CSS back. In mid-transition it is something else, and is passed over.
func (v *view) readColor(property string, color *display.Color) {
	rest, ok := strings.CutPrefix(strings.TrimSuffix(v.swatch.Style(property), ")"), "color(srgb ")
	if !ok {
		return
	}
	color.A = 255
	for _, channel := range [...]*uint8{&color.R, &color.G, &color.B, &color.A} {
		var word string
		word, rest, _ = strings.Cut(strings.TrimPrefix(rest, "/ "), " ")
		if share, err := strconv.ParseFloat(word, 64); err == nil {
			*channel = uint8(255*min(max(share, 0), 1) + 0.5)
		}
	}
}
