//! Files of public models on Hugging Face.

use crate::cache;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;
use ureq::tls::{RootCerts, TlsConfig};

/// timm's description of a checkpoint's network and preprocessing.
pub const TIMM_CONFIG: &str = "config.json";

/// Whether `name` has the form `owner/model`.
pub fn is_model_name(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    let is_file = [".safetensors", ".json"].iter().any(|extension| name.ends_with(extension));
    !is_file && name.split_once('/').is_some_and(|(owner, model)| is_part(owner) && is_part(model))
}

/// The path of one of a model's files, which is downloaded into the cache the first time.
/// `HF_ENDPOINT` names a mirror.
pub fn fetch(model: &str, file: &str) -> Result<PathBuf> {
    ensure!(is_model_name(model), "{model:?} is not a Hugging Face name such as timm/convnext_tiny.fb_in1k");
    let path = cache::folder(&format!("models/{model}"))?.join(file);
    if path.exists() {
        return Ok(path);
    }
    let endpoint = std::env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".to_owned());
    eprintln!("fetching {file} of {model} into {}", path.display());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let agent = ureq::Agent::config_builder().tls_config(tls).build().new_agent();
    let response = agent.get(format!("{endpoint}/{model}/resolve/main/{file}")).call();
    let mut body =
        response.with_context(|| format!("cannot fetch {file} of {model} from {endpoint}"))?.into_body().into_reader();
    cache::write_atomically(&path, |out| Ok(std::io::copy(&mut body, out).map(drop)?))?;
    Ok(path)
}
