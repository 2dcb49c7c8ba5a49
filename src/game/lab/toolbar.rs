//! The bar along the top: the main choices or the tools, and then Edit, Options and Menu.

use super::choice::{Choice, StepChoice};
use super::cursor::LabCursor;
use super::tool::Tool;
use crate::game::prelude::*;
use crate::game::round::LabMode;
use crate::game::ui::prelude::*;

/// A button as wide as its words.
pub(super) fn chip(caption: impl Into<Caption>, action: impl Bundle) -> impl Bundle {
    let style = ButtonStyle::ROUND.sized(Val::Auto, ButtonStyle::ROUND.height, 14.0);
    let node = Node {
        margin: UiRect::horizontal(px(15)),
        flex_shrink: 0.0,
        ..default()
    };
    let label = children![(node, children![style.label(caption)])];
    tappable(style, action, label)
}

/// The action of a tool's button, which is lit while that tool is in hand.
pub(super) fn picks(tool: Tool) -> impl Bundle {
    (
        observe(move |_: On<Activate>, mut cursor: ResMut<LabCursor>| cursor.tool = tool),
        Lit::when(move |world| world.resource::<LabCursor>().tool == tool),
    )
}

pub(super) fn spawn(
    bar: &mut ChildSpawnerCommands,
    layout: Layout,
    mode: LabMode,
    shows_growth: bool,
) {
    use Choice::{Compare, Estimate, Generator, Method, Moves, Subject};
    let title = Node {
        flex_grow: 1.0,
        flex_shrink: 0.0,
        ..default()
    };
    let is_editing = mode == LabMode::Editing;
    // On a phone the way to the course has the title's room.
    let has_name = !layout.is_narrow() || mode != LabMode::Watching;
    bar.spawn((
        title,
        each(has_name.then(|| bold(words::lab_label(), 24.0, Role::Ink))),
    ));
    if mode == LabMode::Practising {
        return;
    }
    let choices = match (layout.width, shows_growth) {
        _ if is_editing => &[][..],
        (Width::Narrow, _) => &[],
        (_, true) => &[Subject, Generator],
        (Width::Medium, _) => &[Method(0)],
        (Width::Wide, _) => &[Method(0), Estimate(0), Moves, Compare],
    };
    for &choice in choices {
        let caption = live(move |world| words::lab::chosen(choice.name(), &choice.value(world)));
        let step =
            move |_: On<Activate>, mut commands: Commands| commands.trigger(StepChoice(choice, 1));
        bar.spawn(chip(caption, observe(step)));
    }
    if is_editing && layout.is_narrow() {
        let name = live(|world| world.resource::<LabCursor>().tool.name());
        let next = performs(Action::Use(Control::Faster));
        bar.spawn((chip(name, next), Lit::when(|_| true)));
    } else if is_editing {
        for tool in Tool::ALL.into_iter().take(Tool::IN_THE_LAB) {
            bar.spawn(chip(tool.name(), picks(tool)));
        }
    }
    let shows =
        |page| observe(move |_: On<Activate>, mut pages: ResMut<PageStack>| pages.push(page));
    if !(is_editing || (shows_growth && layout.width == Width::Medium)) {
        bar.spawn(chip(words::lab::course(), shows(Page::Course)));
    }
    let edit = performs(Action::Use(Control::Edit));
    let lit = Lit::when(move |_| is_editing);
    bar.spawn((chip(words::control(Control::Edit), edit), lit));
    bar.spawn(chip(words::lab::options(), shows(Page::LabOptions)));
    if !is_editing {
        bar.spawn(chip(words::menu_label(), performs(Action::Back)));
    }
}
