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

	canvasUniform, countUniform          js.Value
	isLost, clear, upload, setInt, paint js.Value // bound methods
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
	program := gl.Call("createProgram")
	for i, source := range [...]string{fragmentShader, vertexShader} {
		shader := gl.Call("createShader", [...]int{glFragmentShader, glVertexShader}[i])
		if !program.Truthy() || !shader.Truthy() {
			return // lost again already
		}
		gl.Call("shaderSource", shader, source)
		gl.Call("compileShader", shader)
		gl.Call("attachShader", program, shader)
	}
	gl.Call("linkProgram", program)
	if w.usable = gl.Call("getProgramParameter", program, glLinkStatus).Truthy(); !w.usable {
		return
	}
	gl.Call("useProgram", program)
	w.canvasUniform = gl.Call("getUniformLocation", program, "canvas")
	w.countUniform = gl.Call("getUniformLocation", program, "count")
	gl.Call("bindTexture", glTexture2D, gl.Call("createTexture"))
	gl.Call("texParameteri", glTexture2D, glTextureMinFilter, glNearest)
	gl.Call("texParameteri", glTexture2D, glTextureMagFilter, glNearest)
	gl.Call("enable", glBlend)
	gl.Call("blendFunc", glOne, glOneMinusSrcAlpha)
	w.size, w.rows = physics.Vec{}, 0
}

// ready also asks the context, because the event that tells of a loss comes later than the loss.
func (w *webGL) ready() bool { return w.usable && !w.isLost.Invoke().Bool() }

// draw paints count shapes from a Uint32Array that holds whole rows. With their outlines they take the room of more.
func (w *webGL) draw(words js.Value, count, room int, size physics.Vec) {
	if size != w.size {
		w.size = size
		resize(w.canvas, size)
		w.gl.Call("viewport", 0, 0, w.gl.Get("drawingBufferWidth"), w.gl.Get("drawingBufferHeight")) // may be less than size
		w.gl.Call("uniform2f", w.canvasUniform, size.X, size.Y)
	}
	const width = 2 * shapesPerRow
	rows := rowsFor(room)
	if rows > w.rows {
		w.rows = rows
		w.gl.Call("texImage2D", glTexture2D, 0, glRGBA32UI, width, rows, 0, glRGBAInteger, glUnsignedInt, nil)
	}
	w.upload.Invoke(glTexture2D, 0, 0, 0, width, rows, glRGBAInteger, glUnsignedInt, words)
	if room > count {
		w.setInt.Invoke(w.countUniform, count)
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
