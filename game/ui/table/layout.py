"""Where everything lies on the table, for any window size."""

from functools import lru_cache

from pygame import Rect

from game.cards import DECK
from game.play.places import PLACES, TABLE_CELLS, Run
from game.play.settings import Settings
from game.rules import COLUMNS, FOUNDATIONS, Area, Place, Position
from game.ui.pictures.art import INDEX_DEPTH, Index
from game.ui.pictures.deck import Deck, deck_of
from game.ui.pictures.packs import style_of
from game.ui.scene import Point, Size
from game.ui.sizes import button_unit_of, is_portrait, is_square, unit_of
from game.ui.theme import theme_of

CARD_ASPECT = 1.4
# The top row, the gaps and a column of 19 fit in this many card heights.
TABLE_IN_CARDS = 4.5
# In units: a row of the status line, at the usual size and for each 100% of large text.
STATUS_ROW, LARGE_STATUS_ROW = 30, 26


class Layout:
    """`extra_footer` is in units, doubled in portrait or a square. Only the columns pay for it.

    Large text doubles the status line's rows, and in portrait the buttons' too.
    """

    def __init__(
        self,
        size: Size,
        *,
        left_handed: bool,
        index: Index,
        extra_footer: float = 0,
        text_scale: float = 1,
    ) -> None:
        width, height = self.size = size
        self.left_handed, self.index, self.text_scale = left_handed, index, text_scale
        self.portrait = is_portrait(size)
        unit = self.unit = unit_of(size)
        self.is_large = text_scale > 1
        self.button_unit = button_unit_of(size)
        tall = (44 + 12 * text_scale + 4 * is_square(size)) * self.button_unit
        self._button = 56 * text_scale * self.button_unit, tall
        rail = 0 if self.portrait else self._button[0] + 12 * unit
        self.status_rows = (1 + self.portrait) * (1 + self.is_large)
        row = LARGE_STATUS_ROW * text_scale if self.is_large else STATUS_ROW
        status = self.status_rows * row * unit
        buttons = (1 + self.is_large) * (self._button[1] + 8 * unit) + 4 * unit
        footer = status + buttons * self.portrait
        by_width = (width - rail) / (8.6 if self.portrait else 9.0)
        card_width = int(min(by_width, (height - footer) / TABLE_IN_CARDS / CARD_ASPECT))
        self.card = card_width, card_height = card_width, round(card_width * CARD_ASPECT)

        # Large text spreads the columns and closes up the top row, to make room for the light.
        spread, closeness = 1.1 + 0.1 * text_scale, 0.42 / (1 if self.portrait else text_scale)
        pitch = min(card_width * spread, (width - rail - 0.1 * card_width) / 8)
        span = 7 * pitch + card_width
        left = min((width - span) / 2, (width - rail - span) / 2 + rail * 0.12)
        if (width - span) / 2 > rail + 8 * unit:
            left = (width - span) / 2
        left = width - span - left if left_handed else left
        spare = height - footer - TABLE_IN_CARDS * card_height
        top = 0.09 * card_height + min(spare * 0.24, card_height * 1.3)
        tableau = top + card_height * (1.16 + min(spare / card_height * 0.04, 0.16))

        self._origins = {place: (left + place.number * pitch, tableau) for place in COLUMNS}
        close_pitch = card_width + (pitch - card_width) * closeness
        groups = (FOUNDATIONS, TABLE_CELLS) if left_handed else (TABLE_CELLS, FOUNDATIONS)
        starts = (left, left + span - card_width - 3 * close_pitch)
        for group, start in zip(groups, starts, strict=True):
            self._origins |= {place: (start + place.number * close_pitch, top) for place in group}
        self._gaps = int(close_pitch - card_width), int(pitch - card_width)
        self.middle = left + span / 2
        # The emblem stands between the cells and the foundations, or above them if it can.
        gap = starts[1] - left - 3 * close_pitch - card_width
        self.emblem = Rect(self.middle - gap / 2, top, gap, card_height)
        if top > card_height * 0.9:
            self.emblem = Rect(self.middle - card_width, 0, 2 * card_width, top)
        if self.is_large and self.portrait and top > gap:
            self.emblem = Rect(self.middle - 2 * card_width, 0, 4 * card_width, top)

        footer += extra_footer * self.button_unit * (2 if self.portrait or is_square(size) else 1)
        self.footer = Rect(0, height - round(footer), width, round(footer))
        # The footer, less any buttons under it.
        self.status = Rect(self.footer.topleft, (width, round(footer - buttons * self.portrait)))
        fan_room = self.footer.top - tableau - card_height * 1.04
        widest = max(0.38 if self.portrait else 0.255, INDEX_DEPTH[index] + 0.04) * card_height
        tightest = INDEX_DEPTH[Index.TIGHT] * card_height
        # Large indices stay as tall as the usual ones while the last card's own can show.
        snug = INDEX_DEPTH[Index.SNUG] * card_height if index is Index.LARGE else 0
        last_top = self.footer.top - tableau - snug

        def fan_step(gaps: int) -> float:
            # Rather than hide an index, let the last card run off the table.
            least = min(tightest, (fan_room + card_height / 2) / gaps)
            kept = min(snug, last_top / gaps) if last_top / gaps > snug - 1 else 0
            return max(min(widest, fan_room / gaps), least, kept)

        self._fan_steps = [fan_step(gaps) for gaps in (1, 1, *range(1, len(DECK)))]

    def fan_step(self, cards: int) -> float:
        """How much of each covered card shows in a column this long."""
        return self._fan_steps[cards]

    def corner(self, place: Place, depth: int = 0, cards: int = 1) -> tuple[int, int]:
        """The top left of the card with `depth` others under it, in a pile of `cards`."""
        x, y = self._origins[place]
        if place.area is Area.COLUMN:
            y += depth * self.fan_step(cards)
        return round(x), round(y)

    def slot(self, place: Place) -> Rect:
        return Rect(self.corner(place), self.card)

    def pile_rect(self, place: Place, cards: int, depth: int = 0) -> Rect:
        """A pile of so many cards, from the one with `depth` others under it."""
        (x, y), (width, height) = self._origins[place], self.card
        step = self.fan_step(cards) if cards and place.area is Area.COLUMN else 0
        first, last = round(y + depth * step), round(y + (cards - 1) * step)
        return Rect(round(x), first, width, last - first + height)

    def run_rect(self, position: Position, run: Run) -> Rect:
        cards = len(position.pile(run.place))
        return self.pile_rect(run.place, cards, cards - max(run.size, 1))

    def showing_rect(self, position: Position, run: Run) -> Rect:
        """The part of a run's deepest card that other cards leave uncovered."""
        rect = self.run_rect(position, run)
        if run.size > 1:
            rect.height = round(self.fan_step(len(position.pile(run.place))))
        return rect

    def gap(self, place: Place) -> int:
        """The space between a place and its neighbour."""
        return self._gaps[place.area is Area.COLUMN]

    def lane(self, place: Place) -> Rect:
        """All that belongs to a place, the table below a column included."""
        rect = self.slot(place)
        if place.area is Area.COLUMN:
            rect.height = self.footer.top - rect.top
        return rect

    def place_at(self, point: Point) -> Place | None:
        """The gaps between places count too, for the sake of fingers."""
        for reach in (0, max(self._gaps)):
            for place in PLACES:
                if self.lane(place).inflate(reach, reach).collidepoint(point):
                    return place
        return None

    def run_at(self, position: Position, point: Point) -> Run | None:
        """The card under a point with those on top of it, or the empty place there."""
        place = self.place_at(point)
        if place is None:
            return None
        cards = len(position.pile(place))
        if place.area is not Area.COLUMN:
            return Run(place, min(cards, 1))
        if point[1] > self.run_rect(position, Run(place, 1)).bottom + self.gap(place):
            return None
        tops = (self.corner(place, depth, cards)[1] for depth in range(1, cards))
        return Run(place, cards - sum(top <= point[1] for top in tops))

    def button_rects(self, count: int) -> list[Rect]:
        """A row under the table, or a rail beside it. The last is nearest to the hand."""
        (width, height), unit, (wide, tall) = self.size, self.unit, self._button
        if self.portrait:
            columns, rects = -(-count // (1 + self.is_large)), []
            pitch = min((width - 12 * unit) / columns, 110 * unit * self.text_scale)
            for n in range(count):
                rows_below, place = divmod(count - 1 - n, columns)
                place = place if self.left_handed else columns - 1 - place
                left = (width - pitch * columns) / 2 + 4 * unit + place * pitch
                top = height - 4 * unit - (rows_below + 1) * (tall + 8 * unit)
                rects.append(Rect(left, top, pitch - 8 * unit, tall + 2 * unit))
            return rects
        left = 7 * unit if self.left_handed else width - wide - 7 * unit
        # On a square, a dead end's notice rises above the footer.
        bottom = self.footer.top - 30 * unit * (is_square(self.size) and not self.is_large)
        pitch = min(tall + 6 * unit, (bottom - 10 * unit) / count)
        lowest = bottom - 2 * unit - pitch
        tops = [8 * unit] + [lowest - n * pitch for n in reversed(range(count - 1))]
        return [Rect(left, top, wide, pitch - 6 * unit) for top in tops]


_cached_layout = lru_cache(maxsize=4)(Layout)


def layout_for(size: Size, settings: Settings, extra_footer: float = 0) -> Layout:
    index = Index.LARGE if settings.large_indices else Index.REGULAR
    return _cached_layout(
        size,
        left_handed=settings.left_handed,
        index=index,
        extra_footer=extra_footer,
        text_scale=settings.text_scale,
    )


def deck_for(size: Size, settings: Settings) -> Deck:
    layout = layout_for(size, settings)
    table = theme_of(settings), layout.footer.height, settings.own_picture
    return deck_of(layout.card, layout.index, style_of(settings), *table)
