format: 1
scenarios:
- id: fuzz.18637389b53172a9
  title: A disagreement about backward-hook, cell-called-twice, forward-hook, hook-removed, jvp, parameter, shared-parameter
  modes: pynative
  setup: |
    log = []

    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x, y):
            h = x * self.w1
            h = h * 3
            h = h + y * 5
            return h

    def forward_hook1(cell, inputs, output):
        log.append(("forward_hook1", inputs, output))
        return output * 7

    def backward_hook1(cell, grad_input, grad_output):
        log.append(("backward_hook1", grad_input, grad_output))

    class Block2(nn.Cell):
        def __init__(self, w1, cell1):
            super().__init__()
            self.w1 = w1
            self.cell1 = cell1
        def construct(self, x):
            h = x * self.w1
            h = self.cell1(h, x)
            side = self.cell1(x, x)
            h = h + side * 11
            return h

    def forward_hook2(cell, inputs, output):
        log.append(("forward_hook2", inputs, output))
        return output * 2

    def backward_hook2(cell, grad_input, grad_output):
        log.append(("backward_hook2", grad_input, grad_output))
        if grad_input[0] is None:
            return None
        return (grad_input[0] * 3,) + grad_input[1:]

    def backward_hook3(cell, grad_input, grad_output):
        log.append(("backward_hook3", grad_input, grad_output))

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    cell1 = Block1(w1)
    handle1 = cell1.register_forward_hook(forward_hook1)
    handle2 = cell1.register_backward_hook(backward_hook1)
    cell2 = Block2(w1, cell1)
    handle3 = cell2.register_forward_hook(forward_hook2)
    handle4 = cell2.register_backward_hook(backward_hook2)
    handle5 = cell2.register_backward_hook(backward_hook3)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    z: {dtype: float32, data: [[-3.0, 1.0]]}
    v: {dtype: float32, data: [[1.0, 10.0]]}
  steps:
  - name: result
    do: |
      result = ms.jvp(cell2, x, v)
      handle1.remove()
      second = ms.jvp(cell2, z, v)
    eval: result, second, log
    expect:
      since: "2.7.1"
      until: "2.8.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[54096.0, -27048.0]]}, {dtype: float32, shape: [1, 2],
                data: [[95256.0, 952560.0]]}]}, {tuple: [{dtype: float32, shape: [1, 2], data: [[-1656.0, 552.0]]}, {dtype: float32,
                shape: [1, 2], data: [[1944.0, 19440.0]]}]}, []]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[54096, -27048]], float32[[81144, 811440]]),
        (float32[[-1656, 552]], float32[[1656, 16560]]), [])'
