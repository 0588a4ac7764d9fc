#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    windlass::fuzzing::link(bytes);
});
