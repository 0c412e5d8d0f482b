//! The name of a checkpoint on Hugging Face.

/// A name that ends in one of these is a mistyped path, which the Hub need not hear of.
const FILE_EXTENSIONS: [&str; 7] = ["safetensors", "json", "pth", "pt", "bin", "npz", "onnx"];

/// `owner/model`, or `owner/model@revision` as timm writes it.
pub struct HubName<'a> {
    pub owner: &'a str,
    pub model: &'a str,
    pub revision: Option<&'a str>,
}

impl<'a> HubName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let is_part = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        let (repository, revision) = name.split_once('@').map_or((name, None), |(left, right)| (left, Some(right)));
        let (owner, model) = repository.split_once('/')?;
        let is_file = model.rsplit_once('.').is_some_and(|(_, extension)| FILE_EXTENSIONS.contains(&extension));
        let mut parts = [owner, model].into_iter().chain(revision.into_iter().flat_map(|each| each.split('/')));
        (!is_file && parts.all(is_part)).then_some(Self { owner, model, revision })
    }
}
