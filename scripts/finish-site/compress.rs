//! Adds the `.br` and `.gz` siblings that a server sends in place of a file.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Result;

use crate::files::{Files, digest};

type Encoder = fn(&[u8]) -> Box<dyn Read + '_>;

const ENCODINGS: [(&str, Encoder); 2] = [
    ("br", |bytes| Box::new(brotli::CompressorReader::new(bytes, 1 << 16, 11, 22))),
    ("gz", |bytes| Box::new(flate2::read::GzEncoder::new(bytes, flate2::Compression::best()))),
];

/// Images and fonts are packed already. The single file is not part of a visit and the definitions are many and
/// small, so those are left to the server rather than stored three times in the program.
fn pays(path: &str, bytes: &[u8]) -> bool {
    let packed = [".jpg", ".png", ".woff2"].iter().any(|extension| path.ends_with(extension));
    bytes.len() > 512 && !packed && !["wordkiln.html", "_headers"].contains(&path) && path.matches('/').count() < 2
}

/// The strongest Brotli is slow, so `cache` keeps the siblings of the last build.
pub fn add_siblings(site: &mut Files, cache: &Path) -> Result<()> {
    let (mut siblings, mut to_keep) = (Vec::new(), Files::default());
    for (path, bytes) in site.iter().filter(|(path, bytes)| pays(path, bytes)) {
        for (extension, encoder) in ENCODINGS {
            let key = format!("{}.{extension}", digest([bytes]));
            let packed = fs::read(cache.join(&key)).or_else(|_| pack(encoder, bytes))?;
            to_keep.add(&key, packed.clone());
            siblings.push((format!("{path}.{extension}"), packed));
        }
    }
    for (path, packed) in siblings {
        site.add(&path, packed);
    }
    // Written aside and then renamed, so that an interrupted build leaves no cut file to be trusted.
    let fresh = cache.with_extension("new");
    to_keep.write(&fresh)?;
    if cache.exists() {
        fs::remove_dir_all(cache)?;
    }
    Ok(fs::rename(fresh, cache)?)
}

fn pack(encoder: Encoder, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    encoder(bytes).read_to_end(&mut packed)?;
    Ok(packed)
}
