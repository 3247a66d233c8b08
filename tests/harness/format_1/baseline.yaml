# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- case: sample.crash[graph]
  status: crash
  observed:
    result: {crash: exit status 9}
- {case: 'sample.unsupported[graph]', status: unsupported}
- case: sample.wrong[pynative]
  status: fail
  reason: 已知问题
  observed:
    result:
      value: {float: nan}
