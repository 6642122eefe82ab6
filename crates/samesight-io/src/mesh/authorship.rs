//! Each file of a mesh starts with a comment that has the hash of the whole. So it tells by itself whether it is ours and
//! unchanged.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use xxhash_rust::xxh3::Xxh3;

use crate::Result;
use crate::atomic::{self, Staged};

/// The format's version and the place for the hash. The file is hashed with these zeros in it.
pub(super) const BLANK_SEAL: &str = "samesight mesh 1 0000000000000000";
const DIGITS: usize = 16;
/// The seal lies within this many bytes of the start.
const HEAD_BYTES: usize = 128;

/// Hashes what is written to it.
struct Hasher {
    head: Vec<u8>,
    state: Xxh3,
}

impl Hasher {
    fn new() -> Self {
        Self { head: Vec::new(), state: Xxh3::new() }
    }

    fn digits(&self) -> String {
        format!("{:0DIGITS$x}", self.state.digest())
    }
}

impl Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.head.extend(bytes.iter().take(HEAD_BYTES - self.head.len()));
        self.state.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct HashedFile<'a> {
    file: &'a mut BufWriter<File>,
    hasher: Hasher,
}

impl Write for HashedFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write_all(bytes)?;
        self.hasher.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn place_of_digits(head: &[u8]) -> Option<Range<usize>> {
    let words = &BLANK_SEAL.as_bytes()[..BLANK_SEAL.len() - DIGITS];
    let start = head.windows(BLANK_SEAL.len()).position(|window| window.starts_with(words))? + words.len();
    Some(start..start + DIGITS)
}

/// Lets `fill` write a file with [`BLANK_SEAL`] near its start, and puts the hash there.
pub(super) fn stage_sealed(path: &Path, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> Result<Staged> {
    atomic::stage(path, |file| {
        let mut hashed = HashedFile { file, hasher: Hasher::new() };
        fill(&mut hashed)?;
        let HashedFile { file, hasher } = hashed;
        let place = place_of_digits(&hasher.head).ok_or_else(|| io::Error::other("it has no seal"))?;
        file.seek(SeekFrom::Start(place.start as u64))?;
        file.write_all(hasher.digits().as_bytes())
    })
}

/// Whether samesight wrote this mesh, material or page, and nobody has changed it since.
pub fn is_ours(path: &Path) -> bool {
    let compare = || {
        let mut file = File::open(path).ok()?;
        let mut head = Vec::new();
        (&mut file).take(HEAD_BYTES as u64).read_to_end(&mut head).ok()?;
        let place = place_of_digits(&head)?;
        let found = head[place.clone()].to_vec();
        head[place].fill(b'0');
        let mut hasher = Hasher::new();
        io::copy(&mut head.as_slice().chain(file), &mut hasher).ok()?;
        Some(found == hasher.digits().as_bytes())
    };
    // Opening a pipe would wait for its writer.
    path.is_file() && compare() == Some(true)
}
