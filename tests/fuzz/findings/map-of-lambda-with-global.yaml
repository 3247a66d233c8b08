format: 1
scenarios:
- id: fuzz.439c29263a91c0f9
  title: A disagreement about comprehension, gradient-cell, list-output, map, op Tensor.__mod__, op ops.tile, op ops.tril,
    op-form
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
            h = folded(x, ops.tile(scaled(sample2, x), (2, 1, 2)))
            items = tuple(map(lambda item: (folded(item, (scaled(sample3, item)) % (sample4))), (h, x)))
            h = items[0] + items[1] * 11
            return [h, h * x]

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x):
            h = folded(x, ops.tril(scaled(sample1, x)))
            a, b = self.cell1(h)
            h = a + b * 2
            return h

    class Gradient(nn.Cell):
        def __init__(self, cell2):
            super().__init__(auto_prefix=False)
            self.cell2 = cell2
        def construct(self, x):
            return ops.GradOperation(get_all=True)(self.cell2)(x)

    sample1 = Tensor(np.array(spread((1, 2, 2, 3), 2), np.float32))
    sample2 = Tensor(np.array(spread((2, 3), 3), np.float32))
    sample3 = Tensor(np.array(spread((2, 3), 5), np.float32))
    sample4 = Tensor(np.array(spread((3,), 7), np.float32))
    cell1 = Block1()
    cell2 = Block2(cell1)
    gradient = Gradient(cell2)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
    eval: result
    tolerance: {relative: 0.0001, absolute: 0.0001}
    expect:
      since: "2.7.1"
      until: "2.8.0"
      raises: RuntimeError
      why: 'mindspore 2.7.1 on CPU does this; reference 2.7.1 on CPU: (float32[[475.74194, 170.86577]],)'
