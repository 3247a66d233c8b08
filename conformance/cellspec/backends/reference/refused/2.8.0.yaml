# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'autodiff.combined.second-order-of-index[pynative]', status: unsupported, reason: 'a second derivative through indexing, which can fail on this release'}
- {case: 'cell.api.added-methods[pynative]', status: unsupported, reason: mindspore.nn.Cell.register_saved_tensors_hooks}
- {case: 'cell.api.bookkeeping-attributes[pynative]', status: unsupported, reason: mindspore.nn.Cell.phase_cache}
- {case: 'cell.buffers.reloaded-after-call[graph]', status: unsupported, reason: reading a tensor that may share memory with one that was written in place}
- {case: 'cell.compile.graph-cell[graph]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.graph-cell[pynative]', status: unsupported, reason: mindspore.export}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: mindspore.nn.GraphCell}
- {case: 'cell.copy.pickle-dense[pynative]', status: unsupported, reason: 'pickling a cell that has ops, hooks or recomputation'}
- {case: 'cell.recompute.non-reentrant[pynative]', status: unsupported, reason: a gradient through recompute(use_reentrant=False)}
- {case: 'hooks.backward.reads-parameter[graph]', status: unsupported, reason: a compiled backward hook that reads a Parameter of its cell}
- {case: 'hooks.combined.hook-backward-twice[graph]', status: unsupported, reason: 'a compiled gradient through one HookBackward straight after another, which can crash'}
- {case: 'hooks.combined.pre-hook-in-hooked-parent[graph]', status: unsupported, reason: 'a compiled backward hook around a cell with a forward pre-hook, where it runs a second time'}
- {case: 'hooks.combined.stopped-twice[graph]', status: unsupported, reason: 'stop_gradient both in and after a cell with a compiled backward hook, which can fail'}
- {case: 'hooks.slots.in-place-on-output[graph]', status: unsupported, reason: 'copy_ on a tensor that is being differentiated, or in compiled code'}
- {case: 'hooks.slots.in-place-on-output[pynative]', status: unsupported, reason: 'copy_ on a tensor that is being differentiated, or in compiled code'}
- {case: 'library.tensor.reversed-slice[pynative]', status: unsupported, reason: 'a gradient through a slice with a negative step, which releases get wrong'}
