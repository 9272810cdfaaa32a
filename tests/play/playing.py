"""Short ways to play a game without the screen."""

from game.boards import parse_board
from game.notation import parse_move
from game.play.setup import Setup
from game.rules import legal_moves
from game.text.deals import share_text

# "1a" wins it.
ALMOST_WON = parse_board("Foundations: H-J C-K D-K S-K\nFreecells: - - - -\n: QH KH\n" + ":\n" * 7)


def play_line(game, codes):
    for code in codes:
        game.play(parse_move(game.position, code))
    return game


def begin(game):
    """Makes any one move."""
    game.play(next(legal_moves(game.position)))
    return game


def win(game, seconds=60):
    """Plays the par line from the deal, taking so long over it."""
    game.reset()
    first, *rest = game.setup.entry.par_line
    play_line(game, [first])
    game.tick(seconds)
    return play_line(game, rest)


def shared_text(win, days_in_a_row):
    return share_text(Setup.named(*win.key), win, None, days_in_a_row)
