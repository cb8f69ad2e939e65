#!/usr/bin/env bash
# Builds dxplay, then runs, tests or installs it. Needs Go and Node.
set -euo pipefail
cd "$(dirname "$0")"

# With the same settings, the program and the tests share what Go has compiled.
export CGO_ENABLED=${CGO_ENABLED-0} GOFLAGS="${GOFLAGS-} -trimpath"

usage() {
	cat <<'END'
Usage: ./build.sh [COMMAND]

Builds the page and dist/dxplay, then carries out the command:

  run [FLAGS]       start the playground; FLAGS go to dxplay serve
  test [FLAGS]      run the tests, the codec's also as WebAssembly; FLAGS go to go test
  browsers [FLAGS]  follow the main journeys in Chromium, Firefox and WebKit; FLAGS go to go test
  install           copy the program to where go install would
  release           pack archives for every system, and the site, into dist/release
  bench             measure what docs/performance.md reports
  screenshots       retake the README's pictures
  worker [FLAGS]    start the Cloudflare Worker on this machine; FLAGS go to wrangler dev
  deploy [FLAGS]    deploy the Worker to Cloudflare; FLAGS go to wrangler deploy

With DXPLAY_RELEASE=1, the page is compressed as far as it goes, which is slow.
With DXPLAY_BUILT=1, test takes the last build as it is.
END
}

need() {
	if ! command -v "$1" >/dev/null; then
		echo "build.sh: needs $2, but $1 is not on PATH" >&2
		exit 1
	fi
}

npm_install() {
	# npm writes this file last, so it is missing after an interrupted install.
	if [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]]; then
		(cd "$1" && npm ci --include=dev --no-audit --no-fund)
	fi
}

build() {
	need go "Go 1.26 or later"
	need npm "Node 20 or later"
	npm_install .
	npm run --silent build
	version=$(git describe --tags --always --dirty 2>/dev/null || echo unknown)
	program=dist/dxplay$(go env GOEXE)
	go build -ldflags="-s -w -X main.version=$version" -o "$program" ./cmd/dxplay
}

build_worker() {
	local out=web/worker/dist
	npm_install web/worker
	rm -rf "$out"
	mkdir -p "$out/site"
	GOOS=js GOARCH=wasm go build -ldflags='-s -w' -o "$out/api.wasm" ./web/worker
	install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$out"
	cp -R static/dist/{index.html,service-worker.js,notices.txt,assets} web/worker/{_headers,_redirects} "$out/site"
}

wrangler() {
	WRANGLER_HIDE_BANNER=true WRANGLER_SEND_METRICS=false WRANGLER_SEND_ERROR_REPORTS=false CLOUDFLARE_CF_FETCH_ENABLED=false \
		web/worker/node_modules/.bin/wrangler --cwd web/worker "$@"
}

run_tests() {
	# The tests make much garbage and keep little. At Go's defaults, collecting takes most of their time.
	local -x GOGC=1000 GOMEMLIMIT=1GiB
	run_wasm_tests "$@" &
	local wasm=$! status=0
	go test "$@" ./... || status=1
	wait "$wasm" && return "$status"
}

# The public tests reach all of the codec. The other packages here recurse on their input, and so test the stack.
run_wasm_tests() {
	# Go's WebAssembly runtime has faults of its own. It also has room for only
	# a few kilobytes of environment, so pass just what the tests read.
	local runner="env -i 'CI=${CI-}' 'DXPLAY_CORPUS=${DXPLAY_CORPUS-}' GOGC=$GOGC GOMEMLIMIT=$GOMEMLIMIT"
	# The stack is the one that Go gives its own tests. Most of a test's code runs briefly or never,
	# so compile only the functions that run, and optimize only those that are very hot.
	runner+=" '$(command -v node)' --stack-size=8192 --wasm-lazy-compilation"
	runner+=" --wasm-tiering-budget=200000000 '$(go env GOROOT)/lib/wasm/wasm_exec_node.js'"
	GOOS=js GOARCH=wasm go test -short -vet=off -exec="$runner" "$@" ./codec ./codec/internal/ir/... ./codec/internal/yamlio
}

need_browsers() {
	local pair packages=
	for pair in chromedriver:chromium-driver firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth; do
		command -v "${pair%:*}" >/dev/null || packages+=" ${pair#*:}"
	done
	[[ -z $packages ]] || echo "build.sh: needs more programs; on Debian, run: apt-get install$packages" >&2
	need geckodriver "Firefox's driver (conda-forge and github.com/mozilla/geckodriver have it)"
	[[ -z $packages ]]
}

run_benchmarks() {
	bench() { go test "$1" -run '^$' -bench "$2" -benchtime "$3" | grep -E '^(Benchmark|cpu|FAIL|---)'; }
	bench ./cmd/dxplay AgainstLLVM 15x
	bench ./cmd/dxplay Process 3x
	bench ./codec 'Check|Scaling' 0.5s
	bench ./codec/internal/dxil/outline Read 0.5s
	bench ./e2e 'KeyToByte' 100x
	bench ./e2e Assist 20x
	bench ./e2e 'Open|Scroll|Shelf|FirstVisit' 3x
	bench ./web/contract . 300x
}

install_program() {
	local dir
	dir=$(go list -f '{{.Target}}' ./cmd/dxplay)
	dir=$(dirname "$dir")
	mkdir -p "$dir"
	install "$program" "$dir"
	echo "Installed dxplay in $dir"
}

case ${1-} in
'') build ;;
run)
	build
	exec "$program" serve "${@:2}"
	;;
test)
	[[ ${DXPLAY_BUILT-} ]] || build
	build_worker
	run_tests "${@:2}"
	;;
browsers)
	need_browsers
	build
	# WebKit has no mode without a window.
	xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' \
		go test -tags browsers -count=1 -v -parallel 3 -timeout 30m ./e2e/browsers "${@:2}"
	;;
install)
	build
	install_program
	;;
release)
	DXPLAY_RELEASE=1 build
	go run ./internal/release "$version"
	;;
bench)
	DXPLAY_RELEASE=1 build
	build_worker
	run_benchmarks
	;;
screenshots)
	build
	go test ./e2e -count=1 -run ReadmeScene -screenshots "$PWD/docs"
	;;
worker)
	build
	build_worker
	wrangler d1 migrations apply DB --local </dev/null # It asks first only on a terminal.
	wrangler dev --local --ip 127.0.0.1 "${@:2}"
	;;
deploy)
	build
	build_worker
	# The first deployment makes the database, so the migrations come second.
	wrangler deploy "${@:2}"
	[[ $* == *--dry-run* ]] || wrangler d1 migrations apply DB --remote
	;;
help | -h | --help) usage ;;
*)
	usage >&2
	exit 2
	;;
esac
