"""The four medals."""

from enum import IntFlag

from game.play.history import Step


class Medal(IntFlag):
    """The values are stored in save files."""

    WON = 1
    UNAIDED = 2
    PAR = 4
    MIN_CELLS = 8

    @property
    def key(self) -> str:
        return str(self.name).lower()


def medals_for(win: Step, *, assisted: bool, par: int | None, cells: int | None) -> Medal:
    if assisted:
        return Medal.WON
    medals = Medal.WON | Medal.UNAIDED
    if par is not None and win.moves_made <= par:
        medals |= Medal.PAR
    if cells is not None and win.most_cells <= cells:
        medals |= Medal.MIN_CELLS
    return medals
