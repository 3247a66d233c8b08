- id: autodiff.combined.parameter-count
  title: A gradient taken inside a cell, of a construct with a default or *args
  rules: [autodiff.compiled-parameter-count]
  modes: [graph]
  setup: |
    class Default(nn.Cell):
        def construct(self, x, k=3):
            return x * k

    class Star(nn.Cell):
        def construct(self, *xs):
            return xs[0] * 7

    class Holder(nn.Cell):
        def __init__(self):
            super().__init__()
            self.default = Default()
            self.star = Star()
            self.operation = ops.GradOperation()

    class Stored(Holder):
        def construct(self, x, y):
            return self.operation(self.default)(x)

    class Inline(Holder):
        def construct(self, x, y):
            return ops.GradOperation()(self.default)(x)

    class Functional(Holder):
        def construct(self, x, y):
            return ops.grad(self.default)(x)

    class Starred(Holder):
        def construct(self, x, y):
            return ops.grad(self.star)(x, y)
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: stored operation
      eval: Stored()(x, y)
      expect: {value: {dtype: float32, data: [3]}}
    - name: inline operation
      eval: Inline()(x, y)
      expect: {value: {dtype: float32, data: [3]}}
      quirks:
        - {until: "2.2.14", raises: TypeError, why: "the gradient's graph has exactly the parameters of construct"}
    - name: grad
      eval: Functional()(x, y)
      expect: {value: {dtype: float32, data: [3]}}
      quirks: {raises: TypeError, why: "the gradient's graph has exactly the parameters of construct"}
    - name: grad of star
      eval: Starred()(x, y)
      expect: {value: {dtype: float32, data: [7]}}
      quirks: {raises: TypeError, why: "the gradient's graph has exactly the parameters of construct"}

- id: autodiff.combined.position-of-constant
  title: grad_position names a tuple or a number
  rules: [autodiff.position-of-constant]
  setup: |
    class Net(nn.Cell):
        def construct(self, pair, k, y):
            return pair[0] * k * y
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: alone
      eval: ops.grad(Net(), 0)((x, x), 5, y)
      expect:
        - {mode: graph, value: {tuple: []}}
        - {mode: pynative, since: "2.0.0", value: {tuple: []}}
        - {mode: pynative, until: "2.0.0", value: {dtype: float32, data: [10]}}
    - name: with a tensor
      eval: ops.grad(Net(), (1, 2))((x, x), 5, y)
      expect:
        - {mode: graph, value: {dtype: float32, data: [10]}}
        - {mode: pynative, since: "2.0.0", value: {dtype: float32, data: [10]}}
        - {mode: pynative, until: "2.0.0", raises: RuntimeError}

- id: autodiff.combined.grad-call-forms
  title: A keyword argument, or a list with has_aux, given to the function that grad returns
  rules: [autodiff.compiled-call-forms]
  modes: [graph]
  setup: |
    class Net(nn.Cell):
        def construct(self, x, y):
            return x * y

    class Listed(nn.Cell):
        def construct(self, x, y):
            return [x * y, x + y]
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: keyword
      eval: ops.grad(Net())(x, y=y)
      expect: {raises: TypeError}
    - name: list with has aux
      eval: ops.value_and_grad(Listed(), has_aux=True)(x, y)[1]
      expect: {raises: RuntimeError}

- id: autodiff.combined.jvp-of-list
  title: jvp of a cell that returns a list
  rules: [autodiff.jvp-list]
  modes: [pynative]
  setup: |
    class Net(nn.Cell):
        def construct(self, x):
            return [x * 3, x * x]
  inputs:
    x: {dtype: float32, data: [2]}
    v: {dtype: float32, data: [10]}
  steps:
    - name: tangents
      eval: ops.jvp(Net(), x, v)[1]
      expect: {raises: TypeError}

- id: autodiff.combined.vjp-forward-runs
  title: How often vjp and its function run the forward pass
  rules: [autodiff.vjp-forward-runs]
  modes: [pynative]
  setup: |
    runs = []

    class Net(nn.Cell):
        def construct(self, x):
            runs.append(1)
            return x * x
  inputs:
    x: {dtype: float32, data: [2]}
    v: {dtype: float32, data: [10]}
  steps:
    - name: first use
      do: |
        value, pullback = ms.vjp(Net(), x)
      eval: pullback(v), len(runs)
      expect:
        - {since: "2.0.0", until: "2.9.0", value: {tuple: [{tuple: [{dtype: float32, data: [40]}]}, 2]}}
        - {since: "2.9.0", value: {tuple: [{tuple: [{dtype: float32, data: [40]}]}, 1]}}
    - name: second use
      eval: pullback(v), len(runs)
      expect:
        - {since: "2.0.0", until: "2.9.0", value: {tuple: [{tuple: [{dtype: float32, data: [40]}]}, 3]}}
        - {since: "2.9.0", value: {tuple: [{tuple: [{dtype: float32, data: [40]}]}, 2]}}

- id: autodiff.combined.batch-of-one
  title: The input gradient of a scaled batch of one row, times a weight
  rules: [autodiff.folded-shape]
  modes: [graph]
  setup: |
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([5, 7], ms.float32), name="w")

        def construct(self, x):
            return x * 2 * self.w
  inputs:
    row: {dtype: float32, data: [[2, 3]]}
    rows: {dtype: float32, data: [[2, 3], [4, 5]]}
  steps:
    - name: one row
      eval: ops.GradOperation()(Net())(row)
      expect: {value: {dtype: float32, data: [[10, 14]]}}
      quirks:
        - {until: "2.7.0rc1", value: {dtype: float32, data: [10, 14]},
           why: "folding the constant factors drops the batch axis"}
    - name: two rows
      eval: ops.GradOperation()(Net())(rows)
      expect: {value: {dtype: float32, data: [[10, 14], [10, 14]]}}

- id: autodiff.combined.second-order-of-index
  title: A second derivative through integer indexing
  rules: [autodiff.index-second-order]
  modes: [pynative]
  setup: |
    def product(x):
        return x[0] * x[1] * x[1]
  inputs:
    row: {dtype: float32, data: [[2, 3]]}
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(product))(row[0])
      expect: {value: {dtype: float32, data: [6, 10]}}
      quirks: {since: "2.8.0", raises: TypeError, why: "the gradient rule of indexing rejects its own index"}

- id: autodiff.combined.number-by-keyword
  title: A gradient call gives a number by keyword to a cell with a Parameter
  rules: [autodiff.number-by-keyword]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([3], ms.float32), name="w")

        def construct(self, x, k):
            return x * self.w * k
  steps:
    - name: by position
      eval: ops.GradOperation()(Net())(x, 2)
      expect: {value: {dtype: float32, data: [6]}}
    - name: by keyword
      eval: ops.GradOperation()(Net())(x, k=2)
      expect: {value: {dtype: float32, data: [6]}}
      quirks:
        - {until: "2.0.0", raises: TypeError, why: "the compiler fails on the keyword"}
        - {since: "2.0.0", until: "2.2.14", raises: RuntimeError, why: "the compiler fails on the keyword"}
        - {since: "2.5.0.dev20250119", raises: TypeError, why: "the compiler fails on the keyword"}

- id: autodiff.combined.return-ids-branch
  title: return_ids with weights, for a cell that branches on a tensor
  rules: [autodiff.return-ids-branch]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Scale(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([3], ms.float32), name="w")

        def construct(self, x):
            return x * self.w

    class Net(Scale):
        def construct(self, x):
            if x.sum() > 0:
                h = x * 2
            else:
                h = x * 5
            return h * self.w

    net = Net()
  steps:
    - name: gradient
      eval: ms.grad(net, None, ParameterTuple([net.w]), return_ids=True)(x)
      expect: {since: "2.0.0", value: {tuple: [{tuple: [w, {dtype: float32, data: [4]}]}]}}
      quirks: {since: "2.0.0", until: "2.2.14", raises: RuntimeError, why: "a graph with a branch cannot return text"}

- id: autodiff.combined.jvp-of-one-row
  title: jvp of a batch of one row, through a Parameter and two numbers
  rules: [autodiff.folded-shape]
  modes: [graph]
  inputs:
    r: {dtype: float32, data: [[2, -1]]}
  setup: |
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([3, 2], ms.float32), name="w")

        def construct(self, x):
            return x * 2 * self.w * 5

    jvp = ms.jvp if hasattr(ms, "jvp") else ops.jvp
  steps:
    - name: tangent
      eval: jvp(Net(), r, r)[1]
      expect: {value: {dtype: float32, data: [[60, -20]]}}

- id: autodiff.combined.second-order-branch-twice
  title: A second derivative of two calls of a cell that branches on a tensor
  rules: [autodiff.second-order-branch]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Branch(nn.Cell):
        def construct(self, x):
            if x.sum() > 0:
                h = x * 2
            else:
                h = x - x * 3
            return h

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.branch = Branch()

        def construct(self, x):
            return self.branch(x) + self.branch(x) * 5
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Net()))(x)
      expect: {value: {dtype: float32, data: [0]}}
      quirks: {raises: ValueError, why: "the compiler loses the second call"}

- id: autodiff.combined.lambda
  title: The gradient of a lambda
  rules: [autodiff.lambda]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    double = lambda x: x * 2
  steps:
    - name: gradient
      eval: ops.GradOperation()(double)(x)
      expect: {value: {dtype: float32, data: [2]}}
      quirks: {mode: pynative, until: "2.0.0", raises: AttributeError,
               why: "the release reads the source as if it were a def"}

- id: autodiff.combined.folded-forward
  title: A constant of one row, times a Parameter, times a number
  rules: [autodiff.folded-shape]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.row = Tensor([[2, -1]], ms.float32)
            self.w = Parameter(Tensor([3, 2], ms.float32), name="w")

        def construct(self, x):
            return self.row * self.w * 5
  steps:
    - name: call
      eval: Net()(x)
      expect: {value: {dtype: float32, data: [[30, -10]]}}
      quirks: {until: "2.7.0rc1", value: {dtype: float32, data: [30, -10]},
               why: "the two constants are merged, in the shape of the Parameter"}
