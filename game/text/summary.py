"""A review's summary in words."""

from game.language import _
from game.play.review.analysis import Analysis
from game.play.review.drawback import Harm
from game.play.review.mistakes import Mistake
from game.play.review.played import Maker, Played
from game.play.review.summary import Summary
from game.text.mistakes import mistake_advice, named_text
from game.text.review import cost_text, lost_text, move_title, odds_text, praise_text, sentences


def points(analysis: Analysis, summary: Summary) -> list[tuple[str, str]]:
    """Each heading that has something to say, and its words."""
    index = summary.turning_point
    turn = None if index is None else analysis.played[index]
    told = [
        (_("Best moment"), _best_moment(analysis, summary)),
        # Translators: the move that mattered most in a game.
        (_("Turning point"), _turning_point(analysis, turn) if turn else ""),
        # Translators: a heading over one piece of advice.
        (
            _("Next time"),
            _advice(analysis, turn, summary.mistake)
            if analysis.search.is_done or summary.mistake
            else "",
        ),
    ]
    return [(heading, words) for heading, words in told if words]


def _best_moment(analysis: Analysis, summary: Summary) -> str:
    if summary.best_moment is not None:
        played = analysis.played[summary.best_moment]
        return f"{move_title(played)}. {praise_text(analysis.odds(played.before))}"
    if summary.best_stretch:
        first, last = (analysis.played[index].number for index in summary.best_stretch)
        return _(
            "From move {first} to move {last}, no better move was found.", first=first, last=last
        )
    return ""


def _turning_point(analysis: Analysis, played: Played) -> str:
    if named := analysis.named(played):
        words = named_text(named)
    elif cost := analysis.rating(played).cost:
        words = cost_text(cost)
    else:
        words = sentences(lost_text(played), odds_text(analysis.odds(played.before)))
    return sentences(f"{move_title(played)}.", words)


def _advice(analysis: Analysis, played: Played | None, mistake: Mistake | None) -> str:
    if played is None:
        is_clean_win = analysis.is_won and all(it.maker is not Maker.HINT for it in analysis.played)
        return _("Try a harder deal.") if is_clean_win else ""
    if mistake:
        return mistake_advice(mistake)
    if played.maker is Maker.AUTO_PLAY:
        return _("In Settings, let auto-play send only safe cards home.")
    if analysis.rating(played).loses:
        return _("When room is short, look three moves ahead before you move.")
    match (drawback := analysis.drawback(played)) and drawback.harm:
        case Harm.FILLS_CELL | Harm.FILLS_COLUMN | Harm.TAKES_ROOM:
            return _("Fill a cell or an empty column only when the next move needs it.")
        case Harm.TAKES_BASE | Harm.REMOVES_BASE | Harm.COVERS:
            return _("Before you cover a card or take it away, see what else it is good for.")
        case Harm.SPLITS_RUN:
            return _("Move a run whole, when there is room for it.")
        case Harm.NEEDLESS | Harm.GOES_BY_ITSELF:
            return _("Leave a card alone if it can soon go home from where it is.")
    return _("Before each move, name the card that it helps to free.")
