format: 1
scenarios:
- id: fuzz.e0835051e7f6b04a
  title: A disagreement about hooked-parameter, parameter, recompute, sens, tensor-hook, weight-gradients
  modes: graph
  setup: |
    def on_gradient1(grad):
        return grad * 3

    def on_gradient2(grad):
        return grad * 7

    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x, y):
            h = x * self.w1
            h = h * 5
            h.register_hook(on_gradient2)
            h = h + y * 11
            return h

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x):
            h = self.cell1(x, x)
            h = h * 2
            return h

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    handle1 = w1.register_hook(on_gradient1)
    cell1 = Block1(w1)
    cell1.recompute()
    cell2 = Block2(cell1)
    weights = ParameterTuple(cell2.trainable_params())
    gradient = ops.GradOperation(get_all=True, get_by_list=True, sens_param=True)(cell2, weights)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    v: {dtype: float32, data: [[1.0, 10.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x, v)
    eval: result
    expect:
      since: "2.7.1"
      until: "2.8.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[162.0, 1620.0]]}]}, {tuple: [{dtype: float32, shape: [
                  2], data: [1260.0, -6300.0]}]}]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[162, 1620]],), (float32[420, -2100],))'
