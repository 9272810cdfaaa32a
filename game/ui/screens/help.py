"""How to play: rules, strategy and controls, with pictures."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.cards import DECK, card_code
from game.play.medals import Medal
from game.ui.input.intents import Device
from game.ui.page import Page, grid
from game.ui.screens.screen import Screen
from game.ui.stage import Stage
from game.ui.table.layout import CARD_ASPECT
from game.ui.theme import CREAM, GOLD, LICHEN, MOSS, NIGHT, SAGE, Face

_CARDS = {card_code(card): card for card in DECK}
_FAN = 0.44


class Topic(NamedTuple):
    """In a picture, `|` parts piles, `_` is an empty place, `>` an arrow and `+` a plus sign."""

    title: str
    words: str
    picture: str = ""


TOPICS = (
    Topic(
        "Send every card home",
        "Build the four foundations by suit, from ace up to king. Every card lies face up, so "
        "nothing is luck: almost every deal can be won.\n\nA card goes home by itself once no "
        "other card could need it.",
        "4H | > | AH 2H 3H",
    ),
    Topic(
        "Build down in columns",
        "A card goes onto one that is one rank higher and of the other colour. Only the card at "
        "the foot of a column is free to move.\n\nAny card may go into an empty column.",
        "QD 3C 8H | > | 2D JC 9S",
    ),
    Topic(
        "Park cards in free cells",
        "Each of the four free cells holds any one card, until there is a place for it.\n\nLevels "
        "are graded by the fewest cells that can win them, but you always have all four.",
        "5C AD KS | > | _",
    ),
    Topic(
        "Move a run at once",
        "A run moves together if there is room to move it card by card: one card, and one more "
        "for each empty cell. Each empty column doubles that, unless the run is going into "
        "it.\n\nTwo empty cells move three cards.",
        "9H 8S 7D | + | _ | _",
    ),
    Topic(
        "Think before you move",
        "Find the aces and twos, and plan how to dig them out.\n\nKeep cells empty: before you "
        "fill one, know how its card will leave.\n\nAn empty column is worth more than a cell. "
        "Start it with a high card.",
        "AS 9D 6C | 2S QH | KC QD JS TH",
    ),
    Topic(
        "Medals and the coach",
        "Earn a medal for a win, for a win with no help, for par, and for using no more cells "
        "than the deal needs.\n\nA hint is the first move of a real win. If the game is lost, "
        "Rescue goes back to where it was not, and Review shows the move.",
    ),
    Topic("Controls", ""),
)
_POINTER = {
    "Drag": "Choose the place; a flick throws the card",
    "Hold a card": "See it whole, and the others of its rank",
    "Hold a foundation": "Find the card it needs",
    "Hint, twice": "Play the hinted move",
}
CONTROLS = {
    Device.MOUSE: {
        "Click": "Move a card to its best place",
        **_POINTER,
        "Right button": "The same as holding",
    },
    Device.TOUCH: {"Tap": "Move a card to its best place", **_POINTER},
    Device.KEYBOARD: {
        "Arrows": "Move the cursor; up takes more of a run",
        "Space, Enter": "Pick up and put down; move at once",
        "1–8, A–D, 0, 9": "From, then to: columns, cells, any cell, home",
        "Z, Y, R, H": "Undo, redo, reset, hint",
        "F": "Look under cards",
        "N, P, M": "New deal, pause, mute",
        "F1, F11, Ctrl+Q": "Help, fullscreen, quit",
    },
    Device.GAMEPAD: {
        "D-pad or stick": "Move the cursor; up takes more of a run",
        "A, B": "Pick up and put down; cancel",
        "X": "Move a card to its best place",
        "Y": "Hint; again to play it",
        "LB, RB": "Undo, redo",
        "Back, Start": "Look under cards; menu",
    },
}


class HelpScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.topic = 0

    def build(self, page: Page) -> None:
        self.heading(page, "How to play")
        topic = TOPICS[self.topic]
        box = FRect(20, 76, 440, 600) if page.portrait else FRect(40, 68, 720, 324)
        page.panel(box)
        picture, words = grid(box.inflate(-32, -32), *((1, 2) if page.portrait else (2, 1)), 22)
        if topic.words:
            page.panel(picture, MOSS, 10, None)
            page.label(
                topic.title,
                (words.left, words.top + 18),
                24,
                GOLD,
                Face.TITLE,
                "midleft",
                words.width,
            )
            page.paragraph(topic.words, (words.left, words.top + 46), words.width, 19)
            self._build_picture(page, picture, topic.picture)
        else:
            self._build_controls(page, box)
        y, last = box.bottom + 12, len(TOPICS) - 1
        page.button(
            "Previous",
            (box.left, y, 130, 46),
            partial(self._turn, -1),
            icon="left",
            enabled=self.topic > 0,
        )
        page.label(f"{self.topic + 1} of {len(TOPICS)}", (page.middle, y + 23), 16, SAGE)
        name, action = (
            ("Done", self.back) if self.topic == last else ("Next", partial(self._turn, 1))
        )
        page.button(name, (box.right - 130, y, 130, 46), action, primary=True)

    def _turn(self, by: int) -> None:
        self.topic += by
        self.rebuild()

    def _build_picture(self, page: Page, box: FRect, picture: str) -> None:
        if not picture:
            for medal, cell in zip(Medal, grid(box.inflate(-90, -50), 2, 2), strict=True):
                page.medal(medal.key, cell.center, 96, True)
            return
        piles = [pile.split() for pile in picture.split("|")]
        width = min(86 if len(piles) < 4 else 68, self.stage.scenery.deck.size[0] / page.unit)
        fan, height = _FAN * width, width * CARD_ASPECT
        top = box.centery - (max(map(len, piles)) - 1) * fan / 2
        for pile, cell in zip(piles, grid(box.inflate(-24, 0), len(piles), 1, 0), strict=True):
            for depth, code in enumerate(pile):
                if code in _CARDS:
                    card = self.stage.scenery.deck.scaled(_CARDS[code], width * page.unit)
                    page.picture(card, (cell.centerx, top + depth * fan))
                elif code == "_":
                    slot = FRect(cell.centerx - width / 2, box.centery - height / 2, width, height)
                    page.panel(slot, (*NIGHT, 110), 5, LICHEN)
                else:
                    page.icon("right" if code == ">" else "plus", cell.center, 44, GOLD)

    def _build_controls(self, page: Page, box: FRect) -> None:
        device = self.stage.device
        page.label(
            f"Controls: {device.name.lower()}", (box.centerx, box.top + 34), 24, GOLD, Face.TITLE
        )
        rows = grid((box.left, box.top + 62, box.width, min(box.height - 76, 380)), 1, 7, 0)
        split = box.left + box.width * 0.33
        for (control, meaning), row in zip(CONTROLS[device].items(), rows, strict=False):
            page.label(
                control,
                (split - 9, row.centery),
                17,
                CREAM,
                Face.STRONG,
                "midright",
                split - box.left - 20,
            )
            page.label(
                meaning,
                (split + 9, row.centery),
                17,
                SAGE,
                anchor="midleft",
                width=box.right - split - 20,
            )
