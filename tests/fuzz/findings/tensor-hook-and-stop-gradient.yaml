format: 1
scenarios:
- id: fuzz.d67b1a4a7e63d3a2
  title: A disagreement about backward-pre-hook, identity, parameter, stop-gradient, stopped-parameter, tensor-hook, weight-gradients
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def construct(self, x):
            return x

    def on_gradient1(grad):
        return grad * 7

    class Block2(nn.Cell):
        def __init__(self, cell1, w2):
            super().__init__()
            self.cell1 = cell1
            self.w2 = w2
        def construct(self, x):
            h = self.cell1(x)
            h = h * 5
            h.register_hook(on_gradient1)
            h = h * ops.stop_gradient(self.w2)
            return h

    def backward_pre_hook1(cell, grad_output):
        if grad_output[0] is None:
            return None
        return (grad_output[0] * 3,) + grad_output[1:]

    class Block3(nn.Cell):
        def __init__(self, w1, cell2):
            super().__init__()
            self.w1 = w1
            self.cell2 = cell2
        def construct(self, x, y):
            h = x * self.w1
            h = ops.ReLU()(h)
            h = self.cell2(h)
            h = h + y * 5
            return h

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    cell1 = Block1()
    w2 = Parameter(Tensor([11, 2], ms.float32), name="w2")
    cell2 = Block2(cell1, w2)
    handle1 = cell2.register_backward_pre_hook(backward_pre_hook1)
    cell3 = Block3(w1, cell2)
    weights = ParameterTuple(cell3.trainable_params())
    gradient = ops.GradOperation(get_all=True, get_by_list=True)(cell3, weights)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    y: {dtype: float32, data: [[3.0, 5.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x, y)
    eval: result
    expect:
      since: "2.7.1"
      until: "2.8.0"
      raises: TypeError
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[2310, 0]], float32[[5, 5]]), (float32[2310,
        0], float32[0, 0]))'
