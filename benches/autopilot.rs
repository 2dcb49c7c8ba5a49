//! Whole games of Snake by each pilot, through `clew autoplay`. An element is one game.

use std::process::Command;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

fn autoplay(pilot: &str, size: &str, games: u64) {
    let output = Command::new(env!("CARGO_BIN_EXE_clew"))
        .args(["autoplay", "--seed", "1", "--pilot", pilot, "--size", size])
        .args(["--games", &games.to_string()])
        .output();
    assert!(output.is_ok_and(|output| output.status.success()));
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("autopilot");
    group.sampling_mode(SamplingMode::Flat);
    // Enough games to dwarf the start of a process.
    for (size, games) in [("10x10", 50), ("20x15", 5), ("30x30", 1)] {
        group.throughput(Throughput::Elements(games));
        for pilot in ["weave", "bfs"] {
            group.bench_function(BenchmarkId::new(pilot, size), |bencher| {
                bencher.iter(|| autoplay(pilot, size, games));
            });
        }
    }
    group.finish();
    criterion.final_summary();
}
