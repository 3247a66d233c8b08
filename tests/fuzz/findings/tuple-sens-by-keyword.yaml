format: 1
scenarios:
- id: fuzz.cb7709c247f7124f
  title: A disagreement about insert-gradient, number-argument, parameter, returned-weight, sens, sens-keyword, tuple-argument,
    tuple-output
  modes: graph
  setup: |
    def on_gradient1(grad):
        return grad * 5

    class Block1(nn.Cell):
        def __init__(self, w2):
            super().__init__()
            self.tap1 = ops.InsertGradientOf(on_gradient1)
            self.w2 = w2
        def construct(self, pair):
            x, y = pair
            h = self.tap1(x)
            h = h + y * 7
            return h, self.w2

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x, k):
            a, b = self.cell1((x, x))
            h = a + b * 2
            h = h * k
            return h

    class Block3(nn.Cell):
        def __init__(self, w1, cell2):
            super().__init__()
            self.w1 = w1
            self.cell2 = cell2
        def construct(self, pair):
            x, y = pair
            h = x * y
            h = h * self.w1
            h = self.cell2(h, 2)
            h = h + y * 3
            return h, h * y

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    w2 = Parameter(Tensor([11, 2], ms.float32), name="w2")
    cell1 = Block1(w2)
    cell2 = Block2(cell1)
    cell3 = Block3(w1, cell2)
    gradient = ops.GradOperation(sens_param=True)(cell3)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    y: {dtype: float32, data: [[3.0, 5.0]]}
    v: {dtype: float32, data: [[1.0, 10.0]]}
    u: {dtype: float32, data: [[100.0, 1.0]]}
  steps:
  - name: result
    do: |
      result = gradient((x, y), sens=(v, u))
    eval: result
    expect:
      since: "2.0.0"
      until: "2.2.14"
      value: {tuple: []}
      why: 'mindspore 2.0.0 on CPU does this; reference 2.0.0 on CPU: raises TypeError'
