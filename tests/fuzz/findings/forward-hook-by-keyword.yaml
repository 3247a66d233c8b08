format: 1
scenarios:
- id: fuzz.36859a844ef7a2c3
  title: A disagreement about cell-called-twice, forward-hook, frozen-parameter, grad, keyword-argument, parameter, reordered-keywords,
    shared-parameter
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x):
            h = x * self.w1
            h = h * self.w1
            return h

    def forward_hook1(cell, inputs, output):
        return output * 5

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x, y):
            h = self.cell1(x=x)
            side = self.cell1(x=y)
            h = h + side * 7
            h = h + y * 11
            return h

    def forward_hook2(cell, inputs, output):
        return output * 2

    class Block3(nn.Cell):
        def __init__(self, w1, cell2):
            super().__init__()
            self.w1 = w1
            self.cell2 = cell2
        def construct(self, x):
            h = x * self.w1
            h = h * 3
            h = self.cell2(y=x, x=h)
            side = self.cell2(y=x, x=x)
            h = h + side * 3
            return h

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1", requires_grad=False)
    cell1 = Block1(w1)
    handle1 = cell1.register_forward_hook(forward_hook1)
    cell2 = Block2(cell1)
    handle2 = cell2.register_forward_hook(forward_hook2)
    cell3 = Block3(w1, cell2)
    gradient = ms.grad(cell3, 0)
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
      value: {dtype: float32, shape: [1, 2], data: [[1568.0, 1568.0]]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: float32[[14976, 14976]]'
