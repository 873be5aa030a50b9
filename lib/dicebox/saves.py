"""What is kept through a power cut: the game, and the choices made in the menus."""

from __future__ import annotations

import json
from binascii import crc32

from dicebox import moves
from dicebox.journal import LARGEST_VALUE, Journal, as_json, record, value_at
from dicebox.memory import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicebox.journal import Flash
    from dicebox.match import Match
    from dicebox.setup import Setup


class CellTooWeak(Exception):
    """The flash is full, and erasing it on this cell would risk the game."""


class Saves:
    """`prepare_to_erase` is called before a game in progress is compacted, and may refuse."""

    def __init__(self, flash: Flash, setup: Setup, prepare_to_erase: Callable[[], bool]) -> None:
        self.match: Match | None = None
        self._journal = Journal(flash)
        self._setup = setup
        self._prepare_to_erase = prepare_to_erase
        self._choices: dict[str, list[object]] = {}  # as last saved
        self._made_from = 0  # the settings file's rules and players, as the game began

    def load(self, with_game: bool = True) -> None:
        try:
            self._load(with_game)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            print("The save makes no sense, so it is left out:", repr(error))
            self.match = None
            self._journal.close()
        # If an edit has overruled a choice, undoing the edit must not bring it back.
        self.note_choices()
        if self._journal.is_newer:
            reason = "A later release saved the last game. A new game will replace it"
            self._setup.problems.append((-1, reason))

    def start(self, match: Match) -> None:
        self._adopt(match)
        self._made_from = self._setup.fingerprint("rules", "players")
        self._rewrite()

    def leave_game(self) -> None:
        self.match = None
        self._add(record(moves.GAME_LEFT))

    @property
    def is_outdated(self) -> bool:
        """Whether the settings file has changed its rules or players since the game began."""
        return self._made_from != self._setup.fingerprint("rules", "players")

    def note_choices(self) -> None:
        choices = self._setup.choices()
        if choices == self._choices or self._journal.is_newer:
            return
        self._choices = choices
        text = as_json(choices)
        text += b" " * (-len(text) % 4)
        records = [record(moves.CHOICES_BEGIN)]
        for at in range(0, len(text), 4):
            records.append(record(moves.CHOICES_TEXT, text[at], value_at(text, at - 1)))
        records.append(record(moves.CHOICES_END, 0, crc32(text) & LARGEST_VALUE))
        joined = b"".join(records)
        if self._journal.has_room_for(joined):
            self._journal.append(joined)
        elif self._prepare_to_erase():
            self._rewrite()

    def _load(self, with_game: bool) -> None:
        snapshot, data, records = self._journal.read()
        if snapshot is None:
            return
        choices, game = snapshot["choices"], snapshot["game"]
        self._made_from = snapshot["file"]
        played, text = [], b""
        for at in records:
            kind = data[at]
            if kind == moves.CHOICES_BEGIN:
                text = b""
            elif kind == moves.CHOICES_TEXT:
                text += data[at + 1 : at + 5]
            elif kind == moves.CHOICES_END:
                if value_at(data, at) == crc32(text) & LARGEST_VALUE:
                    choices = json.loads(text)
            elif kind == moves.GAME_LEFT:
                game = None
            else:
                played.append(at)
        self._choices = choices
        self._setup.adopt(choices)
        if game and not with_game:
            self.leave_game()
        elif game:
            from dicebox.resume import resume

            match, is_whole = resume(game, data, played)
            unload("dicebox", "resume")
            if not is_whole:
                self._journal.close()
            if match.game.winner is None or not self.is_outdated:
                self._adopt(match)

    def _adopt(self, match: Match) -> None:
        self.match = match
        match.on_move = self._add

    def _add(self, one_record: bytes) -> None:
        if self._journal.has_room_for(one_record):
            self._journal.append(one_record)
        elif self._prepare_to_erase():
            self._rewrite()
        else:
            raise CellTooWeak

    def _rewrite(self) -> None:
        # The snapshot is of the start of a turn, so a bank stays a record that can be taken back.
        match, self._choices = self.match, self._setup.choices()
        snapshot = {
            "choices": self._choices,
            "file": self._made_from,
            "game": match and match.snapshot(),
        }
        self._journal.rewrite(snapshot, b"".join(match.turn_records) if match else b"")
