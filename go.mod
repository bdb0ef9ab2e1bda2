module github.com/ballpit/ballpit

go 1.27

ignore node_modules

require github.com/evanw/esbuild v0.28.2

require golang.org/x/sys v0.0.0-20220715151400-c0bba94af5f8 // indirect
