format: 1
scenarios:
  - id: early.every-key
    title: A scenario with every key
    rules: [bprop.arity]
    modes: [pynative, graph]
    requires: pynative
    context: {check_bprop: true}
    inputs:
      x: &pair {dtype: float32, data: [1, 2]}
    setup: |
      class Net(nn.Cell):
          def construct(self, x, y):
              return 2 * x + y
          def bprop(self, x, y, out, dout):
              return (2 * dout,)
    steps:
      - name: forward
        do: net = Net()
        eval: net(x, x) / 3
        tolerance: {relative: 1e-3, absolute: 1e-5}
        expect: {value: *pair, warns: false, why: a remark}
      - name: gradients
        eval: ops.GradOperation(get_all=True)(net)(x, x)
        expect:
          - {mode: pynative, raises: any}
          - {mode: graph, since: "2.0.0", until: "2.10.0", raises: [ValueError, TypeError]}
        quirks: {mode: pynative, until: "2.0.0", timeout: true, why: never seen}
    documented:
      - {releases: ["2.3.0"], mode: pynative, file: mindspore/python/mindspore/nn/cell.py, function: Cell.__call__}
---
- id: early.values
  title: Every form of a value
  modes: pynative
  steps:
    - name: forms
      eval: '[None, 1j, (1,), {2}, {"a": 1.5}, {0: "b"}, np.array([1]), np.zeros((0, 3)), float("inf"), object()]'
      expect:
        value:
          - null
          - {complex: "1j"}
          - {tuple: [1]}
          - {set: [2]}
          - {dict: {a: 1.5}}
          - {pairs: [[0, b]]}
          - {array: {dtype: int64, data: [1]}}
          - {array: {dtype: float64, data: [], shape: [0, 3]}}
          - .inf
          - {object: object}
    - {name: dies, do: import os, eval: os._exit(9), expect: {crash: true}}
- id: early.setup-raises
  title: An error in setup
  modes: pynative
  setup: int("x")
  steps:
    - {name: never, eval: "1", expect: {raises: ValueError, during: setup}}
