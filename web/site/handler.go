//go:build !js

package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// contentTypes lists what the site is made of. No other kind of file is served.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".mjs":  "text/javascript; charset=utf-8",
	".pit":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
	".svg":  "image/svg+xml",
	".png":  "image/png",
}

// Handler serves the pages at the top of the folder web, and what Build put in its dist.
func Handler(web fs.FS) http.Handler {
	mux := http.NewServeMux()
	serve := func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, web) }
	for _, pattern := range []string{"GET /{$}", "GET /{name}", "GET /dist/{name}"} {
		mux.HandleFunc(pattern, serve)
	}
	return mux
}

func serveFile(w http.ResponseWriter, r *http.Request, web fs.FS) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	contentType, known := contentTypes[path.Ext(name)]
	// The patterns let an escaped slash through as part of a name.
	if dir := path.Dir(name); !known || dir != "." && dir != "dist" {
		http.NotFound(w, r)
		return
	}
	data, err := fs.ReadFile(web, name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	if acceptsGzip(r) {
		data = compress(data, gzip.DefaultCompression)
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", contentType)
	header.Set("ETag", fmt.Sprintf(`"%.16x"`, sha256.Sum256(data)))
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, weighted := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
