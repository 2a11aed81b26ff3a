packages:
  - bench

allowBuilds:
  bun: true
  esbuild: false
