# Each target installs what it lacks on Debian or Ubuntu. Tools that are no system package go into bin/.
export PATH := $(CURDIR)/bin/go/bin:$(CURDIR)/bin:$(PATH)

# Go's test cache sees neither the display nor the programs that tests build, so it is off. Vetting is left to lint.
GOTEST := go test -count=1 -vet=off

.PHONY: run test race e2e android-sim lint cross api record-api bench bench-web setup

# ARGS are passed on, as in: make run ARGS='-sheet sprites.plist -n 10000'
run: setup
	@if [ -n "$$DISPLAY" ] || [ "$$(uname)" != Linux ]; then go run ./cmd/demo $(ARGS); else \
		mkdir -p out && scripts/with-display go run ./cmd/demo -ticks 240 -screenshot out/demo.png $(ARGS) && \
		echo "There is no display, so the demo played on a virtual one. Its screenshot is $(CURDIR)/out/demo.png"; fi

# Tests type and click, so on Linux they always get a display of their own.
# ALSA's library has another name from release to release, and its -dev package does not.
test: setup
	@scripts/packages xdotool libasound2-dev $$(command -v node >/dev/null || echo nodejs)
	DISPLAY= CCX_REQUIRE_DISPLAY=1 scripts/with-display $(GOTEST) ./...

# The detector's own allocations would count against the tests that measure them.
race: setup
	@scripts/packages gcc libc6-dev
	CGO_ENABLED=1 DISPLAY= scripts/with-display $(GOTEST) -race -gcflags all=-dwarf=false -short -skip Allocated \
		./ccx ./ccx/asset ./ccx/fonts ./ccx/live ./ccx/network ./ccx/platform ./ccx/pool ./ccx/sound ./ccx/store \
		./internal/host/callqueue ./internal/host/handoff ./internal/audio/mix ./internal/storage/savefile

e2e: setup
	@scripts/packages $$(cat .ci/packages-e2e.txt)
	$(GOTEST) -tags e2e -timeout 20m ./internal/tests/e2e/...
	DISPLAY= CCX_REQUIRE_DISPLAY=1 scripts/with-display $(GOTEST) -tags e2e -run Tutorial ./internal/tests/doccheck

# A scenario mostly waits for frames, so several run at once.
android-sim: setup
	@scripts/packages gcc libc6-dev default-jdk-headless libegl-dev libegl-mesa0 libgles-dev
	$(GOTEST) -tags e2e -timeout 15m -parallel 4 ./internal/tests/androidsim $(ARGS)

lint: setup
	@scripts/install-linter
	golangci-lint run --build-tags e2e ./...

# Android and iOS need their SDKs to build, so the end-to-end tests check their types instead.
cross: setup
	for target in linux/amd64 windows/amd64 darwin/arm64 js/wasm; do \
		CGO_ENABLED=0 GOOS=$${target%/*} GOARCH=$${target#*/} go build -ldflags '-s -w' ./... || exit 1; done

api: setup
	scripts/api check

record-api: setup
	scripts/api record

bench: setup
	scripts/with-display go run ./bench $(ARGS)

bench-web: setup
	@scripts/packages chromium $$(command -v npm >/dev/null || echo npm)
	go run ./bench/web $(ARGS)

setup:
	@scripts/install-go
	@scripts/packages libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1
