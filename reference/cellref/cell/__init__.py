"""nn.Cell, and its call in PyNative mode. Each file adds one group of methods to the class."""
