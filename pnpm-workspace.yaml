packages:
  - packages/*
  - apps/*
  - examples/*

# Engines are judged against the Node that the `node` package supplies, not the host's.
nodeVersion: 24.21.0
verifyDepsBeforeRun: false

allowBuilds:
  node: true
  esbuild: false
  msgpackr-extract: false
  msw: false
  opencode-ai: false
  workerd: false

catalog:
  picomatch: ^4.0.7
  "@types/picomatch": ^4.0.3
  yaml: ^2.9.1
  zod: ^4.6.7
