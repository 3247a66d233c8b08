"""The op table. Importing this package fills it; docs/engine.md says how to add an entry."""

from cellref.ops import arithmetic, conversions, custom, indexing, making, printing, products, reductions, shapes
