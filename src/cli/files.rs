//! Reading inputs, and writing outputs so that a failed run changes nothing.

use anyhow::{Context, Result, bail, ensure};
use shlo_render::Model;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const MAX_MODULE_BYTES: u64 = 1 << 30;

pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// An input's name in a message.
pub fn shown(path: &Path) -> String {
    if is_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

pub fn read_model(path: &Path) -> Result<Model> {
    if is_stream(path) { Model::from_reader(io::stdin()).context(shown(path)) } else { Model::from_path(path) }
}

/// Reads a module's text.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let reader: Box<dyn Read> =
            if is_stream(path) { Box::new(io::stdin()) } else { Box::new(fs::File::open(path)?) };
        let text = io::read_to_string(reader.take(MAX_MODULE_BYTES + 1))?;
        ensure!(text.len() as u64 <= MAX_MODULE_BYTES, "a module may hold at most 1 GiB");
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    };
    read().with_context(|| format!("cannot read {}", shown(path)))
}

/// Writes to standard output, and says whether anything still reads it.
pub fn offer(bytes: &[u8]) -> Result<bool> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).context("cannot write to standard output"),
    }
}

/// Writes to standard output. A reader that has stopped listening is no error.
pub fn print(bytes: &[u8]) -> Result<()> {
    offer(bytes).map(drop)
}

/// Writes control characters as JSON does, so that a name from a file cannot steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}

/// Prints one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print((printable(&serde_json::to_string(value)?) + "\n").as_bytes())
}

enum Staged {
    Stdout(Vec<u8>),
    /// A device or pipe, which cannot be replaced.
    Special(Vec<u8>),
    File(NamedTempFile),
}

/// Files that replace their old versions only once all of them are written.
#[derive(Default)]
pub struct Outputs {
    inputs: Vec<PathBuf>,
    staged: Vec<(PathBuf, Staged)>,
}

impl Outputs {
    /// No output may replace `input`.
    pub fn sparing(input: &Path) -> Self {
        Self::default().and(Some(input))
    }

    /// Spares more inputs.
    pub fn and(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        // Standard input may be a file that the shell has opened.
        let real = |path: &Path| if is_stream(path) { Path::new("/dev/stdin") } else { path }.canonicalize().ok();
        self.inputs.extend(inputs.into_iter().filter_map(|path| real(path.as_ref())));
        self
    }

    pub fn stage(&mut self, path: &Path, bytes: Vec<u8>) -> Result<()> {
        let staged = self.prepare(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        self.staged.push(staged);
        Ok(())
    }

    /// Writes the only output.
    pub fn write(mut self, path: &Path, bytes: Vec<u8>) -> Result<()> {
        self.stage(path, bytes)?;
        self.commit()
    }

    fn prepare(&self, path: &Path, bytes: Vec<u8>) -> Result<(PathBuf, Staged)> {
        let existing = fs::metadata(path).ok();
        let (target, staged) = match &existing {
            _ if is_stream(path) || path == Path::new("/dev/stdout") => ("-".into(), Staged::Stdout(bytes)),
            Some(metadata) if metadata.is_dir() => bail!("it is a folder"),
            Some(metadata) if !metadata.is_file() => return Ok((path.to_owned(), Staged::Special(bytes))),
            _ => {
                let target = resolve(path)?;
                ensure!(!self.inputs.contains(&target), "it is an input");
                let folder = target.parent().context("it is a folder")?;
                // Opened as any new file is, so that it gets the usual permissions.
                let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
                if let Some(metadata) = existing {
                    file.as_file().set_permissions(metadata.permissions())?;
                }
                file.write_all(&bytes)?;
                (target, Staged::File(file))
            }
        };
        ensure!(self.staged.iter().all(|(other, _)| *other != target), "another output goes there too");
        Ok((target, staged))
    }

    pub fn commit(mut self) -> Result<()> {
        // Streams can still fail, so they go before any file is replaced.
        self.staged.sort_by_key(|(_, staged)| matches!(staged, Staged::File(_)));
        for (path, staged) in self.staged {
            let failed = || format!("cannot write {}", path.display());
            match staged {
                Staged::Stdout(bytes) => print(&bytes)?,
                Staged::Special(bytes) => fs::write(&path, bytes).with_context(failed)?,
                Staged::File(file) => drop(file.persist(&path).with_context(failed)?),
            }
        }
        Ok(())
    }
}

/// The real path, through any links, of a file that may not exist yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    if path.exists() {
        return Ok(path.canonicalize()?);
    }
    let absolute = std::path::absolute(path)?;
    let (folder, name) = absolute.parent().zip(absolute.file_name()).context("it is not a file name")?;
    Ok(folder.canonicalize()?.join(name))
}
