//go:build js && wasm

package figure

import (
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
)

// A swatch is an invisible element on which figure.css works out the theme's colours. They
// have a transition, whose end tells of any change: a dark mode, a class, a custom property.
// So does its visibility, which no observer reports.
type swatch struct{ dom.Element }

func (v *view) addSwatch(parent dom.Element, scope *dom.Scope) swatch {
	s := parent.Add("i")
	scope.On(s, "transitionend", func(dom.Event) { v.readTheme() })
	return swatch{s}
}

func (v *view) readTheme() {
	v.invisible = v.swatch.Style("visibility") != "visible"
	before, pageBefore := v.theme, v.pageTheme
	v.swatch.readColor("color", &v.theme.Text)
	v.swatch.readColor("border-top-color", &v.theme.Ball)
	v.swatch.readColor("border-right-color", &v.theme.Line)
	v.swatch.readColor("border-bottom-color", &v.theme.Velocity)
	v.swatch.readColor("border-left-color", &v.theme.Impact)
	v.pageTheme = v.theme
	if v.panels != nil {
		v.panels.swatch.readColor("color", &v.pageTheme.Text)
	}
	v.dirty = v.dirty || v.theme != before || v.pageTheme != pageBefore
}

// readColor reads "color(srgb r g b)" or "color(srgb r g b / a)", which is how color-mix gives
// any colour of CSS back. In mid-transition it is something else, and is passed over.
func (s swatch) readColor(property string, color *display.Color) {
	rest, ok := strings.CutPrefix(strings.TrimSuffix(s.Style(property), ")"), "color(srgb ")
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
