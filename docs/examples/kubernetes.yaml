apiVersion: apps/v1
kind: Deployment
metadata:
  name: my-app
spec:
  replicas: 2
  selector:
    matchLabels: { app: my-app }
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      labels: { app: my-app }
    spec:
      # The wait below, your slowest request, and then 10 s for afterStop.
      terminationGracePeriodSeconds: 30
      containers:
        - name: my-app
          image: my-app:1.0.0
          command:
            [
              "node",
              "node_modules/handoff-http/serve.js",
              "app.mjs",
              "--host",
              "0.0.0.0",
              "--log",
              "json",
            ]
          ports:
            - { name: http, containerPort: 3000 }
          # In the inline mode, even a fixed route waits for a handler that blocks. So neither
          # probe keeps the default timeout of 1 s.
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
            timeoutSeconds: 10
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 10
          lifecycle:
            # Requests still come until every proxy has heard that the pod is going.
            preStop:
              exec: { command: ["sleep", "5"] }
---
apiVersion: v1
kind: Service
metadata:
  name: my-app
spec:
  selector: { app: my-app }
  ports:
    - { port: 80, targetPort: http }
