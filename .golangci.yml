version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - gocyclo
    - lll
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    gocyclo:
      min-complexity: 20
    lll:
      line-length: 120
      tab-width: 4
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A test's sample text reads best unbroken.
      - linters: [lll]
        path: _test\.go$
        source: '^[^"`]*("(\\.|[^"\\])*"[^"`]*|`[^`]*`[^"`]*)*("(\\.|[^"\\]){60,}"|`[^`]{60,})'
      # A struct tag, such as a flag's help, cannot be broken.
      - linters: [lll]
        source: '`.*\bhelp:".*"`$'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
