//! Whole games of Snake on autopilot. An element is one move.

use std::hint::black_box;

use clew::rules::Size;
use clew::rules::snake::autoplay_steps;
use criterion::{Criterion, SamplingMode, Throughput};

const SEED: u64 = 1;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("autopilot");
    group.sampling_mode(SamplingMode::Flat);
    for size in [Size::new(10, 10), Size::new(20, 15), Size::new(30, 30)] {
        group.throughput(Throughput::Elements(autoplay_steps(size, SEED)));
        group.bench_function(size.to_string(), |bencher| {
            bencher.iter(|| autoplay_steps(black_box(size), SEED));
        });
    }
    group.finish();
    criterion.final_summary();
}
