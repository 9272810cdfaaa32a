"""The player's choices. Each is declared once, for its tab, speech and `kiosk.toml`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

from game.language import _, card_letters, number, pgettext

T = TypeVar("T")
Text = Callable[[], str]

# How many cells New game's deals need. A surprise is any winnable deal.
SURPRISE = 0
DIFFICULTIES = (1, 2, 3, 4, SURPRISE)
SMALLEST_SIDE, LARGEST_SIDE = 320, 8192
_SIDES = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
NOWHERE = -(2**15)
_PLACES = range(NOWHERE, -NOWHERE)
TABS: dict[str, Text] = {
    "play": lambda: pgettext("settings", "Play"),
    "look": lambda: pgettext("settings", "Look"),
    "reading": lambda: pgettext("settings", "Reading"),
    "effects": lambda: pgettext("settings", "Effects"),
    "coach": lambda: pgettext("settings", "Coach"),
    "controls": lambda: pgettext("settings", "Controls"),
}


class Setting(NamedTuple):
    """`words` gives its name and its note, and `options` each value's name, or its note too.

    A setting with a `range` of values is a percentage. A kiosk has none that is `for_desktop`.
    """

    tab: str
    words: Callable[[], tuple[str, str]]
    options: Callable[[], Mapping[Any, str | tuple[str, str]]] | range
    for_desktop: bool

    @property
    def values(self) -> Sequence[Any]:
        return self.options if isinstance(self.options, range) else list(self.options())

    def describe(self, value: Any) -> tuple[str, str, str]:
        """Its name, the value's name, and the note."""
        (name, note), options = self.words(), self.options
        option = _("{percent}%", percent=value) if isinstance(options, range) else options()[value]
        return (name, option, note) if isinstance(option, str) else (name, *option)

    def step(self, value: Any, by: int) -> Any:
        """A percentage stops at its ends, and the rest go round."""
        values = self.values
        at, last = values.index(value) + by, len(values) - 1
        return values[min(max(at, 0), last) if isinstance(values, range) else at % len(values)]


def setting(
    default: T,
    tab: str,
    words: Callable[[], tuple[str, str]],
    options: Callable[[], Mapping[Any, str | tuple[str, str]]] | range = lambda: {
        False: _("Off"),
        True: _("On"),
    },
    *,
    for_desktop: bool = False,
) -> T:
    declared = Setting(tab, words, options, for_desktop)
    return field(default=default, metadata={"setting": declared, "values": declared.values})


def remembered(default: T, values: Sequence[T]) -> T:
    """One that is on no tab."""
    return field(default=default, metadata={"values": values})


def _taps() -> dict[str, tuple[str, str]]:
    return {
        "move": (pgettext("tap", "Move"), _("Moves the card to its best place")),
        "careful": (pgettext("tap", "Careful"), _("Home only when safe; spares the last column")),
        "select": (pgettext("tap", "Select"), _("Picks it up; then tap its place")),
    }


def _auto_plays() -> dict[str, tuple[str, str]]:
    return {
        "off": (_("Off"), _("You send every card home")),
        "safe": (pgettext("auto-play", "Safe"), _("Cards go home once nothing needs them")),
        "all": (pgettext("auto-play", "All"), _("Every card that can go home does")),
    }


def _tables() -> dict[str, str | tuple[str, str]]:
    felt = _("Plain cloth, with no scenery")
    return {
        "spring": _("Spring"),
        "summer": _("Summer"),
        "autumn": _("Autumn"),
        "winter": _("Winter"),
        "green_felt": (_("Green felt"), felt),
        "blue_felt": (_("Blue felt"), felt),
        "red_felt": (_("Red felt"), felt),
        "picture": (_("Your picture"), _("Drop a PNG or JPEG file on the window")),
    }


def _decks() -> dict[str, tuple[str, str]]:
    return {
        "birch": (pgettext("deck", "Birch"), _("The courts of the four seasons")),
        "classic": (pgettext("deck", "Classic"), _("White cards with traditional courts")),
    }


def _paces() -> dict[float, str]:
    """The seconds for which the highlight rests on each choice."""
    # Translators: s is short for seconds.
    paces = {it: _("{seconds} s", seconds=number(it)) for it in (5.0, 3.0, 2.0, 1.5, 1.0, 0.7)}
    return {0.0: _("Off"), **paces}


@dataclass(frozen=True)
class Settings:
    """A tab shows its settings in this order."""

    tap: str = setting("move", "play", lambda: (_("What a tap does"), ""), _taps)
    auto_play: str = setting("safe", "play", lambda: (_("Auto-play"), ""), _auto_plays)
    show_clock: bool = setting(
        True, "play", lambda: (_("Show the clock"), _("Time is kept either way"))
    )
    left_handed: bool = setting(
        False, "play", lambda: (_("Left-handed"), _("Buttons and foundations on the left"))
    )
    medals: bool = setting(True, "play", lambda: (_("Par and medals"), _("Targets to beat")))

    season: str = setting("summer", "look", lambda: (_("Table"), _("One for each season")), _tables)
    deck: str = setting("birch", "look", lambda: (_("Deck"), ""), _decks)
    four_colour: bool = setting(
        False, "look", lambda: (_("Four-colour deck"), _("A colour for each suit"))
    )
    courts: str = setting(
        "own",
        "look",
        lambda: (_("Court letters"), _("On jacks, queens and kings")),
        lambda: {"own": ", ".join(card_letters()[1:]), "english": "J, Q, K"},
    )
    fullscreen: bool = setting(
        True,
        "look",
        lambda: (_("Fullscreen"), _("Fill the screen, or play in a window")),
        for_desktop=True,
    )

    text_size: int = setting(
        100,
        "reading",
        lambda: (_("Text size"), _("Larger words on every screen")),
        range(100, 201, 25),
    )
    large_indices: bool = setting(
        False, "reading", lambda: (_("Large indices"), _("Bigger ranks and suits"))
    )
    high_contrast: bool = setting(
        False, "reading", lambda: (_("High contrast"), _("A plain table and bold cards"))
    )
    speech: str = setting(
        "auto",
        "reading",
        lambda: (_("Speech"), _("Reads the game aloud. F4 turns it on and off")),
        # Translators: speech is on only if a screen reader is running.
        lambda: {"auto": pgettext("speech", "Auto"), "on": _("On"), "off": _("Off")},
    )

    volume: int = setting(
        70, "effects", lambda: (_("Volume"), _("How loud the cards are")), range(0, 101, 10)
    )
    muted: bool = setting(False, "effects", lambda: (_("Mute"), _("No sound at all")))
    speed: float = setting(
        1.0,
        "effects",
        lambda: (_("Animation speed"), _("How fast cards fly")),
        lambda: {0.6: _("Slow"), 1.0: _("Normal"), 1.5: _("Fast"), 2.5: _("Fastest")},
    )
    reduced_motion: bool = setting(
        False, "effects", lambda: (_("Reduced motion"), _("Nothing flies, shakes or falls"))
    )

    light: bool = setting(
        False, "coach", lambda: (_("Light"), _("Shows if you can still win. Counts as help"))
    )
    rescue: bool = setting(
        True, "coach", lambda: (_("Rescue"), _("Back to the last position that can be won"))
    )
    reasons: bool = setting(
        True, "coach", lambda: (_("Reasons"), _("A hint says what its move is for"))
    )
    aim_first: bool = setting(
        False, "coach", lambda: (_("Aim first"), _("A hint first says what to try for"))
    )
    review: bool = setting(
        True, "coach", lambda: (_("Review"), _("Step through a game, and see what lost it"))
    )

    steady_hands: bool = setting(
        False,
        "controls",
        lambda: (_("Unsteady hands"), _("Forgives more trembling, and double taps")),
    )
    one_switch: float = setting(
        0.0,
        "controls",
        lambda: (_("One switch"), _("A highlight moves, and any key chooses")),
        _paces,
    )
    margin: int = setting(
        0,
        "controls",
        lambda: (_("Screen margin"), _("For a television that cuts off the edges")),
        range(9),
    )
    low_screen: bool = setting(
        False, "controls", lambda: (_("Lower the screen"), _("Brings everything within reach"))
    )

    # Empty follows the system.
    language: str = ""
    stick_buttons: str = ""
    window_width: int = remembered(1280, _SIDES)
    window_height: int = remembered(800, _SIDES)
    window_left: int = remembered(NOWHERE, _PLACES)
    window_top: int = remembered(NOWHERE, _PLACES)
    maximised: bool = False
    # The path of its copy. It is looked up at each start, since the data folder may have moved.
    own_picture: str = ""
    lessons_done: int = remembered(0, range(100))
    difficulty: int = remembered(1, DIFFICULTIES)
    only_needed_cells: bool = False
    # The period on Statistics. 0 is all time.
    statistics_days: int = remembered(0, (0, 1, 7, 30))

    @property
    def text_scale(self) -> float:
        return self.text_size / 100

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Settings":
        """A value that makes no sense keeps its default."""
        if isinstance(is_on := stored.get("auto_play"), bool):  # As version 1 stored it.
            stored = {**stored, "auto_play": "safe" if is_on else "off"}
        valid = {
            it.name: value
            for it in fields(cls)
            if type(value := stored.get(it.name)) is type(it.default)
            and value in it.metadata.get("values", (value,))
        }
        return replace(cls(), **valid)  # type: ignore[arg-type]


SETTINGS: dict[str, Setting] = {
    it.name: it.metadata["setting"] for it in fields(Settings) if "setting" in it.metadata
}
