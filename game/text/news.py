"""What a win has changed, in sentences."""

from game.language import _, ngettext
from game.play.medals import Medal
from game.play.news import News
from game.text.times import month_name


def news_lines(news: News, needed: int | None, *, medals: bool) -> list[str]:
    """The weightiest first."""
    lines = []
    if news.complete_month:
        month = month_name(news.complete_month)
        lines.append(_("You have won every daily of {month}.", month=month))
    if news.best_of_difficulty:
        lines.append(
            ngettext(
                "Your best time for a deal that needs {n} cell.",
                "Your best time for a deal that needs {n} cells.",
                needed or 0,
            )
        )
    elif news.best_of_deal:
        lines.append(_("Your best time for this deal."))
    if news.fewest_moves:
        lines.append(_("Your fewest moves for this deal."))
    if news.streak > 1:
        lines.append(_streak(news))
    return lines + [_first_medal(medal) for medal in news.first_medals if medals]


def _streak(news: News) -> str:
    wins = news.streak
    if news.is_past_streak:
        return ngettext(
            "That mends an earlier streak: {n} win, your best.",
            "That mends an earlier streak: {n} wins, your best.",
            wins,
        )
    if news.is_best_streak:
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
    }[medal]
