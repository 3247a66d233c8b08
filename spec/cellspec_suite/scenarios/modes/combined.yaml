- id: modes.combined.unpacking-count
  title: Unpacking more or fewer values than there are names
  rules: [modes.syntax.unpacking]
  modes: [graph]
  setup: |
    class Net(nn.Cell):
        def construct(self, *xs):
            a, b = xs
            return a * b
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
    z: {dtype: float32, data: [5]}
  steps:
    - name: too many
      eval: Net()(x, y, z)
      expect: {raises: any}
      quirks: {value: {dtype: float32, data: [6]}, why: "each name takes its index, and the surplus is dropped"}
    - name: too few
      eval: Net()(x)
      expect: {raises: IndexError}
