# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'bprop.too-few-gradients-checked[graph]', status: unsupported}
