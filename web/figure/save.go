//go:build js && wasm

package figure

import (
	"syscall/js"

	"github.com/ballpit/ballpit/web/dom"
	"github.com/ballpit/ballpit/web/paint"
)

func (v *view) saveCSV(decimalCommas bool) {
	csv := v.stage.CSV(decimalCommas)
	bytes := js.Global().Get("Uint8Array").New(len(csv))
	js.CopyBytesToJS(bytes, csv)
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes}))
	download("ballpit.csv", url.String())
	urls.Call("revokeObjectURL", url) // the click has taken hold of the data already
}

// savePNG paints the picture again, as it may be in two canvases, and on a ground that its text shows on.
func (v *view) savePNG() {
	list, surface := &v.page.list, paint.NewSurface(dom.Create("span"))
	list.Camera = v.camera
	v.stage.Draw(list, &v.theme, 1)
	list.Underlay(v.theme.Text.Contrast())
	v.page.painter.PaintPlain(surface, list)
	download("ballpit.png", surface.Canvas.Call("toDataURL").String())
	v.dirty = true
}

func download(name, url string) { dom.Create("a", "download", name, "href", url).Call("click") }
