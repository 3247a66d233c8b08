# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- case: hooks.compiled.added-after-first-call[graph]
  status: fail
  observed:
    after:
      value:
        dtype: float32
        shape: [1]
        data: [2.0]
- case: hooks.compiled.backward-hook-added-later[graph]
  status: fail
  observed:
    added:
      value:
        dtype: float32
        shape: [1]
        data: [1.0]
- case: hooks.compiled.jit-added-after-first-call[pynative]
  status: fail
  observed:
    after:
      value:
        dtype: float32
        shape: [1]
        data: [2.0]
- case: hooks.compiled.removed-after-first-call[graph]
  status: fail
  observed:
    after:
      value:
        dtype: float32
        shape: [1]
        data: [102.0]
