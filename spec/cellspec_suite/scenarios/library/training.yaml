- id: library.optimizers
  title: Three steps of each optimizer
  rules: [library.optimizers]
  inputs:
    x: {dtype: float32, data: [[0.5, -1.5], [2, 0.25]]}
    y: {dtype: float32, data: [[1.5, 0.75], [0.5, 3]]}
  setup: |
    def trained(make_optimizer):
        net = nn.Dense(2, 2, y, "zeros")
        step = nn.TrainOneStepCell(nn.WithLossCell(net, nn.MSELoss()), make_optimizer(net.trainable_params()))
        return [step(x, x) for _ in range(3)], net.weight
  steps:
    - name: "SGD(weights, 0.05)"
      eval: "trained(lambda weights: nn.SGD(weights, 0.05))"
      tolerance: {relative: 1e-4, absolute: 1e-5}
      expect: {value: {tuple: [[{dtype: float32, data: 2.9970703}, {dtype: float32, data: 2.6239755}, {dtype: float32, data: 2.299398}], {dtype: float32, data: [[1.3701415, 0.6346327], [0.38313293, 2.683693]]}]}}
    - name: "SGD(weights, 0.05, 0.9, weight_decay=0.1, nesterov=True)"
      eval: "trained(lambda weights: nn.SGD(weights, 0.05, 0.9, weight_decay=0.1, nesterov=True))"
      tolerance: {relative: 1e-4, absolute: 1e-5}
      expect: {value: {tuple: [[{dtype: float32, data: 2.9970703}, {dtype: float32, data: 2.2352839}, {dtype: float32, data: 1.4257913}], {dtype: float32, data: [[1.1333647, 0.42602473], [0.18146624, 2.0906575]]}]}}
    - name: "Momentum(weights, 0.05, 0.9, 0.1)"
      eval: "trained(lambda weights: nn.Momentum(weights, 0.05, 0.9, 0.1))"
      tolerance: {relative: 1e-4, absolute: 1e-5}
      expect: {value: {tuple: [[{dtype: float32, data: 2.9970703}, {dtype: float32, data: 2.5812998}, {dtype: float32, data: 1.906074}], {dtype: float32, data: [[1.2162235, 0.51364267], [0.26791215, 2.3259313]]}]}}
    - name: "Adam(weights, 0.05, weight_decay=0.1)"
      eval: "trained(lambda weights: nn.Adam(weights, 0.05, weight_decay=0.1))"
      tolerance: {relative: 1e-4, absolute: 1e-5}
      expect: {value: {tuple: [[{dtype: float32, data: 2.9970703}, {dtype: float32, data: 2.7262893}, {dtype: float32, data: 2.4761302}], {dtype: float32, data: [[1.3514557, 0.6001686], [0.3503065, 2.8501987]]}]}}

- id: library.checkpoint
  title: What loading a checkpoint writes and reports
  rules: [library.checkpoint]
  modes: [pynative]
  inputs:
    x: {dtype: float32, data: [[0.5, -1.5], [2, 0.25]]}
    y: {dtype: float32, data: [[1.5, 0.75], [0.5, 3]]}
  setup: |
    def loaded():
        ms.save_checkpoint(nn.Dense(2, 2, y, has_bias=False), "dense.ckpt")
        target = nn.Dense(2, 2, x, "zeros")
        return ms.load_param_into_net(target, ms.load_checkpoint("dense.ckpt")), target.weight
  steps:
    - name: "report and weight"
      eval: "loaded()"
      expect:
        - {until: "2.0.0", value: {tuple: [[bias], {dtype: float32, data: [[1.5, 0.75], [0.5, 3]]}]}}
        - {since: "2.0.0", value: {tuple: [{tuple: [[bias], []]}, {dtype: float32, data: [[1.5, 0.75], [0.5, 3]]}]}}
