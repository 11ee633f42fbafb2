# The thresholds are starting points, not measurements. Rules on a share also ask for a least
# number of cases, so that one bad answer on a quiet night wakes nobody.
groups:
  - name: glossa
    rules:
      - alert: GlossaDown
        # A gauge that every replica has, since the job's name depends on how Prometheus found it.
        expr: absent(glossa_open_requests)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of Glossa can be scraped.

      - alert: GlossaServerErrors
        expr: |
          sum by (job) (increase(glossa_requests_total{status=~"5.."}[5m])) >= 5
          and sum by (job) (rate(glossa_requests_total{status=~"5.."}[5m])) / sum by (job) (rate(glossa_requests_total[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 5% of requests end in a 5xx. The log gives the causes.

      - alert: GlossaUpstreamEjected
        expr: max by (job, upstream) (glossa_upstream_healthy) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Every replica has ejected {{ $labels.upstream }}.

      - alert: GlossaSheddingLoad
        expr: sum by (job, code) (rate(glossa_failures_total{code=~"too_many_requests|memory_full"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Requests are refused with {{ $labels.code }}. Add replicas, or raise the limits.

      # Under "observe" nothing is mended, and so nothing is amiss.
      - alert: GlossaWrongLanguageDelivered
        expr: |
          sum by (job, model, language) (increase(glossa_answers_total{policy!="observe", delivered="off_target"}[30m])) >= 10
          and sum by (job, model, language) (rate(glossa_answers_total{policy!="observe", delivered="off_target"}[30m]))
            / sum by (job, model, language) (rate(glossa_answers_total{policy!="observe"}[30m])) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of {{ $labels.model }}'s answers for {{ $labels.language }} arrive in a wrong language. Set a fallback, or route the language elsewhere.

      - alert: GlossaRetriesCostly
        expr: |
          sum by (job) (increase(glossa_retries_total[30m])) >= 20
          and sum by (job) (rate(glossa_tokens_total{use="dropped"}[30m])) / sum by (job) (rate(glossa_tokens_total[30m])) > 0.25
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Over a quarter of all tokens go to attempts that are dropped.

      - alert: GlossaReloadFailed
        expr: glossa_config_last_reload_successful == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} runs on old settings, and may not survive a restart. The log gives the cause."

      - alert: GlossaStoreDown
        expr: glossa_store_up == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot write to its store. Records wait in memory until store.buffer is full."

      - alert: GlossaRecordsLost
        expr: increase(glossa_store_records_lost_total[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has dropped records, so experiments lack them."
