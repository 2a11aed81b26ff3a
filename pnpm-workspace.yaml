packages:
  - bench
  - packages/*
  - pages

allowBuilds:
  bun: true
  esbuild: false
