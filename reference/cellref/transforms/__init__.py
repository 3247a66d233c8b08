"""What is built on gradient calls and on the compiler: _Function, ms.recompute, vmap, Jacobians and Taylor series."""
