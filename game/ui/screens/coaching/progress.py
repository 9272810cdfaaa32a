"""What the review's screens show of an analysis that is still filling in."""

from pygame import Rect

from game import language
from game.play.review.analysis import Analysis
from game.play.review.summary import summary_of
from game.ui.table.graph import Graph, bars_of

# In frames of thinking. Drawing the graph afresh in each would leave less time to think.
_STALE_AFTER = 15


class Snapshot:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.last_graph: Graph | None = None
        self._drawn: object = None
        self._take_stock()

    def follow(self) -> None:
        self._age += not self._is_final
        if not self._is_final and (self._age > _STALE_AFTER or self.analysis.search.is_done):
            self._take_stock()

    def graph(self, area: Rect, size: int, *, has_key: bool) -> Graph:
        wanted = area, size, language.current()
        if self.last_graph is None or self._drawn != wanted:
            self.last_graph, self._drawn = Graph(self._bars, area, size, has_key=has_key), wanted
        return self.last_graph

    def _take_stock(self) -> None:
        self.summary = summary_of(self.analysis)
        self._bars = bars_of(self.analysis, self.summary.chapters)
        self._age, self._is_final = 0, self.analysis.search.is_done
        self._drawn = None
