apiVersion: 1
providers:
  - name: glossa
    type: file
    options: {path: /etc/grafana/dashboards}
