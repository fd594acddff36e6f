#![no_main]

use wordkiln_fuzz::{inputs::request, sow};

libfuzzer_sys::fuzz_target!(init: sow(request::samples()), |bytes: &[u8]| {
    request::read(bytes);
});
