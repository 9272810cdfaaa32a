"""What a win has changed, in sentences."""

from game.language import _, ngettext
from game.play.records.achievements import Achievements
from game.play.records.medals import Medal
from game.text.times import month_name


def achievement_lines(achievements: Achievements, needed: int | None, *, medals: bool) -> list[str]:
    """The weightiest first."""
    lines = []
    if achievements.complete_month:
        month = month_name(achievements.complete_month)
        lines.append(_("You have won every daily of {month}.", month=month))
    if achievements.best_of_difficulty:
        lines.append(
            ngettext(
                "Your best time for a deal that needs {n} cell.",
                "Your best time for a deal that needs {n} cells.",
                needed or 0,
            )
        )
    elif achievements.best_of_deal:
        lines.append(_("Your best time for this deal."))
    if achievements.fewest_moves:
        lines.append(_("Your fewest moves for this deal."))
    if achievements.streak > 1:
        lines.append(_streak(achievements))
    return lines + [_first_medal(medal) for medal in achievements.first_medals if medals]


def _streak(achievements: Achievements) -> str:
    wins = achievements.streak
    if achievements.is_past_streak:
        return ngettext(
            "That mends an earlier streak: {n} win, your best.",
            "That mends an earlier streak: {n} wins, your best.",
            wins,
        )
    if achievements.is_best_streak:
        return ngettext(
            "{n} win in a row: your best streak.", "{n} wins in a row: your best streak.", wins
        )
    return ngettext("{n} win in a row.", "{n} wins in a row.", wins)


def _first_medal(medal: Medal) -> str:
    return {
        Medal.WON: _("Your first win."),
        Medal.UNAIDED: _("Your first medal for a win with no help."),
        Medal.PAR: _("Your first medal for par."),
        Medal.MIN_CELLS: _("Your first medal for the fewest cells."),
        Medal.NO_UNDO: _("Your first medal for a win with no Undo."),
    }[medal]
