"""The five medals."""

from enum import IntFlag

from game.play.history import History


class Medal(IntFlag):
    """The values are stored in save files."""

    WON = 1
    UNAIDED = 2
    PAR = 4
    MIN_CELLS = 8
    NO_UNDO = 16

    @property
    def key(self) -> str:
        return str(self.name).lower()


def medals_for(
    history: History, *, assisted: bool, par: int | None, cells: int | None, undos: int | None
) -> Medal:
    if assisted:
        return Medal.WON
    medals, win = Medal.WON | Medal.UNAIDED, history.now
    if par is not None and win.moves_made <= par:
        medals |= Medal.PAR
    if cells is not None and win.most_cells <= cells:
        medals |= Medal.MIN_CELLS
    was_reset = win.depth < history.cursor
    if undos == 0 and not was_reset:
        medals |= Medal.NO_UNDO
    return medals
