"""What the iterators of ``read`` and ``arrays`` share: a source that never ends in silence."""

from __future__ import annotations

import contextlib
import os
import threading
import weakref
from collections.abc import Iterator

from . import _native


class GuardedSource:
    """Guards a compiled source against other threads, interruptions and forks."""

    def __init__(self, source: _native.Source) -> None:
        self.source = source
        self._lock = threading.RLock()
        self._refusal: str | None = None
        _living.add(self)

    @contextlib.contextmanager
    def at_work(self) -> Iterator[None]:
        """Ctrl-C may strike after games have left the source and before they are safe. So after
        anything but one file's OSError, going on is refused."""
        with self._lock:
            if self._refusal is not None:
                raise RuntimeError(self._refusal)
            self._refusal = "this read is already at work"
            refusal: str | None = "this read was interrupted, and cannot go on; start a new one"
            try:
                yield
                refusal = None
            except (OSError, StopIteration):
                refusal = None
                raise
            finally:
                self._refusal = refusal

    def disown(self) -> None:
        self.source.abandon()
        self._lock = threading.RLock()
        self._refusal = "this read belongs to the process that began it; start a new one here"


_living: weakref.WeakSet[GuardedSource] = weakref.WeakSet()


def _disown_all() -> None:
    for guarded in _living:
        guarded.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
