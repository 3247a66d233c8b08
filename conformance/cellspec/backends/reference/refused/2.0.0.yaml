# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'autodiff.second-order-stop-gradient[pynative]', status: unsupported, reason: 'stop_gradient under a second derivative, which this release gets wrong'}
- {case: 'autodiff.third-order[pynative]', status: unsupported, reason: 'a third derivative in PyNative mode, which crashes this release'}
- {case: 'autodiff.weights-form-changed[pynative]', status: unsupported, reason: 'a weight given bare and then in a sequence, where this release keeps the first form'}
- {case: 'bprop.identity-construct[pynative]', status: unsupported, reason: 'a bprop cell that returns an argument of the gradient call, where this release may skip bprop'}
- {case: 'bprop.tuple-argument[pynative]', status: unsupported, reason: 'a tuple argument of a bprop cell, which this release gets wrong'}
- {case: 'cell.api.removed-methods[pynative]', status: unsupported, reason: mindspore.nn.Cell.auto_cast_inputs}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: mindspore.nn.Cell.infer_param_pipeline_stage}
- {case: 'cell.compile.graph-cell[graph]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.graph-cell[pynative]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.nn.GraphCell}
- {case: 'cell.copy.pickle-dense[pynative]', status: unsupported, reason: 'pickling a cell that has ops, hooks or recomputation'}
- {case: 'hooks.backward.two-branches[pynative]', status: unsupported, reason: 'two independent calls of a cell with a backward hook, whose gradients this release may mix up'}
- {case: 'hooks.combined.hook-backward-twice[graph]', status: unsupported, reason: 'a compiled gradient through one HookBackward straight after another, which can crash'}
- {case: 'hooks.combined.second-call-input[pynative]', status: unsupported, reason: 'a later gradient through a backward hook on an argument, where this release keeps the first call''s value'}
- {case: 'hooks.combined.second-call-other-values[pynative]', status: unsupported, reason: 'a later gradient through stop_gradient of an argument, where this release keeps the first call''s value'}
- {case: 'hooks.combined.second-order-hook-backward[pynative]', status: unsupported, reason: 'a second derivative through HookBackward, which can crash this release'}
- {case: 'hooks.combined.second-order-insert[pynative]', status: unsupported, reason: 'a second derivative through InsertGradientOf, which can crash this release'}
- {case: 'hooks.slots.dict-output[pynative]', status: unsupported, reason: 'a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release'}
- {case: 'hooks.slots.int-input[pynative]', status: unsupported, reason: 'a backward hook on a cell with an input that is not a tensor, on this release'}
- {case: 'hooks.slots.list-output[pynative]', status: unsupported, reason: 'a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release'}
- {case: 'library.tensor.integer-division[pynative]', status: unsupported, reason: div of Int32 tensors}
- {case: 'library.tensor.item[pynative]', status: unsupported, reason: Tensor.item() on a release where it gives a tensor}
- {case: 'library.tensor.reversed-slice[pynative]', status: unsupported, reason: 'a gradient through a slice with a negative step, which releases get wrong'}
- {case: 'modes.outputs.list-in-dict[graph]', status: unsupported, reason: 'returning a list inside a dict from compiled code, which this release can turn into a tuple'}
