- id: hooks.hook-backward.argument
  title: The function of a HookBackward gets a tuple, and may return None
  rules: [hooks.operator.hook-backward]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    seen = []
    def hook(gradients):
        seen.append(gradients)
    tap = ops.HookBackward(hook)
    def forward(x):
        return tap(x * 2) * 3
  steps:
    - name: gradient
      eval: ops.GradOperation()(forward)(x)
      expect: {value: {dtype: float32, data: [6]}}
    - name: argument
      eval: seen
      expect: {value: [{tuple: [{dtype: float32, data: [3]}]}]}
  documented:
    - releases: ["2.2.14", "2.3.0rc2", "2.3.0", "2.4.1"]
      mode: pynative
      file: mindspore/ccsrc/pybind_api/ir/primitive_py.cc
      function: PrimitivePy::RunVariableHookFunction

- id: hooks.hook-backward.replaces
  title: The function of a HookBackward returns another gradient
  rules: [hooks.operator.hook-backward]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    def hook(gradients):
        return Tensor([100], ms.float32)
    class Net(nn.Cell):
        def __init__(self):
            super().__init__()
            self.tap = ops.HookBackward(hook)
        def construct(self, x):
            return self.tap(x * 2) * 3
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect:
        - {mode: pynative, value: {dtype: float32, data: [200]}}
        - {mode: graph, value: {dtype: float32, data: [6]}}
  documented:
    - releases: ["2.2.14", "2.3.0rc2", "2.3.0", "2.4.1"]
      mode: pynative
      file: mindspore/ccsrc/pybind_api/ir/primitive_py.cc
      function: PrimitivePy::RunVariableHookFunction

- id: hooks.hook-backward.other-shape
  title: The function of a HookBackward returns a gradient of another shape
  rules: [hooks.operator.hook-backward]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    def hook(gradients):
        return Tensor([100, 200], ms.float32)
    tap = ops.HookBackward(hook)
    def forward(x):
        return tap(x * 2) * 3
  steps:
    - name: gradient
      eval: ops.GradOperation()(forward)(x)
      expect: {raises: ValueError}
  documented:
    - releases: ["2.2.14", "2.3.0rc2", "2.3.0", "2.4.1"]
      mode: pynative
      file: mindspore/ccsrc/pybind_api/ir/primitive_py.cc
      function: PrimitivePy::RunVariableHookFunction

- id: hooks.hook-backward.non-callable
  title: HookBackward refuses something that cannot be called
  rules: [hooks.operator.hook-backward]
  modes: [pynative]
  steps:
    - name: construction
      eval: ops.HookBackward(3)
      expect: {raises: TypeError}
  documented:
    - releases: ["2.2.14", "2.4.1"]
      mode: pynative
      file: mindspore/python/mindspore/ops/operations/debug_ops.py
      function: HookBackward.__init__

- id: hooks.insert-gradient.rewrites
  title: InsertGradientOf passes the value on and rewrites the gradient of its own branch
  rules: [hooks.operator.insert-gradient-of]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    def rewrite(gradient):
        return gradient * 10 + 1
    tap = ops.InsertGradientOf(rewrite)
    class Net(nn.Cell):
        def construct(self, x):
            return tap(x * 2) * 3 + x
  steps:
    - name: output
      eval: Net()(x)
      expect: {value: {dtype: float32, data: [7]}}
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [63]}}

- id: hooks.insert-gradient.two-in-a-row
  title: Two InsertGradientOf operators apply in reverse order
  rules: [hooks.operator.insert-gradient-of]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    def times_10(gradient):
        return gradient * 10
    def add_1(gradient):
        return gradient + 1
    early, late = ops.InsertGradientOf(add_1), ops.InsertGradientOf(times_10)
    class Net(nn.Cell):
        def construct(self, x):
            return late(early(x)) * 3
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect: {value: {dtype: float32, data: [31]}}

- id: hooks.insert-gradient.returns-none
  title: The function of an InsertGradientOf returns None
  rules: [hooks.operator.insert-gradient-none]
  inputs:
    x: {dtype: float32, data: [1]}
  setup: |
    def observe(gradient):
        return None
    tap = ops.InsertGradientOf(observe)
    class Net(nn.Cell):
        def construct(self, x):
            return tap(x * 2) * 3
  steps:
    - name: gradient
      eval: ops.GradOperation()(Net())(x)
      expect:
        - {until: "2.2.14", raises: TypeError}
        - {since: "2.5.0.dev20250119", value: {dtype: float32, data: [6]}}

- id: hooks.operator.insert-lambda
  title: InsertGradientOf is given a lambda inside the call
  rules: [hooks.operator.insert-lambda]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    def make():
        tap = ops.InsertGradientOf(lambda gradient: gradient * 10)
        return tap

    alone = lambda gradient: gradient * 10
    tap = ops.InsertGradientOf(alone)

    def loss(x):
        return tap(x) * 2
  steps:
    - name: inside the call
      eval: make() is not None
      expect: {raises: TypeError}
    - name: on a line of its own
      eval: ops.GradOperation()(loss)(x)
      expect: {value: {dtype: float32, data: [20]}}

- id: hooks.operator.insert-gradient-effects
  title: Whether InsertGradientOf's function runs as Python
  rules: [hooks.operator.insert-effects]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [2]}
  setup: |
    calls = []

    def triple(gradient):
        calls.append(1)
        return gradient * 3

    tap = ops.InsertGradientOf(triple)

    def loss(x):
        return tap(x * 2)
  steps:
    - name: gradient and calls
      eval: ops.GradOperation()(loss)(x), calls
      expect:
        - {until: "2.0.0", value: {tuple: [{dtype: float32, data: [6]}, []]}}
        - {since: "2.0.0", value: {tuple: [{dtype: float32, data: [6]}, [1]]}}
