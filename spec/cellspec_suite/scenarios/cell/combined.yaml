- id: cell.combined.recompute-tuple-argument
  title: A recomputed cell takes its tensors in a tuple
  rules: [cell.recompute.tuple-argument]
  modes: [pynative]
  setup: |
    class Pair(nn.Cell):
        def construct(self, pair):
            return pair[0] * pair[1]

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.pair = Pair()

        def construct(self, x, y):
            return self.pair((x, y))
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: gradients
      do: |
        net = Net()
        net.pair.recompute()
      eval: ops.GradOperation(get_all=True)(net)(x, y)
      expect:
        - {until: "2.2.14", raises: TypeError}
        - {since: "2.5.0.dev20250119", raises: RuntimeError}
