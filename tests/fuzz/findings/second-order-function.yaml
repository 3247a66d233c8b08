format: 1
scenarios:
- id: fuzz.f28dac04882814e2
  title: A disagreement about function, loss-function, second-order
  modes: pynative
  setup: |
    class Product1(ms._Function):
        @staticmethod
        def forward(ctx, p, q):
            ctx.save_for_backward(p, q)
            return p * q
        @staticmethod
        def backward(ctx, grad):
            p, q = ctx.saved_tensors
            return grad * q * 3, (grad * p * 2).reshape(q.shape)

    class Block1(nn.Cell):
        def construct(self, x):
            h = Product1.apply(x, x)
            return h

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x, y):
            h = self.cell1(x)
            h = h + y * 5
            return h

    def loss1(x, y):
        out = cell2(x, y)
        return (out) * 2

    cell1 = Block1()
    cell2 = Block2(cell1)
    gradient = ops.GradOperation()(ops.GradOperation()(loss1))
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
      value: {dtype: float32, shape: [1, 2], data: [[6.0, 6.0]]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: float32[[10, 10]]'
