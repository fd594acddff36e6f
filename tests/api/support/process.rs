//! What a server has used so far, as Linux counts it.

use super::Server;

impl Server {
    fn read(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).ok()
    }

    pub fn peak_megabytes(&self) -> Option<u64> {
        let kibibytes: u64 = self.read("status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some((kibibytes * 1024).div_ceil(1_000_000))
    }

    /// Of all its threads, in user and system mode, since it started. It counts in hundredths of a second.
    #[allow(dead_code, reason = "only the benchmark uses it")]
    pub fn cpu_milliseconds(&self) -> f64 {
        let ticks = || {
            let stat = self.read("stat")?;
            let fields = stat.rsplit_once(')')?.1.split_whitespace();
            fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum::<Option<u64>>()
        };
        ticks().map_or(f64::NAN, |ticks| ticks as f64 * 10.0)
    }
}
