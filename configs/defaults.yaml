# Every setting with its default. docs/configuration.md explains them.
listen: 127.0.0.1:8740
admin:
  listen: 127.0.0.1:8741
  token_env: ""
  token_file: ""

tls:
  cert_file: ""
  key_file: ""
cors:
  origins: []

upstreams: []
health:
  interval: 5s
clients: []

policy: default
completions: observe
language: ""
languages:
  supported: []
  fallback: ""
rules: []
packs: ""
prompts: []
tables: []
learn: true

# "bypass" and "observe" are built in too, and have no settings.
sets:
  default:
    guard: true
    label_pivot: true
    instruction: true
    labels: true
    examples: true
    answer_check: true
    translation: true
    reminder: true
  english:
    instruction: {language: english}
  target:
    instruction: {language: target}

experiments: []
# "flagged" keeps the text of flagged exchanges in the store, for review in the console.
capture: "off"
# With neither path nor url, experiments and capture use glossa.db, beside the configuration's file.
store:
  path: ""
  url: ""
  retention: 30d
  case_retention: 3d
  buffer: 64MiB

fallback:
  upstream: ""
  model: ""
translator:
  url: ""
  ca_file: ""
  key_env: ""
  key_file: ""

# Models whose chat template opens <think> in the prompt, so that their reasoning has no opening tag.
thinking_models: ["*qwq*", "*deepseek-r1*", "*r1-distill*", "*qwen3.5*", "*qwen3_5*", "*qwen3*thinking*"]

# Paths to forward besides the ordinary OpenAI endpoints.
forward: []

limits:
  body: 32MiB
  memory: 512MiB
  requests: 10000

heartbeat: 10s
drain: 30s

tracing:
  endpoint: ""

log:
  level: info
  format: json
