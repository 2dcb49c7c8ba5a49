//! The checks that several targets share.

use clew::formats::{self, Drawing, Format, ReadOptions};

/// A message may go to a terminal, so it must not be able to control one.
pub fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// A file is refused, or gives a maze that each format writes or refuses, and JSON keeps whole.
pub fn check_file(bytes: &[u8]) {
    let mut options = ReadOptions::default();
    options.max_side = 200;
    let reading = match formats::read(bytes, &options) {
        Ok(reading) => reading,
        Err(error) => return assert_printable(&error.to_string()),
    };
    for assumption in &reading.assumptions {
        assert_printable(assumption);
    }
    let format = Format::ALL[bytes.len() % Format::ALL.len()];
    let (mut drawing, mut written) = (Drawing::default(), Vec::new());
    (drawing.solution, drawing.cell_size) = (true, Some(2 + bytes.len() as u32 % 7));
    let outcome = formats::write(&reading.maze, format, &drawing, &mut written);
    assert_eq!(outcome.is_err(), written.is_empty());
    if format == Format::Json {
        let copy = formats::read(&written, &options).unwrap();
        assert_eq!(copy.maze, reading.maze);
    }
}
