//! The Moving AI benchmarks: `.map` grids, and the `.scen` lists of queries on them.

mod map;
mod scenario;
mod terrain;

pub(super) use map::{read, recognise};
#[cfg(not(target_family = "wasm"))]
pub(crate) use scenario::{QUERY_FIELDS, ScenarioQuery, read_scenario};
pub(super) use scenario::{recognise as recognise_scenario, refuse as refuse_scenario};
pub(crate) use terrain::TerrainMap;
