#!/usr/bin/env bash
# Builds dxplay, then runs, tests or installs it. Needs Go and Node.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
	cat <<'END'
Usage: ./build.sh [COMMAND]

Builds the page and dist/dxplay, then carries out the command:

  run [FLAGS]    start the playground; FLAGS go to dxplay serve
  test [FLAGS]   run all tests, the codec's also as WebAssembly; FLAGS go to go test
  install        copy the program to where go install would
END
}

need() {
	if ! command -v "$1" >/dev/null; then
		echo "build.sh: needs $2, but $1 is not on PATH" >&2
		exit 1
	fi
}

build() {
	need go "Go 1.26 or later"
	need npm "Node 20 or later"
	# npm writes this file last, so it is missing after an interrupted install.
	if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
		npm ci --include=dev --no-audit --no-fund
	fi
	npm run --silent build
	program=dist/dxplay$(go env GOEXE)
	CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o "$program" ./cmd/dxplay
}

run_tests() {
	go test "$@" ./...
	# Go's WebAssembly runtime has faults of its own. It also has room for only
	# a few kilobytes of environment, so pass just what the tests read.
	local runner
	runner="env -i 'PATH=$(dirname "$(command -v node)"):$(dirname "$BASH")' 'CI=${CI-}' 'DXPLAY_CORPUS=${DXPLAY_CORPUS-}'"
	runner+=" '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
	GOOS=js GOARCH=wasm go test -short -exec="$runner" "$@" ./codec/...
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
	build
	run_tests "${@:2}"
	;;
install)
	build
	install_program
	;;
help | -h | --help) usage ;;
*)
	usage >&2
	exit 2
	;;
esac
