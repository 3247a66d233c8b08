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
