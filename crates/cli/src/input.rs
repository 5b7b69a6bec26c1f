//! From paths or a link to what they hold.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use wayfront_formats::Kind;
use wayfront_import::{Choices, Imported, Input, Preview, first_sheet, import};
use wayfront_link::{Link, Source, View};
use wayfront_scene::{LessonFile, Opened, ReadError, Scene};

use crate::progress::{Followed, Progress};

/// Gives the text of a file to `reader`. Any error names the file.
pub fn read<T>(
    path: &Path,
    kind: Kind,
    reader: impl Fn(&str) -> Result<T, ReadError>,
) -> Result<T> {
    let name = || path.display().to_string();
    kind.check_size(path.metadata().with_context(name)?.len())
        .map_err(Error::msg)
        .with_context(name)?;
    reader(&text(path, kind.limit() as usize)?).with_context(name)
}

/// The bytes of a file, or for `-` of standard input, if it has at most `most`.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>> {
    let attempt = || {
        let source: Box<dyn Read> = match path.to_str() {
            Some("-") => Box::new(std::io::stdin()),
            _ => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= most, "the file is over the limit of {} MB", most / 1_000_000);
        Ok(bytes)
    };
    attempt().with_context(|| path.display().to_string())
}

/// The same as text. That of a workbook is its first sheet.
pub fn text(path: &Path, most: usize) -> Result<String> {
    let bytes = bytes(path, most)?;
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned());
    }
    let (text, note) =
        first_sheet(&bytes).map_err(Error::msg).context(path.display().to_string())?;
    crate::terminal::warn(&note);
    Ok(text)
}

fn input(path: &PathBuf) -> Result<Input<'static>> {
    let name = path.display().to_string();
    let file = File::open(path).context(name.clone())?;
    let size = file.metadata()?.len();
    let progress = Progress::new(size as usize, "{wide_bar} {bytes} of {total_bytes} read");
    Ok(Input { name, size, bytes: Box::new(Followed(file, progress, 0)) })
}

/// The scene of some files or of a link, and the view if it is a link. A file of that name comes first.
pub fn open(paths: &[PathBuf], choices: &Choices) -> Result<(Imported, Option<View>)> {
    let link = match paths {
        [only] if !only.exists() => only.to_str().filter(|text| Link::is_meant(text)),
        _ => None,
    };
    let Some(link) = link else {
        let inputs = paths.iter().map(input).collect::<Result<_>>()?;
        return Ok((import(inputs, choices, &mut Preview::default()).map_err(Error::msg)?, None));
    };
    match Link::read(link)? {
        Link { source: Source::Scene(mut scene), view } => {
            choices.finish(Kind::Scene, &mut scene).map_err(Error::msg)?;
            Ok((Opened { scene: *scene, notes: Vec::new() }.into(), Some(view)))
        }
        Link { source: Source::Lesson(_), .. } => bail!(LessonFile::NOT_A_SCENE),
        Link { source: Source::Assignment(_), .. } => bail!(Scene::IS_ASSIGNMENT),
        Link { source: Source::File(url), .. } => {
            bail!("this link names the scene file {url}; download that, and give it as INPUT")
        }
    }
}
