//! Files of models on Hugging Face, in the cache that `huggingface_hub` keeps.
//!
//! `hf-hub` knows the protocol, the token and the cache. It has no timeout and no offline switch, does not try again
//! when a download breaks off, and stores whatever a download answers, so those parts are here.

mod watch;

use crate::cache;
use crate::model::HubName;
use anyhow::{Context, Result, anyhow, bail, ensure};
use hf_hub::{HFClient, HFError, HFRepository, RepoTypeModel};
use safetensors::SafeTensors;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, thread};
use watch::Watch;

/// timm's description of a checkpoint's network and preprocessing.
pub const TIMM_CONFIG: &str = "config.json";

const ATTEMPTS: u32 = 3;
/// Whether `name` has the form `owner/model` or `owner/model@revision`.
pub fn is_model_name(name: &str) -> bool {
    HubName::parse(name).is_some()
}

/// The path of one of a model's files, which is downloaded unless the cache has it. The `HF_` variables apply.
pub fn fetch(model: &str, file: &str) -> Result<PathBuf> {
    let name = HubName::parse(model)
        .with_context(|| format!("{model:?} is not a Hugging Face name such as timm/convnext_tiny.fb_in1k"))?;
    // A stored run goes on only from the bytes that it began with, and release 0.1 kept them here.
    if let Some(kept) = cache::folder("").ok().map(|root| root.join("models").join(model).join(file))
        && check_content(&kept).is_ok()
    {
        return Ok(kept);
    }
    let client = client().context("cannot make a client for Hugging Face; check HF_ENDPOINT")?;
    let request = Request { repository: client.model(name.owner, name.model), name, file };
    let run = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let fetched = runtime.block_on(request.fetch());
        // A look-up of the host's name or a wait for a lock may be stuck.
        runtime.shutdown_background();
        fetched
    };
    // On a thread of its own, since a caller's may have a runtime already.
    let fetched = thread::scope(|scope| scope.spawn(run).join()).unwrap_or_else(|_| Err(anyhow!("the client failed")));
    fetched.with_context(|| format!("cannot fetch {file} of {model}"))
}

fn client() -> Result<HFClient> {
    let is_set = |variable| env::var_os(variable).is_some();
    let has_own_place = ["HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HOME"].into_iter().any(is_set);
    let mut builder = HFClient::builder().retry_max_attempts(ATTEMPTS as usize);
    if is_set("SHLO_RENDER_CACHE") && !has_own_place {
        builder = builder.cache_dir(cache::folder("hub")?);
    }
    Ok(builder.build()?)
}

fn is_offline() -> bool {
    env::var("HF_HUB_OFFLINE").is_ok_and(|value| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase()))
}

/// Fails unless a file is what its name says. A proxy or a failing server may answer with a page of its own.
fn check_content(path: &Path) -> Result<()> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("safetensors") => {
            ensure!(SafeTensors::read_metadata(&fs::read(path)?).is_ok(), "it is not a whole safetensors file");
            Ok(())
        }
        Some("json") => {
            let keys: serde_json::Map<_, _> =
                serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))
                    .map_err(|_| anyhow!("it is not a JSON object"))?;
            ensure!(!keys.contains_key("error"), "it is the error {}", keys["error"]);
            Ok(())
        }
        _ => Ok(fs::metadata(path).map(drop)?),
    }
}

/// `path`, if its content is sound. Otherwise it leaves the cache, with the blob that it links to.
fn checked(path: PathBuf) -> Result<PathBuf> {
    match check_content(&path) {
        Ok(()) => Ok(path),
        // A file that this user may not read can still be sound.
        Err(error) if fs::File::open(&path).is_err() => Err(error),
        Err(error) => {
            for file in path.canonicalize().into_iter().chain([path]) {
                let _ = fs::remove_file(file);
            }
            Err(error.context("what the server sent is not that file"))
        }
    }
}

struct Request<'a> {
    repository: HFRepository<RepoTypeModel>,
    name: HubName<'a>,
    file: &'a str,
}

impl Request<'_> {
    async fn fetch(&self) -> Result<PathBuf> {
        if is_offline() {
            return self.cached().await.context("HF_HUB_OFFLINE is set");
        }
        let mut attempt = 1;
        loop {
            let error = match self.download().await.and_then(checked) {
                Ok(path) => return Ok(path),
                Err(error) => error,
            };
            if let Ok(path) = self.cached().await {
                return Ok(path);
            }
            match error.downcast_ref() {
                Some(HFError::EntryNotFound { .. }) => bail!(
                    "the Hub has no such model, revision or file. Only weights in a model.safetensors are read, and a \
                     private model needs HF_TOKEN"
                ),
                Some(HFError::AuthRequired { .. } | HFError::Forbidden { .. }) => {
                    return Err(error.context("there is no such model, or it needs an HF_TOKEN that may read it"));
                }
                Some(HFError::CacheLockTimeout { .. }) => {
                    log::info!("waiting for another process that is fetching {}", self.file);
                    continue;
                }
                _ if attempt == ATTEMPTS => return Err(error),
                _ => tokio::time::sleep(Duration::from_millis(250 << attempt)).await,
            }
            attempt += 1;
        }
    }

    async fn cached(&self) -> Result<PathBuf> {
        let request = self.repository.download_file().filename(self.file).maybe_revision(self.name.revision);
        checked(request.local_files_only(true).send().await.map_err(|_| anyhow!("it is not in the cache"))?)
    }

    async fn download(&self) -> Result<PathBuf> {
        let HubName { owner, model, revision } = self.name;
        let watch = Arc::new(Watch::new(format!("fetching {} of {owner}/{model}", self.file)));
        let request = self.repository.download_file().filename(self.file).maybe_revision(revision);
        let mut download = std::pin::pin!(request.progress(watch.clone()).send());
        loop {
            if let Ok(outcome) = tokio::time::timeout(Duration::from_millis(100), &mut download).await {
                return Ok(outcome?);
            }
            watch.ensure_alive()?;
        }
    }
}
