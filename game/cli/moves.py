"""Reads the file of moves that `review` is given."""

from game.cli.arguments import UsageError
from game.play.pasting import deal_named_by, refusal_in, script_for
from game.rules import Position, settled
from game.solutions import IllegalLineError, MoveLine, MoveLineError, read_line, read_scripts
from game.text.events import describe


def _cause(error: MoveLineError) -> str:
    """The table's own words for an illegal move, which name the cards."""
    if isinstance(error, IllegalLineError) and (refused := refusal_in(error)):
        return f"{error.headline}. {describe(refused)}"
    return str(error)


def read_moves(path: str, start: Position, number: int | None) -> MoveLine:
    """The line in a file. `number` is the deal's, which picks it out of several."""
    try:
        scripts = read_scripts(path)
    except MoveLineError as error:
        raise UsageError(str(error)) from None
    script = script_for(scripts, number) or scripts[0]
    named = deal_named_by(script)
    is_for_another = number and named not in (None, number)
    if len(scripts) > 1 and not (number and named == number):
        raise UsageError(f"there are {len(scripts)} solutions, and none is named as this deal's")
    for_another = f"these moves are for deal {named}"
    try:
        line = read_line(script, start)
    except MoveLineError as error:
        raise UsageError(for_another if is_for_another else _cause(error)) from None
    # A few moves are legal in many deals. Only a win shows that the heading is wrong.
    if is_for_another and not settled(line.end).is_won:
        raise UsageError(for_another)
    return line
