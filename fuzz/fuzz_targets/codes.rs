//! Any text is refused, or is a code that prints as itself and names a maze with a route.
#![no_main]

use clew::rules::{MazeCode, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let code = match text.parse::<MazeCode>() {
        Ok(code) => code,
        Err(error) => return clew_fuzz::assert_printable(&error.to_string()),
    };
    assert_eq!(code.to_string().parse(), Ok(code.clone()));
    let Size { width, height } = code.size();
    if width.max(height) <= 24 {
        assert!(code.generate().solve().route().is_some());
    }
});
