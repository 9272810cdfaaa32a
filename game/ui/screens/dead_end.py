"""What the table's notice says at a dead end, and the ways out that it offers."""

from collections.abc import Callable
from functools import partial

from game.language import _, ngettext
from game.play import commands
from game.play.events import DeadEnd
from game.play.game_table import GameTable
from game.play.settings import Settings
from game.rules import USUAL_CELLS
from game.text.events import dead_end_text
from game.ui.requests import Go, Play, Request
from game.ui.table.prompts import WayOut
from game.ui.table.steering.send import Send
from game.ui.widgets.page import Action


def notice(table: GameTable, dead_end: DeadEnd) -> str:
    if table.deal_is_lost and (needed := table.game.cells):
        return ngettext(
            "This deal cannot be won: it needs {n} cell.",
            "This deal cannot be won: it needs {n} cells.",
            needed,
        )
    return dead_end_text(dead_end, table.movable or frozenset())


def ways_out(
    table: GameTable, settings: Settings, send: Send, ask: Callable[[Request], None], review: Action
) -> list[WayOut]:
    """At most three, which would all do something, the likeliest first."""
    game, ways = table.game, []
    if table.deal_is_lost:
        if game.cells and game.cells <= USUAL_CELLS:
            label = ngettext("Use {n} cell", "Use {n} cells", game.cells)
            ways.append(
                WayOut("cells", label, partial(ask, Play(game.setup.with_cells(game.cells))))
            )
    elif not game.history.now.is_reset:
        if settings.rescue and not game.is_dead_end:
            ways.append(WayOut("rescue", _("Rescue"), partial(send, commands.Rescue())))
        if settings.review:
            ways.append(WayOut("review", _("Review"), review))
        if len(ways) < 2:
            ways.insert(0, WayOut("undo", _("Undo"), partial(send, commands.Undo())))
    return [*ways, WayOut("new-game", _("New game"), partial(ask, Go.NEW_DEAL))]
