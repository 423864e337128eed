"""Serves Prometheus metrics on a separate loopback port."""

from collections.abc import Iterator

from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from taisen.server.runtime.node import Node


class NodeCollector(Collector):
    """Reads the node's counters at each scrape, so that metrics add no work to a move."""

    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[Metric]:
        rooms, database = list(self._node.rooms.open.values()), self._node.database
        yield GaugeMetricFamily("taisen_rooms", "Matches in this node's memory", len(rooms))
        yield GaugeMetricFamily(
            "taisen_sockets", "Open sockets", sum(len(room.subscribers) for room in rooms)
        )
        yield GaugeMetricFamily(
            "taisen_thinking", "Jobs that have or await a worker", self._node.workers.jobs
        )
        yield CounterMetricFamily("taisen_commits", "Transactions committed", database.commits)
        yield CounterMetricFamily("taisen_writes", "Writes committed, moves among them", database.writes)
        yield CounterMetricFamily(
            "taisen_failures", "Reads and writes that the database failed", database.failures
        )


def serve_metrics(node: Node, port: int) -> None:
    REGISTRY.register(NodeCollector(node))
    start_http_server(port, "127.0.0.1")
