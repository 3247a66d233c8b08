format: 1
scenarios:
- id: fuzz.f77b30a3296b9b84
  title: A disagreement about backward-hook, gradient-cell, op ops.Unstack, op ops.sigmoid, op-form, parameter, recompute
  modes: graph
  setup: |
    def spread(shape, phase):
        return np.sin(np.arange(np.prod(shape, dtype=int)) * 2.4 + phase).reshape(shape).astype(np.float32) * 1.8

    def scaled(sample, value):
        total = value.sum()
        return sample * (0.5 + total * total / (1 + 2 * (value * value).sum()))

    def folded(value, result):
        if isinstance(result, (tuple, list)):
            result = result[-1]
        flat = result.astype(ms.float32).reshape(-1)
        return value * (1 + (flat * flat).mean()) + flat[0]

    class Block1(nn.Cell):
        def construct(self, x):
            h = folded(x, ops.Unstack(-1)(scaled(sample2, x)))
            return h

    class Block2(nn.Cell):
        def __init__(self, w1, cell1):
            super().__init__()
            self.w1 = w1
            self.cell1 = cell1
        def construct(self, x, y):
            h = x * self.w1
            h = self.cell1(h)
            h = h + y * 11
            return h

    def backward_hook1(cell, grad_input, grad_output):
        if grad_input[0] is None:
            return None
        return (grad_input[0] * 2,) + grad_input[1:]

    class Block3(nn.Cell):
        def __init__(self, cell2):
            super().__init__()
            self.cell2 = cell2
        def construct(self, x, y):
            h = folded(x, ops.sigmoid(scaled(sample1, x)))
            h = self.cell2(h, y)
            h = h + y * 3
            return h

    class Gradient(nn.Cell):
        def __init__(self, cell3):
            super().__init__(auto_prefix=False)
            self.cell3 = cell3
        def construct(self, x, y):
            return ops.GradOperation(get_all=True)(self.cell3)(x, y)

    sample1 = Tensor(np.array(spread((2, 3), 2), np.float32))
    w1 = Parameter(Tensor([3, 2], ms.float32), name="w1")
    sample2 = Tensor(np.array(spread((2, 3), 7), np.float32))
    cell1 = Block1()
    cell1.recompute()
    cell2 = Block2(w1, cell1)
    handle1 = cell2.register_backward_hook(backward_hook1)
    cell3 = Block3(cell2)
    cell3.recompute()
    gradient = Gradient(cell3)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    y: {dtype: float32, data: [[3.0, 5.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x, y)
    eval: result
    tolerance: {relative: 0.0001, absolute: 0.0001}
    expect:
      since: "2.7.1"
      until: "2.8.0"
      raises: RuntimeError
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: (float32[[14.909586, 15.6466675]], float32[[14, 14]])'
