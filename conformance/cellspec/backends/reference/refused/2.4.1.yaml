# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'bprop.none-entry-checked[pynative]', status: unsupported, reason: 'bprop.none-entry on 2.4.1, where no source shows what it does'}
- {case: 'bprop.python-scalar-entry-checked[pynative]', status: unsupported, reason: 'bprop.none-entry on 2.4.1, where no source shows what it does'}
- {case: 'cell.api.bookkeeping-attributes[pynative]', status: unsupported, reason: the attribute 'phase_cache' of Cell}
- {case: 'cell.api.nn-exports[pynative]', status: unsupported, reason: mindspore.nn.Generator}
- {case: 'cell.api.removed-methods[pynative]', status: unsupported, reason: mindspore.nn.Cell.auto_cast_inputs}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: mindspore.nn.Cell.infer_param_pipeline_stage}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.nn.GraphCell}
- {case: 'cell.lazy.deferred[graph]', status: unsupported, reason: mindspore.nn.no_init_parameters}
- {case: 'cell.lazy.deferred[pynative]', status: unsupported, reason: mindspore.nn.no_init_parameters}
- {case: 'cell.lazy.init-parameters-data[pynative]', status: unsupported, reason: mindspore.nn.no_init_parameters}
- {case: 'hooks.backward-pre.one-tuple-output[pynative]', status: unsupported, reason: 'a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release'}
- {case: 'hooks.hook-backward.argument[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.4.1, where no source shows what it does'}
- {case: 'hooks.hook-backward.other-shape[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.4.1, where no source shows what it does'}
- {case: 'hooks.hook-backward.replaces[pynative]', status: unsupported, reason: 'hooks.operator.gradient-type on 2.4.1, where no source shows what it does'}
