- id: bprop.combined.parameter-differentiated-twice
  title: A bprop cell with a Parameter, under a second derivative or inside another bprop cell
  rules: [bprop.lifted-parameters]
  modes: [graph]
  setup: |
    class Weighted(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([7], ms.float32), name="w")

        def construct(self, x):
            return x * self.w

        def bprop(self, x, out, dout):
            return (dout * x * 5,)

    class Plain(nn.Cell):
        def __init__(self, inner):
            super().__init__()
            self.inner = inner

        def construct(self, x):
            return self.inner(x) * 2

    class Custom(nn.Cell):
        def __init__(self, inner):
            super().__init__()
            self.inner = inner

        def construct(self, x):
            return self.inner(x) * 2

        def bprop(self, x, out, dout):
            return (dout * 3,)

    grad = ops.GradOperation()
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: second derivative of the cell
      eval: grad(grad(Weighted()))(x)
      expect: {value: {dtype: float32, data: [5]}}
    - name: second derivative of its parent
      eval: grad(grad(Plain(Weighted())))(x)
      expect: {value: {dtype: float32, data: [10]}}
      quirks: {raises: TypeError, why: "the lifted Parameter is taken for a missing argument of bprop"}
    - name: inside the top bprop
      eval: grad(Custom(Weighted()))(x)
      expect: {value: {dtype: float32, data: [3]}}
    - name: inside an inner bprop
      eval: grad(Plain(Custom(Weighted())))(x)
      expect: {value: {dtype: float32, data: [6]}}
      quirks: {raises: TypeError, why: "the lifted Parameter is taken for a missing argument of bprop"}

- id: bprop.combined.second-order-inner
  title: A second derivative of a cell that holds a bprop cell
  rules: [bprop.second-order-inner]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Custom(nn.Cell):
        def construct(self, x):
            return x * 2

        def bprop(self, x, out, dout):
            return (dout * x * 10,)

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x)
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Parent(Custom())))(x)
      expect: {value: {dtype: float32, data: [10]}}
      quirks:
        - {mode: pynative, until: "2.2.14", raises: RuntimeError, why: "the op that runs bprop has no gradient"}
        - {mode: pynative, since: "2.5.0.dev20250119", until: "2.7.0rc1", crash: true, why: "the process dies"}

- id: bprop.combined.second-order-with-parameter
  title: A compiled second derivative of a bprop that reads out, in a cell with a Parameter
  rules: [bprop.lifted-parameters]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Custom(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([3], ms.float32), name="w")

        def construct(self, x):
            return x * self.w

        def bprop(self, x, out, dout):
            return (dout * out,)
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Custom()))(x)
      expect: {value: {dtype: float32, data: [6]}}
      quirks: {raises: RuntimeError, why: "the compiler fails on the Parameter"}

- id: bprop.combined.parameter-and-tensor-hook
  title: A bprop cell with a Parameter, and then a tensor's hook, in compiled code
  rules: [bprop.lifted-parameters]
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

    class Custom(Scale):
        def bprop(self, x, out, dout):
            return (dout * x * 10,)

    def double(gradient):
        return gradient * 2

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.custom = Custom()
            self.tap = ops.InsertGradientOf(double)

        def construct(self, x):
            return self.tap(self.custom(x) * 7)
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [280]}}
      quirks:
        - {since: "2.6.0.dev20250323", until: "2.7.0rc1", crash: true, why: "the process dies"}
        - {since: "2.7.0rc1", raises: TypeError, why: "the compiler calls bprop's graph with an argument too many"}

- id: bprop.combined.recomputed-child-with-parameter
  title: An inner bprop cell holds a recomputed cell with a Parameter
  rules: [bprop.lifted-parameters]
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

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x)

    class Custom(Parent):
        def bprop(self, x, out, dout):
            return (dout * 10,)

    scale = Scale()
    scale.recompute()
  steps:
    - name: gradient
      eval: ops.GradOperation()(Parent(Custom(scale)))(x)
      expect: {value: {dtype: float32, data: [10]}}
      quirks: {since: "2.6.0.dev20250323", raises: TypeError, why: "the Parameter becomes an argument that bprop lacks"}

- id: bprop.combined.returns-item-of-tuple
  title: A bprop cell returns a tensor of its tuple argument
  rules: [bprop.identity]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Custom(nn.Cell):
        def construct(self, pair):
            return pair[0] + pair[1], pair[0]

        def bprop(self, pair, out, dout):
            return ((dout[0] * 10, dout[1] * 100),)

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.custom = Custom()

        def construct(self, x):
            a, b = self.custom((x, x))
            return a + b * 2
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [210]}}
      quirks:
        - {until: "2.2.14", raises: RuntimeError, why: "the release fails on the tuple"}
        - {since: "2.7.0rc1", value: {dtype: float32, data: [2]},
           why: "bprop is skipped, and the path through the first output is lost"}
