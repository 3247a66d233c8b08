# Ways to write one step of `construct`, by family. Each carries the running value `h` through the step.
#
#   $step        the step's lines            $other    a second tensor
#   $step(name)  the step, as an expression  $factor   a new factor
#   $n           a number that keeps two uses of a template apart
#
# `body` goes into `construct`, `attribute` into `__init__`, `method` into the class, and `definition` above it.

loop:
  for-range:
    body: |-
      for _ in range(2):
          $step
  for-constants:
    body: |-
      for by in (2, 3):
          $step
          h = h * by
  for-tensors:
    body: |-
      for item in (h, $other):
          h = h + $step(item)
  for-enumerate:
    body: |-
      for i, item in enumerate([h, $other]):
          h = h + $step(item) * (i + 2)
  for-zip:
    body: |-
      for item, by in zip((h, $other), self.by$n):
          h = h + $step(item) * by
    attribute: self.by$n = [2, 3]
  for-break:
    body: |-
      for i in range(3):
          if i == 1:
              break
          $step
  for-continue:
    body: |-
      for i in range(3):
          if i % 2 == 0:
              continue
          $step
  while-number:
    body: |-
      i = 0
      while i < 2:
          $step
          i += 1
  while-tensor:
    body: |-
      left = self.rounds$n
      while left > 0:
          $step
          left = left - 1
    attribute: self.rounds$n = Tensor(2, ms.int32)

condition:
  if-flag:
    body: |-
      if self.flag$n:
          $step
    attribute: self.flag$n = True
  if-none:
    body: |-
      if self.extra$n is not None:
          h = self.extra$n(h)
      else:
          $step
    attribute: self.extra$n = None
  if-text:
    body: |-
      if self.kind$n in ('a', 'b'):
          h = -h
      elif self.kind$n == 'c':
          $step
    attribute: self.kind$n = 'c'
  if-shape:
    body: |-
      if h.ndim == 2 and 1 < h.shape[-1] <= 2:
          $step
  if-instance:
    body: |-
      if isinstance(h, (tuple, list)):
          h = h[0]
      $step
  if-training:
    body: |-
      if not self.training:
          $step
  if-tensor:
    body: |-
      if h.sum() > 0:
          $step
  if-two-tensors:
    body: |-
      if h.sum() < 0 or $other.sum() > 0:
          $step
      else:
          h = h * $factor
  conditional-expression:
    body: h = $step(h) if self.flag$n else h
    attribute: self.flag$n = True
  conditional-on-tensor:
    body: h = $step(h) if h.sum() > 0 else h * $factor

closure:
  inner-function:
    body: |-
      def inner$n(h):
          $step
          return h
      h = inner$n(h)
  lambda:
    body: |-
      inner$n = lambda item: $step(item)
      h = inner$n(h)
  captured-tensor:
    body: |-
      kept$n = h * $factor
      def inner$n(item):
          return $step(item) + kept$n
      h = inner$n(h)
  rebound-variable:
    body: |-
      by$n = 2
      def inner$n(item):
          return $step(item) * by$n
      by$n = 3
      h = inner$n(h)
  inner-default:
    body: |-
      def inner$n(item, by=$factor):
          return $step(item) * by
      h = inner$n(h) + inner$n($other, by=2)
  returned-closure:
    body: |-
      def make$n(by):
          def inner(item):
              return $step(item) * by
          return inner
      h = make$n($factor)(h)
  early-return:
    body: |-
      def inner$n(item):
          if item.sum() < 0:
              return -item
          return $step(item)
      h = inner$n(h)
  passed-function:
    body: |-
      h = apply$n(lambda item: $step(item), h)
    definition: |-
      def apply$n(function, value):
          return function(value) + value

comprehension:
  list-comprehension:
    body: |-
      items = [$step(item) for item in (h, $other)]
      h = items[0] + items[1] * $factor
  filtered-comprehension:
    body: |-
      items = [$step(h) * i for i in range(4) if i % 2 == 1]
      h = items[0] + items[-1]
  truthy-comprehension:
    body: |-
      items = [$step(h) * (i + 1) for i in range(3) if i]
      h = items[0] * len(items)
  generator:
    body: |-
      items = tuple($step(item) for item in (h, $other))
      h = items[0] - items[1] * $factor
  dict-comprehension:
    body: |-
      named = {key: $step(h) * by for key, by in (('a', 2), ('b', 3))}
      h = named['b']
  map:
    body: |-
      items = tuple(map(lambda item: $step(item), (h, $other)))
      h = items[0] + items[1] * $factor

unpacking:
  swap:
    body: |-
      p, q = $step(h), $other
      p, q = q, p
      h = q + p * $factor
  nested-target:
    body: |-
      (p, q), r = ($step(h), $other), $factor
      h = p + q * r
  starred-target:
    body: |-
      p, *rest = $step(h), $other, $factor
      h = p + rest[0] * rest[1]
  starred-call:
    body: |-
      items = $step(h), $other
      h = mix$n(*items)
    definition: |-
      def mix$n(p, q):
          return p + q * $factor
  double-starred-call:
    body: |-
      named = {'q': $other, 'p': $step(h)}
      h = mix$n(**named)
    definition: |-
      def mix$n(p, q):
          return p + q * $factor
  unpacked-shape:
    body: |-
      rows, columns = h.shape
      h = $step(h).reshape(columns, rows).reshape(rows, -1) * columns
  augmented-assignment:
    body: |-
      total = h * $factor
      total += $step(h)
      h = total

python-container:
  appended-list:
    body: |-
      items = []
      items.append(h)
      $step
      items.append(h)
      h = items[0] + items[1] * $factor
  assigned-item:
    body: |-
      items = [h, $other]
      items[1] = $step(h)
      h = items[0] + items[1] * $factor
  joined-tuples:
    body: |-
      items = (h,)
      items += ($step(h), $other)
      items = items[::-1][1:]
      h = items[0] + items[1] * $factor
  filled-dict:
    body: |-
      named = {'a': h}
      named['b'] = $step(h)
      h = named['a'] + named.get('b') * $factor
  dict-items:
    body: |-
      for key, item in {'a': h, 'b': $other}.items():
          if key == 'a':
              h = $step(item)
  held-dict:
    body: h = $step(h) * self.table$n['by']
    attribute: |-
      self.table$n = {'by': $factor}

user-object:
  callable-object:
    body: h = self.scaler$n($step(h))
    attribute: self.scaler$n = Scaler$n($factor)
    definition: |-
      class Scaler$n:
          def __init__(self, by):
              self.by = by
          def __call__(self, value):
              return value * self.by
  object-method:
    body: h = self.scaler$n.apply($step(h))
    attribute: self.scaler$n = Scaler$n($factor)
    definition: |-
      class Scaler$n:
          def __init__(self, by):
              self.by = by
          def apply(self, value):
              return value * self.by
  object-attribute:
    body: h = $step(h) * self.scaler$n.by
    attribute: self.scaler$n = Scaler$n($factor)
    definition: |-
      class Scaler$n:
          def __init__(self, by):
              self.by = by
          def apply(self, value):
              return value * self.by
  function-attribute:
    body: h = self.scale$n($step(h))
    attribute: self.scale$n = scale$n
    definition: |-
      def scale$n(value):
          return value * $factor
  own-method:
    body: h = self.scale$n($step(h))
    method: |-
      def scale$n(self, value):
          return value * $factor
  static-method:
    body: h = self.scale$n($step(h))
    method: |-
      @staticmethod
      def scale$n(value):
          return value * $factor
