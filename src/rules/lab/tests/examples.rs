//! Each example makes its point, with the figures that the manual gives.

use super::record;
use crate::rules::Size;
use crate::rules::lab::{Example, Method, SearchEvent, Setup, first_maze};

/// The moves, the cost and the cells expanded, for each of the two searches.
fn results(example: Example) -> [(usize, u32, usize); 2] {
    <[Setup; 2]>::from(example.setups()).map(|setup| {
        let outcome = record(&example.maze(), setup).outcome();
        let (steps, cost) = outcome.route.unwrap();
        (steps, cost as u32, outcome.expanded)
    })
}

#[test]
fn greedy_search_takes_the_long_way() {
    assert_eq!(results(Example::GreedyFooled), [(31, 31, 43), (17, 17, 33)]);
}

#[test]
fn an_overestimate_saves_work_and_loses_the_shortest_route() {
    assert_eq!(results(Example::Overestimate), [(18, 18, 27), (14, 14, 43)]);
}

#[test]
fn a_star_matches_dijkstra_with_less_work() {
    assert_eq!(results(Example::LessWork), [(11, 11, 93), (11, 11, 17)]);
}

#[test]
fn the_way_round_the_mud_has_more_moves_and_costs_less() {
    assert_eq!(results(Example::MudDetour), [(10, 24, 75), (16, 16, 78)]);
}

#[test]
fn every_example_has_room_for_numbers() {
    for example in Example::ALL {
        assert_eq!(example.maze().grid().size(), Size::new(13, 8));
    }
}

#[test]
fn on_the_first_maze_a_star_has_something_to_show() {
    let maze = first_maze().generate();
    let outcome = |method| record(&maze, Setup::of(method)).outcome();
    let log = record(&maze, Setup::default());
    let improves = |step| {
        matches!(
            log.moment(step).event,
            SearchEvent::Opened { improved: 1.., .. }
        )
    };
    assert!((0..log.last_step()).any(improves));
    let (expanded, (steps, _)) = (log.outcome().expanded, log.outcome().route.unwrap());
    assert!(steps > 12 + 7 && expanded > 3 * steps / 2);
    assert!(outcome(Method::Dijkstra).expanded > 4 * expanded / 3);
    assert!(outcome(Method::Greedy).excess().is_some());
}
