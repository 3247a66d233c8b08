format: 1
scenarios:
- id: fuzz.89fb1ff1816abbc9
  title: A disagreement about bprop, has-aux, loss-function, second-call, tuple-output, value-and-grad
  modes: pynative
  setup: |
    class Block1(nn.Cell):
        def construct(self, x):
            h = x * 2
            return h
        def bprop(self, x, out, dout):
            return (dout * 3,)

    class Block2(nn.Cell):
        def __init__(self, cell1):
            super().__init__()
            self.cell1 = cell1
        def construct(self, x):
            h = self.cell1(x)
            return h, h * x

    def loss1(x):
        out = cell2(x)
        return (out[0] + out[1]) * 2, out

    cell1 = Block1()
    cell2 = Block2(cell1)
    gradient = ms.value_and_grad(loss1, 0, has_aux=True)
  inputs:
    x: {dtype: float32, data: [[2.0, -1.0]]}
    z: {dtype: float32, data: [[-3.0, 1.0]]}
  steps:
  - name: result
    do: |
      result = gradient(x)
      second = gradient(z)
    eval: result, second
    expect:
      since: "2.0.0"
      until: "2.2.14"
      value: {tuple: [{tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[24.0, 0.0]]}, {tuple: [{dtype: float32, shape: [
                          1, 2], data: [[4.0, -2.0]]}, {dtype: float32, shape: [1, 2], data: [[8.0, 2.0]]}]}]}, {dtype: float32,
                shape: [1, 2], data: [[26.0, -4.0]]}]}, {tuple: [{tuple: [{dtype: float32, shape: [1, 2], data: [[24.0, 8.0]]},
                  {tuple: [{dtype: float32, shape: [1, 2], data: [[-6.0, 2.0]]}, {dtype: float32, shape: [1, 2], data: [[
                            18.0, 2.0]]}]}]}, {dtype: float32, shape: [1, 2], data: [[-24.0, 16.0]]}]}]}
      why: 'mindspore 2.0.0 on CPU does this; reference 2.0.0 on CPU: (((float32[[24, 0]], (float32[[4, -2]], float32[[8,
        2]])), float32[[26, -4]]), ((float32[[24, 8]], (float32[[-6, 2]], float32[[18, 2]])), float32[[-4, 8]]))'
