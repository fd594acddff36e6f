#![no_main]

use wordkiln_fuzz::{inputs::stored, sow};

libfuzzer_sys::fuzz_target!(init: sow(stored::samples()), |bytes: &[u8]| {
    stored::read(bytes);
});
