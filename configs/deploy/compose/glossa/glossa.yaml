upstreams:
  - {name: llama, url: "http://model:8080/v1", kind: llamacpp}
store:
  path: /data/glossa.db
