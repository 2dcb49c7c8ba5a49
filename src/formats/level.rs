//! A level of a player's own, and its text for a link or the save. `docs/together.md` has the layout.

use std::sync::Arc;

use super::sealed::{LinkError, seal, unseal};
use crate::rules::lab::{Edit, Ground, Piece, Sketch, passages};
use crate::rules::{Cell, Maze, Size};

/// In bytes of UTF-8.
pub(crate) const LONGEST_NAME: usize = 40;
const GROUNDS: [Ground; 4] = [Ground::Floor, Ground::Block, Ground::Mud, Ground::Ice];

pub(crate) struct Level {
    pub name: String,
    pub sketch: Sketch,
    /// These two follow from the others.
    pub maze: Arc<Maze>,
    pub text: String,
}

impl Level {
    pub(crate) fn is_name(name: &str) -> bool {
        name.len() <= LONGEST_NAME && !name.contains(char::is_control)
    }

    pub(crate) fn new(name: String, sketch: Sketch) -> Self {
        let maze = Arc::new(sketch.level_maze());
        let text = seal(&encode(&name, &sketch, &maze));
        Self {
            name,
            sketch,
            maze,
            text,
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, LinkError> {
        let level = decode(&unseal(text)?).map(|(name, sketch)| Self::new(name, sketch));
        // Anything that the editor would have refused has been left out, and so shows here.
        level
            .filter(|level| level.text == text)
            .ok_or(LinkError::Damaged)
    }
}

fn encode(name: &str, sketch: &Sketch, maze: &Maze) -> Vec<u8> {
    let (size, pieces) = (sketch.size(), sketch.pieces());
    let pair = |cell: Cell| [cell.x as u8, cell.y as u8];
    let mut bytes = [
        pair(Cell::new(size.width, size.height)),
        pair(maze.start()),
        pair(maze.goals()[0]),
    ]
    .concat();
    bytes.extend([u8::from(pieces.dark), name.len() as u8]);
    bytes.extend(name.bytes());
    for cells in Piece::ALL.map(|piece| pieces.of(piece)) {
        bytes.push(cells.len() as u8);
        bytes.extend(cells.iter().copied().flat_map(pair));
    }
    let mut fields = Vec::new();
    for cell in size.cells() {
        fields.push(
            GROUNDS
                .iter()
                .position(|&it| it == sketch.ground(cell))
                .unwrap_or(0) as u8,
        );
        fields.extend(passages(size, cell).map(|passage| match passage {
            Some((side, ..)) if sketch.has_wall(cell, side) => 1,
            Some((_, next, _)) if pieces.has_one_way(cell, next) => 2,
            Some((_, next, _)) if pieces.has_one_way(next, cell) => 3,
            _ => 0,
        }));
    }
    bytes.extend(
        fields
            .chunks(4)
            .map(|four| four.iter().rev().fold(0, |byte, field| byte << 2 | field)),
    );
    bytes
}

fn decode(mut bytes: &[u8]) -> Option<(String, Sketch)> {
    let cell = |&[x, y]: &[u8; 2]| Cell::new(x.into(), y.into());
    let &[size, start, goal, [dark, name_length]] = bytes.split_off(..8)?.as_chunks().0 else {
        return None;
    };
    let size = Size::new(size[0].into(), size[1].into());
    let mut sketch = Sketch::with_ends(size, cell(&start), cell(&goal))?;
    let name = str::from_utf8(bytes.split_off(..usize::from(name_length))?).ok();
    // Blocks and pieces go down last, since a block refuses the walls beside it.
    let mut last = vec![Edit::Dark(dark == 1)];
    for piece in Piece::ALL {
        let count = usize::from(*bytes.split_off_first()?);
        let cells = bytes.split_off(..2 * count)?.as_chunks().0.iter().map(cell);
        last.extend(cells.map(|cell| Edit::Piece {
            cell,
            piece,
            present: true,
        }));
    }
    let mut fields = bytes
        .iter()
        .flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3));
    for cell in size.cells() {
        last.push(Edit::Ground {
            cell,
            ground: GROUNDS[usize::from(fields.next()?)],
        });
        for passage in passages(size, cell) {
            let present = true;
            sketch.apply(match (fields.next()?, passage) {
                (1, Some((side, ..))) => Edit::Wall {
                    cell,
                    side,
                    present,
                },
                (2, Some((side, ..))) => Edit::OneWay {
                    cell,
                    side,
                    present,
                },
                (3, Some((_, cell, side))) => Edit::OneWay {
                    cell,
                    side,
                    present,
                },
                _ => continue,
            });
        }
    }
    for edit in last {
        sketch.apply(edit);
    }
    Some((name.filter(|name| Level::is_name(name))?.into(), sketch))
}
