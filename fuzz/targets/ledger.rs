#![no_main]

use wordkiln_fuzz::{inputs::ledger, sow};

libfuzzer_sys::fuzz_target!(init: sow(ledger::samples()), |bytes: &[u8]| {
    ledger::read(bytes);
});
