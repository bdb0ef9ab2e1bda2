module github.com/ballpit/ballpit

go 1.27

ignore node_modules

require github.com/evanw/esbuild v0.28.2

require golang.org/x/sys v0.51.0 // indirect
