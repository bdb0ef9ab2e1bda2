# make         builds web/dist; needs only Go
# make run     builds and serves the demos; with npm, it first installs the playground's editor
# make test    runs the linters and every test; sets up Node's packages and three browsers
# make soak    runs thousands of random scenes, and two for a simulated day
# make fuzz    runs each fuzzer for a minute
# make bench   compares Ballpit with other engines, then runs the Go benchmarks

WASM := GOOS=js GOARCH=wasm
SIMD := $(shell cat web/site/simd.env)
NODE_TEST := node --test --test-concurrency=1 --test-timeout=300000 --test-reporter=spec --disable-warning=ExperimentalWarning
STATICCHECK := .tools/staticcheck-v0.8.2

BUNDLES := $(addprefix web/dist/,ballpit.js ballpit-loader.js ballpit-engine.js ballpit.mjs ballpit.wasm playground.js playground-engine.js)
# Folders are listed too, so that deleting a file counts as a change.
SOURCES := go.mod go.sum main.go serve.go $(shell find physics web/*/ \
	\( -path 'web/dist*' -o -path 'web/test*' -o -name testdata -o -name '*_test.go' \) -prune -o -print)

.PHONY: all run test lint test-go test-wasm test-web test-engines soak fuzz bench bench-go chromium clean
.NOTPARALLEL:

all: $(BUNDLES)

# One run makes all the bundles; make then finds the others up to date.
$(BUNDLES): $(SOURCES) $(wildcard node_modules/@codemirror)
	go run . -build

# If npm is missing or fails, the build goes on without the editor and says so.
run:
	@! command -v npm >/dev/null || $(MAKE) -s node_modules/.package-lock.json || true
	go run .

test: lint test-go test-wasm test-web test-engines

lint: $(STATICCHECK) node_modules/.package-lock.json
	@files=$$(gofmt -l *.go physics web); [ -z "$$files" ] || { echo "gofmt would change:" $$files; exit 1; }
	go vet ./...
	$(WASM) go vet ./...
	$(WASM) $(SIMD) go vet ./...
	$(STATICCHECK) ./...
	$(WASM) $(SIMD) $(STATICCHECK) ./...
	npx oxlint --deny-warnings web bench
	npx tsc -p web --noEmit

test-go: node_modules/.package-lock.json
	go test -timeout 30m ./...

test-wasm: node_modules/.package-lock.json
	go run ./web/site/wasmtest ./physics/... ./web/jsapi

# A second make builds, because this one looked for the editor before it was installed.
test-web: chromium node_modules/.package-lock.json
	@$(MAKE) --no-print-directory all
	@sh web/test/require.sh libreoffice-calc-nogui soffice
	@sh web/test/require.sh hugo hugo
	$(NODE_TEST) $$(find web/test -name '*.test.mjs' | sort)

# The browser tests that are marked for Firefox and WebKit.
test-engines: node_modules/.package-lock.json
	@$(MAKE) --no-print-directory all
	@[ -n "$$FIREFOX" ] || sh web/test/require.sh firefox-esr firefox-esr firefox
	@sh web/test/require.sh webkit2gtk-driver WebKitWebDriver
	@sh web/test/require.sh xvfb Xvfb
	for engine in firefox webkit; do \
		BALLPIT_ENGINE=$$engine $(NODE_TEST) --experimental-test-tag-filter=$$engine \
			$$(grep -lE ', (everywhere|inFirefoxToo), async' web/test/*.test.mjs) || exit 1; \
	done

soak:
	go test ./physics -timeout 0 -run 'Mixture|MomentumIsKept|AmongStillLines|ThroughAWall|FuzzCalls|FuzzForged|FlatMemory' -soak

fuzz:
	@for target in physics:Calls physics:Restore physics:ForgedSnapshot physics/scene:Load physics/scene:Edit physics/scene:Tokens; do \
		go test ./$${target%:*} -run '^$$' -fuzz Fuzz$${target#*:} -fuzztime 1m -fuzzminimizetime 3s || exit 1; \
	done

bench: all chromium node_modules/.package-lock.json bench/node_modules/.package-lock.json
	node bench/table.mjs
	node bench/scale.mjs
	node bench/draw.mjs
	node bench/shipping.mjs
	@$(MAKE) --no-print-directory bench-go

bench-go:
	go test -run '^$$' -bench . -benchmem ./physics/...

node_modules/.package-lock.json: package-lock.json
bench/node_modules/.package-lock.json: bench/package-lock.json
node_modules/.package-lock.json bench/node_modules/.package-lock.json:
	@sh web/test/require.sh npm npm
	cd $(@D:node_modules=.) && npm ci --ignore-scripts --no-audit --no-fund

chromium:
	@[ -n "$$CHROMIUM" ] || sh web/test/require.sh chromium chromium chromium-browser google-chrome

$(STATICCHECK):
	GOBIN='$(CURDIR)/.tools' go install honnef.co/go/tools/cmd/staticcheck@$(lastword $(subst -, ,$@))
	mv .tools/staticcheck $@

clean:
	rm -rf web/dist .tools node_modules bench/node_modules
