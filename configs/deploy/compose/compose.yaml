# Glossa before a small model on the CPU, with Prometheus and Grafana. See docs/operations.md.
name: glossa

services:
  model:
    image: ghcr.io/ggml-org/llama.cpp:server-b9282
    command: [--hf-repo, "${MODEL:-Qwen/Qwen2.5-1.5B-Instruct-GGUF:Q8_0}", --host, 0.0.0.0, --port, "8080", --ctx-size, "16384"]
    environment:
      LLAMA_CACHE: /models
    volumes: ["models:/models"]
    restart: unless-stopped

  glossa:
    build: ../../..
    environment:
      GLOSSA_CONFIG: /etc/glossa/glossa.yaml
      GLOSSA_ADMIN_TOKEN: ${GLOSSA_ADMIN_TOKEN:?choose a token for the console}
    volumes:
      # The folder, since a mounted file would not change when an editor replaces it.
      - ./glossa:/etc/glossa:ro
      - glossa:/data
    ports: ["127.0.0.1:8740:8740", "127.0.0.1:8741:8741"]
    depends_on: [model]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Keep this above the drain setting.
    stop_grace_period: 45s
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ../monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ../monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose a password for the admin of Grafana}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/glossa.json
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/glossa.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/glossa.yaml:ro
      - ../monitoring/dashboard.json:/etc/grafana/dashboards/glossa.json:ro
      - grafana:/var/lib/grafana
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

volumes:
  models:
  glossa:
  prometheus:
  grafana:
