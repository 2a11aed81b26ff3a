packages:
  - bench
  - packages/*
  - pages

# As in pnpm 12, a build script that is not listed below fails the install.
strictDepBuilds: true
allowBuilds:
  bun: true
  esbuild: false
  msw: false
  protobufjs: false
