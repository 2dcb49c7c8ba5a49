//! Any bytes, as the saved document.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clew::formats::fuzz_save(bytes));
