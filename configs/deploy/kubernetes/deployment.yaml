apiVersion: apps/v1
kind: Deployment
metadata:
  name: glossa
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: glossa}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: glossa}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8741"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The sleep below, the drain setting, and 15 seconds to write the last records and spans.
      terminationGracePeriodSeconds: 145
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: glossa}
      containers:
        - name: glossa
          image: glossa
          env:
            - {name: GLOSSA_CONFIG, value: /etc/glossa/glossa.yaml}
            - name: GLOSSA_STORE_URL
              valueFrom:
                secretKeyRef: {name: glossa, key: store-url}
            - name: GLOSSA_CLIENT_KEY
              valueFrom:
                secretKeyRef: {name: glossa, key: client-key}
            - name: GLOSSA_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: glossa, key: admin-token}
            - name: GLOSSA_UPSTREAM_KEY
              valueFrom:
                secretKeyRef: {name: glossa, key: upstream-key, optional: true}
            # Go's collector works harder near this, where the kernel would kill at the limit below.
            - {name: GOMEMLIMIT, value: 1300MiB}
          ports:
            - {name: api, containerPort: 8740}
            - {name: admin, containerPort: 8741}
          startupProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # SIGTERM closes the listener at once, so the pod must have left the Service by then.
            preStop:
              sleep: {seconds: 10}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1536Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/glossa, readOnly: true}
      volumes:
        - name: settings
          configMap: {name: glossa}
