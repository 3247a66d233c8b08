"""The two backends that ship with cellspec. They use only what any plugin may use."""
