"""Graph mode and jit.

Nothing is compiled. Functions are interpreted from their source, so that what MindSpore's compiler changes can be
changed here too, and syntax that is not known to behave the same is refused. A first pass stands for
compiling: it visits both sides of each branch on a tensor, and freezes what it reads. Each call then runs against
those frozen values, with live Parameter data.

Each use of Python, such as an operator on two kinds of value, is a feature. confirmed.py refuses any that the
recordings of the release do not show.
"""
