- id: hooks.combined.second-order-insert
  title: A second derivative through InsertGradientOf
  rules: [hooks.tap-second-order]
  setup: |
    def times_ten(grad):
        return grad * 10

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.tap = ops.InsertGradientOf(times_ten)

        def construct(self, x):
            h = x * x
            h = self.tap(h)
            return h * h
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Net()))(x)
      expect: {value: {dtype: float32, data: [3360]}}
      quirks:
        - {mode: pynative, until: "2.0.0", raises: RuntimeError, why: "the second backward pass cannot cross the op"}
        - {mode: pynative, since: "2.0.0", until: "2.2.14", crash: true,
           why: "the second backward pass cannot cross the op"}
        - {mode: pynative, since: "2.5.0.dev20250119", until: "2.8.0", raises: [RuntimeError, TypeError],
           why: "the second backward pass cannot cross the op"}
        - {mode: graph, since: "2.5.0.dev20250119", until: "2.6.0.dev20250323", value: {dtype: float32, data: [480]},
           why: "the function acts in the first backward pass only"}

- id: hooks.combined.second-order-hook-backward
  title: A second derivative through HookBackward
  rules: [hooks.tap-second-order]
  modes: [pynative]
  setup: |
    def times_ten(grads):
        return (ops.mul(grads[0], 10),)

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.tap = ops.HookBackward(times_ten)

        def construct(self, x):
            h = x * x
            h = self.tap(h)
            return h * h
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Net()))(x)
      expect: {value: {dtype: float32, data: [3360]}}
      quirks: {until: "2.8.0", raises: RuntimeError, why: "the second backward pass cannot cross the op"}

- id: hooks.combined.second-order-tensor
  title: A second derivative through a tensor's hook
  rules: [hooks.tap-second-order]
  setup: |
    def times_ten(grad):
        return grad * 10

    class Net(nn.Cell):
        def construct(self, x):
            h = x * x
            h.register_hook(times_ten)
            return h * h
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: second derivative
      eval: ops.GradOperation()(ops.GradOperation()(Net()))(x)
      expect: {since: "2.5.0.dev20250119", value: {dtype: float32, data: [3360]}}
      quirks:
        - {mode: pynative, since: "2.5.0.dev20250119", until: "2.7.0rc1", raises: RuntimeError,
           why: "the second backward pass cannot cross the hook"}
        - {mode: graph, since: "2.5.0.dev20250119", until: "2.6.0.dev20250323", value: {dtype: float32, data: [480]},
           why: "the hook acts in the first backward pass only"}

- id: hooks.combined.unreached-parameter
  title: A hook on a requested Parameter that no gradient reaches
  rules: [hooks.tensor.unreached]
  modes: [pynative]
  setup: |
    def add_one(grad):
        return grad + 1

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.stopped = Parameter(Tensor([5], ms.float32), name="stopped")
            self.unused = Parameter(Tensor([7], ms.float32), name="unused")

        def construct(self, x):
            return ops.stop_gradient(x * self.stopped) * x
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradients
      do: |
        net = Net()
        net.stopped.register_hook(add_one)
        net.unused.register_hook(add_one)
      eval: ops.grad(net, None, net.trainable_params())(x)
      expect:
        - {since: "2.5.0.dev20250119", until: "2.7.0rc1", value: {tuple: [{dtype: float32, data: [0]}, {dtype: float32, data: [0]}]}}
        - {since: "2.7.0rc1", value: {tuple: [{dtype: float32, data: [1]}, {dtype: float32, data: [1]}]}}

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

- id: hooks.combined.hook-backward-twice
  title: One HookBackward straight after another in a compiled gradient
  rules: [hooks.operator.adjacent]
  modes: [graph]
  setup: |
    def look(grads):
        return None

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.first = ops.HookBackward(look)
            self.second = ops.HookBackward(look)

        def construct(self, x):
            return self.second(self.first(x * 3))
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [3]}}
      quirks:
        - {until: "2.2.14", raises: RuntimeError, why: "the compiler fails on the second op"}
        - {since: "2.5.0.dev20250119", crash: true, why: "the compiler fails on the second op"}

- id: hooks.combined.hook-backward-arithmetic
  title: The function of HookBackward multiplies its gradient with an operator
  rules: [hooks.operator.gradient-type]
  modes: [pynative]
  setup: |
    def times_ten(grads):
        return (grads[0] * 10,)

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.tap = ops.HookBackward(times_ten)

        def construct(self, x):
            return self.tap(x * 3) * 5
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [150]}}
      quirks:
        - {until: "2.2.14", raises: TypeError, why: "the gradient is an instance of the C++ class under Tensor"}

- id: hooks.combined.input-used-after-parent
  title: The input of a hooked cell that has a child is used again afterwards
  rules: [hooks.backward.later-uses]
  modes: [pynative]
  setup: |
    def times_ten(cell, first, second):
        return (first[0] * 10,)

    class Same(nn.Cell):
        def construct(self, x):
            return x * 1

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Same()

        def construct(self, x):
            return self.child(x)

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.parent = Parent()
            self.parent.register_backward_hook(times_ten)

        def construct(self, x):
            return self.parent(x) + x * 3
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [13]}}
      quirks:
        - {until: "2.2.14", value: {dtype: float32, data: [10]},
           why: "the later use also goes through the hook, which drops it"}

- id: hooks.combined.second-call-input
  title: A second gradient of a hooked cell, at a new input
  rules: [hooks.backward.second-call]
  modes: [pynative]
  setup: |
    def look(cell, first, second):
        return None

    class Square(nn.Cell):
        def construct(self, x):
            return x * x

    net = Square()
    net.register_backward_hook(look)
    gradient = ops.GradOperation()(net)
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: gradients
      eval: gradient(x), gradient(y)
      expect: {value: {tuple: [{dtype: float32, data: [4]}, {dtype: float32, data: [6]}]}}
      quirks:
        - {until: "2.2.14", value: {tuple: [{dtype: float32, data: [4]}, {dtype: float32, data: [4]}]},
           why: "the backward pass uses the first input again"}

- id: hooks.combined.second-call-unpaired
  title: Two gradients of the weights alone, through a hooked cell
  rules: [hooks.backward.second-call]
  modes: [pynative]
  setup: |
    def times_ten(cell, first, second):
        return None if first[0] is None else (first[0] * 10,)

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
    net.child.register_backward_hook(times_ten)
    gradient = ops.GradOperation(get_by_list=True)(net, ParameterTuple(net.trainable_params()))
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: gradients
      eval: gradient(x), gradient(x)
      expect: {value: {tuple: [{tuple: [{dtype: float32, data: [6]}]}, {tuple: [{dtype: float32, data: [6]}]}]}}
      quirks:
        - {until: "2.2.14", value: {tuple: [{tuple: [{dtype: float32, data: [6]}]}, {tuple: [{dtype: float32, data: [60]}]}]},
           why: "the gradient that the first call left behind sets off the hook"}

- id: hooks.combined.second-call-other-values
  title: A second gradient through a stopped argument or the output of a bprop cell
  rules: [hooks.backward.second-call]
  modes: [pynative]
  setup: |
    class Stopped(nn.Cell):
        def construct(self, x):
            return ops.stop_gradient(x) * x

    class Custom(nn.Cell):
        def construct(self, x):
            return x * 5

        def bprop(self, x, out, dout):
            return (dout * out,)

    stopped, custom = ops.GradOperation()(Stopped()), ops.GradOperation()(Custom())
  inputs:
    x: {dtype: float32, data: [2]}
    y: {dtype: float32, data: [3]}
  steps:
    - name: stopped argument
      eval: stopped(x), stopped(y)
      expect: {value: {tuple: [{dtype: float32, data: [2]}, {dtype: float32, data: [3]}]}}
      quirks:
        - {until: "2.2.14", value: {tuple: [{dtype: float32, data: [2]}, {dtype: float32, data: [2]}]},
           why: "the backward pass uses the first input again"}
    - name: bprop output
      eval: custom(x), custom(y)
      expect: {value: {tuple: [{dtype: float32, data: [10]}, {dtype: float32, data: [15]}]}}
      quirks:
        - {since: "2.0.0", until: "2.2.14", value: {tuple: [{dtype: float32, data: [10]}, {dtype: float32, data: [10]}]},
           why: "bprop gets the first output again"}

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

- id: hooks.combined.parameter-hook-order
  title: When a Parameter's hook runs among the other hooks
  rules: [hooks.tensor.parameter-order]
  modes: [pynative]
  setup: |
    log = []

    def on_weight(grad):
        log.append("weight")
        return grad

    def on_hidden(grad):
        log.append("hidden")
        return grad

    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.w = Parameter(Tensor([5], ms.float32), name="w")

        def construct(self, x):
            h = x * 2
            h.register_hook(on_hidden)
            return h * 3 * self.w
  inputs:
    x: {dtype: float32, data: [2]}
  steps:
    - name: order
      do: |
        net = Net()
        net.w.register_hook(on_weight)
        ops.grad(net, 0, net.trainable_params())(x)
      eval: log
      expect: {since: "2.5.0.dev20250119", value: [weight, hidden]}

- id: hooks.combined.unpaired-in-recomputed-cell
  title: When a hook without input gradients runs, inside a recomputed cell
  rules: [hooks.backward.no-input-gradient]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    order = []

    def look_at(name):
        def hook(cell, first, second):
            order.append(name)
        return hook

    class Double(nn.Cell):
        def construct(self, x):
            return x * 2

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Double()

        def construct(self, x):
            return self.child(x=x)

    net, tap = Parent(), Double()
    net.child.register_backward_hook(look_at("child"))
    tap.register_backward_hook(look_at("earlier cell"))

    def loss(x):
        return net(tap(x))
  steps:
    - name: order of the hooks
      do: |
        net.recompute()
        ops.GradOperation()(loss)(x)
      eval: order
      expect:
        - {until: "2.2.14", raises: TypeError}
        - {since: "2.5.0.dev20250119", until: "2.7.0rc1", value: [child, "earlier cell"]}
        - {since: "2.7.0rc1", value: ["earlier cell", child]}

- id: hooks.combined.pre-hook-on-bprop-by-keyword
  title: A bprop cell with a forward pre-hook is called by keyword in compiled code
  rules: [hooks.bprop.pre-hook]
  modes: [graph]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    def look(cell, inputs):
        return None

    class Custom(nn.Cell):
        def construct(self, x):
            return x * 2

        def bprop(self, x, out, dout):
            return (dout * 3,)

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Custom()

        def construct(self, x):
            return self.child(x=x)

    net = Parent()
    net.child.register_forward_pre_hook(look)
  steps:
    - name: gradient
      eval: ops.GradOperation()(net)(x)
      expect: {value: {dtype: float32, data: [3]}}
      quirks: {since: "2.7.0", raises: RuntimeError, why: "the compiler fails on the pre-hook"}

- id: hooks.combined.hooked-parent-of-recomputed-cell
  title: How often the backward hook of a cell with a recomputed child runs
  rules: [hooks.recompute.backward-hooks]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    calls = []

    def look(cell, first, second):
        calls.append(1)

    class Double(nn.Cell):
        def construct(self, x):
            return x * 2

    class Parent(nn.Cell):
        def __init__(self):
            super().__init__()
            self.child = Double()

        def construct(self, x):
            return self.child(x)

    net = Parent()
    net.register_backward_hook(look)
  steps:
    - name: calls of the hook
      do: |
        net.child.recompute()
        ops.GradOperation()(net)(x)
      eval: len(calls)
      expect: {since: "2.5.0.dev20250119", value: 1}
      quirks: {since: "2.5.0.dev20250119", until: "2.7.0rc1", value: 2,
               why: "the recomputation sets the hook off early"}
