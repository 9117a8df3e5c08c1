"""The package's exceptions. Each can be pickled, so that it can leave a worker process."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._message import Message

if TYPE_CHECKING:
    from ._move import Move


class XiangqiError(ValueError):
    """The base of the errors for bad input: ``subject`` is what was refused, ``data`` why."""

    data: Message
    subject: str

    def __init__(self, subject: str, data: Message) -> None:
        super().__init__(subject, data)
        self.subject = subject
        self.data = data

    def text(self, language: str = "en") -> str:
        """The reason, in one of ``LANGUAGES``."""
        return self.data.text(language)

    def __str__(self) -> str:
        return f"{self.subject}: {self.data}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _blank, (type(self), self.args), self.__dict__


def _blank(kind: type[XiangqiError], args: tuple[object, ...]) -> XiangqiError:
    """Recreates a pickled error without calling ``__init__``, whose arguments vary by class."""
    return kind.__new__(kind, *args)


class InvalidMoveError(XiangqiError):
    """The text is not a move in any notation, or not in the notation that was asked for."""


class IllegalMoveError(XiangqiError):
    """The move breaks ``rule``, such as ``"horse-leg"``."""

    rule: str

    def __init__(self, subject: str, data: Message, rule: str) -> None:
        super().__init__(subject, data)
        self.rule = rule


class AmbiguousMoveError(XiangqiError):
    """The text could be any of the legal moves in ``candidates``."""

    candidates: list[Move]

    def __init__(self, subject: str, data: Message, candidates: list[Move]) -> None:
        super().__init__(subject, data)
        self.candidates = candidates


class InvalidPositionError(XiangqiError):
    """The FEN cannot be read, or no game can be played from it."""


class UnwritableGameError(XiangqiError):
    """The game has an error, or the format cannot hold it at all."""


class EngineError(RuntimeError):
    """The engine cannot be started, or does not play xiangqi."""


class LossWarning(UserWarning):
    """Something was left out: games, a faulty file, or what a format cannot hold."""
