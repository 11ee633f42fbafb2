upstreams:
  - {name: vllm, url: "http://vllm:8000/v1"}
limits:
  memory: 256MiB
drain: 120s
