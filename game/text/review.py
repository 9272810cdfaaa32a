"""A review in sentences. They say what is proved, and what is only the best found."""

from game.language import _, ngettext
from game.play.reasons import PLAYED_WITHIN, Purpose, reason_for
from game.play.review.analysis import Analysis
from game.play.review.played import Played
from game.play.review.why import Cause, Why
from game.play.ways import written_out
from game.solver import Verdict
from game.text.cards import card_name, move_name
from game.text.events import reason_text


def summary(analysis: Analysis) -> str:
    if not analysis.has_verdict:
        return _("Looking at your moves…")
    if (index := analysis.losing_move()) is not None:
        return _("Move {number} lost the game.", number=analysis.played[index].number)
    if analysis.found.of(analysis.line[0]) is Verdict.LOST:
        return _("No move lost this game: the deal cannot be won.")
    if analysis.verdict is Verdict.LOST:
        return _("This game cannot be won, but no search could prove which move lost it.")
    if analysis.verdict is Verdict.UNKNOWN:
        return _("No win was found from the last position, and no proof that there is none.")
    if analysis.line[-1].position.is_won:
        return ngettext("Won in {n} move.", "Won in {n} moves.", analysis.length)
    return _("This game can still be won.")


def shortest_text(analysis: Analysis) -> str:
    if analysis.shortest is None or not analysis.has_verdict:
        return ""
    if analysis.line[-1].position.is_won and analysis.shortest == analysis.length:
        return _("No shorter win was found.")
    return ngettext(
        "From the deal, the shortest win found takes {n} move.",
        "From the deal, the shortest win found takes {n} moves.",
        analysis.shortest,
    )


def outlook(analysis: Analysis) -> str:
    """What goes under the summary."""
    if not analysis.has_verdict:
        return ""
    if not analysis.inquiry.is_done:
        return _("Rating each move…")
    count = len(analysis.chapters())
    worth = ngettext(
        "Next goes to the {n} move that is worth a look.",
        "Next goes to the {n} moves that are worth a look.",
        count,
    )
    return f"{shortest_text(analysis)} {worth if count else ''}".strip()


def move_title(played: Played) -> str:
    name = move_name(played.before.position, played.move)
    if played.is_undone:
        return _("Move {number}, taken back: {move}", number=played.number, move=name)
    return _("Move {number}: {move}", number=played.number, move=name)


def rating_text(analysis: Analysis, played: Played) -> str:
    rating = analysis.rating(played)
    if rating.loses:
        lost = _("This would have lost.") if played.is_undone else _("This lost the game.")
        why = analysis.whys.get(played.after.settled)
        return f"{lost} {why_text(why) if why else _('A complete search found no win after it.')}"
    if rating.verdict is Verdict.LOST:
        return _("The game could no longer be won.")
    if rating.cost is None:
        is_done = analysis.inquiry.is_done
        return _("No search could decide this position.") if is_done else _("Not rated yet…")
    if not rating.cost:
        return _("No better move was found.")
    return ngettext(
        "This cost {n} move: the best win found from here takes {best}, and {longer} this way.",
        "This cost {n} moves: the best win found from here takes {best}, and {longer} this way.",
        rating.cost,
        best=(best := analysis.distance(played.before.settled) or 0),
        longer=best + rating.cost,
    )


def why_text(why: Why) -> str:
    card, cover = ("" if it is None else card_name(it) for it in (why.card, why.cover))
    return {
        Cause.STUCK: _("After this, there is no move left."),
        Cause.BURIED: _(
            "After this, the {card} can never be reached: the {cover} can never move off it.",
            card=card,
            cover=cover,
        ),
        Cause.NO_COLUMN: _("After this, no column can ever be emptied."),
        Cause.NEVER_HOME: _("After this, the {card} can never go home.", card=card),
    }[why.cause]


def better_text(analysis: Analysis, played: Played) -> str:
    """The first move of the better line, and what it is for."""
    position = played.before.settled
    line = written_out(position, analysis.found.ways[position][:PLAYED_WITHIN])
    better = _("Better: {move}.", move=move_name(position, line[0]))
    reason = reason_for(position, line)
    return better if reason.purpose is Purpose.WINS else f"{better} {reason_text(reason)}"
