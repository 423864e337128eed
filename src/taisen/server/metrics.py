"""Figures for Prometheus, on a loopback port of their own."""

from collections.abc import Iterator

from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from taisen.server.site import Site


class SiteCollector(Collector):
    """Reads the site's own counts when asked, so that a move pays nothing for them."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        rooms, database = list(self._site.rooms.open.values()), self._site.database
        yield GaugeMetricFamily("taisen_rooms", "Matches in this node's memory", len(rooms))
        yield GaugeMetricFamily("taisen_sockets", "Open sockets", sum(len(room.watchers) for room in rooms))
        yield GaugeMetricFamily(
            "taisen_thinking", "Jobs that have or await a worker", self._site.thinkers.jobs
        )
        yield CounterMetricFamily("taisen_commits", "Transactions committed", database.commits)
        yield CounterMetricFamily("taisen_writes", "Writes committed, moves among them", database.writes)
        yield CounterMetricFamily(
            "taisen_failures", "Reads and writes that the database failed", database.failures
        )


def serve_metrics(site: Site, port: int) -> None:
    REGISTRY.register(SiteCollector(site))
    start_http_server(port, "127.0.0.1")
