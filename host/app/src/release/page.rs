//! What the web page does for the game. Its side is `page.js`, which `dist` writes.

use super::crash::{HOW_TO_REPORT, Report};
use anyhow::Result;
use std::path::Path;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hotsplice)]
extern "C" {
    pub fn canvas() -> web_sys::HtmlCanvasElement;
    /// A parameter of the page's address.
    pub fn option(name: &str) -> Option<String>;
    /// Gives the bytes of a file beside the page, or throws a sentence.
    #[wasm_bindgen(catch)]
    pub async fn download(name: &str) -> Result<JsValue, JsValue>;
    /// Lets the browser attend to other things.
    pub async fn sleep(millis: u32);
    /// Takes the loading screen away. The saves are in `folder` of the local storage.
    pub fn started(folder: &str);
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> String;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
    /// Replaces the game with a message, and files to download: the name and the text of each. The first call counts.
    pub fn stop(headline: &str, details: &str, files: Vec<String>);
}

pub fn show_on_exit(text: &str) {
    stop("The game has ended.", text, Vec::new());
}

pub fn tell_end(outcome: &Result<()>) {
    match outcome {
        Ok(()) => show_on_exit(""),
        Err(error) => {
            log::error!("{error:#}");
            stop("The game cannot run.", &format!("{error:#}"), Vec::new());
        }
    }
}

/// Offers the log and the replay of a crash as downloads.
pub fn deliver(report: &Report, _saves: &Path) {
    let mut files = vec!["crash.txt".to_owned(), report.log(Path::new("crash.replay"))];
    files.extend(report.replay.text().into_iter().flat_map(|text| ["crash.replay".to_owned(), text]));
    log::error!("{}", report.cause);
    stop(&report.headline(), &format!("{}\n\n{HOW_TO_REPORT}", report.cause), files);
}
