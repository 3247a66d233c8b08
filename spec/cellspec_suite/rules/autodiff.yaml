- id: autodiff.same-tensor-twice
  title: One tensor passed for two arguments
  summary: Each argument should get its own gradient. Graph mode gives that; PyNative mode silently gives the sum.
  apis: [ops.GradOperation, ops.grad, ops.value_and_grad]
  symptoms: [two gradients are equal, the first gradient is zero, PyNative and graph gradients differ]
  statements:
    - {mode: graph, text: Each argument gets its own gradient.}
    - mode: pynative
      until: "2.7.0rc1"
      text: Each argument should get its own gradient. By accident the last gets the sum and the others get zeros.
    - mode: pynative
      since: "2.7.0rc1"
      text: Each argument should get its own gradient. By accident every one of them gets the sum.
  sources:
    - {file: mindspore/python/mindspore/ops/composite/base.py, function: GradOperation.__call__, release: "2.7.1"}
