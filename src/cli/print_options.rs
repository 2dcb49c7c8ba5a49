//! The flags that `generate` and `worksheet` share for how a maze is printed.

use std::path::PathBuf;

use anyhow::Result;

use super::input;
use crate::formats::typeface::Typeface;
use crate::formats::{Paper, PrintStyle};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct PrintArgs {
    /// Up to half a cell [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS")]
    pub(super) wall_thickness: Option<u32>,
    /// The page of a PDF: a4, letter, or a trim size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4", value_parser = str::parse::<Paper>)]
    pub(super) paper: Paper,
    /// black suits a photocopier, and friendly has the lamb and its home at the ends
    #[arg(long, ignore_case = true, default_value = "plain")]
    pub(super) style: PrintStyle,
    /// A .ttf, .otf or .ttc typeface for the title or the caption of a PDF
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl PrintArgs {
    pub(super) fn typeface(&self) -> Result<Option<Typeface>> {
        let read = |path| input::read_with(path, Typeface::read);
        self.font.as_deref().map(read).transpose()
    }
}
