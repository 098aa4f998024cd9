version: "2"

run:
  build-tags: [community, long]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - intrange
    - lll
    - misspell
    - modernize
    - nilerr
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    lll:
      line-length: 120
      tab-width: 4
    exhaustive:
      default-signifies-exhaustive: true
      explicit-exhaustive: true
    govet:
      disable: [composites]
    depguard:
      rules:
        rules-and-bots:
          list-mode: lax
          files:
            - "**/internal/sim/*.go"
            - "**/internal/games/**"
            - "!**/view/**"
            - "!**/internal/games/views/**"
            - "!$test"
          deny:
            - {pkg: time, desc: rules count ticks}
            - {pkg: math/rand, desc: the generator lives in the state}
            - {pkg: crypto/rand, desc: the generator lives in the state}
            - {pkg: net, desc: rules know no network}
            - {pkg: os, desc: rules read no files}
            - {pkg: gamebox/internal/canvas, desc: rules never know that a view exists}
            - {pkg: gamebox/internal/cabinet, desc: rules never know that a view exists}
            - {pkg: gamebox/internal/client, desc: rules know no client}
            - {pkg: gamebox/internal/server, desc: rules know no server}
        engine:
          list-mode: lax
          files: ["$all", "!**/internal/client/window/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only the window imports Ebitengine}
        views:
          list-mode: lax
          files: ["**/internal/games/*/view/**", "**/internal/canvas/**", "**/internal/cabinet/**", "**/internal/effects/**"]
          deny:
            - {pkg: gamebox/internal/client, desc: a view draws on a canvas and knows no client}
            - {pkg: gamebox/internal/server, desc: a view knows no server}
        name-no-game:
          list-mode: lax
          files:
            - "**/internal/client/**"
            - "**/internal/server/**"
            - "**/internal/netcode/**"
            - "**/internal/protocol/**"
            - "**/internal/replay/**"
            - "!$test"
          deny:
            - {pkg: gamebox/internal/games, desc: games are handed in}
        server:
          list-mode: lax
          files: ["**/internal/server/**", "!$test"]
          deny:
            - {pkg: gamebox/internal/client, desc: the server knows no client}
            - {pkg: gamebox/internal/cabinet, desc: the server imports no view}
        browser:
          list-mode: lax
          files: ["**/internal/client/**", "**/cmd/gamebox-wasm/**", "!$test"]
          deny:
            - {pkg: gamebox/internal/server, desc: the browser build imports nothing of the server}
            - {pkg: net/http, desc: it adds 1 MB to the browser build}

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
