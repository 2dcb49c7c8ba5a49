//! Lets `scripts/fuzz` reach the saved document and links. No other build has this.

use std::io::Read;

use flate2::Compression;
use flate2::read::DeflateEncoder;

use super::lab_link::LabLink;
use super::link::{Link, LinkedMaze};
use super::save::{Keeper, Save, Store};
use super::sealed::seal;

impl<'a> Store for &'a mut Option<Vec<u8>> {
    fn read(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.clone())
    }

    fn write(&mut self, document: &str) -> Result<(), String> {
        **self = Some(document.into());
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, String> {
        **self = None;
        Ok(String::new())
    }

    fn lock(&mut self) -> Result<impl Sized + use<'a>, String> {
        Ok(())
    }
}

/// Loads any bytes as a save, and panics unless what was loaded can be stored and loaded again.
pub fn fuzz_save(bytes: &[u8]) {
    let (loaded, mut copy) = (Keeper::open(&mut Some(bytes.to_vec())).1, None);
    Keeper::open(&mut copy).0.store(&loaded);
    assert_eq!(Keeper::open(&mut copy).1, loaded);
    if let Ok(imported) = Save::from_file(bytes) {
        let mut both = loaded;
        both.import(imported);
        assert_eq!(Save::from_file(both.to_file().as_bytes()), Ok(both));
    }
}

/// Reads any bytes as a link, and as the body of a level, a drawing and a ghost, past their checksum.
/// Panics unless what was read is written and read again as the same. Returns the refusals.
pub fn fuzz_link(bytes: &[u8]) -> Vec<String> {
    let (sealed, mut deflated) = (seal(bytes), Vec::new());
    _ = DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut deflated);
    let links = [
        String::from_utf8_lossy(bytes).into_owned(),
        format!("?level={sealed}"),
        format!("?drawing={}", seal(&deflated)),
        format!("?ghost={sealed}&maze=prim-4x4-1-hex"),
    ];
    let mut refusals = Vec::new();
    for text in links {
        match LabLink::read(&text) {
            Ok(link) => assert_eq!(
                LabLink::read(&link.query()).map(|it| it.query()),
                Ok(link.query())
            ),
            Err(error) => refusals.push(error.to_string()),
        }
        let Ok(link) = Link::read(&text) else {
            continue;
        };
        assert_eq!(
            Link::read(&link.query()).map(|it| it.query()),
            Ok(link.query())
        );
        let maze = match link.maze {
            LinkedMaze::Code(code) if code.is_puzzle() || code.size().area() > 400 => continue,
            LinkedMaze::Code(code) => code.generate().into(),
            LinkedMaze::Level(level) => level.maze.clone(),
            LinkedMaze::Drawing(drawing) => drawing.maze,
        };
        refusals.extend(
            link.ghost
                .and_then(|ghost| ghost.check(&maze).err())
                .map(|it| it.to_string()),
        );
    }
    refusals
}
