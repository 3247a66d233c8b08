format: 1
scenarios:
- id: fuzz.8314c8df334d67e1
  title: A disagreement about cell-called-twice, filled-dict, function, function-of-weight, implicit-weights, parameter, python-container,
    sens, sens-keyword, unpacked-shape, unpacking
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
            return grad * q * 5, (grad * p * 3).reshape(q.shape)

    class Block1(nn.Cell):
        def __init__(self, w1):
            super().__init__()
            self.w1 = w1
        def construct(self, x):
            h = x
            named = {'a': h}
            named['b'] = (Product1.apply(h, self.w1))
            h = named['a'] + named.get('b') * 7
            return h

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x, y):
            h = x
            def step2(h):
                h = self.cell1(h)
                side = self.cell1(y)
                h = h + side * 11
                return h
            rows, columns = h.shape
            h = step2(h).reshape(columns, rows).reshape(rows, -1) * columns
            h = ops.ReLU()(h)
            h = h + y * 2
            return h

    w1 = Parameter(Tensor([2, 2], ms.float32), name="w1")
    cell1 = Block1(w1)
    cell2 = Block2(cell1)
    gradient = ops.GradOperation(get_all=True, get_by_list=True, sens_param=True)(cell2)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    y: {dtype: float32, data: [[3.0, 5.0]]}
    v: {dtype: float32, data: [[1.0, 10.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x, y, sens=v)
    eval: result
    expect:
      since: "2.7.1"
      until: "2.8.0"
      value: {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[142.0, 1420.0]]}, {dtype: float32, shape: [1, 2], data: [
                  [1564.0, 15640.0]]}]}, {tuple: [{dtype: float32, shape: [2], data: [1470.0, 22680.0]}]}]}
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: ((float32[[142, 1420]], float32[[1564, 15640]]), ())'
