#![no_main]

use wordkiln_fuzz::{inputs::name, sow};

libfuzzer_sys::fuzz_target!(init: sow(name::samples()), |bytes: &[u8]| {
    name::read(bytes);
});
