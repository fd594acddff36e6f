//! What a server has used so far, as Linux counts it.

use crate::support::Server;

fn read(server: &Server, file: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{}/{file}", server.process.id())).ok()
}

pub fn peak_megabytes(server: &Server) -> String {
    let kibibytes = || read(server, "status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok();
    kibibytes().map_or("unknown".into(), |kibibytes| (kibibytes * 1024).div_ceil(1_000_000).to_string())
}

/// Of all its threads, in user and system mode, since it started. It counts in hundredths of a second.
pub fn cpu_milliseconds(server: &Server) -> f64 {
    let ticks = || {
        let stat = read(server, "stat")?;
        let fields = stat.rsplit_once(')')?.1.split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<u64>>()
    };
    ticks().map_or(f64::NAN, |ticks| ticks as f64 * 10.0)
}
