version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - funlen
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    funlen:
      lines: 70
      statements: 50
    gocritic:
      enabled-checks: [initClause, nestingReduce, boolExprSimplify, emptyFallthrough, sloppyReassign]
    misspell:
      ignore-rules: [colour, colours, coloured, centre, centred, neighbour, neighbours, behaviour, cancelled, grey]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports, golines]
  settings:
    goimports:
      local-prefixes: [regolith]
    golines:
      max-len: 140
      tab-len: 4
      reformat-tags: false
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
