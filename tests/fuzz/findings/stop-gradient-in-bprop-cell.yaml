format: 1
scenarios:
- id: fuzz.7648bd4830b2e576
  title: A disagreement about bprop, condition, if-instance, if-tensor, parameter, static-method, stop-gradient, stopped-parameter,
    tuple-of-one-position, user-object, value-and-grad
  modes: graph
  setup: |
    class Block1(nn.Cell):
        def __init__(self, w1, w2):
            super().__init__()
            self.w1 = w1
            self.w2 = w2
        def construct(self, x):
            h = x * self.w1
            h = h * ops.stop_gradient(self.w2)
            return h
        def bprop(self, x, out, dout):
            return (dout * 2 * x,)

    class Block2(nn.Cell):
        def __init__(self, cell1, w3):
            super().__init__()
            self.cell1 = cell1
            self.w3 = w3
        def construct(self, x):
            h = x
            h = self.scale1((ops.ReLU()(h)))
            if h.sum() > 0:
                h = self.cell1(h)
            h = h * self.w3
            return h
        @staticmethod
        def scale1(value):
            return value * 2

    class Block3(nn.Cell):
        def __init__(self, cell2, w4, w5):
            super().__init__()
            self.cell2 = cell2
            self.w4 = w4
            self.w5 = w5
        def construct(self, x):
            h = self.cell2(x)
            if isinstance(h, (tuple, list)):
                h = h[0]
            h = h * 11
            h = h * self.w4
            h = h * self.w5
            return h

    w1 = Parameter(Tensor([3, 2], ms.float32), name="w1")
    w2 = Parameter(Tensor([7, 2], ms.float32), name="w2")
    cell1 = Block1(w1, w2)
    w3 = Parameter(Tensor([5, 2], ms.float32), name="w3")
    cell2 = Block2(cell1, w3)
    w4 = Parameter(Tensor([2, 2], ms.float32), name="w4")
    w5 = Parameter(Tensor([5, 2], ms.float32), name="w5")
    cell3 = Block3(cell2, w4, w5)
    gradient = ms.value_and_grad(cell3, (0,))
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
    eval: result
    expect:
      since: "2.0.0"
      until: "2.2.14"
      raises: TypeError
      why: 'mindspore 2.0.0 on CPU does this; reference 2.0.0 on CPU: (float32[[46200, 0]], float32[[8800, 0]])'
