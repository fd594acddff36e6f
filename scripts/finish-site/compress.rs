//! Adds the `.br` and `.gz` siblings that a server sends in place of a file.

use std::io::{self, Read};

use anyhow::Result;

use crate::cache::Cache;
use crate::files::Files;

type Encoder = fn(&[u8]) -> Box<dyn Read + '_>;

const ENCODINGS: [(&str, Encoder); 2] = [
    ("br", |bytes| Box::new(brotli::CompressorReader::new(bytes, 1 << 16, 11, 22))),
    ("gz", |bytes| Box::new(flate2::read::GzEncoder::new(bytes, flate2::Compression::best()))),
];

/// Images and fonts are packed already. Browsers get no other page than `index.html` from the program, and the
/// definitions are many and small, so those are left to the server rather than stored three times in it.
fn pays(path: &str, bytes: &[u8]) -> bool {
    let is_left = [".jpg", ".png", ".woff2", ".html", "_headers"].iter().any(|end| path.ends_with(end));
    path == "index.html" || bytes.len() > 512 && !is_left && path.matches('/').count() < 2
}

pub fn add_siblings(site: &mut Files) -> Result<()> {
    let (mut siblings, mut cache) = (Vec::new(), Cache::open("compressed")?);
    for (path, bytes) in site.iter().filter(|(path, bytes)| pays(path, bytes)) {
        for (extension, encoder) in ENCODINGS {
            let packed = cache.get_or_make([bytes, extension.as_bytes()], || Ok(pack(encoder, bytes)?))?;
            siblings.push((format!("{path}.{extension}"), packed));
        }
    }
    for (path, packed) in siblings {
        site.add(&path, packed);
    }
    cache.close()
}

fn pack(encoder: Encoder, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    encoder(bytes).read_to_end(&mut packed)?;
    Ok(packed)
}
