//! The program that a Web Worker runs for one job. Its host is `assets/web/page/job.js`.

use wasm_bindgen::prelude::*;

use super::{read_typeface, wire};
use crate::language::Language;

#[wasm_bindgen(js_namespace = clewHost)]
extern "C" {
    fn job() -> String;
    fn language() -> String;
    #[wasm_bindgen(js_name = jobInput)]
    fn job_input() -> Vec<u8>;
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f32);
    #[wasm_bindgen(js_name = finishJob)]
    fn finish_job(output: Vec<u8>);
    #[wasm_bindgen(js_name = failJob)]
    fn fail_job(sentence: &str);
}

/// Does the job that this Web Worker was started for.
pub fn run_worker() {
    Language::of_tag(&language())
        .unwrap_or_default()
        .make_current();
    let (job, input) = (job(), job_input());
    let output = match wire::READ.into_iter().find(|&(_, name)| name == job) {
        Some((purpose, _)) => purpose.read(&input).map(wire::encode_reading),
        None if job == wire::READ_TYPEFACE => read_typeface(&input).map(|_| input),
        None => match wire::decode_export(&job, &input) {
            Some((contents, format)) => contents.to_bytes(format, &report_progress),
            // The page has the words for a garbled job.
            None => Err(String::new()),
        },
    };
    match output {
        Ok(bytes) => finish_job(bytes),
        Err(sentence) => fail_job(&sentence),
    }
}
