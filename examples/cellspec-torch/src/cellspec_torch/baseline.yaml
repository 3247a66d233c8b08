# Known failures and unsupported cases. `--update-baseline` rewrites this file and keeps each `reason`.
format: 1
cases:
- {case: 'autodiff.bool-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.bool-input[pynative]
  status: fail
  reason: torch differentiates only floating and complex tensors
  observed:
    gradients: {raises: RuntimeError}
- {case: 'autodiff.broadcasting[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.captured-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.batch-of-one[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.folded-forward[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.grad-call-forms[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.jvp-of-list[pynative]', status: unsupported, reason: mindspore.ops.jvp is not mapped to torch}
- {case: 'autodiff.combined.jvp-of-one-row[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.lambda[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.number-by-keyword[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.parameter-count[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.position-of-constant[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.position-of-constant[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.combined.return-ids-branch[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.combined.second-order-branch-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.combined.vjp-forward-runs[pynative]
  status: fail
  reason: torch keeps the graph of the one forward pass, and MindSpore runs it again for each use
  observed:
    first use:
      value:
        tuple:
        - tuple:
          - dtype: float32
            shape: [1]
            data: [40.0]
        - 1
    second use:
      value:
        tuple:
        - tuple:
          - dtype: float32
            shape: [1]
            data: [40.0]
        - 1
- {case: 'autodiff.complex-product[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.complex-product[pynative]
  status: fail
  reason: torch multiplies and differentiates complex tensors
  observed:
    gradients:
      value:
        tuple:
        - dtype: complex64
          shape: [1]
          data:
          - "3-4j"
        - dtype: complex64
          shape: [1]
          data:
          - "1-2j"
- {case: 'autodiff.complex-to-real[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.constant-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.constant-output[pynative]
  status: fail
  reason: torch refuses to differentiate an output that depends on nothing differentiable
  observed:
    gradient: {raises: RuntimeError}
- {case: 'autodiff.default-sens-dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.default-sens-dict[pynative]', status: unsupported, reason: the gradient of anything but a Tensor or a flat sequence of them is not mapped to torch}
- {case: 'autodiff.default-sens-empty-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.default-sens-empty-tuple[pynative]', status: unsupported, reason: the gradient of anything but a Tensor or a flat sequence of them is not mapped to torch}
- {case: 'autodiff.default-sens-list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.default-sens-nested-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.default-sens-nested-tuple[pynative]', status: unsupported, reason: the gradient of anything but a Tensor or a flat sequence of them is not mapped to torch}
- {case: 'autodiff.fan-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.float-dtypes[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.frozen-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.frozen-input[pynative]
  status: fail
  reason: torch refuses a gradient for a frozen Parameter
  observed:
    gradients: {raises: RuntimeError}
- {case: 'autodiff.frozen-weight-left-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.frozen-weight[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.frozen-weight[pynative]
  status: fail
  reason: torch refuses a gradient for a frozen Parameter
  observed:
    gradients: {raises: RuntimeError}
- {case: 'autodiff.get-grad[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.get-grad[pynative]', status: unsupported, reason: mindspore.ops.get_grad is not mapped to torch}
- {case: 'autodiff.has-aux-grad[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.has-aux-single-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.has-aux-single-output[pynative]', status: unsupported, reason: has_aux without an auxiliary output is not mapped to torch}
- {case: 'autodiff.has-aux-value-and-grad[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.int-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.int-inputs[pynative]
  status: fail
  reason: torch differentiates only floating and complex tensors
  observed:
    gradients: {raises: RuntimeError}
- {case: 'autodiff.int-times-float[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.int-times-float[pynative]
  status: fail
  reason: torch differentiates only floating and complex tensors
  observed:
    gradient: {raises: RuntimeError}
- {case: 'autodiff.jit-subgraph-second-order[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'autodiff.jit-subgraph[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'autodiff.jvp-two-outputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.jvp-two-outputs[pynative]', status: unsupported, reason: mindspore.ops.jvp is not mapped to torch}
- {case: 'autodiff.jvp[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.jvp[pynative]', status: unsupported, reason: mindspore.ops.jvp is not mapped to torch}
- {case: 'autodiff.keyword-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.keyword-inputs-reordered[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.kinks[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.list-fan-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.missing-rule-dropped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.missing-rule-dropped[pynative]', status: unsupported, reason: mindspore.ops.Custom is not mapped to torch}
- {case: 'autodiff.missing-rule-reached[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.missing-rule-reached[pynative]', status: unsupported, reason: mindspore.ops.Custom is not mapped to torch}
- {case: 'autodiff.missing-rule-stopped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.missing-rule-stopped[pynative]', status: unsupported, reason: mindspore.ops.Custom is not mapped to torch}
- {case: 'autodiff.missing-rule-unrequested[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.missing-rule-unrequested[pynative]', status: unsupported, reason: mindspore.ops.Custom is not mapped to torch}
- {case: 'autodiff.mixed-floats[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.mutable-list-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.mutable-list-input[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'autodiff.mutable-scalar-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.mutable-scalar-input[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'autodiff.mutable-tuple-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.mutable-tuple-input[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'autodiff.no-grad-around-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.no-grad-block[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.non-tensor-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.none-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.none-output[pynative]', status: unsupported, reason: the gradient of anything but a Tensor or a flat sequence of them is not mapped to torch}
- {case: 'autodiff.ops-after-the-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.plain-tuple-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-after-scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-empty[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-empty[pynative]', status: unsupported, reason: grad_position=() is not mapped to torch}
- {case: 'autodiff.position-invalid[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-invalid[pynative]', status: unsupported, reason: grad_position=-1 is not mapped to torch}
- {case: 'autodiff.position-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-out-of-range[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-out-of-range[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.position-partly-out-of-range[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-partly-out-of-range[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.position-repeated[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.position-repeated[pynative]', status: unsupported, reason: 'grad_position=(0, 0) is not mapped to torch'}
- {case: 'autodiff.position-single[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.real-times-complex[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.real-times-complex[pynative]
  status: fail
  reason: torch multiplies and differentiates complex tensors
  observed:
    gradients:
      value:
        tuple:
        - dtype: float32
          shape: [1]
          data: [3.0]
        - dtype: complex64
          shape: [1]
          data:
          - "2+0j"
- {case: 'autodiff.real-to-complex[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.real-to-complex[pynative]', status: unsupported, reason: mindspore.ops.Complex is not mapped to torch}
- {case: 'autodiff.repeated-calls[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.return-ids-with-value[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.return-ids-with-value[pynative]', status: unsupported, reason: this call of value_and_grad (got an unexpected keyword argument 'return_ids') is not mapped to torch}
- {case: 'autodiff.return-ids[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.return-ids[pynative]', status: unsupported, reason: this call of grad (got an unexpected keyword argument 'return_ids') is not mapped to torch}
- {case: 'autodiff.returned-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.returned-input[pynative]
  status: fail
  reason: torch gives None where no gradient arrives
  observed:
    gradients:
      value:
        tuple:
        - null
        - dtype: float32
          shape: [2]
          data: [1.0, 1.0]
- {case: 'autodiff.same-tensor-copied[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.same-tensor-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.scalar-first-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.scalar-first-input[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.scalar-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.scalar-output[pynative]', status: unsupported, reason: the gradient of anything but a Tensor or a flat sequence of them is not mapped to torch}
- {case: 'autodiff.second-order-stop-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.second-order-weight[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.second-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.sens-broadcastable[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.sens-broadcastable[pynative]
  status: fail
  reason: torch raises RuntimeError for a grad_output of another shape
  observed:
    gradient: {raises: RuntimeError}
- {case: 'autodiff.sens-missing[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.sens-missing[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.sens-python-float[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.sens-python-float[pynative]
  status: fail
  reason: torch takes only tensors as grad_outputs
  observed:
    gradient: {raises: TypeError}
- {case: 'autodiff.sens-tensor-for-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.sens-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.sens-tuple-too-long[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.sens-tuple-too-long[pynative]
  status: fail
  reason: torch ignores surplus grad_outputs
  observed:
    gradient:
      value:
        dtype: float32
        shape: [2]
        data: [36.0, 308.0]
- {case: 'autodiff.sens-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.sens-wrong-dtype[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.sens-wrong-dtype[pynative]
  status: fail
  reason: torch casts a grad_output to the output's dtype
  observed:
    gradient:
      value:
        dtype: float32
        shape: [2]
        data: [-10.0, -20.0]
- {case: 'autodiff.sens-wrong-shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.sens-wrong-shape[pynative]
  status: fail
  reason: torch raises RuntimeError for a grad_output of another shape
  observed:
    gradient: {raises: RuntimeError}
- {case: 'autodiff.smooth-ops[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.stop-gradient-one-path[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.stop-gradient-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.stop-gradient-output[pynative]
  status: fail
  reason: torch refuses to differentiate an output that depends on nothing differentiable
  observed:
    value and gradient: {raises: RuntimeError}
- {case: 'autodiff.stop-gradient-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.stop-gradient-tuple[pynative]', status: unsupported, reason: ops.stop_gradient with anything but its Tensor operands is not mapped to torch}
- {case: 'autodiff.structure-no-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.structure-no-inputs[pynative]', status: unsupported, reason: a gradient for a position that holds no Tensor is not mapped to torch}
- {case: 'autodiff.structure-no-weights[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.structure-no-weights[pynative]', status: unsupported, reason: a gradient with respect to nothing is not mapped to torch}
- {case: 'autodiff.structure-one-of-each[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.structure-two-of-each[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.third-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.top-level-names[pynative]', status: unsupported, reason: mindspore.jvp is not mapped to torch}
- {case: 'autodiff.trainable-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.tuple-fan-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.unused-input-and-weight[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: autodiff.unused-input-and-weight[pynative]
  status: fail
  reason: torch gives None where no gradient arrives
  observed:
    gradients:
      value:
        tuple:
        - tuple:
          - dtype: float32
            shape: [2]
            data: [5.0, 6.0]
          - null
        - tuple:
          - dtype: float32
            shape: [2]
            data: [1.0, 2.0]
          - null
- {case: 'autodiff.unused-op-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.unused-op-output[pynative]', status: unsupported, reason: mindspore.ops.Split is not mapped to torch}
- {case: 'autodiff.value-and-grad[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.vjp-pullback[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.vjp-vector-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weight-changed-between-calls[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weight-fan-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-bare[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-default-position[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-form-changed[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-omitted[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'autodiff.weights-omitted[pynative]', status: unsupported, reason: a gradient for weights given as NoneType is not mapped to torch}
- {case: 'bprop.added-to-class-late[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.added-to-class-late[pynative]', status: unsupported, reason: a bprop that the class did not have when the cell was made is not mapped to torch}
- {case: 'bprop.added-to-instance-late[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.added-to-instance-late[pynative]', status: unsupported, reason: a bprop that the class did not have when the cell was made is not mapped to torch}
- {case: 'bprop.arguments[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.arguments[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.bare-tensor-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.bare-tensor-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.bare-tensor-two-inputs-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.bare-tensor-two-inputs-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.bare-tensor-two-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.bare-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.broadcast-shape-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.broadcast-shape-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.broadcast-shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.called-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.combined.parameter-and-tensor-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.combined.parameter-differentiated-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.combined.recomputed-child-with-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.combined.returns-item-of-tuple[pynative]
  status: fail
  reason: a Function does not track tensors inside a tuple
  observed:
    gradient: {raises: RuntimeError}
- {case: 'bprop.combined.second-order-inner[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.combined.second-order-with-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.default-declared[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.default-passed[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.default-passed[pynative]
  status: fail
  reason: a Function's backward must return None for an input that is not a tensor
  observed:
    gradient: {raises: RuntimeError}
- {case: 'bprop.default-undeclared[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.direct-construct-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.exception[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.function-class[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.function-class[pynative]', status: unsupported, reason: mindspore._Function is not mapped to torch}
- {case: 'bprop.gradient-inside[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.gradient-inside[pynative]
  status: fail
  reason: a Function's backward runs with recording off, so a gradient inside it needs torch.enable_grad
  observed:
    gradient: {raises: RuntimeError}
- {case: 'bprop.has-bprop[pynative]', status: unsupported, reason: Cell.has_bprop is not mapped to torch}
- {case: 'bprop.identity-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.identity-detached[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.identity-of-intermediate[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.inherited[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.inside-plain-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.int-tensors[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.int-tensors[pynative]
  status: fail
  reason: torch differentiates only floating and complex tensors
  observed:
    gradients: {raises: RuntimeError}
- {case: 'bprop.jit-bprop[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'bprop.jit-caller[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'bprop.jit-construct[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'bprop.keyword-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.keywords-reordered[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.list-return-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.list-return-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.list-return[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.list-return[pynative]
  status: fail
  reason: a list from a Function's backward counts as one gradient
  observed:
    gradients: {raises: RuntimeError}
- {case: 'bprop.nested[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.no-return[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.no-return[pynative]
  status: fail
  reason: None from a Function's backward means no gradient
  observed:
    gradient: {value: null}
- {case: 'bprop.none-entry-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.none-entry-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.none-entry-flows-upstream[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.none-entry-surplus[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.none-entry[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.none-entry[pynative]
  status: fail
  reason: torch gives None where no gradient arrives
  observed:
    gradients:
      value:
        tuple:
        - dtype: float32
          shape: [2]
          data: [10.0, 10.0]
        - null
- {case: 'bprop.numpy[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.parameter-as-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.parameter-in-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.parameter-in-construct[pynative]
  status: fail
  reason: torch gives None where no gradient arrives
  observed:
    gradients:
      value:
        tuple:
        - tuple:
          - dtype: float32
            shape: [2]
            data: [10.0, 10.0]
        - tuple: [null]
- {case: 'bprop.parameter-inside-and-outside[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.parameter-read-in-bprop[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.python-scalar-entry-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.python-scalar-entry-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.python-scalar-entry[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.recompute-parent[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.recompute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.reduced-by-hand[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.replaces-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.result-dropped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.scalar-gradient-none[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.scalar-gradient-omitted[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.scalar-gradient-placeholder[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.scalar-gradient-placeholder[pynative]
  status: fail
  reason: a Function's backward must return None for an input that is not a tensor
  observed:
    gradient: {raises: RuntimeError}
- {case: 'bprop.second-order-through-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.second-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.signature-too-long[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.signature-too-short[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.signature-varargs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.straight-through-training[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.straight-through-training[pynative]', status: unsupported, reason: mindspore.nn.SGD is not mapped to torch}
- {case: 'bprop.too-few-gradients-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.too-few-gradients-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.too-few-gradients[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.too-many-gradients-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.too-many-gradients-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.too-many-gradients[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.too-many-gradients[pynative]
  status: fail
  reason: a Function's backward may return no surplus gradient but None
  observed:
    gradients: {raises: RuntimeError}
- {case: 'bprop.tuple-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.tuple-argument[pynative]
  status: fail
  reason: a Function does not track tensors inside a tuple
  observed:
    gradients: {raises: RuntimeError}
- {case: 'bprop.tuple-output-dropped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.tuple-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.used-inputs-all[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.used-inputs-all[pynative]', status: unsupported, reason: Cell.used_bprop_inputs is not mapped to torch}
- {case: 'bprop.used-inputs-out[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.used-inputs-out[pynative]', status: unsupported, reason: Cell.used_bprop_inputs is not mapped to torch}
- {case: 'bprop.used-inputs-reads-unlisted[pynative]', status: unsupported, reason: Cell.used_bprop_inputs is not mapped to torch}
- {case: 'bprop.weight-dict-missing[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.weight-dict-missing[pynative]', status: unsupported, reason: Cell.internal_params is not mapped to torch}
- {case: 'bprop.weight-dict-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.weight-dict-order[pynative]', status: unsupported, reason: Cell.internal_params is not mapped to torch}
- {case: 'bprop.weight-dict-undeclared[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: bprop.weight-dict-undeclared[pynative]
  status: fail
  reason: a Function's backward may return no surplus gradient but None
  observed:
    gradients: {raises: RuntimeError}
- {case: 'bprop.weight-dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.weight-dict[pynative]', status: unsupported, reason: Cell.internal_params is not mapped to torch}
- {case: 'bprop.wrong-dtype-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.wrong-dtype-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.wrong-dtype[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.wrong-shape-checked[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.wrong-shape-checked[pynative]', status: unsupported, reason: set_context(check_bprop=True) is not mapped to torch}
- {case: 'bprop.wrong-shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'bprop.zeros-entry[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.api.added-methods[pynative]', status: unsupported, reason: Cell.check_names_and_refresh_name is not mapped to torch}
- {case: 'cell.api.bookkeeping-attributes[pynative]', status: unsupported, reason: Cell.phase_cache is not mapped to torch}
- {case: 'cell.api.enable-backward-hook[pynative]', status: unsupported, reason: Cell.enable_backward_hook is not mapped to torch}
- {case: 'cell.api.nn-exports[pynative]', status: unsupported, reason: mindspore.nn.Generator is not mapped to torch}
- {case: 'cell.api.stage-inference[pynative]', status: unsupported, reason: Cell.pipeline_stage is not mapped to torch}
- {case: 'cell.attributes.delete-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.attributes.other-over-child[pynative]
  status: fail
  reason: a Module lets a Parameter replace a child
  observed:
    Parameter:
      value:
        dtype: float32
        shape: [1]
        data: [3.0]
- {case: 'cell.attributes.parameter-over-parameter[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.attributes.parameter-over-plain[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.attributes.register-over-placeholder[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.attributes.registering-containers[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.attributes.tensor-in-vars[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.attributes.tensor-over-parameter-dtype[pynative]
  status: fail
  reason: a Module refuses a Tensor in place of a Parameter
  observed:
    int32: {raises: TypeError}
    float16: {raises: TypeError}
- case: cell.attributes.tensor-over-parameter-shape[pynative]
  status: fail
  reason: a Module refuses a Tensor in place of a Parameter
  observed:
    assign: {raises: TypeError}
- case: cell.attributes.tensor-over-parameter[pynative]
  status: fail
  reason: a Module refuses a Tensor in place of a Parameter
  observed:
    same object, new value: {raises: TypeError}
- case: cell.buffers.assignment[pynative]
  status: fail
  reason: a Module lets a Tensor or a Parameter replace a buffer
  observed:
    Tensor:
      value:
        dtype: float32
        shape: [1]
        data: [2.0]
    Parameter:
      value:
        dtype: float32
        shape: [1]
        data: [2.0]
    register_buffer again: {raises: KeyError}
- {case: 'cell.buffers.frozen-parameter-instead[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.buffers.listing[pynative]', status: unsupported, reason: Cell.parameters_dict is not mapped to torch}
- {case: 'cell.buffers.registration-hook[pynative]', status: unsupported, reason: mindspore.nn.cell is not mapped to torch}
- {case: 'cell.buffers.reloaded-after-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.combined.recompute-tuple-argument[pynative]
  status: fail
  reason: checkpoint takes tensors inside a tuple
  observed:
    gradients:
      value:
        tuple:
        - dtype: float32
          shape: [1]
          data: [3.0]
        - dtype: float32
          shape: [1]
          data: [2.0]
- {case: 'cell.combined.recomputed-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.compile-phase[pynative]', status: unsupported, reason: Cell.compile_phase is not mapped to torch}
- {case: 'cell.compile.compiled-is-called[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.compiled[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.compiled[pynative]', status: unsupported, reason: Cell.compiled is not mapped to torch}
- {case: 'cell.compile.graph-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.graph-cell[pynative]', status: unsupported, reason: mindspore.export is not mapped to torch}
- {case: 'cell.compile.obfuscation-seed[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.prefill-phase-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.prefill-phase-tensor[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- {case: 'cell.compile.prefill-phase[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.compile.prefill-phase[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- case: cell.containers.dict-refusals[pynative]
  status: fail
  reason: ModuleDict accepts a container as a value
  observed:
    container as a value:
      value: {object: CellDict}
- {case: 'cell.containers.dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.containers.dict[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.list-attached-empty[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.list-edit[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.list-in-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.containers.list-refusals[pynative]
  status: fail
  reason: ModuleList takes any iterable
  observed:
    tuple:
      value: {object: CellList}
- case: cell.containers.list-separate-cells[pynative]
  status: fail
  reason: ModuleList refuses separate arguments
  observed:
    length: {raises: TypeError}
- {case: 'cell.containers.sequential-edit[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.sequential-forms[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.sequential-index[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.sequential-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.containers.sequential-order[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.slice-of-list[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.containers.slice-renames[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.copy.deep-independent[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.copy.deep-independent[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.copy.deep-recomputed[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.copy.deep-to-float[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.copy.deep-to-float[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.copy.pickle-bare-cell[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.definition.construct-delegates[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.definition.construct-on-instance[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.definition.no-construct-direct[pynative]
  status: fail
  reason: a Module without forward raises NotImplementedError
  observed:
    direct call: {raises: NotImplementedError}
- case: cell.definition.no-construct-pre-hook[pynative]
  status: fail
  reason: a Module without forward raises NotImplementedError
  observed:
    call: {raises: NotImplementedError}
- {case: 'cell.definition.no-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.definition.no-construct[pynative]
  status: fail
  reason: a Module without forward raises NotImplementedError
  observed:
    call: {raises: NotImplementedError}
- {case: 'cell.definition.no-super-init[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.definition.returns-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.flags.add-flags[pynative]', status: unsupported, reason: Cell.add_flags is not mapped to torch}
- {case: 'cell.flags.constructor-flags[pynative]', status: unsupported, reason: this call of Cell (got an unexpected keyword argument 'flags') is not mapped to torch}
- {case: 'cell.flags.fresh[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- {case: 'cell.flags.set-grad-containers[pynative]', status: unsupported, reason: Cell.set_grad is not mapped to torch}
- {case: 'cell.flags.set-grad-exception[pynative]', status: unsupported, reason: Cell.set_grad is not mapped to torch}
- {case: 'cell.flags.set-grad-false[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.flags.set-grad-false[pynative]', status: unsupported, reason: Cell.set_grad is not mapped to torch}
- {case: 'cell.flags.set-grad[pynative]', status: unsupported, reason: Cell.set_grad is not mapped to torch}
- case: cell.flags.set-train-not-bool[pynative]
  status: fail
  reason: Module.train takes only a bool
  observed:
    two: {raises: ValueError}
    zero: {raises: ValueError}
- case: cell.flags.set-train-then-attach[pynative]
  status: fail
  reason: a new Module is in training mode
  observed:
    training:
      value:
        tuple: [true, true]
- {case: 'cell.flags.set-train[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- {case: 'cell.insert.child-accepted[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.insert.parameter-accepted[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.lazy.deferred[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.lazy.deferred[pynative]', status: unsupported, reason: mindspore.common is not mapped to torch}
- {case: 'cell.lazy.init-parameters-data[pynative]', status: unsupported, reason: mindspore.common is not mapped to torch}
- {case: 'cell.lazy.initializer[pynative]', status: unsupported, reason: mindspore.common is not mapped to torch}
- {case: 'cell.lazy.tensor-argument-filled[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.lazy.tensor-argument-filled[pynative]', status: unsupported, reason: mindspore.common is not mapped to torch}
- {case: 'cell.lazy.tensor-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.lazy.tensor-argument[pynative]', status: unsupported, reason: mindspore.common is not mapped to torch}
- {case: 'cell.naming.attach-overwrites[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.auto-prefix[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.default[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- case: cell.naming.duplicates-in-list[pynative]
  status: fail
  reason: torch's Parameters have no names that could clash
  observed:
    assign: {value: 2}
- {case: 'cell.naming.duplicates-in-listings[pynative]', status: unsupported, reason: Cell.parameters_dict is not mapped to torch}
- {case: 'cell.naming.duplicates-on-first-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.naming.duplicates-on-first-call[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.duplicates-renamed-first[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.naming.duplicates-renamed-first[pynative]', status: unsupported, reason: Cell.update_parameters_name is not mapped to torch}
- {case: 'cell.naming.late-addition[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.own-attribute[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.second-parent[pynative]', status: unsupported, reason: Cell.parameters_dict is not mapped to torch}
- {case: 'cell.naming.shared-parameter[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.unnamed-in-list[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.naming.update-parameters-name[pynative]', status: unsupported, reason: Cell.update_parameters_name is not mapped to torch}
- {case: 'cell.parallel.offload[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.parallel.offload[pynative]', status: unsupported, reason: Cell.offload is not mapped to torch}
- {case: 'cell.parallel.pipeline-segment[pynative]', status: unsupported, reason: Cell.pipeline_segment is not mapped to torch}
- {case: 'cell.parallel.pipeline-stage[pynative]', status: unsupported, reason: Cell.pipeline_stage is not mapped to torch}
- {case: 'cell.parallel.place[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.parallel.place[pynative]', status: unsupported, reason: ReLU.place is not mapped to torch}
- {case: 'cell.parallel.set-data-parallel[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.parallel.set-data-parallel[pynative]', status: unsupported, reason: Cell.set_data_parallel is not mapped to torch}
- {case: 'cell.parallel.shard-alone[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.parallel.shard-alone[pynative]', status: unsupported, reason: Cell.shard is not mapped to torch}
- {case: 'cell.parallel.shard-arguments[pynative]', status: unsupported, reason: Cell.shard is not mapped to torch}
- {case: 'cell.parameter-tuple.clone[pynative]', status: unsupported, reason: ParameterTuple.clone is not mapped to torch}
- {case: 'cell.parameter-tuple.deleted[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.parameter-tuple.deleted[pynative]
  status: fail
  reason: a ParameterList is a child that holds its members; they never become attributes of the parent
  observed:
    delete:
      value:
        tuple:
        - false
        - []
- {case: 'cell.parameter-tuple.in-vars[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.parameter-tuple.in-vars[pynative]
  status: fail
  reason: a ParameterList is a child that holds its members; they never become attributes of the parent
  observed:
    listed: {value: false}
- case: cell.parameter-tuple.member-overwrites[pynative]
  status: fail
  reason: a ParameterList is a child that holds its members; they never become attributes of the parent
  observed:
    assign:
      value:
        tuple:
        - dtype: float32
          shape: [1]
          data: [1.0]
        - 2
- {case: 'cell.parameter-tuple.members[pynative]', status: unsupported, reason: Cell.q is not mapped to torch}
- {case: 'cell.parameter-tuple.over-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: cell.parameter-tuple.over-parameter[pynative]
  status: fail
  reason: a Module refuses a ParameterList in place of a Parameter
  observed:
    listing: {raises: TypeError}
- {case: 'cell.parameter-tuple.refusals[pynative]', status: unsupported, reason: a ParameterTuple of anything but Parameters is not mapped to torch}
- {case: 'cell.parameter-tuple.replaced[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.parameter-tuple.unnamed-pair[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.recompute.extra-child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.flags[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.flags[pynative]', status: unsupported, reason: Cell.get_flags is not mapped to torch}
- {case: 'cell.recompute.gradients[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.non-reentrant[pynative]', status: unsupported, reason: this call of Cell.recompute (got an unexpected keyword argument 'use_reentrant') is not mapped to torch}
- {case: 'cell.recompute.options[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.options[pynative]', status: unsupported, reason: this call of Cell.recompute (got an unexpected keyword argument 'mp_comm_recompute') is not mapped to torch}
- {case: 'cell.recompute.output-flag[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.output-flag[pynative]', status: unsupported, reason: Cell.add_flags is not mapped to torch}
- {case: 'cell.recompute.set-in-graph-mode[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.recompute.twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.count[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.count[pynative]', status: unsupported, reason: 'this call of Tensor (missing a required argument: ''input_data'') is not mapped to torch'}
- {case: 'cell.set-inputs.dynamic-dimension[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.dynamic-dimension[pynative]', status: unsupported, reason: Cell.get_inputs is not mapped to torch}
- {case: 'cell.set-inputs.dynamic-length[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.keywords[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.keywords[pynative]', status: unsupported, reason: 'this call of Tensor (missing a required argument: ''input_data'') is not mapped to torch'}
- {case: 'cell.set-inputs.mismatch[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.mismatch[pynative]', status: unsupported, reason: Cell.set_inputs is not mapped to torch}
- {case: 'cell.set-inputs.other-scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.other-scalar[pynative]', status: unsupported, reason: Cell.set_inputs is not mapped to torch}
- {case: 'cell.set-inputs.symbol[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.set-inputs.symbol[pynative]', status: unsupported, reason: Cell.set_inputs is not mapped to torch}
- {case: 'cell.state-dict.hook-handles[pynative]', status: unsupported, reason: mindspore.nn.cell is not mapped to torch}
- case: cell.state-dict.hook-returns[pynative]
  status: fail
  reason: torch raises AssertionError when a load post-hook returns a value
  observed:
    load post-hook: {raises: AssertionError}
- case: cell.state-dict.live-values[pynative]
  status: fail
  reason: state_dict holds detached views, not the Parameters themselves
  observed:
    after an update:
      value:
        tuple:
        - false
        - dtype: float32
          shape: [1]
          data: [9.0]
- {case: 'cell.to-float.after-exception[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.to-float.child-wins[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.to-float.child-wins[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.to-float.dtypes[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.to-float.operations[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.to-float.operations[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.to-float.parent-overwrites[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- {case: 'cell.to-float.untouched-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'cell.to-float.untouched-input[pynative]', status: unsupported, reason: Cell.to_float is not mapped to torch}
- case: cell.traversal.empty-container[pynative]
  status: fail
  reason: named_modules lists an empty container
  observed:
    listings:
      value:
        tuple:
        - [blocks]
        - - ""
          - blocks
- case: cell.traversal.listing-types[pynative]
  status: fail
  reason: Module.children is a generator
  observed:
    of cells:
      value: [generator, OrderedDict, generator]
    of Parameters: {unsupported: Cell.parameters_dict is not mapped to torch}
- {case: 'cell.traversal.parameter-order[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.traversal.shared-child[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- {case: 'cell.traversal.trainable[pynative]', status: unsupported, reason: Parameter.name is not mapped to torch}
- case: hooks.always-call.construct-raises[pynative]
  status: fail
  reason: torch has always_call, which 2.7.1 lacks
  observed:
    events:
      value: [null, KeyError]
- case: hooks.always-call.earlier-hook-raises[pynative]
  status: fail
  reason: torch has always_call, which 2.7.1 lacks
  observed:
    events:
      value:
      - before
      - dtype: float32
        shape: [1]
        data: [2.0]
      - KeyError
- case: hooks.always-call.hook-raises-too[pynative]
  status: fail
  reason: torch has always_call, which 2.7.1 lacks
  observed:
    call: {raises: KeyError}
- {case: 'hooks.backward-pre.chain-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward-pre.chain-order[pynative]
  status: fail
  reason: torch takes a bare Tensor from a backward hook for a sequence of gradients
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward-pre.parameter-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward-pre.returns-too-few[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward-pre.returns-too-few[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradients: {raises: RuntimeError}
- {case: 'hooks.backward-pre.returns-too-many[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward-pre.returns-too-many[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward-pre.two-outputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.chain-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.nested-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.parameter-gradients[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.reads-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.returns-float[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.returns-list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-list[pynative]
  status: fail
  reason: torch accepts a list from a backward hook
  observed:
    gradient:
      value:
        dtype: float32
        shape: [1]
        data: [10.0]
- {case: 'hooks.backward.returns-other-dtype[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-other-dtype[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward.returns-other-shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-other-shape[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward.returns-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-tensor[pynative]
  status: fail
  reason: torch takes a bare Tensor from a backward hook for a sequence of gradients
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward.returns-too-few[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-too-few[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradients: {raises: RuntimeError}
- {case: 'hooks.backward.returns-too-many[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.backward.returns-too-many[pynative]
  status: fail
  reason: torch raises RuntimeError for a backward hook's wrong count, shape or dtype
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.backward.scales-second-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.second-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.spares-bypass[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.two-branches[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.backward.two-inputs-two-outputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.bprop.backward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.bprop.backward-pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.bprop.forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.bprop.pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.call.backward-hook-removed-before-backward[pynative]
  status: fail
  reason: torch fixes the backward hooks during the forward call
  observed:
    gradient:
      value:
        dtype: float32
        shape: [1]
        data: [20.0]
- case: hooks.call.first-hook-removes-itself[pynative]
  status: fail
  reason: torch runs a copy of the list of hooks, so a hook may add or remove one
  observed:
    first call:
      value:
        dtype: float32
        shape: [1]
        data: [102.0]
- case: hooks.call.hook-adds-hook[pynative]
  status: fail
  reason: torch runs a copy of the list of hooks, so a hook may add or remove one
  observed:
    output:
      value:
        dtype: float32
        shape: [1]
        data: [21.0]
- {case: 'hooks.call.registered-in-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.call.registered-on-child-in-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.forward-hook-under-jvp[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.hook-backward-arithmetic[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.combined.hook-backward-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.parameter-in-hooked-child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.pre-hook-in-hooked-parent[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.pre-hook-on-bprop-by-keyword[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.second-order-hook-backward[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.combined.second-order-insert[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.second-order-insert[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.combined.second-order-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.combined.stopped-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.combined.unpaired-in-recomputed-cell[pynative]
  status: fail
  reason: torch runs the hook of a cell without input gradients as soon as its output has one
  observed:
    order of the hooks:
      value: [child, earlier cell]
- case: hooks.combined.unreached-parameter[pynative]
  status: fail
  reason: torch raises where the output depends on nothing that requires a gradient
  observed:
    gradients: {raises: RuntimeError}
- {case: 'hooks.compiled.added-after-first-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.backward-hook-added-later[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.backward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.cell-list-child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.child-called-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.child-in-loop[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.guard-variable[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.hook-assigns-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.jit-added-after-first-call[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.compiled.jit-backward-hook[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.compiled.jit-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.jit-construct[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.compiled.jit-function[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.compiled.pre-hook-called-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.recording-backward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.recording-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.registered-before-switch[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.registered-in-graph-mode[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.removed-after-first-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.sequential-child-backward[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.sequential-child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.sequential-grandchild[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.wrapper-instead[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.compiled.wrapper-instead[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.copy.backward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.copy.forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.dispatch.backward-pre-hook-and-forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.dispatch.backward-pre-hook-first[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.dispatch.forward-hook-in-span[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.dispatch.pre-hook-outside-span[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.chain-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.count-restored[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.differentiated[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.fewer-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.more-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.forward-pre.no-construct[pynative]
  status: fail
  reason: a Module without forward raises NotImplementedError
  observed:
    events: {raises: NotImplementedError}
- {case: 'hooks.forward-pre.optimizer[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.optimizer[pynative]', status: unsupported, reason: mindspore.nn.SGD is not mapped to torch}
- {case: 'hooks.forward-pre.returns-list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward-pre.star-args-swap[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.chain-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.direct-construct[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.exception[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.nested-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.on-differentiated-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.one-tuple-to-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.pair-to-list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.pair-to-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.parameter-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.reads-parameter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.returns-zero[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.sees-rewritten-inputs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.spares-sibling[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.star-args-count[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.forward.tensor-to-pair[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.forward-hook-specialised[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.jvp-keeps-its-graph[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.jvp-keeps-its-graph[pynative]', status: unsupported, reason: mindspore.jvp is not mapped to torch}
- {case: 'hooks.graphs.member-pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.number-by-keyword[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.parameter-hook-in-branch[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.parameter-hook-in-gradient-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.parameter-hook-in-recomputed-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.parameter-hook-stopped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.pre-hook-path[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.stop-in-branch[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.graphs.stop-in-one-hooked-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.handle.context-manager[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.handle.context-manager[pynative]
  status: fail
  reason: torch's handle is a context manager
  observed:
    class and __enter__:
      value:
        tuple: [RemovableHandle, true]
- {case: 'hooks.handle.ids[pynative]', status: unsupported, reason: HookHandle.handle_id is not mapped to torch}
- {case: 'hooks.handle.remove-twice[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.hook-backward.argument[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.hook-backward.non-callable[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.hook-backward.other-shape[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.hook-backward.replaces[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.hook-backward.replaces[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.identity.hook-ops-under-jvp[pynative]', status: unsupported, reason: mindspore.jvp is not mapped to torch}
- {case: 'hooks.identity.second-call-tapped[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.identity.tap-returns-tuple[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.identity.tapped-tensor-used-again[pynative]', status: unsupported, reason: mindspore.ops.HookBackward is not mapped to torch}
- {case: 'hooks.identity.training-with-bprop[pynative]', status: unsupported, reason: mindspore.nn.TrainOneStepCell is not mapped to torch}
- {case: 'hooks.insert-gradient.returns-none[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.insert-gradient.returns-none[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.insert-gradient.rewrites[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.insert-gradient.rewrites[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.insert-gradient.two-in-a-row[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.insert-gradient.two-in-a-row[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.keywords.forward-hook-view[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.operator.insert-gradient-effects[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.operator.insert-lambda[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.operator.insert-lambda[pynative]', status: unsupported, reason: mindspore.ops.InsertGradientOf is not mapped to torch}
- {case: 'hooks.parameter.added-later[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.parameter.clips-training-step[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.parameter.clips-training-step[pynative]', status: unsupported, reason: mindspore.nn.SGD is not mapped to torch}
- {case: 'hooks.parameter.removed-later[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.parameter.replaced[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.parameter.scales-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.parameter.set-data[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.prepend.backward-hook[pynative]
  status: fail
  reason: torch has prepend, which 2.7.1 lacks
  observed:
    backward hook:
      value: {object: RemovableHandle}
    backward pre-hook:
      value: {object: RemovableHandle}
- {case: 'hooks.prepend.forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.prepend.forward-hook[pynative]
  status: fail
  reason: torch has prepend, which 2.7.1 lacks
  observed:
    output:
      value:
        dtype: float32
        shape: [1]
        data: [321.0]
- {case: 'hooks.prepend.pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.prepend.pre-hook[pynative]
  status: fail
  reason: torch has prepend, which 2.7.1 lacks
  observed:
    output:
      value:
        dtype: float32
        shape: [1]
        data: [31.0]
- {case: 'hooks.recompute.backward-hook-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.recompute.forward-hook-calls[pynative]
  status: fail
  reason: checkpoint stops recomputing once it has the saved tensors, before the child's hook
  observed:
    calls:
      value: [child, block]
- {case: 'hooks.recompute.forward-hook-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.register.bound-method[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.register.callable-object[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.register.callable-object[pynative]
  status: fail
  reason: torch does not check a hook when it is registered
  observed:
    output:
      value:
        dtype: float32
        shape: [1]
        data: [102.0]
- {case: 'hooks.register.enable-backward-hook[pynative]', status: unsupported, reason: Cell.enable_backward_hook is not mapped to torch}
- {case: 'hooks.register.jit-backward-hook[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.register.jit-forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.register.jit-forward-hook[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'hooks.register.non-callable[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.register.non-callable[pynative]
  status: fail
  reason: torch does not check a hook when it is registered
  observed:
    forward pre-hook: {value: accepted}
    forward hook: {value: accepted}
    backward pre-hook: {value: accepted}
    backward hook: {value: accepted}
- {case: 'hooks.register.partial[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.register.partial[pynative]
  status: fail
  reason: torch does not check a hook when it is registered
  observed:
    output:
      value:
        dtype: float32
        shape: [1]
        data: [102.0]
- {case: 'hooks.register.warning[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.register.wrong-arity-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.register.wrong-arity[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.slots.dict-output[pynative]
  status: fail
  reason: a backward hook does not fire on a dict output
  observed:
    gradient and arguments:
      value:
        tuple:
        - dtype: float32
          shape: [1]
          data: [15.0]
        - []
- {case: 'hooks.slots.in-place-on-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.slots.in-place-on-output[pynative]
  status: fail
  reason: torch forbids changing in place the output of a Module with a backward hook
  observed:
    gradient: {raises: RuntimeError}
- case: hooks.slots.int-input[pynative]
  status: fail
  reason: a backward hook gets None for an input that is not a tensor
  observed:
    arguments:
      value:
      - tuple:
        - tuple:
          - dtype: float32
            shape: [1]
            data: [15.0]
          - null
        - tuple:
          - dtype: float32
            shape: [1]
            data: [5.0]
- {case: 'hooks.slots.no-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.slots.one-tuple-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.slots.out-of-place-on-output[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.slots.outside-gradient[pynative]
  status: fail
  reason: a backward hook wraps only inputs that require a gradient
  observed:
    with the hook: {value: true}
- {case: 'hooks.slots.tuple-input[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.slots.unused-input-and-output[pynative]
  status: fail
  reason: a backward hook gets zeros for an unused input
  observed:
    arguments:
      value:
      - tuple:
        - tuple:
          - dtype: float32
            shape: [1]
            data: [10.0]
          - dtype: float32
            shape: [1]
            data: [0.0]
        - tuple:
          - dtype: float32
            shape: [1]
            data: [5.0]
          - null
- {case: 'hooks.tensor.chain-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.tensor.chain-order[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.tensor.intermediate[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'hooks.tensor.non-callable[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.tensor.non-callable[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    registration: {raises: RuntimeError}
- case: hooks.tensor.on-constant-result[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    of an argument that is not asked for: {raises: RuntimeError}
- case: hooks.tensor.persists[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    twice, then removed: {raises: RuntimeError}
- {case: 'hooks.tensor.returns-none[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.tensor.returns-none[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    gradient: {raises: RuntimeError}
- {case: 'hooks.tensor.summed-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.tensor.summed-gradient[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    gradient: {raises: RuntimeError}
- case: hooks.tensor.wrong-arity[pynative]
  status: fail
  reason: torch refuses a hook on a tensor that does not yet require a gradient
  observed:
    registration: {raises: RuntimeError}
- {case: 'hooks.with-kwargs.forward-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: hooks.with-kwargs.positional-flag[pynative]
  status: fail
  reason: torch's with_kwargs is keyword-only
  observed:
    pre-hook: {raises: TypeError}
    forward hook: {raises: TypeError}
- {case: 'hooks.with-kwargs.pre-hook[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'library.cell-text[pynative]', status: unsupported, reason: a Dense whose initial values are not Tensors of its shapes is not mapped to torch}
- {case: 'library.checkpoint[pynative]', status: unsupported, reason: mindspore.save_checkpoint is not mapped to torch}
- {case: 'library.classes.binary[pynative]', status: unsupported, reason: mindspore.ops.Div is not mapped to torch}
- {case: 'library.classes.pointwise[pynative]', status: unsupported, reason: mindspore.ops.Neg is not mapped to torch}
- {case: 'library.classes.shapes[pynative]', status: unsupported, reason: mindspore.ops.ReduceSum is not mapped to torch}
- {case: 'library.functions.binary[pynative]', status: unsupported, reason: mindspore.ops.div is not mapped to torch}
- {case: 'library.functions.comparisons[pynative]', status: unsupported, reason: mindspore.ops.equal is not mapped to torch}
- {case: 'library.functions.creation[pynative]', status: unsupported, reason: mindspore.ops.ones is not mapped to torch}
- {case: 'library.functions.pointwise[pynative]', status: unsupported, reason: mindspore.ops.neg is not mapped to torch}
- {case: 'library.functions.reductions[pynative]', status: unsupported, reason: mindspore.ops.sum is not mapped to torch}
- {case: 'library.functions.selection[pynative]', status: unsupported, reason: mindspore.ops.select is not mapped to torch}
- {case: 'library.functions.shapes[pynative]', status: unsupported, reason: mindspore.ops.reshape is not mapped to torch}
- {case: 'library.functions.split-arguments[pynative]', status: unsupported, reason: mindspore.ops.split is not mapped to torch}
- {case: 'library.layers.batch-norm[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'library.layers.batch-norm[pynative]', status: unsupported, reason: mindspore.nn.BatchNorm1d is not mapped to torch}
- {case: 'library.layers.default-bias[pynative]', status: unsupported, reason: a Dense whose initial values are not Tensors of its shapes is not mapped to torch}
- {case: 'library.layers.dense[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'library.layers.dense[pynative]', status: unsupported, reason: a Dense whose initial values are not Tensors of its shapes is not mapped to torch}
- {case: 'library.layers.matmul[pynative]', status: unsupported, reason: mindspore.nn.MatMul is not mapped to torch}
- case: library.layers.simple[pynative]
  status: fail
  reason: the scenario reads Tensor.size, which is a method in torch
  observed:
    ReLU(): {raises: TypeError}
    Tanh(): {raises: TypeError}
    Sigmoid(): {raises: TypeError}
    Softmax(): {unsupported: mindspore.nn.Softmax is not mapped to torch}
    LogSoftmax(0): {unsupported: mindspore.nn.Softmax is not mapped to torch}
    Flatten(): {unsupported: mindspore.nn.Softmax is not mapped to torch}
    Identity(): {unsupported: mindspore.nn.Softmax is not mapped to torch}
    Pad(((1, 0), (0, 1))): {unsupported: mindspore.nn.Softmax is not mapped to torch}
    Dropout(): {unsupported: mindspore.nn.Softmax is not mapped to torch}
- {case: 'library.layers.windows[pynative]', status: unsupported, reason: mindspore.nn.Conv2d is not mapped to torch}
- {case: 'library.losses[pynative]', status: unsupported, reason: mindspore.nn.MSELoss is not mapped to torch}
- {case: 'library.namespaces.mint[pynative]', status: unsupported, reason: mindspore.mint is not mapped to torch}
- {case: 'library.namespaces.numpy[pynative]', status: unsupported, reason: mindspore.numpy is not mapped to torch}
- {case: 'library.optimizers[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'library.optimizers[pynative]', status: unsupported, reason: a Dense whose initial values are not Tensors of its shapes is not mapped to torch}
- case: library.tensor.conversions[pynative]
  status: fail
  reason: size is a method in torch, and tensors print differently
  observed:
    "(x.ndim, x.size, x.shape, len(x))":
      value:
        tuple:
        - 2
        - {object: builtin_function_or_method}
        - tuple: [2, 2]
        - 2
    str(x):
      value: "tensor([[ 0.5000, -1.5000],\n        [ 2.0000,  0.2500]])"
    repr(x):
      value: "tensor([[ 0.5000, -1.5000],\n        [ 2.0000,  0.2500]])"
    repr(x[0, 0]): {value: tensor(0.5000)}
- {case: 'library.tensor.pointwise[pynative]', status: unsupported, reason: Tensor.copy is not mapped to torch}
- case: library.tensor.promotion[pynative]
  status: fail
  reason: in torch a 0-d tensor does not widen the dtype of another of its kind
  observed:
    Tensor([1], ms.float16) * Tensor(2, ms.float32):
      value:
        dtype: float16
        shape: [1]
        data: [2.0]
- case: library.tensor.reversed-slice[pynative]
  status: fail
  reason: torch rejects a slice with a negative step
  observed:
    x[:, ::-1]: {raises: ValueError}
- case: library.tensor.shapes[pynative]
  status: fail
  reason: torch's transpose swaps two dimensions and takes no permutation
  observed:
    x.transpose((1, 0)): {raises: TypeError}
    x.expand_dims(0): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.unsqueeze(1): {unsupported: Tensor.expand_dims is not mapped to torch}
    x[:1].squeeze(): {unsupported: Tensor.expand_dims is not mapped to torch}
    x[0].broadcast_to((2, 2)): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.sum(axis=1): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.mean(axis=(0, 1)): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.max(): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.min(axis=1): {unsupported: Tensor.expand_dims is not mapped to torch}
    x.split(1)[0]: {unsupported: Tensor.expand_dims is not mapped to torch}
- {case: 'modes.binding.keyword-only[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.binding.keywords-and-defaults[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.binding.star-args[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.binding.star-kwargs[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.binding.wrong-arguments-to-child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.binding.wrong-arguments[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.combined.unpacking-count[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.assert-on-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.attribute-branch-unknown-name[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.branches-differ-in-dtype[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.branches-differ-in-kind[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.branches-differ-in-shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.constant-branch-shape-error[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.constant-branch-unknown-name[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.many-element-condition[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.control.many-element-condition[pynative]
  status: fail
  reason: torch raises RuntimeError for the truth of several elements
  observed:
    call: {raises: RuntimeError}
- {case: 'modes.control.one-sided-local[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.own-exception-class[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.raise-behind-scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.raise-behind-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.tensor-if-gradient-fresh-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.tensor-if-gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.tensor-if[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.tensor-while[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.untaken-shape-error[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.control.untaken-unknown-name[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.assign-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.assign-through-alias[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.attribute-counter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.attribute-list-append[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.global-list-append[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.global-statement[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.input-augmented-assignment[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.effects.input-augmented-assignment[pynative]
  status: fail
  reason: torch's += changes the caller's tensor
  observed:
    caller's Tensor:
      value:
        dtype: float32
        shape: [2]
        data: [2.0, 3.0]
- {case: 'modes.effects.input-item-assignment[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.input-rebound[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.local-list-append[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.new-attribute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.effects.parameter-assignment-asynchronous[pynative]', status: unsupported, reason: set_context(pynative_synchronize=False) is not mapped to torch}
- {case: 'modes.effects.parameter-assignment-order-asynchronous[pynative]', status: unsupported, reason: set_context(pynative_synchronize=False) is not mapped to torch}
- {case: 'modes.effects.parameter-assignment-order[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.effects.parameter-assignment-order[pynative]
  status: fail
  reason: a Module refuses a Tensor in place of a Parameter
  observed:
    reads: {raises: TypeError}
- {case: 'modes.effects.parameter-assignment[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.effects.parameter-assignment[pynative]
  status: fail
  reason: a Module refuses a Tensor in place of a Parameter
  observed:
    call: {raises: TypeError}
    original Parameter:
      value:
        dtype: float32
        shape: [1]
        data: [1.0]
- {case: 'modes.effects.parameter-augmented-assignment[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.effects.parameter-augmented-assignment[pynative]
  status: fail
  reason: torch refuses += on a Parameter while it records
  observed:
    first: {raises: RuntimeError}
    second: {raises: RuntimeError}
- {case: 'modes.frozen.child[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.frozen.global[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.frozen.number-attribute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.frozen.parameter-data[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.frozen.parameter-object[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.frozen.tensor-attribute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.float-precision[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.float-sum[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.ndarray-wrapped[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.ndarray[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.none[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.object[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.scalars[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.sequences[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.inputs.str[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.attribute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.attribute[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.jit.closure[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.closure[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.jit.either-name[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.either-name[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.jit.gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.gradient[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.jit.names[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.jit.set-train[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.jit.set-train[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.mutable.accepted-values[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'modes.mutable.dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.mutable.scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.mutable.scalar[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'modes.mutable.tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.mutable.tuple[pynative]', status: unsupported, reason: mindspore.mutable is not mapped to torch}
- {case: 'modes.outputs.dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.empty-containers[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.input-returned[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.list-in-dict[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.list[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.no-return[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.none-in-tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.outputs.tuple[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.increment-scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.own-name[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.prefill-argument-count[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.prefill-jit[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.phase.prefill-scalar[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.prefill-scalar[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- {case: 'modes.phase.prefill-tensor[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.phase.prefill-tensor[pynative]', status: unsupported, reason: Cell.phase is not mapped to torch}
- {case: 'modes.recompile.dtype[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.gradient[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.instance[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.parameter-argument[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.same-signature[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.scalar-type[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.scalar-value[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.shape[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.recompile.tuple-of-tensors[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.switch.default-mode[pynative]', status: unsupported, reason: mindspore.get_context is not mapped to torch}
- {case: 'modes.switch.graph-pynative-graph[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.switch.ms-jit-cell[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.switch.ms-jit-function[pynative]', status: unsupported, reason: mindspore.jit is not mapped to torch}
- {case: 'modes.switch.pynative-then-graph[pynative]', status: unsupported, reason: set_context(mode=0) is not mapped to torch}
- {case: 'modes.syntax.asnumpy[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.import[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.lax-containers[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.lax-interpreter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.ndarray-result[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.no-source[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.strict-containers[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.strict-existing-attribute[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.strict-interpreter[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.syntax.try[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.train.after-first-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
- case: modes.train.after-first-call[pynative]
  status: fail
  reason: a new Module is in training mode
  observed:
    fresh:
      value:
        dtype: float32
        shape: [1]
        data: [2.0]
- {case: 'modes.train.child-alone[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.train.child-through-parent[graph]', status: unsupported, reason: the backend lacks 'graph'}
- {case: 'modes.train.set-before-each-call[graph]', status: unsupported, reason: the backend lacks 'graph'}
