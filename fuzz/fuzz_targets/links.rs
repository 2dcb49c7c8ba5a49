//! Any bytes, as a link and as each thing that a link can hold.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for refusal in clew::formats::fuzz_link(bytes) {
        clew_fuzz::assert_printable(&refusal);
    }
});
