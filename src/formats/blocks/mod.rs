//! Block text and matrices: a character or an entry for every wall and every cell.
//!
//! Reading has three steps. The lines are split into symbols, the rows of the maze are told from
//! titles and remarks, and each symbol is given its part.

mod body;
mod legend;
mod polarity;
mod separator;
mod sheet;
mod symbols;
mod write;

pub(super) use write::write;

use super::ReadError;
use super::bitmap::Bitmap;
use super::ends::{Custom, Found};
use super::read::Context;
use crate::rules::Cell;
use sheet::Sheet;

pub(super) fn read(text: &str, context: &mut Context) -> Result<Found, ReadError> {
    let mut sheet = Sheet::new(text, context)?;
    let legend = legend::work_out(&mut sheet, context)?;
    let mut walls = Bitmap::new(sheet.size);
    for y in 0..sheet.size.height {
        for (x, id) in (0..).zip(sheet.row(y)) {
            walls.set_if(Cell::new(x, y), legend.is_wall[usize::from(id)]);
        }
    }
    let numbers = std::mem::take(&mut sheet.numbers);
    // At the largest sizes there is no room for both the symbols and the grid.
    drop(sheet);
    let mut found = Found::from_blocks(&walls)?;
    (found.start, found.goals) = (legend.start, legend.goals);
    use_numbers(&numbers, &mut found, context)?;
    Ok(found)
}

/// Numbers above or below a maze give its size, and then perhaps its start and its goal.
fn use_numbers(numbers: &[u64], found: &mut Found, context: &mut Context) -> Result<(), ReadError> {
    let size = found.grid.size();
    let (width, height) = (u64::from(size.width), u64::from(size.height));
    let &[first, second, ref ends @ ..] = numbers else {
        return Ok(());
    };
    let is_near = |one, other| one == width && other > height;
    let is_exact = [(width, height), (height, width)].contains(&(first, second));
    if !is_exact && (is_near(first, second) || is_near(second, first)) {
        return Err(ReadError::new(format!(
            "The file gives a size of {first} by {second}, but has only {height} rows of {width}."
        )));
    }
    if ends.len() < 4 || found.start.is_some() || !found.goals.is_empty() {
        return Ok(());
    }
    // The file has its own idea of the ends, so no other guess will do.
    found.gaps.clear();
    found.custom = Custom::None;
    let cell = |x: u64, y: u64| Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?));
    let on_floor = |x, y| cell(x, y).filter(|&cell| !found.grid.is_solid(cell));
    let &[a, b, c, d] = ends else { return Ok(()) };
    let x_first = on_floor(a, b)
        .zip(on_floor(c, d))
        .filter(|_| first == width);
    let y_first = on_floor(b, a)
        .zip(on_floor(d, c))
        .filter(|_| first == height);
    let is_clear = x_first.is_none() || y_first.is_none() || x_first == y_first;
    if let Some((start, goal)) = x_first.or(y_first).filter(|_| is_exact && is_clear) {
        context.assume(format!(
            "The numbers after the size are the start, {start}, and the goal, {goal}."
        ));
        (found.start, found.goals) = (Some(start), vec![goal]);
    }
    Ok(())
}
