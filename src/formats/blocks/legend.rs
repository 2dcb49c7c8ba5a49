//! Gives each symbol a role: wall, floor, mark or drawn route. An ambiguous one is an error.

use super::symbol_grid::SymbolGrid;
use super::symbols::{BLANK, SymbolId, VOID, WallBias};
use super::usage::{SymbolUsage, usages};
use super::{evidence, polarity};
use crate::formats::bitmap::{self, Bitmap};
use crate::formats::context::ReadContext;
use crate::formats::marks::{self, EndMarks, MarkCandidate};
use crate::formats::read_error::{ReadError, Suggestion, TextPosition, bail};
use crate::language::tr;
use crate::rules::{Cell, Direction};

/// The symbols with a role, and those still without one, the commonest first.
struct SymbolRoles {
    walls: Vec<SymbolUsage>,
    floor: Vec<SymbolUsage>,
    rest: Vec<SymbolUsage>,
}

/// The walls, and the ends that are marked.
pub(super) fn infer(
    grid: &mut SymbolGrid,
    context: &mut ReadContext,
) -> Result<(Bitmap, EndMarks), ReadError> {
    let options = context.options;
    let mut ids = |names: &[String]| -> Vec<_> {
        names.iter().map(|name| grid.symbols.entry(name)).collect()
    };
    let (walls, floor) = (ids(&options.walls), ids(&options.floor));
    let mut rest = usages(grid);
    let mut named = |ids: &[SymbolId]| rest.extract_if(.., |it| ids.contains(&it.id)).collect();
    let mut roles = SymbolRoles {
        walls: named(&walls),
        floor: named(&floor),
        rest,
    };
    if !walls.is_empty() && roles.walls.is_empty() {
        let name = grid.symbols.describe(walls[0]);
        bail!("The maze has no {name} to take for its walls.", name);
    }
    roles.find_terrain(grid, context)?;
    let ends = roles.find_marks(grid, context)?;
    roles.place_the_rest(grid, &ends, context)?;
    let is_line = grid.size.width.min(grid.size.height) < 2;
    let is_bare =
        ends.start.is_none() && options.start.is_none() && (is_line || roles.floor.is_empty());
    if is_bare || !evidence::is_maze(grid, &roles.walls, &ends, context) {
        return Err(ReadError::no_maze());
    }
    roles.explain(grid, context);
    let mut is_wall = [false; 256];
    for id in roles.walls.iter().map(|usage| usage.id).chain([VOID]) {
        is_wall[usize::from(id)] = true;
    }
    let mut walls = Bitmap::new(grid.size);
    for y in 0..grid.size.height {
        for (x, id) in (0..).zip(grid.row(y)) {
            walls.set(Cell::new(x, y), is_wall[usize::from(id)]);
        }
    }
    Ok((walls, ends))
}

impl SymbolRoles {
    /// Finds the main wall and the main floor.
    fn find_terrain(&mut self, grid: &SymbolGrid, context: &ReadContext) -> Result<(), ReadError> {
        let area = grid.size.area();
        let is_terrain = |usage: &SymbolUsage| match usage.glyph {
            '#' | '█' | '0' | '1' | ' ' => true,
            glyph if marks::is_usual(glyph) => usage.count > 4 && usage.count * 6 > area,
            _ => usage.count > 2 || (usage.count * 5 > area && usage.bias != WallBias::Neither),
        };
        let terrain: Vec<_> = self.rest.iter().copied().filter(is_terrain).collect();
        let find = |glyph| terrain.iter().copied().find(|usage| usage.glyph == glyph);
        let is_plain = |usage: &SymbolUsage| usage.bias == WallBias::Floor;
        let plain = terrain.iter().copied().find(is_plain);
        let others = || terrain.iter().copied().filter(|usage| !is_plain(usage));
        let likeliest_wall = others().max_by_key(|usage| {
            let is_frame = usage.on_edge * 2 > grid.size.width as usize;
            let is_sure = usage.bias == WallBias::Wall && usage.count > 2;
            (is_sure, is_frame, usage.count)
        });
        let digits = find('0')
            .zip(find('1'))
            .filter(|(a, b)| (a.count + b.count) * 2 > area);
        let (wall, floor) = match (digits, plain, &terrain[..]) {
            _ if !self.walls.is_empty() && !self.floor.is_empty() => (None, None),
            _ if !self.walls.is_empty() => (None, plain.or(terrain.first().copied())),
            _ if !self.floor.is_empty() => (likeliest_wall, None),
            (Some((zero, one)), ..) => polarity::decide(grid, [one, zero], context)?,
            // Dots that frame a blank floor are its walls.
            (_, Some(blank), &[a, b]) if is_plain(&a) && is_plain(&b) => {
                let dots = if a.id == BLANK { b } else { a };
                if polarity::is_frame(grid, dots) {
                    (Some(dots), find(' '))
                } else {
                    (None, Some(blank))
                }
            }
            (_, Some(floor), _) if floor.count * 10 >= area || others().count() < 2 => {
                (likeliest_wall, Some(floor))
            }
            (.., &[only]) if only.bias < WallBias::Neither => (None, Some(only)),
            (.., &[only]) => (Some(only), None),
            (.., &[a, b, ..]) => {
                // A frame may be thin beside a large floor and the route drawn on it.
                let frame = terrain.iter().find(|&&it| polarity::is_frame(grid, it));
                let other = frame.filter(|frame| frame.id != a.id).unwrap_or(&b);
                polarity::decide(grid, [a, *other], context)?
            }
            _ => (None, None),
        };
        for (usage, role) in [(wall, &mut self.walls), (floor, &mut self.floor)] {
            let id = usage.map(|usage| usage.id);
            role.extend(self.rest.extract_if(.., |usage| Some(usage.id) == id));
        }
        Ok(())
    }

    fn find_marks(
        &mut self,
        grid: &SymbolGrid,
        context: &mut ReadContext,
    ) -> Result<EndMarks, ReadError> {
        let candidate = |usage: &SymbolUsage| {
            let cells = grid.cells_of(usage.id).take(marks::max_kept(usage.glyph));
            MarkCandidate {
                glyph: usage.glyph,
                name: grid.symbols.name(usage.id),
                occurrences: cells.map(|cell| (cell, grid.place(cell))).collect(),
            }
        };
        let may_mark = |usage: &SymbolUsage| {
            usage.id != BLANK && usage.bias != WallBias::Wall && !usage.glyph.is_control()
        };
        let candidates = self.rest.iter().filter(|usage| may_mark(usage));
        let found = marks::choose(candidates.map(candidate).collect(), context)?;
        let id = |other: &MarkCandidate| grid.at(other.occurrences[0].0);
        let unused: Vec<_> = found.others.iter().map(id).collect();
        self.rest
            .retain(|usage| !may_mark(usage) || unused.contains(&usage.id));
        Ok(found)
    }

    fn place_the_rest(
        &mut self,
        grid: &SymbolGrid,
        ends: &EndMarks,
        context: &mut ReadContext,
    ) -> Result<(), ReadError> {
        let is_stroke = |usage: &SymbolUsage| {
            "+-|=_".contains(usage.glyph) || ('─'..='╿').contains(&usage.glyph)
        };
        let has_strokes = self.walls.iter().any(is_stroke);
        let has_digits =
            grid.is_table && self.floor.iter().any(|usage| usage.glyph.is_ascii_digit());
        let is_like = |usage: &SymbolUsage, others: &[SymbolUsage]| {
            others.iter().any(|other| {
                other.glyph.is_alphabetic() && other.glyph.eq_ignore_ascii_case(&usage.glyph)
            })
        };
        // A blank among numbers is a missing one.
        let is_floor = |usage: &mut SymbolUsage| {
            usage.bias == WallBias::Floor && !(has_digits && usage.id == BLANK)
        };
        self.floor.extend(self.rest.extract_if(.., is_floor));
        let is_wall = |usage: &mut SymbolUsage| {
            usage.bias == WallBias::Wall || (has_strokes && is_stroke(usage))
        };
        self.walls.extend(self.rest.extract_if(.., is_wall));
        if !self.rest.is_empty() && self.is_route(grid, ends.start, &ends.goals) {
            let names = names(grid, &self.rest);
            context.assume(tr!("The route that is drawn with {names} is floor.", names));
            return Ok(());
        }
        for usage in std::mem::take(&mut self.rest) {
            // Other symbols in an outer wall are walls too, unless they may be doors.
            let is_in_frame = usage.on_edge > 2 && usage.bias > WallBias::Neither;
            if is_like(&usage, &self.floor) {
                self.floor.push(usage);
            } else if is_like(&usage, &self.walls) || is_in_frame {
                self.walls.push(usage);
            } else {
                self.rest.push(usage);
            }
        }
        let first = |usage: &SymbolUsage| grid.cells_of(usage.id).next();
        let firsts = self.rest.iter().filter_map(first);
        let Some(cell) = firsts.min_by_key(|cell| (cell.y, cell.x)) else {
            return Ok(());
        };
        let name = grid.symbols.describe(grid.at(cell));
        let TextPosition { line, column } = grid.place(cell);
        let sentence = tr!(
            "Line {line}, column {column} has {name}, and nothing shows whether that is wall or floor.",
            line,
            column,
            name
        );
        let are_digits =
            self.rest.len() > 2 && self.rest.iter().all(|usage| usage.glyph.is_ascii_digit());
        if are_digits && grid.size.height == 1 {
            return Err(ReadError::no_maze());
        }
        let suggestion = if are_digits {
            Suggestion::Costs
        } else {
            Suggestion::Legend
        };
        Err(ReadError::new(sentence).with(suggestion))
    }

    /// Whether the symbols without a role form one thin line from end to end, perhaps dotted.
    fn is_route(&self, grid: &SymbolGrid, start: Option<Cell>, goals: &[Cell]) -> bool {
        let size = grid.size;
        let is_in =
            |usages: &[SymbolUsage], cell| usages.iter().any(|usage| usage.id == grid.at(cell));
        let is_terrain =
            |cell| is_in(&self.walls, cell) || is_in(&self.floor, cell) || grid.at(cell) == VOID;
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
        let drawn = || self.rest.iter().flat_map(|usage| grid.cells_of(usage.id));
        let Some(first) = drawn().next() else {
            return false;
        };
        let mut seen = Bitmap::new(size);
        let length = seen.flood(first, onward).cells;
        let edge = bitmap::edge(size);
        let on_edge = edge.iter().filter(|&&cell| seen.get(cell)).count();
        let reaches_start = start.map_or(on_edge > 0, |start| seen.get(start));
        let reaches_goal = if goals.is_empty() {
            on_edge > usize::from(start.is_none())
        } else {
            goals.iter().any(|&goal| seen.get(goal))
        };
        // One odd symbol between the ends is as likely a wall.
        let is_link = |cell| {
            let is_on_edge = bitmap::neighbours(size, cell).count() < 4;
            seen.get(cell)
                && grid.at(cell) != BLANK
                && onward(cell).count() + usize::from(is_on_edge) > 1
        };
        length > 3 && reaches_start && reaches_goal && drawn().all(is_link)
    }

    fn explain(&self, grid: &SymbolGrid, context: &mut ReadContext) {
        let is_ours = self.walls.iter().all(|usage| usage.glyph == '#')
            && self.floor.iter().all(|usage| usage.bias == WallBias::Floor);
        if !is_ours {
            let [walls, floor] = [&self.walls, &self.floor].map(|usages| names(grid, usages));
            context.assume(tr!(
                "Walls are {walls}, and the floor is {floor}.",
                walls,
                floor
            ));
        }
        let mut row_ends = (0..grid.size.height).map(|y| Cell::new(grid.size.width - 1, y));
        if let Some(cell) = row_ends.find(|&cell| grid.at(cell) == VOID) {
            let line = grid.place(cell).line;
            context.assume(tr!(
                "A short row, such as line {line}, is filled up with wall.",
                line
            ));
        }
    }
}

fn names(grid: &SymbolGrid, usages: &[SymbolUsage]) -> String {
    let names = usages.iter().map(|usage| grid.symbols.describe(usage.id));
    let joined = names.reduce(|all, name| tr!("{all} and {name}", all, name));
    joined.unwrap_or(tr!("nothing").to_owned())
}
