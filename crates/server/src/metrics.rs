//! What `/metrics` reports.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels<const N: usize> = [(&'static str, String); N];

pub(crate) struct Metrics {
    requests: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram, fn() -> Histogram>,
    pub(crate) changes: Counter,
    pub(crate) tables: Gauge,
    pub(crate) connections: Gauge,
    pub(crate) searches: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            requests: Family::default(),
            seconds: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.0005, 3.0, 11))
            }),
            changes: Counter::default(),
            tables: Gauge::default(),
            connections: Gauge::default(),
            searches: Gauge::default(),
        }
    }
}

impl Metrics {
    pub(crate) fn count(&self, route: &str, status: u16, seconds: f64) {
        let route = ("route", route.to_owned());
        self.requests.get_or_create(&[route.clone(), ("status", status.to_string())]).inc();
        self.seconds.get_or_create(&[route]).observe(seconds);
    }

    pub(crate) fn text(&self) -> String {
        let mut registry = Registry::with_prefix("tablero");
        let mut text = String::new();
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_seconds", "The time to answer", self.seconds.clone());
        registry.register(
            "changes",
            "Moves and other changes written to disk",
            self.changes.clone(),
        );
        registry.register("tables", "Tables in memory", self.tables.clone());
        registry.register("connections", "Open connections", self.connections.clone());
        registry.register(
            "searches",
            "Requests that are searching or waiting to",
            self.searches.clone(),
        );
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("a string takes any text");
        text
    }
}
