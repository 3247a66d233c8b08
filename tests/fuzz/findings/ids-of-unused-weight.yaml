format: 1
scenarios:
- id: fuzz.8fd957336915bac6
  title: A disagreement about branch, grad, parameter, return-ids, unused-parameter, weight-gradients
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def construct(self, x, y):
            h = x * 5
            h = h + y * 7
            return h

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x):
            if x.sum() > 0:
                h = x * 2
            else:
                h = x - x * 3
            h = self.cell1(h, x)
            return h

    class Block3(nn.Cell):
        def __init__(self, cell2, w1):
            super().__init__()
            self.cell2 = cell2
            self.w1 = w1
        def construct(self, x, y):
            h = self.cell2(x)
            h = h * 2
            h = h + y * 3
            return h

    cell1 = Block1()
    cell2 = Block2(cell1)
    w1 = Parameter(Tensor([11, 2], ms.float32), name="w1")
    cell3 = Block3(cell2, w1)
    weights = ParameterTuple(cell3.trainable_params())
    gradient = ms.grad(cell3, None, weights, return_ids=True)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    y: {dtype: float32, data: [[3.0, 5.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x, y)
    eval: result
    expect:
      since: "2.0.0"
      until: "2.2.14"
      value: {tuple: [{tuple: [w1, {dtype: float32, shape: [2], data: [0.0, 0.0]}]}]}
      why: 'mindspore 2.0.0 on CPU does this; reference 2.0.0 on CPU: raises RuntimeError'
