version: "2"

run:
  build-tags: [browsers]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - dupl
    - durationcheck
    - errname
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - intrange
    - makezero
    - mirror
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        browser:
          files: ["**/codec/**", "**/components/**", "**/wasm/**", "!$test"]
          deny:
            - { pkg: encoding/json, desc: &size it makes the page's WebAssembly much larger }
            - { pkg: html/template, desc: *size }
            - { pkg: net/http, desc: *size }
            - { pkg: regexp, desc: *size }
            - { pkg: text/template, desc: *size }
            - { pkg: github.com/goccy/go-yaml$, desc: *size }
        portable:
          files: ["!**/wasm/**", "!**/web/worker/**"]
          deny:
            - { pkg: syscall/js, desc: everything but the entry points must also run natively }
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # The functions in a table of handlers must all have its signature.
      - { linters: [unparam], text: '^init\$\d+ ' }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/dxplay]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
