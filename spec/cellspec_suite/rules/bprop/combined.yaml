- id: bprop.lifted-parameters
  title: A compiled bprop cell with Parameters that is differentiated twice over
  summary: >-
    If it is not the cell given to the gradient call, a second derivative raises TypeError, and so does putting it
    inside another such cell.
  apis: [nn.Cell.bprop]
  symptoms:
    - "The params of function 'bprop' of Primitive or Cell requires the forward inputs"
  statements:
    - mode: graph
      text: >-
        An inner bprop cell that uses a Parameter raises TypeError under a second derivative, or inside another inner
        bprop cell.
  sources:
    - {file: mindspore/ccsrc/frontend/optimizer/ad/kprim.cc, function: KPrim::BuildOutput, release: "2.0.0"}
