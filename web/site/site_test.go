//go:build !js

package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func toolchainIn(t *testing.T, dir string) *toolchain {
	tools, err := findToolchain(dir)
	if err != nil {
		t.Fatal(err)
	}
	return tools
}

func TestWasmImportsNoLargePackage(t *testing.T) {
	packages, err := toolchainIn(t, "../..").output("list", "-deps", ".")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.SplitSeq(packages, "\n") {
		if slices.Contains([]string{"fmt", "reflect", "regexp", "os"}, name) || strings.HasPrefix(name, "encoding/") {
			t.Errorf("the wasm imports %s, which every reader would download", name)
		}
	}
}

func fetch(path, encodings string) *httptest.ResponseRecorder {
	web := fstest.MapFS{}
	for _, name := range []string{"index.html", "dist/ballpit.js", "dist/ballpit.wasm", "tsconfig.json", "test/browser.mjs"} {
		web[name] = &fstest.MapFile{Data: []byte(name)}
	}
	request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encodings)
	Handler(web).ServeHTTP(response, request)
	return response
}

func TestHandlerServesTheSiteWithItsTypes(t *testing.T) {
	for path, want := range map[string]string{
		"/":                  "text/html; charset=utf-8 index.html",
		"/dist/ballpit.js":   "text/javascript; charset=utf-8 dist/ballpit.js",
		"/dist/ballpit.wasm": "application/wasm dist/ballpit.wasm",
	} {
		response := fetch(path, "gzip;q=0, br")
		if got := response.Header().Get("Content-Type") + " " + response.Body.String(); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestHandlerCompresses(t *testing.T) {
	response := fetch("/dist/ballpit.wasm", "br, gzip")
	unpacked, err := gzip.NewReader(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	body, _ := io.ReadAll(unpacked)
	if string(body) != "dist/ballpit.wasm" || response.Header().Get("Content-Encoding") != "gzip" {
		t.Errorf("got %q with %v", body, response.Header())
	}
}

func TestHandlerSendsAFileAgainOnlyIfItHasChanged(t *testing.T) {
	file := &fstest.MapFile{}
	etag := ""
	for i, step := range []struct {
		text, encodings string
		want            int
	}{{"a", "", 200}, {"a", "", 304}, {"b", "", 200}, {"b", "gzip", 200}, {"b", "gzip", 304}} {
		file.Data = []byte(step.text)
		request, response := httptest.NewRequest("GET", "/", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", step.encodings)
		request.Header.Set("If-None-Match", etag)
		Handler(fstest.MapFS{"index.html": file}).ServeHTTP(response, request)
		if response.Code != step.want {
			t.Errorf("request %d: status %d, want %d", i, response.Code, step.want)
		}
		etag = response.Header().Get("ETag")
	}
}

func TestHandlerServesNothingElse(t *testing.T) {
	for _, path := range []string{
		"/tsconfig.json", "/test/browser.mjs", "/test%2Fbrowser.mjs", "/dist/", "/dist/..%2Ftest%2Fbrowser.mjs",
		"/..%2Fwasm_exec.js", "/missing.html",
	} {
		if code := fetch(path, "").Code; code != http.StatusNotFound {
			t.Errorf("%s: status %d", path, code)
		}
	}
}
