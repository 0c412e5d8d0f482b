//! Notices a server that has fallen silent. A download that is merely slow may take as long as it needs.

use anyhow::{Result, ensure};
use hf_hub::progress::{DownloadEvent, FileStatus, ProgressEvent, ProgressHandler};
use std::env;
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

/// `huggingface_hub`'s, for both of its timeouts.
const TIMEOUT: Duration = Duration::from_secs(10);

fn timeout(variable: &str) -> Duration {
    let seconds = env::var(variable).ok().and_then(|text| text.parse().ok()).filter(|&seconds| seconds > 0);
    seconds.map_or(TIMEOUT, Duration::from_secs)
}

/// Follows one download.
pub struct Watch {
    announcement: String,
    announced: Once,
    /// When the server was last heard, and the variable that says how long it may take from there.
    last: Mutex<(Instant, &'static str)>,
}

impl Watch {
    pub fn new(announcement: String) -> Self {
        Self { announcement, announced: Once::new(), last: Mutex::new((Instant::now(), "HF_HUB_ETAG_TIMEOUT")) }
    }

    pub fn ensure_alive(&self) -> Result<()> {
        let (heard, variable) = *self.last.lock().expect("no holder of the lock panics");
        let limit = timeout(variable);
        // A wait for another process's download is silent too. The client ends it after 10 s, and must be first.
        let is_alive = heard.elapsed().saturating_sub(Duration::from_millis(200)) < limit;
        ensure!(is_alive, "timed out: no answer for {limit:?}, which {variable} can raise");
        Ok(())
    }
}

impl ProgressHandler for Watch {
    fn on_progress(&self, event: &ProgressEvent) {
        *self.last.lock().expect("no holder of the lock panics") = (Instant::now(), "HF_HUB_DOWNLOAD_TIMEOUT");
        if let ProgressEvent::Download(DownloadEvent::Progress { files }) = event
            && files.iter().any(|file| !matches!(file.status, FileStatus::Complete))
        {
            self.announced.call_once(|| log::info!("{}", self.announcement));
        }
    }
}
