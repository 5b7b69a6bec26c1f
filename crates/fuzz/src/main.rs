//! What `npm run fuzz` runs.

#![no_main]

libfuzzer_sys::fuzz_target!(|case: &[u8]| drop(wayfront_fuzz::try_case(case)));
