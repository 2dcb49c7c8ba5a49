//! The Hand out page: a link to what the Lab shows, and files of its search.

use super::config::LabConfig;
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::timeline::Timeline;
use crate::formats::handout::{Handout, HandoutKind};
use crate::formats::lab_link::LabLink;
use crate::formats::link::LinkedMaze;
use crate::formats::linked_drawing::LinkedDrawing;
use crate::formats::{Format, Paper};
use crate::game::prelude::*;
use crate::game::round::{LabStatus, MazeSource};
use crate::game::services::{ClipboardRequest, ExportRequest, FileRequest};
use crate::game::ui::prelude::*;
use crate::game::words::lab as says;
use crate::jobs::ExportContents;

/// A larger maze that has no code is not tried in the page's address.
const MOST_CELLS_IN_ADDRESS: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Handouts, build);
    app.init_resource::<ExercisePaper>()
        .add_systems(Update, report_query.in_set(LabSet::Seek));
}

#[derive(Resource, Default)]
struct ExercisePaper(Paper);

/// None for a drawing that is too much for a link.
fn linked(source: MazeSource) -> Option<LinkedMaze> {
    match source {
        MazeSource::Code(code) => Some(LinkedMaze::Code(code)),
        MazeSource::Level(level) => Some(LinkedMaze::Level(level)),
        MazeSource::Drawn(maze) => LinkedDrawing::new(maze).map(LinkedMaze::Drawing),
    }
}

/// It leaves out the step, which changes too often, and a drawing, which is saved.
fn report_query(maze: Res<LabMaze>, config: Res<LabConfig>, mut status: ResMut<LabStatus>) {
    if maze.is_changed() || config.is_changed() {
        let is_worth_linking = |source: &MazeSource| {
            source.code().is_some()
                || (!maze.is_drawn() && source.size().area() <= MOST_CELLS_IN_ADDRESS)
        };
        let maze = Some(maze.shown(&config))
            .filter(is_worth_linking)
            .and_then(linked);
        status.query = LabLink {
            maze,
            options: config.0,
            step: 0,
        }
        .query();
    }
}

fn copy_link(
    _: On<Activate>,
    (maze, config, timeline): (Res<LabMaze>, Res<LabConfig>, Res<Timeline>),
    mut commands: Commands,
) {
    let Some(maze) = linked(maze.shown(&config)) else {
        commands.write_message(Notice(says::too_large_to_link().into()));
        return;
    };
    let link = LabLink {
        maze: Some(maze),
        options: config.0,
        step: timeline.step,
    };
    commands.write_message(ClipboardRequest::Link(link.query()));
}

fn hands_out(kind: HandoutKind, ask: fn(ExportRequest) -> FileRequest) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              (maze, config, timeline): (Res<LabMaze>, Res<LabConfig>, Res<Timeline>),
              paper: Res<ExercisePaper>,
              mut requests: MessageWriter<FileRequest>| {
            let (maze, step) = (maze.maze().clone(), timeline.step);
            let setup = config.setups[0].on(&maze);
            let title = says::setup(setup, maze.grid().lattice());
            requests.write(ask(ExportRequest {
                stem: says::handout_file(kind, setup.method, step),
                format: Format::Pdf,
                contents: ExportContents::Handout(Box::new(Handout {
                    kind,
                    maze,
                    setup,
                    step,
                    title,
                    paper: paper.0,
                })),
            }));
        },
    )
}

fn build(mut sheet: Sheet, config: Res<LabConfig>) {
    let style = ButtonStyle::INSET;
    let file = |kind| {
        button(
            style,
            says::handout(kind),
            hands_out(kind, FileRequest::Save),
        )
    };
    let paper = live_from(|paper: &ExercisePaper| words::print::paper(paper.0));
    let next_paper = observe(|adjust: On<Adjust>, mut paper: ResMut<ExercisePaper>| {
        paper.0 = cycle(&[Paper::A4, Paper::Letter], paper.0, adjust.by)
    });
    let files = children![
        (grid(1, 7.0), each(HandoutKind::ALL.map(file))),
        button(
            style,
            says::print_exercise(),
            hands_out(HandoutKind::Exercise, FileRequest::Print)
        ),
        stepper(words::print::paper_label(), paper, next_paper),
    ];
    let body = children![
        button(style, says::copy_link(), observe(copy_link)),
        note(says::about_handouts(config.shows_growth), 14.0),
        (
            grid(1, 7.0),
            each((!config.shows_growth).then(|| (grid(1, 7.0), files)))
        ),
    ];
    let foot = children![button(style, words::back(), goes_back())];
    sheet.spawn(card(420.0, says::hand_out(), body, foot));
}
