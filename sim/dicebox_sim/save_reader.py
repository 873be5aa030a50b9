"""Reads a game out of the flash by judging every move again, where the firmware only adds up."""

from dicebox import moves
from dicebox.journal import Journal, value_at
from dicebox.resume import from_snapshot, play_record
from dicebox_sim.flash import Flash
from farkle import Game

_NOT_MOVES = (moves.CHOICES_BEGIN, moves.CHOICES_TEXT, moves.CHOICES_END)


def saved_game(nvm: bytes | bytearray) -> Game | None:
    """With its events since the snapshot. Raises IllegalMove if the rules do not explain it."""
    snapshot, data, records = Journal(Flash(bytes(nvm))).read()
    if not snapshot or not snapshot["game"] or any(data[at] == moves.GAME_LEFT for at in records):
        return None
    match = from_snapshot(snapshot["game"])
    game = match.game
    game.keeps_history, game.first_table = True, game.table
    for at in records:
        kind, value = data[at], value_at(data, at)
        if kind not in _NOT_MOVES:
            play_record(match, kind, data[at + 1], value)
    return game
