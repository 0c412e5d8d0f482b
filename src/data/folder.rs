//! A folder of images with a subfolder for each class.

use super::files::Files;
use super::walk::{images, name_of, subfolders};
use super::{ClassOrder, Conventions, Dataset, Labels, Source, Split, format1, layout};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

pub fn open(root: &Path, split: Split, conventions: Conventions) -> Result<Option<Dataset>> {
    if conventions == Conventions::Format1 {
        let lossy = |class: &Path| class.file_name().unwrap_or_default().to_string_lossy().into_owned();
        return format1::class_root(root, split)?.map(|folder| list(folder, lossy)).transpose();
    }
    let Some(folder) = layout::class_root(root, split)? else { return Ok(None) };
    let mut data = list(folder, name_of)?;
    let classes = ClassOrder::Natural.sorted(data.classes.as_deref().unwrap_or_default());
    for pair in classes.windows(2) {
        ensure!(pair[0] != pair[1], "the names of two class folders both read as {:?}; rename one", pair[0]);
    }
    data.align_classes(&classes)?;
    Ok(Some(data))
}

fn list(folder: PathBuf, class_name: fn(&Path) -> String) -> Result<Dataset> {
    let (mut files, mut labels, mut classes) = (Vec::new(), Vec::new(), Vec::new());
    for class in subfolders(&folder)? {
        files.extend(images(&class, usize::MAX)?);
        ensure!(files.len() > labels.len(), "the class folder {} holds no images", class.display());
        labels.resize(files.len(), classes.len());
        classes.push(class_name(&class));
    }
    ensure!(
        !classes.is_empty(),
        "{} has no subfolders; put each class's images in a folder of its own",
        folder.display()
    );
    let source = Source::Files(Files::new(folder.clone(), files));
    Ok(Dataset { classes: Some(classes), ..Dataset::new(source, Labels::Indices(labels), folder) })
}
