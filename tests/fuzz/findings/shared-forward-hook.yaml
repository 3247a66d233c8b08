format: 1
scenarios:
- id: fuzz.26bd66f429c8c0ee
  title: A disagreement about cell-called-twice, forward-hook, grad, hook-removed, loss-function, number-argument, parameter,
    shared-cell, star-arguments, weight-gradients
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, *pair):
            x, y = pair
            h = x * 2
            h = h * self.w1
            h = h + y * 5
            return h

    def forward_hook1(cell, inputs, output):
        return output * 7

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, *pair):
            x, y = pair
            h = self.cell1(x, y)
            h = self.cell1(h, y)
            side = self.cell1(y, y)
            h = h + side * 11
            h = h + y * 2
            return h

    class Block3(nn.Cell):
        def __init__(self, cell1, cell2):
            super().__init__()
            self.cell1 = cell1
            self.cell2 = cell2
        def construct(self, x, k):
            h = self.cell1(x, x)
            h = self.cell2(h, x)
            side = self.cell2(x, x)
            h = h + side * 3
            h = h * k
            return h

    def loss1(x):
        out = cell3(x, 2)
        return (out) * 2

    w1 = Parameter(Tensor([3, 2], ms.float32), name="w1")
    cell1 = Block1(w1)
    handle1 = cell1.register_forward_hook(forward_hook1)
    cell2 = Block2(cell1)
    cell3 = Block3(cell1, cell2)
    weights = ParameterTuple(cell3.trainable_params())
    gradient = ms.grad(loss1, 0, weights)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    z: {dtype: float32, data: [[-3.0, 1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
      handle1.remove()
      second = gradient(z)
    eval: result, second
    expect:
      since: "2.7.1"
      until: "2.8.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[602144.0, 234336.0]]}, {tuple: [{dtype: float32, shape: [
                      2], data: [970816.0, -261184.0]}]}]}, {tuple: [{dtype: float32, shape: [1, 2], data: [[4544.0, 2784.0]]},
              {tuple: [{dtype: float32, shape: [2], data: [-6432.0, 1408.0]}]}]}]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[21929864000000, 7975537000000]], (float32[37210550000000,
        -9746296000000],)), (float32[[4544, 2784]], (float32[-6432, 1408],)))'
