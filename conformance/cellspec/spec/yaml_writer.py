"""YAML written so that the strict reader gives back the same data."""

import yaml

_NEVER_WRAPPED = 1 << 30


class Dumper(yaml.SafeDumper):
    """PyYAML quotes by YAML 1.1, where `1e3` is text. The reader follows YAML 1.2, where it is a number."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        is_plain = data[:1].isalpha() and data.isprintable()
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if is_plain else '"')

    def ignore_aliases(self, data: object) -> bool:
        return True


Dumper.add_representer(str, Dumper.represent_str)


def to_yaml(data: object, *, flow: bool | None = None) -> str:
    """With `flow` all is on one line, and without it only the innermost collections are."""
    return yaml.dump(
        data, Dumper=Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=_NEVER_WRAPPED
    )
