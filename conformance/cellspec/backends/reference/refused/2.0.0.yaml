# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 2
made_for:
  backend: reference
  release: "2.0.0"
  device: CPU
cases:
- {case: 'autodiff.arguments.groups-as-weights[graph]', status: unsupported, reason: weights that are not all Parameters}
- {case: 'autodiff.arguments.groups-as-weights[pynative]', status: unsupported, reason: weights that are not all Parameters}
- {case: 'autodiff.arguments.odd-weights[graph]', status: unsupported, reason: weights that are not all Parameters}
- {case: 'autodiff.arguments.odd-weights[pynative]', status: unsupported, reason: weights that are not all Parameters}
- {case: 'autodiff.combined.folded-forward[graph]', status: unsupported, reason: 'a product of constants and a tensor, which may lose an axis of length one on this release'}
- {case: 'autodiff.combined.number-by-keyword[graph]', status: unsupported, reason: 'a compiled gradient of a function with Parameters, given a number by keyword, which can fail'}
- {case: 'autodiff.combined.second-order-branch-twice[graph]', status: unsupported, reason: 'a compiled second derivative through two calls of one branch on a tensor, which can fail'}
- {case: 'autodiff.combined.second-order-of-closure[pynative]', status: unsupported, reason: 'a second derivative by a tensor that the inner function closes over, which this release misses'}
- {case: 'autodiff.text-output[graph]', status: unsupported, reason: the gradient of an output of type str}
- {case: 'autodiff.text-output[pynative]', status: unsupported, reason: the gradient of an output of type str}
- {case: 'autodiff.third-order[pynative]', status: unsupported, reason: 'a third derivative in PyNative mode, which crashes this release'}
- {case: 'autodiff.weights-form-changed[pynative]', status: unsupported, reason: 'a weight given bare and then in a sequence, where this release keeps the first form'}
- {case: 'autodiff.weights-omitted.frozen[pynative]', status: unsupported, reason: 'get_by_list without weights, where the choice or order of the Parameters is the release''s own'}
- {case: 'bprop.combined.returns-item-of-tuple[pynative]', status: unsupported, reason: 'a tuple argument of a bprop cell, which this release gets wrong'}
- {case: 'bprop.combined.second-order-with-parameter[graph]', status: unsupported, reason: 'a compiled second derivative through the output of a bprop cell with Parameters, which can fail'}
- {case: 'bprop.none-entry-flows-upstream[graph]', status: unsupported, reason: 'a gradient of None that flows into an op, where the error depends on the op'}
- {case: 'bprop.tuple-argument[pynative]', status: unsupported, reason: 'a tuple argument of a bprop cell, which this release gets wrong'}
- {case: 'bprop.tuple-output-with-aux[graph]', status: unsupported, reason: 'has_aux on a bprop cell itself in compiled code, where dout holds ones for the extra outputs'}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: mindspore.nn.Cell.infer_param_pipeline_stage}
- {case: 'cell.combined.recomputed-twice[graph]', status: unsupported, reason: 'a value and gradient through two calls of a recomputed cell, which can fail on this release'}
- {case: 'cell.compile.graph-cell[graph]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.graph-cell[pynative]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.export}
- {case: 'cell.copy.pickle-bare-cell[pynative]', status: unsupported, reason: 'pickling a cell, which this release may fail to load again'}
- {case: 'cell.copy.pickle-dense[pynative]', status: unsupported, reason: 'pickling a cell that has ops, hooks or recomputation'}
- {case: 'hooks.backward.two-branches[pynative]', status: unsupported, reason: 'two independent calls of a cell with a backward hook, whose gradients this release may mix up'}
- {case: 'hooks.combined.second-order-hook-backward[pynative]', status: unsupported, reason: 'a second derivative through HookBackward, which can crash this release'}
- {case: 'hooks.combined.second-order-insert[pynative]', status: unsupported, reason: 'a second derivative through InsertGradientOf, which can crash this release'}
- {case: 'hooks.graphs.stop-in-branch[graph]', status: unsupported, reason: 'stop_gradient both in and outside a compiled branch or hooked cell, which can fail on this release'}
- {case: 'hooks.identity.same-tensor-twice[pynative]', status: unsupported, reason: 'a sum with a tensor that a cell with a backward hook got twice, which this release counts in part'}
- {case: 'hooks.identity.second-call-tuple-argument[pynative]', status: unsupported, reason: 'a later gradient of a function whose ops take other arguments, which this release misses'}
- {case: 'hooks.insert-gradient.independent-paths[pynative]', status: unsupported, reason: 'InsertGradientOf on independent paths, whose functions this release calls in its own order'}
- {case: 'hooks.slots.dict-output[pynative]', status: unsupported, reason: 'a backward hook on a cell whose output is not a tensor or a tuple of tensors, on this release'}
- {case: 'hooks.slots.int-input[pynative]', status: unsupported, reason: 'a backward hook on a cell with an input that is not a tensor, on this release'}
- {case: 'library.tensor.integer-division[pynative]', status: unsupported, reason: div of Int32 tensors}
- {case: 'library.tensor.reversed-slice[pynative]', status: unsupported, reason: 'a gradient through a slice with a negative step, which releases get wrong'}
- {case: 'modes.effects.parameter-assignment-asynchronous[pynative]', status: unsupported, reason: 'replacing a Parameter''s data inside construct, which races with earlier ops on this release'}
- {case: 'modes.outputs.list-in-dict[graph]', status: unsupported, reason: 'returning a list inside a dict from compiled code, which this release can turn into a tuple'}
