format: 1
scenarios:
- id: fuzz.3f24176e828a1d17
  title: A disagreement about has-aux, keyword-argument, list-weights, parameter, returned-weight, tuple-output, unused-output,
    value-and-grad, weight-gradients
  modes: pynative
  setup: |
    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x, y):
            h = x * 3
            h = h + y * 5
            return h, self.w1

    class Block2(nn.Cell):
        def construct(self, x):
            h = x * 2
            return h

    class Block3(nn.Cell):
        def __init__(self, cell1, cell2, cell3):
            super().__init__()
            self.cell1 = cell1
            self.cell2 = cell2
            self.cell3 = cell3
        def construct(self, x):
            h = self.cell1(x)
            a, b = self.cell2(h, x)
            h = a
            h = self.cell3(x=h)
            return h, h * x

    cell1 = nn.Dense(2, 2, weight_init=Tensor([[2, 1], [-1, 2]], ms.float32), bias_init=Tensor([1, 2], ms.float32))
    w1 = Parameter(Tensor([7, 2], ms.float32), name="w1")
    cell2 = Block1(w1)
    cell3 = Block2()
    cell4 = Block3(cell1, cell2, cell3)
    weights = cell4.trainable_params()
    gradient = ms.value_and_grad(cell4, 0, weights, has_aux=True)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x=x)
    eval: result
    expect:
      since: "2.0.0"
      until: "2.2.14"
      raises: TypeError
      why: 'mindspore 2.0.0 on CPU does this; reference 2.0.0 on CPU: ((float32[[44, -22]], float32[[88, 22]]), (float32[[16,
        28]], (float32[[12, -6], [12, -6]], float32[6, 6], float32[0, 0])))'
