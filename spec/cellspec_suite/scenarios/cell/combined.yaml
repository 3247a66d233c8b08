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

- id: cell.combined.recomputed-twice
  title: The value and gradient of a function that calls a recomputed cell twice
  rules: [cell.recompute.called-twice]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Block(nn.Cell):
        def construct(self, x):
            return x * x * 3

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(self.child(x * 2))

    net = Parent(Block())
    net.child.recompute()
  steps:
    - name: value and gradient
      eval: ops.value_and_grad(net)(x)
      expect: {value: {tuple: [{dtype: float32, data: [6912]}, {dtype: float32, data: [13824]}]}}
      quirks: {since: "2.0.0", until: "2.2.14", raises: RuntimeError, why: "recomputation puts a cycle into the graph"}

- id: cell.combined.recompute-second-order
  title: A second derivative through a recomputed cell
  rules: [cell.recompute.second-order]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Square(nn.Cell):
        def construct(self, x):
            return x * x

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x) * x

    net = Parent(Square())
  steps:
    - name: second derivative
      do: |
        net.child.recompute()
      eval: ops.GradOperation()(ops.GradOperation()(net))(x)
      expect: {since: "2.0.0", value: {dtype: float32, data: [12]}}
      quirks:
        - {since: "2.0.0", until: "2.3.0rc2", raises: TypeError, why: "PyNative mode rejects a recomputed cell"}
        - {since: "2.5.0.dev20250119", until: "2.7.0rc1", raises: RuntimeError,
           why: "the recomputation is a third gradient call"}
        - {since: "2.7.0rc1", raises: IndexError, why: "the first backward pass has used up the saved inputs"}
  documented:
    - releases: ["2.2.14"]
      file: mindspore/python/mindspore/nn/cell.py
      function: Cell._check_cell_flags_in_pynative
