//! Gives each symbol its part: wall, floor, mark or drawn route. What stays in doubt is refused.

use std::cmp::Reverse;

use super::polarity;
use super::sheet::Sheet;
use super::symbols::{BLANK, Id, Leaning, VOID};
use crate::formats::bitmap::{self, Bitmap};
use crate::formats::ends::MOST_GOALS;
use crate::formats::marks::{self, Candidate};
use crate::formats::read::Context;
use crate::formats::read_error::{ReadError, Remedy};
use crate::rules::{Cell, Direction};

pub(super) struct Legend {
    pub(super) is_wall: [bool; 256],
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
}

/// How a symbol is used in the sheet.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub(super) id: Id,
    pub(super) glyph: char,
    pub(super) leaning: Leaning,
    pub(super) count: usize,
    pub(super) on_edge: usize,
}

/// The symbols with a part, and those still without one, the commonest first.
struct Cast {
    walls: Vec<Usage>,
    floor: Vec<Usage>,
    rest: Vec<Usage>,
}

pub(super) fn work_out(sheet: &mut Sheet, context: &mut Context) -> Result<Legend, ReadError> {
    let options = context.options;
    let [walls, floor] = [&options.walls, &options.floor].map(|names| {
        names
            .iter()
            .map(|name| sheet.symbols.entry(name))
            .collect::<Vec<_>>()
    });
    let mut rest = usages(sheet);
    let mut cast = Cast {
        walls: rest
            .extract_if(.., |usage| walls.contains(&usage.id))
            .collect(),
        floor: rest
            .extract_if(.., |usage| floor.contains(&usage.id))
            .collect(),
        rest,
    };
    if !walls.is_empty() && cast.walls.is_empty() {
        let name = sheet.symbols.describe(walls[0]);
        return Err(ReadError::new(format!(
            "The maze has no {name} to take for its walls."
        )));
    }
    cast.find_terrain(sheet, context)?;
    let (start, goals) = cast.find_marks(sheet, context)?;
    cast.place_the_rest(sheet, start, &goals, context)?;
    let is_line = sheet.size.width.min(sheet.size.height) < 2;
    if start.is_none() && options.start.is_none() && (is_line || cast.floor.is_empty()) {
        return Err(ReadError::no_maze());
    }
    cast.explain(sheet, context);
    let mut is_wall = [false; 256];
    for id in cast.walls.iter().map(|usage| usage.id).chain([VOID]) {
        is_wall[usize::from(id)] = true;
    }
    Ok(Legend {
        is_wall,
        start,
        goals,
    })
}

fn usages(sheet: &mut Sheet) -> Vec<Usage> {
    let count = |sheet: &Sheet| {
        let mut counts = [0; 256];
        for y in 0..sheet.size.height {
            sheet.row(y).for_each(|id| counts[usize::from(id)] += 1);
        }
        counts
    };
    let mut counts = count(sheet);
    let has_other_floor = b".0".iter().any(|&id| counts[usize::from(id)] > 1);
    if counts[usize::from(BLANK)] > 0 && has_other_floor && !sheet.has_inner_blanks() {
        sheet.stop_at_row_ends();
        counts = count(sheet);
    }
    let mut on_edge = [0; 256];
    for cell in bitmap::edge(sheet.size) {
        on_edge[usize::from(sheet.at(cell))] += 1;
    }
    let usage = |id: Id| Usage {
        id,
        glyph: sheet.symbols.glyph(id),
        leaning: Leaning::of(sheet.symbols.glyph(id)),
        count: counts[usize::from(id)],
        on_edge: on_edge[usize::from(id)],
    };
    let is_used = |&id: &Id| id != VOID && counts[usize::from(id)] > 0;
    let mut usages: Vec<_> = (0..=Id::MAX).filter(is_used).map(usage).collect();
    usages.sort_by_key(|usage| Reverse(usage.count));
    usages
}

impl Cast {
    fn take(&mut self, id: Id) -> Option<Usage> {
        self.rest.extract_if(.., |usage| usage.id == id).next()
    }

    /// Finds the main wall and the main floor.
    fn find_terrain(&mut self, sheet: &Sheet, context: &Context) -> Result<(), ReadError> {
        let area = sheet.size.area();
        let is_terrain = |usage: &Usage| match usage.glyph {
            '#' | '█' | '0' | '1' | ' ' => true,
            glyph if marks::is_usual(glyph) => usage.count > 4 && usage.count * 6 > area,
            _ => usage.count > 2 || (usage.count * 5 > area && usage.leaning != Leaning::Neither),
        };
        let terrain: Vec<_> = self.rest.iter().copied().filter(is_terrain).collect();
        let find = |glyph| terrain.iter().copied().find(|usage| usage.glyph == glyph);
        let is_plain = |usage: &Usage| usage.leaning == Leaning::Floor;
        let plain = terrain.iter().copied().find(is_plain);
        let others = || terrain.iter().copied().filter(|usage| !is_plain(usage));
        let likeliest_wall = others().max_by_key(|usage| {
            let is_frame = usage.on_edge * 2 > sheet.size.width as usize;
            (
                usage.leaning == Leaning::Wall && usage.count > 2,
                is_frame,
                usage.count,
            )
        });
        let digits = find('0')
            .zip(find('1'))
            .filter(|(a, b)| (a.count + b.count) * 2 > area);
        let (wall, floor) = match (digits, plain, &terrain[..]) {
            _ if !self.walls.is_empty() => (
                None,
                plain
                    .or(terrain.first().copied())
                    .filter(|_| self.floor.is_empty()),
            ),
            _ if !self.floor.is_empty() => (likeliest_wall, None),
            (Some((zero, one)), ..) => polarity::decide(sheet, [one, zero], context)?,
            // Dots that frame a blank floor are its walls.
            (_, Some(blank), &[a, b]) if is_plain(&a) && is_plain(&b) => {
                let dots = if a.id == BLANK { b } else { a };
                let is_frame = polarity::is_frame(sheet, dots);
                (
                    is_frame.then_some(dots),
                    if is_frame { find(' ') } else { Some(blank) },
                )
            }
            (_, Some(floor), _) if floor.count * 10 >= area || others().count() < 2 => {
                (likeliest_wall, Some(floor))
            }
            (.., &[only]) if only.leaning < Leaning::Neither => (None, Some(only)),
            (.., &[only]) => (Some(only), None),
            (.., &[a, b, ..]) => {
                // A frame may be thin beside a large floor and the route drawn on it.
                let frame = terrain
                    .iter()
                    .copied()
                    .find(|&usage| polarity::is_frame(sheet, usage));
                polarity::decide(
                    sheet,
                    [a, frame.filter(|frame| frame.id != a.id).unwrap_or(b)],
                    context,
                )?
            }
            _ => (None, None),
        };
        let [wall, floor] = [wall, floor].map(|usage| self.take(usage?.id));
        self.walls.extend(wall);
        self.floor.extend(floor);
        Ok(())
    }

    fn find_marks(
        &mut self,
        sheet: &Sheet,
        context: &mut Context,
    ) -> Result<(Option<Cell>, Vec<Cell>), ReadError> {
        let candidate = |usage: &Usage| {
            let most = if marks::is_usual(usage.glyph) {
                MOST_GOALS + 1
            } else {
                3
            };
            let cells = sheet.cells_of(usage.id).take(most);
            Candidate {
                glyph: usage.glyph,
                name: sheet.symbols.name(usage.id),
                sightings: cells.map(|cell| (cell, sheet.place(cell))).collect(),
            }
        };
        let may_mark = |usage: &Usage| {
            usage.id != BLANK && usage.leaning != Leaning::Wall && !usage.glyph.is_control()
        };
        let found = marks::choose(
            self.rest
                .iter()
                .filter(|usage| may_mark(usage))
                .map(candidate)
                .collect(),
            context,
        )?;
        let unused: Vec<_> = found
            .others
            .iter()
            .map(|other| sheet.at(other.sightings[0].0))
            .collect();
        self.rest
            .retain(|usage| !may_mark(usage) || unused.contains(&usage.id));
        Ok((found.start, found.goals))
    }

    fn place_the_rest(
        &mut self,
        sheet: &Sheet,
        start: Option<Cell>,
        goals: &[Cell],
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let is_stroke =
            |usage: &Usage| "+-|=_".contains(usage.glyph) || ('─'..='╿').contains(&usage.glyph);
        let has_strokes = self.walls.iter().any(is_stroke);
        let has_digits =
            sheet.is_table && self.floor.iter().any(|usage| usage.glyph.is_ascii_digit());
        let is_like = |usage: &Usage, others: &[Usage]| {
            others.iter().any(|other| {
                other.glyph.is_alphabetic() && other.glyph.eq_ignore_ascii_case(&usage.glyph)
            })
        };
        // A blank among numbers is a missing one.
        let is_floor = |usage: &mut Usage| {
            usage.leaning == Leaning::Floor && !(has_digits && usage.id == BLANK)
        };
        self.floor.extend(self.rest.extract_if(.., is_floor));
        let is_wall =
            |usage: &mut Usage| usage.leaning == Leaning::Wall || (has_strokes && is_stroke(usage));
        self.walls.extend(self.rest.extract_if(.., is_wall));
        if !self.rest.is_empty() && self.is_route(sheet, start, goals) {
            let names = names(sheet, &self.rest);
            context.assume(format!("The route that is drawn with {names} is floor."));
            return Ok(());
        }
        for usage in std::mem::take(&mut self.rest) {
            // Other symbols in an outer wall are walls too, unless they may be doors.
            let is_in_frame = usage.on_edge > 2 && usage.leaning > Leaning::Neither;
            if is_like(&usage, &self.floor) {
                self.floor.push(usage);
            } else if is_like(&usage, &self.walls) || is_in_frame {
                self.walls.push(usage);
            } else {
                self.rest.push(usage);
            }
        }
        let firsts = self
            .rest
            .iter()
            .filter_map(|usage| sheet.cells_of(usage.id).next());
        let Some(cell) = firsts.min_by_key(|cell| (cell.y, cell.x)) else {
            return Ok(());
        };
        let name = sheet.symbols.describe(sheet.at(cell));
        let rest = format!("has {name}, and nothing shows whether that is wall or floor");
        Err(ReadError::at(sheet.place(cell), rest).with(Remedy::Legend))
    }

    /// Whether the symbols without a part form one thin line from end to end, perhaps dotted.
    fn is_route(&self, sheet: &Sheet, start: Option<Cell>, goals: &[Cell]) -> bool {
        let size = sheet.size;
        let is_in = |usages: &[Usage], cell| usages.iter().any(|usage| usage.id == sheet.at(cell));
        let is_terrain =
            |cell| is_in(&self.walls, cell) || is_in(&self.floor, cell) || sheet.at(cell) == VOID;
        let onward = |cell| {
            Direction::ALL.into_iter().filter_map(move |side| {
                let next = size.neighbour(cell, side)?;
                let next = if is_in(&self.floor, next) {
                    size.neighbour(next, side)?
                } else {
                    next
                };
                (!is_terrain(next)).then_some(next)
            })
        };
        let drawn = || self.rest.iter().flat_map(|usage| sheet.cells_of(usage.id));
        let Some(first) = drawn().next() else {
            return false;
        };
        let mut seen = Bitmap::new(size);
        let length = seen.flood(first, onward).cells;
        let on_edge = bitmap::edge(size)
            .into_iter()
            .filter(|&cell| seen.get(cell))
            .count();
        let reaches_start = start.map_or(on_edge > 0, |start| seen.get(start));
        let reaches_goal = if goals.is_empty() {
            on_edge > usize::from(start.is_none())
        } else {
            goals.iter().any(|&goal| seen.get(goal))
        };
        // One odd symbol between the ends is as likely a wall.
        let is_link = |cell| {
            let is_on_edge = Direction::ALL
                .iter()
                .any(|&side| size.neighbour(cell, side).is_none());
            seen.get(cell)
                && sheet.at(cell) != BLANK
                && onward(cell).count() + usize::from(is_on_edge) > 1
        };
        length > 3 && reaches_start && reaches_goal && drawn().all(is_link)
    }

    fn explain(&self, sheet: &Sheet, context: &mut Context) {
        let is_ours = self.walls.iter().all(|usage| usage.glyph == '#')
            && self
                .floor
                .iter()
                .all(|usage| usage.leaning == Leaning::Floor);
        if !is_ours {
            let [walls, floor] = [&self.walls, &self.floor].map(|usages| names(sheet, usages));
            context.assume(format!("Walls are {walls}, and the floor is {floor}."));
        }
        let last = |y| Cell::new(sheet.size.width - 1, y);
        if let Some(cell) = (0..sheet.size.height)
            .map(last)
            .find(|&cell| sheet.at(cell) == VOID)
        {
            let line = sheet.place(cell).line;
            context.assume(format!(
                "A short row, such as line {line}, is filled up with wall."
            ));
        }
    }
}

fn names(sheet: &Sheet, usages: &[Usage]) -> String {
    let names: Vec<_> = usages
        .iter()
        .map(|usage| sheet.symbols.describe(usage.id))
        .collect();
    if names.is_empty() {
        "nothing".to_owned()
    } else {
        names.join(" and ")
    }
}
