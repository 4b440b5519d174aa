export GOEXPERIMENT := simd
export CGO_ENABLED := 0

PREFIX ?= /usr/local
PORT ?= 8080
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
WASM := GOOS=js GOARCH=wasm
NODE_MODULES := web/node_modules/.package-lock.json
PYTORCH_ENV ?= $(HOME)/.cache/xorscope/pytorch
export PYTORCH_PYTHON ?= $(PYTORCH_ENV)/bin/python

# Inlining adds a tenth to the page's size, so only the packages that hold the inner loops get it.
INLINED := runtime internal/... math math/bits simd/... sync/... slices strconv strings bytes unicode/... compress/... image/... \
	xorscope/nn/... xorscope/trainers xorscope/internal/run xorscope/internal/metrics xorscope/internal/table \
	xorscope/internal/landscape xorscope/game/ui xorscope/game/paint xorscope/game/plot/...
PAGE_FLAGS := -trimpath -ldflags "-s -w" -gcflags=all=-l $(foreach package,$(INLINED),-gcflags=$(package)=)

# Builds the package $(1) into $(2), and packs that into the page $(3).
# The first version of encoding/json keeps the page a quarter of a megabyte lighter.
define pack
	$(WASM) GOEXPERIMENT=simd,nojsonv2 go build $(PAGE_FLAGS) -o $(2) $(1)
	go run ./internal/tools/pack -wasm $(2) -runtime "$$(go env GOROOT)/lib/wasm/wasm_exec.js" -notices bin/NOTICES.txt -page $(3)
endef

.PHONY: build command notices page run desktop install dist test test-race test-pointers test-system pytorch lint bench bench-engine bench-page clean

build: command page

command:
	go build -trimpath -ldflags "-s -w -X xorscope/internal/cli.Version=$(VERSION)" -o bin/xorscope ./cmd/desktop

notices:
	@mkdir -p bin dist
	go run ./internal/tools/release notices bin/NOTICES.txt

page: notices
	$(call pack,./cmd/web,bin/xorscope.wasm,dist/xorscope.html)

run: page
	go run ./internal/tools/pack -page dist/xorscope.html -serve $(PORT)

desktop: command
	bin/xorscope

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/xorscope"
	install -m 755 bin/xorscope "$(DESTDIR)$(PREFIX)/bin/"
	install -m 644 dist/xorscope.html bin/NOTICES.txt "$(DESTDIR)$(PREFIX)/share/xorscope/"

dist: page
	rm -f dist/xorscope-*.tar.gz dist/xorscope-*.zip
	go run ./internal/tools/release archives $(VERSION) dist dist/xorscope.html bin/NOTICES.txt README.md CHANGELOG.md docs

test:
	go test ./...

# The tests that start goroutines; the others would only be ten times as slow. Only the race detector needs cgo.
test-race:
	CGO_ENABLED=1 go test -race -timeout 30m -run 'Stream|Workers|SecondRace|Cores|Grade|Interrupted|ClosedPipe' \
		./internal/sweep ./internal/compare ./internal/cli ./nn

# The kernels use package unsafe, and this checks every pointer that they make.
test-pointers:
	go test -timeout 30m -gcflags=xorscope/nn/...=-d=checkptr ./nn ./trainers ./internal/sweep

# One package at a time, as the window's tests watch it run.
test-system: build $(NODE_MODULES) pytorch
	go test -tags system -p 1 -count 1 -timeout 30m ./...
	cd web && node --test --test-concurrency=1 --test-reporter=spec test/*.test.js

# The tests run the PyTorch export with PYTORCH_PYTHON. Set it to use a Python of your own.
pytorch:
	@"$(PYTORCH_PYTHON)" -c "import torch" 2>/dev/null || { \
		command -v micromamba >/dev/null || { echo "PyTorch is missing: install micromamba, or set PYTORCH_PYTHON"; exit 1; }; \
		micromamba create -q -y -p "$(PYTORCH_ENV)" -c conda-forge pytorch-cpu; }

lint: $(NODE_MODULES)
	@unformatted=$$("$$(go env GOROOT)/bin/gofmt" -l .) && test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags system ./...
	$(WASM) go vet -tags system ./...
	go build -o bin/staticcheck honnef.co/go/tools/cmd/staticcheck
	bin/staticcheck -tags system ./...
	$(WASM) bin/staticcheck -tags system ./...
	cd web && npx --no-install tsc

bench: bench-page bench-engine
	go test -run '^$$' -bench . ./game/... ./internal/... ./nn/...

WORKLOADS ?= internal/tools/bench/standard.json

bench-engine: $(NODE_MODULES)
	@$(WASM) go build $(PAGE_FLAGS) -o bin/bench.wasm ./internal/tools/bench
	@go run ./internal/tools/bench "$(WORKLOADS)"
	@node web/test/engine-bench.js bin/bench.wasm "$$(go env GOROOT)/lib/wasm/wasm_exec.js" "$(WORKLOADS)"

bench-page: build $(NODE_MODULES)
	$(call pack,./internal/tools/empty,bin/empty.wasm,bin/empty.html)
	cd web && node test/bench.js

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "npm is missing: install Node.js 26"; exit 1; }
	cd web && npm ci --ignore-scripts

clean:
	rm -rf bin dist web/node_modules
