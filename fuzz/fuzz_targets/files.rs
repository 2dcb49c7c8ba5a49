//! Any bytes, as a maze file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clew_fuzz::check_file(bytes));
