"""The library's messages, both as data and as text in every language."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, Final

from . import _native

LANGUAGES: Final = ("en", "zh", "zh-Hant", "vi")


@dataclass(frozen=True)
class Message:
    """One sentence. For programs, ``id`` and ``args`` are the same in every language."""

    id: str
    args: dict[str, Any] = field(hash=False)
    _texts: dict[str, str] = field(repr=False, compare=False)

    def text(self, language: str = "en") -> str:
        """The sentence in one of ``LANGUAGES``, or for a locale such as ``"zh_TW"``."""
        return self._texts[_native.language_name(language)]

    def __str__(self) -> str:
        return self.text()


def message_from(values: _native._Message) -> Message:
    return Message(values[0], json.loads(values[1]), values[2])
