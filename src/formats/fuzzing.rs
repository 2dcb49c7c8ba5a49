//! Lets `scripts/fuzz` reach the saved document. No other build has this.

use super::save::{Keeper, Store};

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
}
