packages:
  - bench

allowBuilds:
  bun: true
