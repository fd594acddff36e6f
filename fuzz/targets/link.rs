#![no_main]

use wordkiln_fuzz::{inputs::link, sow};

libfuzzer_sys::fuzz_target!(init: sow(link::samples()), |bytes: &[u8]| {
    link::read(bytes);
});
