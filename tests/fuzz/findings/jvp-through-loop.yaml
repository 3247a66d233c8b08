format: 1
scenarios:
- id: fuzz.0a1b6e41ea2fa584
  title: A disagreement about backward-pre-hook, jvp, loop, parameter, stop-gradient, stopped-parameter, while-tensor
  modes: pynative
  setup: |
    log = []

    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x, y):
            h = x * ops.stop_gradient(self.w1)
            h = h + y * 5
            return h

    def backward_pre_hook1(cell, grad_output):
        log.append(("backward_pre_hook1", grad_output))
        if grad_output[0] is None:
            return None
        return (grad_output[0] * 7,) + grad_output[1:]

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
            self.rounds1 = Tensor(2, ms.int32)
        def construct(self, x):
            h = x
            left = self.rounds1
            while left > 0:
                h = self.cell1(h, x)
                left = left - 1
            return h

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    cell1 = Block1(w1)
    handle1 = cell1.register_backward_pre_hook(backward_pre_hook1)
    cell2 = Block2(cell1)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    v: {dtype: float32, data: [[1.0, 10.0]]}
  steps:
  - name: result
    do: |
      result = ms.jvp(cell2, x, v)
    eval: result, log
    expect:
      since: "2.10.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[38.0, -19.0]]}, {dtype: float32, shape: [1, 2], data: [
                  [721.0, 7210.0]]}]}, []]}
      why: 'mindspore 2.10.0 on CPU does this; reference 2.10.0 on CPU: raises TypeError'
