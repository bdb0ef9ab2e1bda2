//go:build js && wasm

package paint

import (
	_ "embed"
	"syscall/js"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/dom"
)

var (
	//go:embed shapes.vert.glsl
	vertexShader string
	//go:embed shapes.frag.glsl
	fragmentShader string
)

// shapesPerRow fills a texture 2048 wide, the most that every WebGL2 device allows.
const shapesPerRow = 1024

// Constants of WebGL2.
const (
	glOne              = 1
	glTriangles        = 0x0004
	glOneMinusSrcAlpha = 0x0303
	glBlend            = 0x0BE2
	glTexture2D        = 0x0DE1
	glUnsignedInt      = 0x1405
	glNearest          = 0x2600
	glTextureMagFilter = 0x2800
	glTextureMinFilter = 0x2801
	glColorBufferBit   = 0x4000
	glFragmentShader   = 0x8B30
	glVertexShader     = 0x8B31
	glLinkStatus       = 0x8B82
	glRGBA32UI         = 0x8D70
	glRGBAInteger      = 0x8D99
)

// webGL draws a whole display list in one call. The list is uploaded as a texture, from which
// each vertex fetches its shape. That does the job of instancing, which the software renderer
// that stands in for a missing GPU would run as one draw for each ball.
type webGL struct {
	canvas dom.Element
	gl     js.Value
	usable bool // there is a context, it is not lost, and the shaders have linked
	size   physics.Vec
	rows   int // of the texture

	// The software renderer takes both sides of every branch, so lists with no solid have a program of their own.
	plain, full program
	current     *program

	isLost, clear, upload, setInt, paint js.Value // bound methods
}

// A program is a pair of shaders, and the places of their uniforms.
type program struct {
	linked, canvas, count js.Value
	size                  physics.Vec // that canvas was last given
}

// newWebGL asks for a context. Its listeners, which call changed when the picture is lost or can
// be drawn again, belong to scope.
func newWebGL(scope *dom.Scope, changed func()) *webGL {
	w := &webGL{canvas: dom.Create("canvas", "aria-hidden", "true")}
	options := js.Global().Get("Object").New()
	options.Set("antialias", false) // the shader smooths the edges
	options.Set("depth", false)
	options.Set("preserveDrawingBuffer", true) // a paused picture is copied out in a later frame
	if w.gl = w.canvas.Call("getContext", "webgl2", options); !w.gl.Truthy() {
		return w
	}
	w.isLost, w.clear, w.setInt = dom.Method(w.gl, "isContextLost"), dom.Method(w.gl, "clear"), dom.Method(w.gl, "uniform1i")
	w.upload, w.paint = dom.Method(w.gl, "texSubImage2D"), dom.Method(w.gl, "drawArrays")
	scope.On(w.canvas, "webglcontextlost", func(e dom.Event) {
		e.PreventDefault() // asks the browser to restore it
		w.usable = false
		changed()
	})
	scope.On(w.canvas, "webglcontextrestored", func(dom.Event) {
		w.setUp()
		changed()
	})
	w.setUp()
	return w
}

func (w *webGL) setUp() {
	gl := w.gl
	gl.Call("bindTexture", glTexture2D, gl.Call("createTexture"))
	gl.Call("texParameteri", glTexture2D, glTextureMinFilter, glNearest)
	gl.Call("texParameteri", glTexture2D, glTextureMagFilter, glNearest)
	gl.Call("enable", glBlend)
	gl.Call("blendFunc", glOne, glOneMinusSrcAlpha)
	w.usable, w.size, w.rows = true, physics.Vec{}, 0
	w.plain, w.full, w.current = program{}, program{}, nil
}

// link compiles the shaders after some definitions.
func (w *webGL) link(definitions string) program {
	gl := w.gl
	linked := gl.Call("createProgram")
	for i, source := range [...]string{fragmentShader, vertexShader} {
		shader := gl.Call("createShader", [...]int{glFragmentShader, glVertexShader}[i])
		if !linked.Truthy() || !shader.Truthy() {
			return program{} // lost again already
		}
		gl.Call("shaderSource", shader, "#version 300 es\n"+definitions+source)
		gl.Call("compileShader", shader)
		gl.Call("attachShader", linked, shader)
	}
	gl.Call("linkProgram", linked)
	if !gl.Call("getProgramParameter", linked, glLinkStatus).Truthy() {
		return program{}
	}
	return program{linked: linked, canvas: gl.Call("getUniformLocation", linked, "canvas"), count: gl.Call("getUniformLocation", linked, "count")}
}

// prepare readies the program for a list, and reports whether that can be drawn. It also asks the context, because the
// event that tells of a loss comes later than the loss.
func (w *webGL) prepare(hasSolids bool) bool {
	if !w.usable || w.isLost.Invoke().Bool() {
		return false
	}
	p, definitions := &w.plain, ""
	if hasSolids {
		p, definitions = &w.full, "#define SOLIDS\n"
	}
	if !p.linked.Truthy() {
		*p = w.link(definitions)
		w.usable = p.linked.Truthy()
	}
	if w.usable && w.current != p {
		w.current = p
		w.gl.Call("useProgram", p.linked)
	}
	return w.usable
}

// draw paints count shapes from a Uint32Array that holds whole rows. With their outlines they take the room of more.
func (w *webGL) draw(words js.Value, count, room int, size physics.Vec) {
	if size != w.size {
		w.size = size
		resize(w.canvas, size)
		w.gl.Call("viewport", 0, 0, w.gl.Get("drawingBufferWidth"), w.gl.Get("drawingBufferHeight")) // may be less than size
	}
	if p := w.current; size != p.size {
		p.size = size
		w.gl.Call("uniform2f", p.canvas, size.X, size.Y)
	}
	const width = 2 * shapesPerRow
	rows := rowsFor(room)
	if rows > w.rows {
		w.rows = rows
		w.gl.Call("texImage2D", glTexture2D, 0, glRGBA32UI, width, rows, 0, glRGBAInteger, glUnsignedInt, nil)
	}
	w.upload.Invoke(glTexture2D, 0, 0, 0, width, rows, glRGBAInteger, glUnsignedInt, words)
	if room > count {
		w.setInt.Invoke(w.current.count, count)
	}
	w.clear.Invoke(glColorBufferBit)
	w.paint.Invoke(glTriangles, 0, 6*count)
}

// close gives the context back: a page may have only about sixteen.
func (w *webGL) close() {
	if w.gl.Truthy() && !w.isLost.Invoke().Bool() {
		w.gl.Call("getExtension", "WEBGL_lose_context").Call("loseContext")
	}
}

func rowsFor(shapes int) int { return (shapes + shapesPerRow - 1) / shapesPerRow }
