//go:build js && wasm

// Package dom is the little of the browser's document that figures use, with types.
package dom

import "syscall/js"

// An Element is a node of the page, or the window or document.
type Element struct{ js.Value }

// Window returns the global object.
func Window() Element { return Element{js.Global()} }

// Document returns the page.
func Document() Element { return Element{js.Global().Get("document")} }

// Create makes an element, with attributes given as name, value, name, value.
func Create(tag string, attributes ...string) Element {
	e := Element{Document().Call("createElement", tag)}
	for i := 0; i < len(attributes); i += 2 {
		e.SetAttribute(attributes[i], attributes[i+1])
	}
	return e
}

// Add makes an element as Create does, and appends it to e.
func (e Element) Add(tag string, attributes ...string) Element {
	child := Create(tag, attributes...)
	e.Call("append", child.Value)
	return child
}

// Prepend moves child to the start of e.
func (e Element) Prepend(child Element) { e.Call("prepend", child.Value) }

// Remove takes e out of the page.
func (e Element) Remove() { e.Call("remove") }

// Attribute returns the value of an attribute, and whether it is there.
func (e Element) Attribute(name string) (string, bool) {
	value := e.Call("getAttribute", name)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

// SetAttribute sets an attribute.
func (e Element) SetAttribute(name, value string) { e.Call("setAttribute", name, value) }

// Toggle adds or removes an attribute that has no value.
func (e Element) Toggle(name string, on bool) { e.Call("toggleAttribute", name, on) }

// SetText replaces e's content with text, which is never read as markup.
func (e Element) SetText(text string) { e.Set("textContent", text) }

// SetStyle sets a CSS property. Unlike the style attribute, this needs no leave from a
// Content-Security-Policy.
func (e Element) SetStyle(name, value string) { e.Get("style").Call("setProperty", name, value) }

// Style returns the computed value of a CSS property.
func (e Element) Style(name string) string {
	return Window().Call("getComputedStyle", e.Value).Call("getPropertyValue", name).String()
}

// Matches reports whether a CSS selector matches e.
func (e Element) Matches(selector string) bool { return e.Call("matches", selector).Bool() }

// Box returns the edges of e on the screen, after any transform, in CSS pixels.
func (e Element) Box() (left, top, right, bottom float64) {
	box := e.Call("getBoundingClientRect")
	return box.Get("left").Float(), box.Get("top").Float(), box.Get("right").Float(), box.Get("bottom").Float()
}

// Media returns a media query, which has a "change" event.
func Media(query string) Element { return Element{Window().Call("matchMedia", query)} }

// Method returns a method of an object as a function. Calling that is cheaper than Value.Call,
// which decodes the method's name into a new JavaScript string every time.
func Method(object js.Value, name string) js.Value { return object.Get(name).Call("bind", object) }
