"""A review in sentences. They say what is proved, and what is only the best found."""

from game.language import _, ngettext
from game.play.coaching.reasons import PLAYED_WITHIN, Purpose, reason_for
from game.play.lines import Line, written_out
from game.play.review.analysis import Analysis
from game.play.review.choices import Odds
from game.play.review.drawback import Drawback, Harm
from game.play.review.played import Maker, Played
from game.play.review.why import Cause, Why
from game.rules import settled
from game.solver import Verdict
from game.text.cards import card_name, move_name
from game.text.events import reason_text
from game.text.mistakes import named_text


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Any may be empty."""
    return " ".join(filter(None, parts))


def outcome_text(analysis: Analysis) -> str:
    if not analysis.has_verdict:
        return _("Looking at your moves…")
    if (index := analysis.losing_move()) is not None:
        played = analysis.played[index]
        if played.maker is Maker.AUTO_PLAY:
            return _("Auto-play lost the game after move {number}.", number=played.number)
        return _("Move {number} lost the game.", number=played.number)
    if analysis.found.known[analysis.start] is Verdict.LOST:
        return _("No move lost this game: the deal cannot be won.")
    if analysis.verdict is Verdict.LOST:
        return _("This game cannot be won, but no search could prove which move lost it.")
    if analysis.verdict is Verdict.UNKNOWN:
        return _("No win was found from the last position, and no proof that there is none.")
    if analysis.is_won:
        return ngettext("Won in {n} move.", "Won in {n} moves.", analysis.length)
    return _("The last position can still be won.")


def shortest_text(analysis: Analysis) -> str:
    if analysis.shortest is None or not analysis.has_verdict:
        return ""
    if analysis.is_won and analysis.shortest == analysis.length:
        proved = _("No win is shorter.")
        return proved if analysis.is_shortest_proved else _("No shorter win was found.")
    if analysis.is_shortest_proved:
        return ngettext(
            "From the deal, the shortest possible win takes {n} move.",
            "From the deal, the shortest possible win takes {n} moves.",
            analysis.shortest,
        )
    return ngettext(
        "From the deal, the shortest win found takes {n} move.",
        "From the deal, the shortest win found takes {n} moves.",
        analysis.shortest,
    )


def move_title(played: Played) -> str:
    name = move_name(played.position, played.move)
    if played.is_undone:
        # Translators: {move} is a whole move in words, such as "six of hearts to a cell".
        return _("Move {number}, taken back: {move}", number=played.number, move=name)
    return _("Move {number}: {move}", number=played.number, move=name)


def rating_text(analysis: Analysis, played: Played, *, keeps_secret: bool = False) -> str:
    """`keeps_secret` is for a player who may yet try to find the better move."""
    rating, named = analysis.rating(played), analysis.named(played)
    if played.maker is Maker.FINISH:
        return _("This only sends the last cards home.")
    if played.maker is Maker.AUTO_PLAY:
        return sentences(_("Auto-play made this move."), lost_text(played) if rating.loses else "")
    if rating.verdict is Verdict.LOST and not rating.loses:
        return _("The game could no longer be won.")
    odds = odds_text(analysis.odds(played.before))
    flaw = drawback_text(analysis.drawback(played), keeps_secret=keeps_secret)
    flaw = named_text(named) if named else flaw
    if rating.loses:
        why = analysis.whys.get(played.after)
        return sentences(lost_text(played), flaw, odds, why_text(why) if why else "")
    if rating.cost is None:
        is_done = analysis.search.is_done
        return _("No search could decide this position.") if is_done else _("Not rated yet…")
    if analysis.is_praised(played):
        return sentences(praise_text(analysis.odds(played.before)), odds)
    if named:
        then = analysis.odds(played.after)
        # Translators: the choices are the different moves that could be made next.
        odds = _(
            "Choices that lose after it: {losing} of {all}.", losing=then.losing, all=then.choices
        )
    # Translators: the coach chose this move, with less time to think than the review has.
    hint = _("This was a hint, from a quick search.") if played.maker is Maker.HINT else ""
    return sentences(hint, cost_text(rating.cost), flaw, odds)


def lost_text(played: Played) -> str:
    return _("This would have lost.") if played.is_undone else _("This lost the game.")


def odds_text(odds: Odds) -> str:
    """Nothing where there is no danger."""
    if not odds.losing:
        return ""
    # Translators: the choices are the different moves that can be made in this position.
    return _(
        "Choices that keep the win: {winning} of {all}.", winning=odds.winning, all=odds.choices
    )


def praise_text(odds: Odds) -> str:
    if odds.winning == 1:
        return _("Well found: no other choice keeps the win.")
    return _("Well found: it keeps the win where most choices lose.")


def cost_text(cost: int) -> str:
    if not cost:
        return _("No better move was found.")
    # Translators: after this move, the shortest win that the solver found is {n} moves longer.
    return ngettext(
        "This costs {n} move against the best win found.",
        "This costs {n} moves against the best win found.",
        cost,
    )


def drawback_text(drawback: Drawback | None, *, keeps_secret: bool = False) -> str:
    if drawback is None:
        return ""
    if keeps_secret and drawback.is_the_better_move:
        return _clue(drawback)
    card, base = ("" if it is None else card_name(it) for it in (drawback.card, drawback.base))
    match drawback.harm:
        case Harm.FILLS_CELL:
            # Translators: "the better line" is a sequence of moves that wins sooner.
            return _("The better line needs an empty cell for the {card}.", card=card)
        case Harm.FILLS_COLUMN:
            return _("The better line needs an empty column for the {card}.", card=card)
        case Harm.TAKES_ROOM:
            # Translators: "room" is the empty cell or column that the player's move filled.
            return _("The better line needs that room to move the {card} with its run.", card=card)
        case Harm.TAKES_BASE:
            return _(
                "It covers the {base}, where the better line puts the {card}.", card=card, base=base
            )
        case Harm.REMOVES_BASE:
            return _(
                "The better line keeps the {base} in its column, to put the {card} on it.",
                card=card,
                base=base,
            )
        case Harm.COVERS:
            return _("It covers the {card}, which the better line moves first.", card=card)
        case Harm.SPLITS_RUN:
            # Translators: the card is the highest of the run.
            return _(
                "It splits the run of the {card}, which the better line moves whole.", card=card
            )
        case Harm.NEEDLESS:
            return _("The better line sends the {card} home straight from there.", card=card)
        case Harm.GOES_BY_ITSELF:
            return _("In the better line the {card} waits, and goes home by itself.", card=card)
        case Harm.MISSES_BASE:
            return _(
                "The better line moves the {card} straight onto the {base}.", card=card, base=base
            )
        case Harm.MISSES_COLUMN:
            return _("The better line moves the {card} straight to an empty column.", card=card)
        case Harm.MISSES_CELL:
            return _("The better line puts the {card} in a cell instead.", card=card)


def _clue(drawback: Drawback) -> str:
    """For a drawback whose sentence would name the better move."""
    card = card_name(drawback.card)
    match drawback.harm:
        case Harm.FILLS_CELL | Harm.FILLS_COLUMN | Harm.TAKES_BASE:
            return _("The better line has another card for that place.")
        case Harm.TAKES_ROOM:
            return _("The better line needs that room to move a run.")
        case Harm.REMOVES_BASE:
            return _("The better line builds on that card.")
        case Harm.COVERS:
            return drawback_text(drawback)
        case Harm.SPLITS_RUN:
            return _("The better line moves a longer run.")
    return _("The better line has another place for the {card}.", card=card)


def why_text(why: Why) -> str:
    card, cover = ("" if it is None else card_name(it) for it in (why.card, why.cover))
    match why.cause:
        case Cause.STUCK:
            return _("After this, there is no move left.")
        case Cause.BURIED:
            # Translators: {cover} is a card that lies somewhere on top of {card}.
            return _(
                "After this, the {card} can never be reached: the {cover} can never move off it.",
                card=card,
                cover=cover,
            )
        case Cause.NO_COLUMN:
            return _("After this, no column can ever be emptied.")
        case Cause.NEVER_HOME:
            return _("After this, the {card} can never go home.", card=card)


def better_text(played: Played, better: Line) -> str:
    """The first move of the better line, and what it is for."""
    position = settled(played.position)
    line = written_out(position, better[:PLAYED_WITHIN])
    # Translators: {move} is a whole move in words, which would have been better.
    words = _("Better: {move}.", move=move_name(position, line[0]))
    reason = reason_for(position, line)
    return words if reason.purpose is Purpose.WINS else sentences(words, reason_text(reason))
