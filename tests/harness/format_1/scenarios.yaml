# Stored files of format 1 must keep opening. Never edit this folder; add another for a new format.
format: 1
scenarios:
  - id: sample.double
    title: 加倍 doubles a tensor
    context: {check_bprop: true}
    inputs:
      x: {dtype: float32, data: [1, 2.5e-1]}
    setup: |
      class Net(nn.Cell):
          def construct(self, x):
              return 2 * x
    steps:
      - name: forward
        do: net = Net()
        eval: net(x), None
        tolerance: {relative: 1e-3}
        expect:
          value: {tuple: [{dtype: float32, data: [2, 0.5]}, null]}
      - name: no argument
        eval: net()
        expect:
          - {until: 2.7.0rc1, raises: any}
          - {since: 2.7.0rc1, raises: [TypeError, ValueError]}
  - id: sample.wrong
    title: A known failure
    modes: pynative
    steps:
      - name: result
        eval: float("nan")
        expect: {value: 1.0}
        quirks: {until: 2.0.0, why: an accident, value: .inf}
  - id: sample.crash
    title: A known crash
    modes: [graph]
    steps:
      - {name: result, eval: __import__("os")._exit(9), expect: {warns: false}}
  - id: sample.unsupported
    title: A case that needs more
    modes: [graph]
    requires: [telepathy]
    steps:
      - {name: result, eval: "1", expect: {value: 1}}
