"""The settings' names, and their values in words."""

from game.language import _, number, pgettext
from game.play.settings import CHOICES, Settings


def tab_names() -> dict[str, str]:
    return {
        "play": pgettext("settings", "Play"),
        "look": pgettext("settings", "Look"),
        "reading": pgettext("settings", "Reading"),
        "sound": pgettext("settings", "Sound"),
        "coach": pgettext("settings", "Coach"),
        "controls": pgettext("settings", "Controls"),
    }


def name_and_note(name: str, settings: Settings) -> tuple[str, str]:
    taps = {
        "move": _("Moves the card to its best place"),
        "careful": _("Home only when safe; spares the last column"),
        "select": _("Picks it up; then tap its place"),
    }
    auto_plays = {
        "off": _("You send every card home"),
        "safe": _("Cards go home once nothing needs them"),
        "all": _("Every card that can go home does"),
    }
    return {
        "tap": (_("What a tap does"), taps[settings.tap]),
        "auto_play": (_("Auto-play"), auto_plays[settings.auto_play]),
        "show_clock": (_("Show the clock"), _("Time is kept either way")),
        "left_handed": (_("Left-handed"), _("Buttons and foundations on the left")),
        "steady_hands": (_("Steady hands"), _("Forgives more trembling, and double taps")),
        "margin": (_("Screen margin"), _("For a television that cuts off the edges")),
        "low_screen": (_("Lower the screen"), _("Brings everything within reach")),
        "one_switch": (_("One switch"), _("A highlight moves, and any key chooses")),
        "text_size": (_("Text size"), _("Larger words on every screen")),
        "high_contrast": (_("High contrast"), _("A plain table and bold cards")),
        "speech": (_("Speech"), _("Reads the game aloud. F4 turns it on and off")),
        "season": (_("Table"), _("One for each season")),
        "four_colour": (_("Four-colour deck"), _("A colour for each suit")),
        "large_indices": (_("Large indices"), _("Bigger ranks and suits")),
        "speed": (_("Animation speed"), _("How fast cards fly")),
        "reduced_motion": (_("Reduced motion"), _("Nothing flies, shakes or falls")),
        "fullscreen": (_("Fullscreen"), _("Fill the screen, or play in a window")),
        "volume": (_("Volume"), _("How loud the cards are")),
        "muted": (_("Mute"), _("No sound at all")),
        "light": (_("Light"), _("Shows if you can still win. Counts as help")),
        "rescue": (_("Rescue"), _("Back to the last position that can be won")),
        "reasons": (_("Reasons"), _("A hint says what its move is for")),
        "aim_first": (_("Aim first"), _("A hint first says what to try for")),
        "review": (_("Review"), _("Step through a game, and see what lost it")),
        "medals": (_("Par and medals"), _("Targets to beat")),
    }[name]


def value_text(name: str, settings: Settings) -> str:
    value = getattr(settings, name)
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    if name in ("volume", "margin", "text_size"):
        return _("{percent}%", percent=value)
    if name == "one_switch":
        # Translators: s is short for seconds.
        return _("{seconds} s", seconds=number(value)) if value else _("Off")
    return {
        "tap": (pgettext("tap", "Move"), pgettext("tap", "Careful"), pgettext("tap", "Select")),
        "auto_play": (_("Off"), pgettext("auto-play", "Safe"), pgettext("auto-play", "All")),
        "season": (_("Spring"), _("Summer"), _("Autumn"), _("Winter")),
        # Translators: speech is on only if a screen reader is running.
        "speech": (pgettext("speech", "Auto"), _("On"), _("Off")),
        "speed": (_("Slow"), _("Normal"), _("Fast"), _("Fastest")),
    }[name][CHOICES[name].index(value)]
