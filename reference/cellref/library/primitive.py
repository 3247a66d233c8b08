"""The base of ops in class form."""

from typing import Any, Self

from cellref.refusing import refuse


class Primitive:
    @property
    def name(self) -> str:
        return type(self).__name__

    def add_prim_attr(self, name: str, value: Any) -> Self:
        if name in vars(self) and vars(self)[name] != value:
            refuse(f"changing the attribute {name!r} of {self.name}")
        setattr(self, name, value)
        return self
