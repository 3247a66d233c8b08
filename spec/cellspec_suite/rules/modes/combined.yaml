- id: modes.syntax.unpacking
  title: Unpacking the wrong number of values in compiled code
  summary: >-
    Surplus values are dropped without an error, where Python raises ValueError.
  apis: [nn.Cell.construct, jit]
  symptoms:
    - too many values to unpack is not raised
    - TupleGetItem evaluator index should be in range
  statements:
    - {mode: graph, text: "Each name takes the value at its index. Too many pass, and too few raise IndexError."}
  sources:
    - {file: mindspore/ccsrc/pipeline/jit/parse/parse.cc, function: Parser::HandleAssignTuple, release: "2.0.0"}
