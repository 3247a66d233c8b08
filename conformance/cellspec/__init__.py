"""Load scenarios, run them on a backend and judge what it did. Backends start at `cellspec.plugin`."""
