"""How a move is refused."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class IllegalMove(ValueError):
    """The move was refused, and the game is as it was. The message says why."""


def check_faces(faces: Sequence[object]) -> None:
    for face in faces:
        if isinstance(face, bool) or not isinstance(face, int) or not 1 <= face <= 6:
            raise IllegalMove("a die shows 1 to 6, not " + repr(face))
