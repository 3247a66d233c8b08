# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'cell.api.bookkeeping-attributes[pynative]', status: unsupported, reason: the attribute 'phase_cache' of Cell}
- {case: 'cell.api.nn-exports[pynative]', status: unsupported, reason: mindspore.nn.Buffer}
- {case: 'cell.api.removed-methods[pynative]', status: unsupported, reason: mindspore.nn.Cell.auto_cast_inputs}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: mindspore.nn.Cell.infer_param_pipeline_stage}
- {case: 'cell.buffers.reloaded-after-call[graph]', status: unsupported, reason: reading a tensor that may share memory with one that was written in place}
- {case: 'cell.compile.graph-cell[graph]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.graph-cell[pynative]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.nn.GraphCell}
- {case: 'cell.copy.pickle-dense[pynative]', status: unsupported, reason: 'pickling a cell that has ops, hooks or recomputation'}
- {case: 'cell.lazy.tensor-argument[pynative]', status: unsupported, reason: an op on a lazy tensor that nothing has initialised}
- {case: 'hooks.combined.hook-backward-twice[graph]', status: unsupported, reason: 'a compiled gradient through one HookBackward straight after another, which can crash'}
- {case: 'hooks.combined.second-order-hook-backward[pynative]', status: unsupported, reason: 'a second derivative through HookBackward, which can crash this release'}
- {case: 'hooks.combined.second-order-insert[pynative]', status: unsupported, reason: 'a second derivative through InsertGradientOf, which can crash this release'}
- {case: 'hooks.recompute.backward-hook-calls[pynative]', status: unsupported, reason: 'a backward hook on a recomputed cell, which this release runs twice'}
- {case: 'hooks.recompute.backward-hook-gradient[pynative]', status: unsupported, reason: 'a backward hook on a recomputed cell, which this release runs twice'}
- {case: 'hooks.slots.in-place-on-output[graph]', status: unsupported, reason: 'copy_ on a tensor that is being differentiated, or in compiled code'}
- {case: 'hooks.slots.in-place-on-output[pynative]', status: unsupported, reason: 'copy_ on a tensor that is being differentiated, or in compiled code'}
- {case: 'library.tensor.reversed-slice[pynative]', status: unsupported, reason: 'a gradient through a slice with a negative step, which releases get wrong'}
