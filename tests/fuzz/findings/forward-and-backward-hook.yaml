format: 1
scenarios:
- id: fuzz.8292714fea2151ab
  title: A disagreement about backward-hook, cell-called-twice, forward-hook, grad, has-aux, loss-function, parameter, weight-gradients
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def construct(self, x):
            h = x * 3
            return h

    def forward_hook1(cell, inputs, output):
        return None

    def backward_hook1(cell, grad_input, grad_output):
        if grad_input[0] is None:
            return None
        return (grad_input[0] * 5,) + grad_input[1:]

    class Block2(nn.Cell):
        def __init__(self, w1, cell1):
            super().__init__()
            self.w1 = w1
            self.cell1 = cell1
        def construct(self, x, y):
            h = x * self.w1
            h = self.cell1(h)
            side = self.cell1(y)
            h = h + side * 7
            h = h + y * 11
            return h

    def loss1(x, y):
        out = cell2(x, y)
        return (out) * 2, out

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    cell1 = Block1()
    handle1 = cell1.register_forward_hook(forward_hook1)
    handle2 = cell1.register_backward_hook(backward_hook1)
    cell2 = Block2(w1, cell1)
    weights = ParameterTuple(cell2.trainable_params())
    gradient = ms.grad(loss1, None, weights, has_aux=True)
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
      value: {tuple: [{tuple: [{dtype: float32, shape: [2], data: [300.0, -150.0]}]}, {tuple: [{dtype: float32, shape: [1,
                  2], data: [[108.0, 154.0]]}]}]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[60, -30],), (float32[[108, 154]],))'
