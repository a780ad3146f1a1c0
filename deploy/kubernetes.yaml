apiVersion: apps/v1
kind: Deployment
metadata:
  name: format-police
  labels: {app: format-police}
spec:
  replicas: 1
  selector:
    matchLabels: {app: format-police}
  template:
    metadata:
      labels: {app: format-police}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: format-police
          image: djx-format-police:0.1.0
          ports:
            - {name: http, containerPort: 8000}
          env:
            # A Service named "api" in the namespace would otherwise set this to a URL.
            - {name: API_PORT, value: "8000"}
          envFrom:
            # Any of DJX_TOKEN, OPENAI_API_KEY, OPENAI_BASE_URL and MODEL_NAME.
            - secretRef: {name: format-police, optional: true}
          startupProbe:
            httpGet: &health
              path: /health
              port: http
              # The kubelet sends the pod's address, which DJX_ALLOWED_HOSTS would not list.
              httpHeaders: [{name: Host, value: localhost}]
            periodSeconds: 2
            failureThreshold: 30
          readinessProbe:
            httpGet: *health
            periodSeconds: 10
            timeoutSeconds: 3
          livenessProbe:
            httpGet: *health
            periodSeconds: 20
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: format-police
  labels: {app: format-police}
spec:
  selector: {app: format-police}
  # An MCP session lives in one pod.
  sessionAffinity: ClientIP
  ports:
    - {name: http, port: 8000, targetPort: http}
