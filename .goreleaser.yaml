# goreleaser release --snapshot --clean builds everything in dist/, and publishes nothing.
version: 2
project_name: glossa

builds:
  - &full
    id: full
    main: ./cmd/glossa
    env: [CGO_ENABLED=0]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *full
    id: serveonly
    tags: [serveonly]

archives:
  - &archive
    id: full
    ids: [full]
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - LICENSE
      - NOTICE*
      - README*
      - CHANGELOG*
      - docs/*
      - {src: cmd/glossa/completion/*, dst: completion}
      # What the docs link to, or tell the reader to open.
      - configs/deploy/kubernetes
      - configs/deploy/monitoring
      - configs/examples
      - configs/languages
      - configs/tasks.yaml
      - configs/policy-table.yaml
      - configs/suites/sets.yaml
      - examples
  - <<: *archive
    id: serveonly
    ids: [serveonly]
    name_template: "{{ .ProjectName }}-serveonly_{{ .Version }}_{{ .Os }}_{{ .Arch }}"

nfpms:
  - formats: [deb]
    ids: [full]
    file_name_template: "{{ .ConventionalFileName }}"
    description: OpenAI-compatible proxy that makes models answer in the right language
    maintainer: The Glossa authors <glossa@example.invalid>
    license: Apache-2.0
    section: net
    # procps has the kill that the unit reloads with.
    dependencies: [ca-certificates, procps]
    contents:
      - {src: configs/deploy/debian/glossa.service, dst: /usr/lib/systemd/system/glossa.service}
      - {src: configs/deploy/debian/glossa.yaml, dst: /etc/glossa/glossa.yaml, type: config|noreplace}
      - {src: configs/deploy/debian/environment, dst: /etc/glossa/environment, type: config|noreplace, file_info: {mode: 0600}}
      - {src: cmd/glossa/completion/glossa.bash, dst: /usr/share/bash-completion/completions/glossa}
      - {src: cmd/glossa/completion/glossa.zsh, dst: /usr/share/zsh/vendor-completions/_glossa}
      - {src: cmd/glossa/completion/glossa.fish, dst: /usr/share/fish/vendor_completions.d/glossa.fish}
      - {src: LICENSE, dst: /usr/share/doc/glossa/copyright}
      - {src: docs/*, dst: /usr/share/doc/glossa/}
    scripts:
      postinstall: configs/deploy/debian/postinst
      preremove: configs/deploy/debian/prerm
      postremove: configs/deploy/debian/postrm
    deb:
      compression: gzip

# The project has no public home to publish to yet.
release:
  disable: true
