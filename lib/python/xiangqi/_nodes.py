"""The tree of a game's moves. The compiled module holds it; a node here is a handle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableSet, Sequence
from typing import TYPE_CHECKING, TypeVar, overload

from ._board import Board
from ._move import MOVES, Move, code_of, moves_from

if TYPE_CHECKING:
    from ._game import Game

_Item = TypeVar("_Item")


class Mainline(Sequence[_Item]):
    """A snapshot of the moves or the nodes of a line. Later edits to the game do not change it."""

    def __init__(self, items: list[_Item]) -> None:
        self._items = items

    @overload
    def __getitem__(self, index: int) -> _Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Item]: ...
    def __getitem__(self, index: int | slice) -> _Item | list[_Item]:
        return self._items[index]

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)


class GameNode:
    """A position in a game: the ``Game`` itself for the start, or a ``ChildNode`` after a move.

    Only legal moves are nodes. Where a broken record's line stops, ``bad_moves`` has the move that
    could not be played.
    """

    parent: GameNode | None
    move: Move | None
    _id = 0
    _depth = 0

    def game(self) -> Game:
        """The root of the tree."""
        raise NotImplementedError

    def board(self) -> Board:
        """A new board with this position, and the moves that led to it."""
        codes = []
        node: GameNode = self
        while isinstance(node, ChildNode):
            codes.append(code_of(node.move))
            node = node.parent
        board = self.game()._start()
        board._referee.play_all(codes[::-1])
        return board

    def ply(self) -> int:
        """The plies since the start of the game, as ``board().ply()`` gives them."""
        return self.game()._start().ply() + self._depth

    def turn(self) -> bool:
        """The side to move, as ``board().turn`` gives it."""
        return self.ply() % 2 == 0

    # Notes.

    @property
    def comment(self) -> str:
        """The comment after the move. For the ``Game`` itself, the comment before all moves."""
        return self._notes()[0]

    @comment.setter
    def comment(self, text: str) -> None:
        self._set_notes(text, *self._notes()[1:])

    @property
    def starting_comment(self) -> str:
        """The comment that stands before a variation's first move."""
        return self._notes()[1]

    @starting_comment.setter
    def starting_comment(self, text: str) -> None:
        comment, _, nags = self._notes()
        self._set_notes(comment, text, nags)

    @property
    def nags(self) -> MutableSet[int]:
        """PGN's numbers for glyphs, as a live set: 1 is "!", 2 is "?", and 4 is "??"."""
        return _Nags(self)

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        comment, before, _ = self._notes()
        self._set_notes(comment, before, list(dict.fromkeys(nags)))

    def _notes(self) -> tuple[str, str, list[int]]:
        return self.game()._record.notes(self._id)

    def _set_notes(self, comment: str, before: str, nags: list[int]) -> None:
        if not isinstance(comment, str) or not isinstance(before, str):
            raise TypeError("a comment is a str")
        if not all(isinstance(nag, int) and 0 <= nag <= 255 for nag in nags):
            raise ValueError("a glyph is a number from 0 to 255")
        if self.parent is None and (before or nags):
            raise ValueError("only a move can have a starting comment or glyphs")
        try:
            self.game()._record.set_notes(self._id, comment, before, nags)
        except IndexError:
            raise IndexError("this move has been removed from its game") from None

    # Walking.

    @property
    def variations(self) -> list[ChildNode]:
        """A new list of the replies, the main one first."""
        return [self._child(*reply) for reply in self.game()._record.replies(self._id)]

    @property
    def bad_moves(self) -> list[str]:
        """The replies in the record that cannot be played, as they were written."""
        return self.game()._record.bad_replies(self._id)

    def _child(self, node: int, code: int) -> ChildNode:
        made = self.game()._children
        return made.get(node) or made.setdefault(node, ChildNode(self, node, MOVES[code]))

    def variation(self, which: int | Move | str | GameNode) -> ChildNode:
        """Finds a reply by its index, its move or its node. Raises IndexError or KeyError."""
        if isinstance(which, int):
            return self.variations[which]
        wanted = self.board().parse(which) if isinstance(which, str) else which
        for child in self.variations:
            if wanted in (child, child.move):
                return child
        raise KeyError(which)

    def __getitem__(self, which: int | Move | str | GameNode) -> ChildNode:
        return self.variation(which)

    def has_variation(self, move: Move) -> bool:
        """Whether the move is one of the replies."""
        return any(child.move == move for child in self.variations)

    def next(self) -> ChildNode | None:
        """The main reply, if there is one and it is legal."""
        record = self.game()._record
        replies = record.replies(self._id)
        if replies and replies[0][0] == record.main_reply(self._id):
            return self._child(*replies[0])
        return None

    def is_end(self) -> bool:
        """Whether no legal reply follows."""
        return not self.game()._record.replies(self._id)

    def end(self) -> GameNode:
        """The last node of this line."""
        line = self.mainline()
        return line[-1] if line else self

    def is_main_variation(self) -> bool:
        """Whether this node is its parent's main reply."""
        return self.parent is None or self.parent.next() is self

    def is_mainline(self) -> bool:
        """Whether this node is on the game's main line."""
        node = self
        while node.parent is not None and node.is_main_variation():
            node = node.parent
        return node.parent is None

    def mainline(self) -> Mainline[ChildNode]:
        """The nodes that follow on this line."""
        nodes = []
        node = self.next()
        while node is not None:
            nodes.append(node)
            node = node.next()
        return Mainline(nodes)

    def mainline_moves(self) -> Mainline[Move]:
        """The moves that follow on this line, as far as they are legal."""
        if self.parent is None:
            return Mainline(moves_from(self.game()._record.main_line()))
        return Mainline([node.move for node in self.mainline()])

    def walk(self) -> Iterator[ChildNode]:
        """Every node below this one, each line to its end before its alternatives.

        It does not recurse, as real trees are deeper than Python allows.
        """
        waiting = self.variations[::-1]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.variations[::-1]

    # Editing.

    def add_variation(
        self,
        move: Move | str,
        *,
        comment: str = "",
        starting_comment: str = "",
        nags: Iterable[int] = (),
    ) -> ChildNode:
        """Adds a reply after the others, unless it exists, and returns its node.

        A bad move raises as in ``Board.parse``.
        """
        child = self._add(self.board().parse(move))
        if comment:
            child.comment = f"{child.comment}\n{comment}".lstrip("\n")
        if starting_comment:
            child.starting_comment = f"{child.starting_comment}\n{starting_comment}".lstrip("\n")
        for nag in nags:
            child.nags.add(nag)
        return child

    def add_main_variation(
        self, move: Move | str, *, comment: str = "", nags: Iterable[int] = ()
    ) -> ChildNode:
        """Like ``add_variation``, but also makes the move the main reply."""
        child = self.add_variation(move, comment=comment, nags=nags)
        self.promote_to_main(child)
        return child

    def add_line(self, moves: Iterable[Move | str]) -> GameNode:
        """Adds one move after another, and returns the last node. If one is bad, none is added."""
        if isinstance(moves, str):
            raise TypeError("give the moves as a list, such as text.split()")
        board = self.board()
        node = self
        for move in [board.push(move) for move in moves]:
            node = node._add(move)
        return node

    def _add(self, move: Move) -> ChildNode:
        return self._child(self.game()._record.add_move(self._id, code_of(move)), code_of(move))

    def remove_variation(self, which: int | Move | str | GameNode) -> None:
        """Removes a reply and all that follows it. Those nodes can no longer be changed."""
        self.game()._record.remove(self.variation(which)._id)

    def promote_to_main(self, which: int | Move | str | GameNode) -> None:
        """Makes a reply the main reply."""
        self.game()._record.promote(self.variation(which)._id)

    def promote(self, which: int | Move | str | GameNode) -> None:
        """Moves a reply one place forward."""
        self._shift(self.variation(which), -1)

    def demote(self, which: int | Move | str | GameNode) -> None:
        """Moves a reply one place back."""
        self._shift(self.variation(which), 1)

    def _shift(self, child: ChildNode, by: int) -> None:
        order = self.variations
        place = order.index(child)
        order.insert(max(place + by, 0), order.pop(place))
        for each in reversed(order):
            self.game()._record.promote(each._id)


class ChildNode(GameNode):
    """The position after ``move``, which was played in ``parent``. ``add_variation`` makes one."""

    parent: GameNode
    move: Move

    def __init__(self, parent: GameNode, node: int, move: Move) -> None:
        self.parent = parent
        self.move = move
        self._id = node
        self._depth = parent._depth + 1
        self._game = parent.game()

    def game(self) -> Game:
        """The root of the tree."""
        return self._game

    def format(self, notation: str = "chinese") -> str:
        """This node's move as text; see ``Board.format``."""
        return self.parent.board().format(self.move, notation)

    def san(self) -> str:
        """This node's move in SAN, such as ``"Che3"``."""
        return self.format("san")

    def uci(self) -> str:
        """This node's move in UCI coordinates, such as ``"h2e2"``."""
        return self.move.uci()

    def __reduce__(self) -> str:
        raise TypeError("a node cannot be copied or pickled without its game; use node.game()")

    def __repr__(self) -> str:
        return f"<ChildNode {self.move} at depth {self._depth}>"


class _Nags(MutableSet[int]):
    def __init__(self, node: GameNode) -> None:
        self._node = node

    @classmethod
    def _from_iterable(cls, items: Iterable[_Item]) -> set[_Item]:
        return set(items)

    def add(self, value: int) -> None:
        self._node.nags = [*self, value]

    def discard(self, value: int) -> None:
        self._node.nags = [nag for nag in self if nag != value]

    def __iter__(self) -> Iterator[int]:
        return iter(self._node._notes()[2])

    def __contains__(self, value: object) -> bool:
        return value in self._node._notes()[2]

    def __len__(self) -> int:
        return len(self._node._notes()[2])

    def __repr__(self) -> str:
        return repr(set(self))
