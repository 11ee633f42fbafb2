# The admin port is left out: Prometheus scrapes each pod, and people use kubectl port-forward.
apiVersion: v1
kind: Service
metadata:
  name: glossa
spec:
  selector: {app.kubernetes.io/name: glossa}
  ports:
    - {name: api, port: 8740, targetPort: api}
