format: 1
scenarios:
- id: fuzz.28f1b3db0bfcf268
  title: A disagreement about bprop, forward-hook, parameter, returned-weight, stop-gradient, stopped-parameter, weight-gradients
  modes: pynative
  setup: |
    log = []

    class Block1(nn.Cell):
        def __init__(self, w1, w2):
            super().__init__()
            self.w1 = w1
            self.w2 = w2
        def construct(self, x):
            h = x * self.w1
            h = h * ops.stop_gradient(self.w2)
            return h
        def bprop(self, x, out, dout):
            return (dout * 11 * x,)

    def forward_hook1(cell, inputs, output):
        log.append(("forward_hook1", inputs, output))
        return output * 3

    class Block2(nn.Cell):
        def __init__(self, cell1, w3):
            super().__init__()
            self.cell1 = cell1
            self.w3 = w3
        def construct(self, x):
            h = self.cell1(x)
            return h, self.w3

    def forward_hook2(cell, inputs, output):
        log.append(("forward_hook2", inputs, output))
        return output[0] * 7, output[1]

    class Block3(nn.Cell):
        def __init__(self, cell2, w4):
            super().__init__()
            self.cell2 = cell2
            self.w4 = w4
        def construct(self, x):
            a, b = self.cell2(x)
            h = a + b * 11
            h = h * 2
            h = h * 3
            return h, self.w4
        def bprop(self, x, out, dout):
            return (dout[0] * 7 + out[0],)

    def forward_hook3(cell, inputs, output):
        log.append(("forward_hook3", inputs, output))
        return output[0] * 2, output[1]

    def forward_hook4(cell, inputs, output):
        log.append(("forward_hook4", inputs, output))
        return output[0] * 3, output[1]

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    w2 = Parameter(Tensor([5, 2], ms.float32), name="w2")
    cell1 = Block1(w1, w2)
    handle1 = cell1.register_forward_hook(forward_hook1)
    w3 = Parameter(Tensor([5, 2], ms.float32), name="w3")
    cell2 = Block2(cell1, w3)
    handle2 = cell2.register_forward_hook(forward_hook2)
    w4 = Parameter(Tensor([5, 2], ms.float32), name="w4")
    cell3 = Block3(cell2, w4)
    handle3 = cell3.register_forward_hook(forward_hook3)
    handle4 = cell3.register_forward_hook(forward_hook4)
    weights = ParameterTuple(cell3.trainable_params())
    gradient = ops.GradOperation(get_by_list=True)(cell3, weights)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
    eval: result, log
    expect:
      since: "2.7.1"
      until: "2.8.0"
      raises: RuntimeError
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[0, 0], float32[0, 0], float32[0, 0], float32[0,
        0]), [(''forward_hook2'', (float32[[2, -1]],), (float32[[20, -4]], float32[5, 2]))])'
