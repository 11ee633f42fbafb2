# promtool test rules alerts_test.yaml
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: every alert fires on its fault
    interval: 1m
    input_series:
      - {series: 'glossa_open_requests{job="glossa"}', values: 0x50 stale}
      - {series: 'glossa_requests_total{job="glossa", status="200"}', values: 0+90x60}
      - {series: 'glossa_requests_total{job="glossa", status="502"}', values: 0+10x60}
      - {series: 'glossa_upstream_healthy{job="glossa", upstream="gpu"}', values: 0x60}
      - {series: 'glossa_failures_total{job="glossa", code="memory_full"}', values: 0+1x60}
      - {series: 'glossa_answers_total{job="glossa", policy="default", model="m", language="th", delivered="ok"}', values: 0+9x60}
      - {series: 'glossa_answers_total{job="glossa", policy="default", model="m", language="th", delivered="off_target"}', values: 0+1x60}
      - {series: 'glossa_retries_total{job="glossa"}', values: 0+5x60}
      - {series: 'glossa_tokens_total{job="glossa", use="delivered"}', values: 0+700x60}
      - {series: 'glossa_tokens_total{job="glossa", use="dropped"}', values: 0+300x60}
      - {series: 'glossa_config_last_reload_successful{job="glossa"}', values: 0x60}
      - {series: 'glossa_store_up{job="glossa"}', values: 0x60}
      - {series: 'glossa_store_records_lost_total{job="glossa"}', values: 0+1x60}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - {labels: '{alertname="GlossaDown"}', value: 1}
          - {labels: '{alertname="GlossaServerErrors"}', value: 1}
          - {labels: '{alertname="GlossaUpstreamEjected"}', value: 1}
          - {labels: '{alertname="GlossaSheddingLoad"}', value: 1}
          - {labels: '{alertname="GlossaWrongLanguageDelivered"}', value: 1}
          - {labels: '{alertname="GlossaRetriesCostly"}', value: 1}
          - {labels: '{alertname="GlossaReloadFailed"}', value: 1}
          - {labels: '{alertname="GlossaStoreDown"}', value: 1}
          - {labels: '{alertname="GlossaRecordsLost"}', value: 1}
    alert_rule_test:
      - alertname: GlossaUpstreamEjected
        eval_time: 6m
        exp_alerts:
          - exp_labels: {job: glossa, upstream: gpu, severity: warning}
            exp_annotations: {summary: Every replica has ejected gpu.}

  - name: none fires on a busy day's small faults
    interval: 1m
    input_series:
      - {series: 'glossa_open_requests{job="kubernetes-pods", instance="a"}', values: 0x60}
      - {series: 'glossa_open_requests{job="kubernetes-pods", instance="b"}', values: 0x50 stale}
      - {series: 'glossa_requests_total{job="glossa", status="200"}', values: 0+900x60}
      - {series: 'glossa_requests_total{job="glossa", status="400"}', values: 0+90x60}
      - {series: 'glossa_requests_total{job="glossa", status="502"}', values: 0+10x60}
      - {series: 'glossa_upstream_healthy{job="glossa", instance="a", upstream="gpu"}', values: 1x60}
      - {series: 'glossa_upstream_healthy{job="glossa", instance="b", upstream="gpu"}', values: 0x60}
      - {series: 'glossa_failures_total{job="glossa", code="invalid_json"}', values: 0+90x60}
      - {series: 'glossa_answers_total{job="glossa", policy="default", model="m", language="th", delivered="ok"}', values: 0+99x60}
      - {series: 'glossa_answers_total{job="glossa", policy="default", model="m", language="th", delivered="off_target"}', values: 0+1x60}
      - {series: 'glossa_answers_total{job="glossa", policy="observe", model="m", language="th", delivered="off_target"}', values: 0+50x60}
      - {series: 'glossa_retries_total{job="glossa"}', values: 0+5x60}
      - {series: 'glossa_tokens_total{job="glossa", use="delivered"}', values: 0+900x60}
      - {series: 'glossa_tokens_total{job="glossa", use="dropped"}', values: 0+100x60}
      - {series: 'glossa_config_last_reload_successful{job="glossa"}', values: 1x60}
      - {series: 'glossa_store_up{job="glossa"}', values: 1x60}
      - {series: 'glossa_store_records_lost_total{job="glossa"}', values: 7x60}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 1h, exp_samples: []}

  - name: none fires on a quiet night's one failure
    interval: 1m
    input_series:
      - {series: 'glossa_open_requests{job="glossa"}', values: 0x60}
      - {series: 'glossa_requests_total{job="glossa", status="502"}', values: 0x57 1x2}
      - {series: 'glossa_answers_total{job="glossa", policy="default", model="m", language="th", delivered="off_target"}', values: 0x57 1x2}
      - {series: 'glossa_retries_total{job="glossa"}', values: 0x57 2x2}
      - {series: 'glossa_tokens_total{job="glossa", use="dropped"}', values: 0x57 500x2}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 1h, exp_samples: []}
