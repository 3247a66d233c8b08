- id: hooks.graphs.stop-in-branch
  title: stop_gradient before a branch on a tensor, and again inside it
  rules: [hooks.compiled.stop-gradient]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Net(nn.Cell):
        def construct(self, x):
            h = ops.stop_gradient(x) * x
            if h.sum() > 0:
                return ops.stop_gradient(h) * h
            return h
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [8]}}
      quirks: {since: "2.0.0", until: "2.9.0", raises: RuntimeError,
               why: "the second graph finds no gradient rule for the op"}

- id: hooks.graphs.stop-in-one-hooked-cell
  title: stop_gradient in a hooked cell that is called twice, and nowhere else
  rules: [hooks.compiled.stop-gradient]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    def look(cell, first, second):
        return None

    class Stopped(nn.Cell):
        def construct(self, x):
            return ops.stop_gradient(x) * x

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(self.child(x))

    net = Parent(Stopped())
    net.child.register_backward_hook(look)
  steps:
    - name: gradient
      eval: ops.GradOperation()(net)(x)
      expect: {value: {dtype: float32, data: [8]}}

- id: hooks.graphs.parameter-hook-in-recomputed-cell
  title: A hooked Parameter in a recomputed child
  rules: [hooks.compiled.parameter-hook-repeats]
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

    def triple(gradient):
        return gradient * 3

    def hooked_scale():
        cell = Scale()
        cell.w.register_hook(triple)
        return cell

    def weight_gradient(net):
        return ops.GradOperation(get_by_list=True)(net, ParameterTuple(net.trainable_params()))(x)[0]

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x)

    def recomputed(cell):
        cell.recompute()
        return cell
  steps:
    - name: one recomputed cell
      eval: weight_gradient(Parent(recomputed(hooked_scale())))
      expect: {since: "2.6.0.dev20250323", value: {dtype: float32, data: [6]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [18]},
               why: "the hook is attached in each graph around the use"}
    - name: one inside another
      eval: weight_gradient(Parent(recomputed(Parent(recomputed(hooked_scale())))))
      expect: {since: "2.6.0.dev20250323", value: {dtype: float32, data: [6]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [54]},
               why: "the hook is attached in each graph around the use"}

- id: hooks.graphs.parameter-hook-in-branch
  title: A hooked Parameter in a branch on a tensor
  rules: [hooks.compiled.parameter-hook-repeats]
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

    def triple(gradient):
        return gradient * 3

    def hooked_scale():
        cell = Scale()
        cell.w.register_hook(triple)
        return cell

    def weight_gradient(net):
        return ops.GradOperation(get_by_list=True)(net, ParameterTuple(net.trainable_params()))(x)[0]

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            if x.sum() > 0:
                return self.child(x)
            return x
  steps:
    - name: gradient
      eval: weight_gradient(Parent(hooked_scale()))
      expect: {since: "2.6.0.dev20250323", value: {dtype: float32, data: [6]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [18]},
               why: "the hook is attached in the branch's graph too"}

- id: hooks.graphs.parameter-hook-stopped
  title: A hooked Parameter that only a stopped value uses
  rules: [hooks.compiled.parameter-hook-stopped]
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

    def triple(gradient):
        return gradient * 3

    def hooked_scale():
        cell = Scale()
        cell.w.register_hook(triple)
        return cell

    def weight_gradient(net):
        return ops.GradOperation(get_by_list=True)(net, ParameterTuple(net.trainable_params()))(x)[0]

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return ops.stop_gradient(self.child(x)) * x
  steps:
    - name: gradient
      eval: weight_gradient(Parent(hooked_scale()))
      expect: {since: "2.6.0.dev20250323", value: {dtype: float32, data: [0]}}
      quirks: {since: "2.7.0", raises: RuntimeError, why: "the compiler finds no gradient to hook"}

- id: hooks.graphs.pre-hook-path
  title: Where a parent's backward hook acts when a child has a forward pre-hook
  rules: [hooks.compiled.repeated]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Double(nn.Cell):
        def construct(self, x):
            return x * 2

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x) + x * 100

    def look(cell, inputs):
        return None

    def triple(cell, grad_input, grad_output):
        return (grad_input[0] * 3,)

    def gradient(recompute):
        net = Parent(Double())
        net.register_backward_hook(triple)
        net.child.register_forward_pre_hook(look)
        if recompute:
            net.child.recompute()
        return ops.GradOperation()(net)(x)
  steps:
    - name: inlined child
      eval: gradient(False)
      expect: {since: "2.7.0", value: {dtype: float32, data: [306]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [318]}, why: "the hook also runs on the child's input"}
    - name: recomputed child
      eval: gradient(True)
      expect: {since: "2.7.0", value: {dtype: float32, data: [306]}}

- id: hooks.graphs.forward-hook-specialised
  title: A hooked cell's parent is called with two kinds of argument
  rules: [hooks.compiled.reused-cell]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Double(nn.Cell):
        def construct(self, x):
            return x * 2

    class Parent(nn.Cell):
        def __init__(self, child):
            super().__init__()
            self.child = child

        def construct(self, x):
            return self.child(x)

    class Twice(Parent):
        def construct(self, x):
            return self.child(x) + self.child(x * 2)

    class TwoShapes(Parent):
        def construct(self, x):
            return self.child(x) + self.child(x[0])

    def times_seven(cell, inputs, output):
        return output * 7

    def hooked():
        cell = Double()
        cell.register_forward_hook(times_seven)
        return Parent(cell)
  steps:
    - name: one shape
      eval: Twice(hooked())(x)
      expect: {since: "2.7.0", value: {dtype: float32, data: [84]}}
    - name: two shapes
      eval: TwoShapes(hooked())(x)
      expect: {since: "2.7.0", value: {dtype: float32, data: [56]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [392]}, why: "the hook is attached once for each shape"}

- id: hooks.graphs.member-pre-hook
  title: A backward pre-hook on a container's member
  rules: [hooks.compiled.containers]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    class Double(nn.Cell):
        def construct(self, x):
            return x * 2

    def triple(cell, grad_output):
        return (grad_output[0] * 3,)

    def gradient(recompute):
        member = Double()
        member.register_backward_pre_hook(triple)
        if recompute:
            member.recompute()
        return ops.GradOperation()(nn.SequentialCell([member]))(x)
  steps:
    - name: plain member
      eval: gradient(False)
      expect: {since: "2.7.0", value: {dtype: float32, data: [6]}}
      quirks: {since: "2.7.0", value: {dtype: float32, data: [2]}, why: "the hook is ignored"}
    - name: recomputed member
      eval: gradient(True)
      expect: {since: "2.7.0", value: {dtype: float32, data: [6]}}

- id: hooks.graphs.jvp-keeps-its-graph
  title: A second jvp of a cell whose attribute changed
  rules: [autodiff.jvp-keeps-graph]
  inputs:
    x: {dtype: float32, data: [2]}
    v: {dtype: float32, data: [1]}
  setup: |
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.k = 2

        def construct(self, x):
            return x * self.k

    net = Net()
    jvp = ms.jvp if hasattr(ms, "jvp") else ops.jvp
  steps:
    - name: first
      eval: jvp(net, x, v)[1]
      expect: {value: {dtype: float32, data: [2]}}
    - name: second
      do: |
        net.k = 5
      eval: jvp(net, x, v)[1]
      expect: {value: {dtype: float32, data: [2]}}

- id: hooks.graphs.number-by-keyword
  title: A hooked cell with a Parameter gets a number by keyword
  rules: [autodiff.number-by-keyword]
  modes: [graph]
  inputs:
    r: {dtype: float32, data: [[2, -1]]}
  setup: |
    def look(cell, first, second):
        return None

    class Scale(nn.Cell):
        def __init__(self):
            super().__init__()
            self.dense = nn.Dense(2, 1, weight_init=Tensor([[3, 5]], ms.float32), has_bias=False)

        def construct(self, x, k):
            return self.dense(x) * k

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Scale()

        def construct(self, x):
            return self.child(x, k=2)

    net = Parent()
    net.child.register_backward_hook(look)
  steps:
    - name: gradient
      eval: ops.GradOperation()(net)(r)
      expect: {value: {dtype: float32, data: [[6, 10]]}}
      quirks: {since: "2.7.0", raises: TypeError, why: "the compiler fails on the keyword"}

- id: hooks.graphs.parameter-hook-in-gradient-cell
  title: A hooked Parameter in a recomputed child, when a cell takes the gradient
  rules: [hooks.compiled.parameter-hook-repeats]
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
        def __init__(self):
            super().__init__()
            self.child = Scale()

        def construct(self, x):
            return self.child(x)

    class Gradient(nn.Cell):
        def __init__(self, net):
            super().__init__(auto_prefix=False)
            self.net = net
            self.weights = ParameterTuple(net.trainable_params())

        def construct(self, x):
            return ops.GradOperation(get_by_list=True)(self.net, self.weights)(x)[0]

    def triple(gradient):
        return gradient * 3

    net = Parent()
    net.child.recompute()
  steps:
    - name: gradient
      do: |
        net.child.w.register_hook(triple)
      eval: Gradient(net)(x)
      expect: [{since: "2.6.0.dev20250323", value: {dtype: float32, data: [6]}}]

- id: hooks.combined.parameter-in-hooked-child
  title: A Parameter's hook inside a child that has a backward hook
  rules: [hooks.compiled.repeated]
  modes: [graph]
  setup: |
    def times_ten(grad):
        return grad * 10

    def look(cell, grad_input, grad_output):
        return None

    class Child(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([1], ms.float32), name="w")

        def construct(self, x):
            return x * self.w

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Child()

        def construct(self, x):
            return self.child(x * 3)

    net = Parent()
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      do: |
        net.child.w.register_hook(times_ten)
        net.child.register_backward_hook(look)
      eval: ops.grad(net, None, net.trainable_params())(x)
      expect: {since: "2.5.0.dev20250119", value: {tuple: [{dtype: float32, data: [60]}]}}
      quirks:
        - {since: "2.7.0", value: {tuple: [{dtype: float32, data: [600]}]}, why: "the Parameter's hook runs twice"}

- id: hooks.combined.pre-hook-in-hooked-parent
  title: A parent's backward hook when its child has a forward pre-hook
  rules: [hooks.compiled.repeated]
  modes: [graph]
  setup: |
    def add_one(cell, grad_input, grad_output):
        return (grad_input[0] + 1,)

    def look(cell, inputs):
        return None

    class Child(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([1], ms.float32), name="w")

        def construct(self, x):
            return x * self.w

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Child()

        def construct(self, x):
            return self.child(x * 3)

    net = Parent()
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      do: |
        net.register_backward_hook(add_one)
        net.child.register_forward_pre_hook(look)
      eval: ops.grad(net)(x)
      expect:
        - {until: "2.7.0", value: {dtype: float32, data: [3]}}
        - {since: "2.7.0", value: {dtype: float32, data: [4]}}
      quirks:
        - {since: "2.7.0", value: {dtype: float32, data: [7]}, why: "the parent's hook also runs on the child's input"}

- id: hooks.combined.forward-hook-under-jvp
  title: A forward hook on the cell that is given to jvp
  rules: [hooks.compiled.repeated]
  modes: [graph]
  setup: |
    def times_ten(cell, inputs, output):
        return output * 10

    class Net(nn.Cell):
        def construct(self, x):
            return x * x
  inputs:
    x: {dtype: float32, data: [2]}
    v: {dtype: float32, data: [10]}
  steps:
    - name: value and tangent
      do: |
        net = Net()
        net.register_forward_hook(times_ten)
      eval: ops.jvp(net, x, v)
      expect:
        - {until: "2.7.0", value: {tuple: [{dtype: float32, data: [4]}, {dtype: float32, data: [40]}]}}
        - {since: "2.7.0", value: {tuple: [{dtype: float32, data: [40]}, {dtype: float32, data: [400]}]}}
      quirks:
        - {since: "2.7.0", value: {tuple: [{dtype: float32, data: [400]}, {dtype: float32, data: [4000]}]},
           why: "jvp names the cell twice, so the hook runs twice"}

- id: hooks.combined.stopped-twice
  title: stop_gradient inside a cell with a backward hook, and again on its output
  rules: [hooks.compiled.stop-gradient]
  modes: [graph]
  setup: |
    def look(cell, grad_input, grad_output):
        return None

    class Child(nn.Cell):
        def construct(self, x):
            return ops.stop_gradient(x) * x

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Child()
            self.child.register_backward_hook(look)

        def construct(self, x):
            return ops.stop_gradient(self.child(x)) * x
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [4]}}
      quirks:
        - {since: "2.7.0", until: "2.9.0", raises: RuntimeError,
           why: "the hook keeps a backward pass alive that has no rule for stop_gradient"}
