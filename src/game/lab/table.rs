//! The All searches page: what each search costs on the present maze.

use super::config::LabConfig;
use super::maze::LabMaze;
use super::search_queue::SearchQueue;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;
use crate::rules::lab::{Method, SearchOutcome, Setup};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::AllSearches, build);
    app.add_systems(OnEnter(Page::AllSearches), begin)
        .add_systems(
            Update,
            fill.run_if(in_state(Page::AllSearches))
                .in_set(FrameSet::Simulate),
        );
}

#[derive(Resource)]
struct SearchTable {
    /// None once all are done.
    queue: Option<SearchQueue>,
    /// In the order of [`Method::ALL`]. None for a search that refuses the maze.
    outcomes: Vec<Option<SearchOutcome>>,
}

fn begin(maze: Res<LabMaze>, config: Res<LabConfig>, mut commands: Commands) {
    let setups = Method::ALL.map(|method| Setup {
        method,
        ..config.setups[0]
    });
    let queue = Some(SearchQueue::new(maze.maze().clone(), setups));
    commands.insert_resource(SearchTable {
        queue,
        outcomes: Vec::new(),
    });
}

fn fill(table: ResMut<SearchTable>, mut slices: Slices) {
    let SearchTable { queue, outcomes } = table.into_inner();
    queue.take_if(|queue| {
        queue.run(&mut slices, |result| {
            outcomes.push(result.ok().map(|it| it.log.outcome()))
        })
    });
}

/// A name, and three narrow columns.
fn columns<B: Bundle>(name: impl Bundle, figures: [B; 3]) -> impl Bundle {
    let node = Node {
        width: percent(100),
        padding: UiRect::left(px(14)).with_right(px(6)),
        ..row(0.0)
    };
    let first = Node {
        width: percent(34),
        ..default()
    };
    let column = |figure| {
        (
            Node {
                width: percent(22),
                ..row(0.0)
            },
            children![figure],
        )
    };
    (
        node,
        Children::spawn((
            Spawn((first, children![name])),
            SpawnIter(figures.map(column).into_iter()),
        )),
    )
}

fn search_row((index, method): (usize, Method)) -> impl Bundle {
    let figures = move |table: &SearchTable| match table.outcomes.get(index) {
        Some(&outcome) => says::table_row(outcome),
        None => [words::UNKNOWN; 3].map(String::from),
    };
    let figure = |column: usize| {
        bold(
            live_from(move |table| figures(table)[column].clone()),
            14.0,
            Role::Ink,
        )
    };
    let spoken = live_from(move |table| says::table_row_spoken(&figures(table)));
    let show = after_bounce(
        move |_: On<Bounced>, mut config: ResMut<LabConfig>, mut pages: ResMut<PageStack>| {
            (config.setups[0].method, config.shows_growth) = (method, false);
            pages.close_pages();
        },
    );
    let content = children![
        columns(paragraph(says::method(method), 14.0), [0, 1, 2].map(figure)),
        hidden_value(spoken)
    ];
    focusable(ButtonStyle::INSET, show, content)
}

fn build(mut sheet: Sheet, (maze, config): (Res<LabMaze>, Res<LabConfig>)) {
    let setup = Setup {
        method: Method::AStar,
        ..config.setups[0]
    }
    .on(maze.maze());
    let about = says::table_note(
        &says::setup(setup, maze.maze().grid().lattice()),
        setup.diagonal,
    );
    let names = columns(
        Node::default(),
        says::table_columns().map(|name| bold(name, 12.0, Role::SoftInk)),
    );
    let head = Node {
        width: percent(100),
        padding: UiRect::horizontal(px(6)),
        ..column(2.0)
    };
    let head = (
        head,
        children![heading(says::all_searches()), note(about, 13.0), names],
    );
    let foot = children![button(ButtonStyle::INSET, words::back(), goes_back())];
    sheet.spawn(card_under(
        560.0,
        head,
        each(Method::ALL.into_iter().enumerate().map(search_row)),
        foot,
    ));
}
