format: 1
scenarios:
- id: fuzz.bbef3644f06fe298
  title: A disagreement about backward-pre-hook, cell-list, loss-function, parameter, weight-gradients
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def construct(self, x):
            h = x * 2
            return h

    def backward_pre_hook1(cell, grad_output):
        if grad_output[0] is None:
            return None
        return (grad_output[0] * 3,) + grad_output[1:]

    class Block2(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x):
            h = x * self.w1
            return h

    class Block3(nn.Cell):
        def __init__(self, layers):
            super().__init__()
            self.layers = nn.CellList(layers)
        def construct(self, x):
            h = x
            for layer in self.layers:
                h = layer(h)
            return h

    def loss1(x):
        out = cell3(x)
        return (out) * 2

    cell1 = Block1()
    handle1 = cell1.register_backward_pre_hook(backward_pre_hook1)
    w1 = Parameter(Tensor([5, 2], ms.float32), name="w1")
    cell2 = Block2(w1)
    cell3 = Block3([cell1, cell2])
    weights = ParameterTuple(cell3.trainable_params())
    gradient = ops.GradOperation(get_all=True, get_by_list=True)(loss1, weights)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
    eval: result
    expect:
      since: "2.7.1"
      until: "2.8.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[60.0, 24.0]]}]}, {tuple: [{dtype: float32, shape: [
                  2], data: [8.0, -4.0]}]}]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[20, 8]],), (float32[8, -4],))'
