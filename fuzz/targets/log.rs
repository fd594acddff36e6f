#![no_main]

use wordkiln_fuzz::{inputs::log, sow};

libfuzzer_sys::fuzz_target!(init: sow(log::samples()), |bytes: &[u8]| {
    log::read(bytes);
});
