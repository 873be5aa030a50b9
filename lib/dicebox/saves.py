"""What is kept through a power cut: the game, and the choices made in the menus."""

from __future__ import annotations

from dicebox import moves
from dicebox.journal import Journal, record, value_at
from dicebox.memory import unload
from dicebox.setup import CHOICES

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
        self._made_from = 0  # the settings file's rules and players, as the game began

    def load(self, with_game: bool = True) -> None:
        try:
            self._load(with_game)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            print("The save makes no sense, so it is left out:", repr(error))
            self.match = None
            self._journal.close()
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

    def note_choice(self, name: str) -> None:
        """Keep a number chosen in the menu, with a mark of what the settings file then said."""
        value = self._setup.fingerprint(name) << 8 | getattr(self._setup, name)
        if not self._journal.is_full:  # otherwise the next snapshot has it
            self._add(record(moves.CHOICE, CHOICES.index(name), value))

    def _load(self, with_game: bool) -> None:
        snapshot, data, records = self._journal.read()
        if snapshot is None:
            return
        choices, game = snapshot["choices"], snapshot["game"]
        self._made_from = snapshot["file"]
        played = []
        for at in records:
            kind = data[at]
            if kind == moves.CHOICE:
                choices[CHOICES[data[at + 1]]] = [data[at + 2], value_at(data, at) >> 8]
            elif kind == moves.CHOICE_DROPPED:
                choices.pop(CHOICES[data[at + 1]], None)
            elif kind == moves.GAME_LEFT:
                game = None
            else:
                played.append(at)
        # Written down, or undoing the edit would bring the old choice back.
        for name in self._setup.adopt(choices):
            if not self._journal.is_full:
                self._add(record(moves.CHOICE_DROPPED, CHOICES.index(name)))
        if game and not with_game:
            self.leave_game()
        elif game:
            from dicebox.resume import resume

            match, is_whole = resume(game, data, played)
            unload("dicebox", "resume")
            if not is_whole:
                self._journal.close()
            was_edited = self._made_from != self._setup.fingerprint("rules", "players")
            if match.game.winner is None or not was_edited:
                self._adopt(match)

    def _adopt(self, match: Match) -> None:
        self.match = match
        match.on_move = self._add

    def _add(self, one_record: bytes) -> None:
        if not self._journal.is_full:
            self._journal.append(one_record)
        elif self._prepare_to_erase():
            self._rewrite()
        else:
            raise CellTooWeak

    def _rewrite(self) -> None:
        # The snapshot is of the start of a turn, so a bank stays a record that can be taken back.
        match = self.match
        snapshot = {
            "choices": self._setup.choices(),
            "file": self._made_from,
            "game": match and match.snapshot(),
        }
        self._journal.rewrite(snapshot, b"".join(match.turn_records) if match else b"")
