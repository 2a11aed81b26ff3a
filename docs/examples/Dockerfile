FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
# A dependency that was installed from a tarball needs that file too.
COPY package*.json *.tgz ./
RUN npm ci --omit=dev
COPY . .
USER node
EXPOSE 3000
# For a node:http app: CMD ["node", "--import", "handoff-http/register", "server.js"]
CMD ["node", "node_modules/handoff-http/serve.js", "app.mjs", "--host", "0.0.0.0", "--log", "json"]
