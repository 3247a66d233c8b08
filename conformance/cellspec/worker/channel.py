"""The worker's line to its supervisor."""

from __future__ import annotations

import json
import os
from typing import Any

PREFIX = b"\x1ecellspec "


class Channel:
    """Takes over standard input and output, since frameworks print to them at will."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, message: dict[str, Any]) -> None:
        # The leading newline ends whatever a killed case left half written.
        self.replies.write(b"\n" + PREFIX + json.dumps(message).encode() + b"\n")
        self.replies.flush()
