"""Times and dates. The C library's names would follow the system, not the player's choice."""

from datetime import date

from game.language import _, pgettext


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def weekday(day: date) -> str:
    names = (
        *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday")),
        *(_("Friday"), _("Saturday"), _("Sunday")),
    )
    return names[day.weekday()]


def short_weekday(day: date) -> str:
    return (_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun"))[day.weekday()]


def _month(day: date) -> str:
    names = (
        *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
        *(_("August"), _("September"), _("October"), _("November"), _("December")),
    )
    return names[day.month - 1]


def _short_month(day: date) -> str:
    names = (
        *(_("Jan"), _("Feb"), _("Mar"), _("Apr"), pgettext("short", "May"), _("Jun")),
        *(_("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec")),
    )
    return names[day.month - 1]


def month_and_year(day: date) -> str:
    return _("{month} {year}", month=_month(day), year=day.year)


def long_date(day: date) -> str:
    return _("{weekday} {day} {month}", weekday=weekday(day), day=day.day, month=_month(day))


def short_date(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=_short_month(day), year=day.year)
