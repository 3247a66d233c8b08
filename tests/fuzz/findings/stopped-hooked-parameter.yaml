format: 1
scenarios:
- id: fuzz.8941d9c859fe015a
  title: A disagreement about backward-hook, gradient-cell, hooked-parameter, parameter, second-call, stop-gradient, value-and-grad
  modes: graph
  setup: |
    def on_gradient1(grad):
        return grad * 3

    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x, y):
            h = x * self.w1
            h = ops.stop_gradient(h)
            h = h + y * 7
            return h

    def backward_hook1(cell, grad_input, grad_output):
        if grad_input[0] is None:
            return None
        return (grad_input[0] * 11,) + grad_input[1:]

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x):
            h = self.cell1(x, x)
            return h

    class Gradient(nn.Cell):
        def __init__(self, cell2):
            super().__init__(auto_prefix=False)
            self.cell2 = cell2
        def construct(self, x):
            return ms.value_and_grad(self.cell2, 0)(x)

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    handle1 = w1.register_hook(on_gradient1)
    cell1 = Block1(w1)
    handle2 = cell1.register_backward_hook(backward_hook1)
    cell2 = Block2(cell1)
    gradient = Gradient(cell2)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    z: {dtype: float32, data: [[-3.0, 1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
      second = gradient(z)
    eval: result, second
    expect:
      since: "2.7.1"
      until: "2.8.0"
      raises: RuntimeError
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[18, -9]], float32[[7, 7]]), (float32[[-27,
        9]], float32[[7, 7]]))'
