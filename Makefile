# The game is pure Go on every system.
export CGO_ENABLED := 0

LINT_VERSION := v2.15.0
LINT := $(CURDIR)/.cache/lint-$(LINT_VERSION)/golangci-lint
PEER := cmd/benchpeer
RELAY := cmd/testrelay
# Runs a command in a virtual display of its own.
VIRTUAL := xvfb-run -a -s '-screen 0 1400x900x24'

.PHONY: run build test lint vet demo shots bench-peer crowd tools

run: build
	@if [ "$$(uname)" = Linux ] && [ -z "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
		echo "There is no display to play on. 'make demo' plays an evening without one and saves pictures." >&2; exit 1; fi
	@.ci/tools play
	bin/nightcap play $(ARGS)

build:
	go build -trimpath -ldflags '-s -w -X main.revision=$(shell git rev-parse --short=12 HEAD 2>/dev/null)' -o bin/nightcap ./cmd/nightcap

test: tools $(LINT)
	RAPID_SEED=$${RAPID_SEED:-1} $(VIRTUAL) go test -timeout 30m ./...

lint: $(LINT)
	$(LINT) run ./...
	cd $(PEER) && $(LINT) run ./...
	cd $(RELAY) && $(LINT) run ./...

vet:
	go vet ./...
	cd $(PEER) && go vet ./...
	cd $(RELAY) && go vet ./...

demo: build
	go run ./cmd/demo evening bin/nightcap out/demo

shots: build
	@.ci/tools window
	$(VIRTUAL) go run ./cmd/demo shots bin/nightcap docs/shots
	go run ./cmd/demo floors bin/nightcap docs/shots

bench-peer:
	@.ci/tools window
	cd $(PEER) && go build -o $(CURDIR)/bin/benchpeer .
	@$(if $(DISPLAY),,$(VIRTUAL)) bin/benchpeer -out out/bench-peer

# For a shorter run: make crowd ARGS='--for 1m'
crowd:
	go run ./cmd/crowd $(ARGS)

tools:
	@.ci/tools test

$(LINT):
	GOBIN=$(dir $(LINT)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
