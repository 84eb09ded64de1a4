import fc from 'fast-check'

// Property tests give the same verdict on every run. Set SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
