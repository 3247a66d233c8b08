# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'bprop.none-entry-checked[pynative]', status: unsupported, reason: 'bprop.none-entry on 2.3.0, where no source shows what it does'}
- {case: 'bprop.python-scalar-entry-checked[pynative]', status: unsupported, reason: 'bprop.none-entry on 2.3.0, where no source shows what it does'}
- {case: 'bprop.used-inputs-reads-unlisted[pynative]', status: unsupported, reason: reading a tensor that may share memory with one that was written in place}
- {case: 'cell.api.bookkeeping-attributes[pynative]', status: unsupported, reason: the attribute 'recompute_cell' of Cell}
- {case: 'cell.api.nn-exports[pynative]', status: unsupported, reason: mindspore.nn.Generator}
- {case: 'cell.api.removed-methods[pynative]', status: unsupported, reason: mindspore.nn.Cell.auto_cast_inputs}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: mindspore.nn.Cell.infer_param_pipeline_stage}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.nn.GraphCell}
- {case: 'hooks.hook-backward.argument[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.3.0, where no source shows what it does'}
- {case: 'hooks.hook-backward.other-shape[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.3.0, where no source shows what it does'}
- {case: 'hooks.hook-backward.replaces[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.3.0, where no source shows what it does'}
