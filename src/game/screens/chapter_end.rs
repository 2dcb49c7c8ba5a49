//! The page at the end of a chapter, and the Journey's ending.

use crate::formats::save::{Land, Records};
use crate::game::board::{Celebrate, View};
use crate::game::prelude::*;
use crate::game::round::{ShowChapterEnd, StartMaze};
use crate::game::ui::land::look_of;
use crate::game::ui::prelude::*;
use crate::rules::journey::{CHAPTERS, LEVELS, levels_of};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::ChapterEnd, build);
    app.add_observer(open);
}

fn open(
    request: On<ShowChapterEnd>,
    view: Res<View>,
    mut pages: ResMut<PageStack>,
    mut commands: Commands,
) {
    commands.insert_resource(*request);
    pages.push(Page::ChapterEnd);
    commands.write_message(PlaySound(Effect::Fanfare));
    commands.trigger(Celebrate(view.seen().center()));
}

/// The lamb with its cup, between the land that it leaves and the one ahead, or home.
fn scene(chapter: usize, height: f32) -> impl Bundle {
    let (land, next) = (Land::ALL[chapter], Land::ALL.get(chapter + 1).copied());
    let ahead = next.map_or([Art::Home, Art::Scenery(look_of(land).tall[0])], |next| {
        [look_of(next).feature, look_of(next).tall[0]].map(Art::Scenery)
    });
    let half =
        move |land, pictures: [(Art, f32); 3], justify_content, border_radius, first: f32| {
            let node = Node {
                width: percent(50),
                height: px(height),
                padding: UiRect::bottom(px(8)),
                align_items: AlignItems::End,
                justify_content,
                border_radius,
                overflow: Overflow::clip(),
                ..row(0.0)
            };
            let dropped = pictures
                .into_iter()
                .zip(0_u8..)
                .map(move |((art, share), nth)| {
                    let side = (share * height).round();
                    (
                        picture(art, side, side),
                        DropIn(first + 0.09 * f32::from(nth)),
                    )
                });
            (
                node,
                InLand(land),
                Background(Role::NearHill),
                each(dropped),
            )
        };
    let behind = [
        (Art::Scenery(look_of(land).tall[0]), 0.66),
        (Art::Scenery(look_of(land).small[1]), 0.22),
        (Art::Player, 0.6),
    ];
    let halves = children![
        half(
            land,
            behind,
            JustifyContent::End,
            BorderRadius::left(px(18)),
            0.1
        ),
        half(
            next.unwrap_or(land),
            [(Art::Trophy, 0.4), (ahead[0], 0.62), (ahead[1], 0.46)],
            JustifyContent::Start,
            BorderRadius::right(px(18)),
            0.4
        ),
    ];
    (
        Node {
            width: percent(100),
            ..row(0.0)
        },
        halves,
    )
}

fn build(
    mut sheet: Sheet,
    chapter: Res<ShowChapterEnd>,
    records: Res<Saved<Records>>,
    screen: Res<State<Screen>>,
) {
    let (chapter, is_last) = (chapter.0, chapter.0 == CHAPTERS - 1);
    let levels = if is_last {
        0..LEVELS
    } else {
        levels_of(chapter)
    };
    let stars = words::out_of(records.stars_in(levels.clone()), 3 * levels.len());
    let last_words = match levels.len() - records.wins_in(levels.clone()).count() {
        0 if is_last => Some(words::thanks().into()),
        0 => None,
        left => Some(words::levels_left(left)),
    };
    let height = if sheet.layout.is_narrow() || sheet.layout.short {
        100.0
    } else {
        160.0
    };
    let body = Children::spawn((
        Spawn(scene(chapter, height)),
        Spawn(note(words::chapter_story(chapter), 17.0)),
        Spawn(star_count(stars, 22.0)),
        SpawnIter(
            last_words
                .map(|words: String| note(words, 15.0))
                .into_iter(),
        ),
    ));
    let (next, is_on_map) = (StartMaze::level(levels.end), *screen.get() == Screen::Menu);
    let foot = Children::spawn(SpawnWith(move |foot: &mut ChildSpawner| {
        let style = if next.is_some() {
            ButtonStyle::INSET
        } else {
            ButtonStyle::PRIMARY
        };
        if is_on_map {
            foot.spawn(button(style, words::map(), goes_back()));
        } else {
            foot.spawn(button(style, words::map(), leaves_round()));
        }
        if let Some(next) = next {
            foot.spawn((
                button(
                    ButtonStyle::PRIMARY.with_type_size(17.0),
                    words::next_chapter(),
                    triggers(next),
                ),
                FirstFocus,
            ));
        }
    }));
    let title = if is_last {
        words::home_at_last().into()
    } else {
        words::chapter_done(chapter)
    };
    // No scrim dims the confetti.
    sheet
        .spawn(card(560.0, title, body, foot))
        .insert(Background(Role::Nothing));
}
