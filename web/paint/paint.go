//go:build js && wasm

// Package paint puts display lists on canvases, in a number of JavaScript calls that does not
// depend on the length of the list.
//
// Every figure has a 2D canvas, on which a short list is painted directly. Long lists go through
// the page's one WebGL2 canvas. Copying a picture out of that can stall the main thread, so the
// canvas itself is lent to the last figure that used it, and only the others get a copy.
package paint

import (
	"syscall/js"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
	"github.com/ballpit/ballpit/web/dom"
)

// manyShapes is the length from which a list is worth a WebGL context. A figure that has gone
// over keeps to WebGL down to half of it, so as not to change painters at every frame.
const manyShapes = 400

// A Painter serves all the figures on a page.
type Painter struct {
	scope    *dom.Scope
	canvas2D js.Value // the loop in canvas.ts
	repaint  func()

	webGL    *webGL   // made when first needed
	owner    *Surface // whose picture is on the WebGL canvas, and nowhere else
	borrower *Surface // where in the page that canvas is

	capacity           int      // in shapes
	bytes, words, data js.Value // three views of the buffer that lists are copied into
}

// New returns a painter, which calls repaint when pictures have been lost.
func New(scope *dom.Scope, canvas2D js.Value, repaint func()) *Painter {
	return &Painter{scope: scope, canvas2D: canvas2D, repaint: repaint}
}

// A Surface is one figure's canvas.
type Surface struct {
	Canvas dom.Element

	parent           dom.Element
	context          js.Value
	clear, drawImage js.Value // bound methods
	size             physics.Vec
	blank, long      bool
	text             string // of the labels
	jsText           js.Value
}

// NewSurface adds a canvas to parent.
func NewSurface(parent dom.Element) *Surface {
	s := &Surface{Canvas: parent.Add("canvas"), parent: parent, jsText: js.ValueOf("")}
	s.context = s.Canvas.Call("getContext", "2d")
	s.clear, s.drawImage = dom.Method(s.context, "clearRect"), dom.Method(s.context, "drawImage")
	return s
}

// Paint replaces the picture on s. Call Finish after the last one of a frame.
func (p *Painter) Paint(s *Surface, list *display.List) {
	list.Trim()
	s.erase(list.Camera.Canvas)
	count := len(list.Shapes)
	s.long = (count >= manyShapes || s.long && count >= manyShapes/2) && !list.Intricate()
	if s.long && p.webGL == nil {
		p.webGL = newWebGL(p.scope, p.lost)
	}
	if p.owner == s {
		p.owner = nil
	}
	byWebGL := s.long && p.webGL.prepare(len(list.Outlines) > 0)
	if byWebGL {
		p.evict()
		packed := list.Packed()
		p.load(packed)
		p.webGL.draw(p.words, count, len(packed), s.size)
		p.owner = s
	} else {
		p.paint2D(s, list.Packed(), count)
	}
	p.write(s, list)
}

// PaintPlain replaces the picture on s without WebGL, which is left to the figures.
func (p *Painter) PaintPlain(s *Surface, list *display.List) {
	list.Trim()
	s.erase(list.Camera.Canvas)
	p.paint2D(s, list.Packed(), len(list.Shapes))
	p.write(s, list)
}

func (p *Painter) write(s *Surface, list *display.List) {
	if string(list.Text) != s.text {
		s.text = string(list.Text)
		s.jsText = js.ValueOf(s.text)
	}
	p.paint2D(s, list.Labels, len(list.Labels))
}

// Finish moves the WebGL canvas under the surface whose picture it holds.
func (p *Painter) Finish() {
	if p.borrower == p.owner {
		return
	}
	if p.borrower = p.owner; p.owner == nil {
		p.webGL.canvas.Remove()
	} else {
		p.owner.parent.Prepend(p.webGL.canvas)
	}
}

// Forget is called when a surface leaves the page.
func (p *Painter) Forget(s *Surface) {
	if p.owner == s {
		p.owner = nil
	}
	p.Finish()
}

// Close frees the WebGL context, if there is one.
func (p *Painter) Close() {
	if p.webGL != nil {
		p.webGL.close()
	}
}

func (p *Painter) lost() {
	p.Forget(p.owner)
	p.repaint()
}

// evict copies the owner's picture to its own canvas, beneath the labels that are there.
func (p *Painter) evict() {
	if s := p.owner; s != nil {
		s.context.Set("globalCompositeOperation", "destination-over")
		s.drawImage.Invoke(p.webGL.canvas.Value, 0, 0)
		s.context.Set("globalCompositeOperation", "source-over")
		s.blank = false
	}
}

func (p *Painter) paint2D(s *Surface, packed []display.Shape, count int) {
	if count > 0 {
		p.load(packed)
		p.canvas2D.Invoke(s.context, p.data, count, s.jsText)
		s.blank = false
	}
}

func (p *Painter) load(shapes []display.Shape) {
	if len(shapes) > p.capacity {
		p.capacity = rowsFor(len(shapes)*3/2) * shapesPerRow
		p.bytes = js.Global().Get("Uint8Array").New(p.capacity * display.ShapeSize)
		p.words = js.Global().Get("Uint32Array").New(p.bytes.Get("buffer"))
		p.data = js.Global().Get("DataView").New(p.bytes.Get("buffer"))
	}
	js.CopyBytesToJS(p.bytes, display.Bytes(shapes))
}

func (s *Surface) erase(size physics.Vec) {
	if size != s.size {
		s.size = size
		resize(s.Canvas, size)
	} else if !s.blank {
		s.clear.Invoke(0, 0, size.X, size.Y)
	}
	s.blank = true
}

func resize(canvas dom.Element, size physics.Vec) {
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
}
