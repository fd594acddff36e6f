#![no_main]

use wordkiln_fuzz::{inputs::export, sow};

libfuzzer_sys::fuzz_target!(init: sow(export::samples()), |bytes: &[u8]| {
    export::read(bytes);
});
