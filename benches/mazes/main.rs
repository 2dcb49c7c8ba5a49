//! Criterion benchmarks of the generators and searches. The `peers` feature adds other crates.

mod peers;

use std::time::Duration;

use clew::rules::{Algorithm, MazeCode, Size};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};

const SIDE: u32 = 1000;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    generators(&mut criterion);
    searches(&mut criterion);
    criterion.final_summary();
}

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
}

fn generators(criterion: &mut Criterion) {
    let mut group = group(criterion, "generate");
    group.throughput(Throughput::Elements(u64::from(SIDE * SIDE)));
    for &algorithm in Algorithm::ALL {
        let code = MazeCode::new(algorithm, Size::new(SIDE, SIDE), 1).expect("the size is allowed");
        let id = |name| BenchmarkId::new(algorithm.name(), name);
        group.bench_function(id("clew"), |b| b.iter(|| code.generate()));

        #[cfg(feature = "peers")]
        if peers::AMAZE_SIDES.contains(&(algorithm, SIDE)) {
            group.bench_function(id("amaze"), |b| b.iter(|| peers::amaze(algorithm, SIDE, 1)));
        }
        // knossos has no Wilson, and its Kruskal would take many minutes at this size.
        #[cfg(feature = "peers")]
        match algorithm {
            Algorithm::Backtracker => {
                group.bench_function(id("irrgarten"), |b| b.iter(|| peers::irrgarten(SIDE, 1)));
            }
            Algorithm::Prim | Algorithm::Eller | Algorithm::Hunt | Algorithm::Division => {
                group.bench_function(id("knossos"), |b| {
                    b.iter(|| peers::knossos(algorithm, SIDE, 1));
                });
            }
            _ => {}
        }
    }
}

fn searches(criterion: &mut Criterion) {
    let mut group = group(criterion, "search");
    for text in [
        "backtracker-1000x1000-1",
        "prim-1000x1000-1",
        "kruskal-1000x1000-1-loops25",
    ] {
        let maze = text.parse::<MazeCode>().expect("a valid code").generate();
        group.throughput(Throughput::Elements(maze.solve().expanded() as u64));
        group.bench_function(BenchmarkId::new(text, "clew"), |b| b.iter(|| maze.solve()));
        group.bench_function(BenchmarkId::new(text, "pathfinding"), |b| {
            b.iter(|| peers::search_grid(maze.grid()));
        });
    }
}
