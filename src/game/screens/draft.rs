//! The maze that the Custom maze page describes.

use crate::formats::{link, silhouette};
use crate::game::prelude::*;

use crate::rules::{Algorithm, CodeError, CodeOptions, Ideas, Mask, Repairs};

#[derive(Resource, Clone, PartialEq, Deref)]
pub(super) struct Draft {
    #[deref]
    asked: CodeOptions,
    /// It has as much of the ideas as its size allows, and as much of the size as a puzzle allows.
    code: MazeCode,
    source: MaskSource,
}

/// What the mask was made from, if there is one.
#[derive(Clone, PartialEq)]
pub(super) enum MaskSource {
    Link,
    Word(String),
    /// The name of its file.
    Picture(String),
}

impl FromWorld for Draft {
    fn from_world(world: &mut World) -> Self {
        let seed = world.resource_mut::<Seeds>().next();
        Self::of(MazeCode::new(Algorithm::Prim, Size::new(20, 15), seed).expect("the size fits"))
    }
}

impl Draft {
    fn of(code: MazeCode) -> Self {
        let (asked, source) = (code.options(), MaskSource::Link);
        Self {
            asked,
            code,
            source,
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, CodeError> {
        link::maze_code(text).map(Self::of)
    }

    pub(super) fn code(&self) -> &MazeCode {
        &self.code
    }

    /// The columns and rows to show. For a mask they are the box that it fits.
    pub(super) fn shown_size(&self) -> Size {
        self.asked.clone().shrunk_for_puzzle().size
    }

    pub(super) fn mask_source(&self) -> Option<&MaskSource> {
        self.shape.mask.as_ref().map(|_| &self.source)
    }

    /// A change that leaves no maze is refused.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut CodeOptions),
    ) -> Result<(), CodeError> {
        let mut asked = self.asked.clone();
        change(&mut asked);
        self.code = asked.clone().shrunk_for_puzzle().clamped().build()?;
        self.asked = asked;
        Ok(())
    }

    pub(super) fn change_ideas(&mut self, change: impl Fn(&mut Ideas)) -> Result<(), CodeError> {
        let mut ideas = self.code.ideas();
        change(&mut ideas);
        let asked = CodeOptions {
            ideas,
            ..self.asked.clone()
        };
        asked.shrunk_for_puzzle().build()?;
        self.change(|asked| asked.ideas = ideas)
    }

    /// Fails if the size is too large for the puzzle.
    pub(super) fn resize(&mut self, change: impl Fn(&mut Size)) -> Result<(), CodeError> {
        let mut options = self.asked.clone().shrunk_for_puzzle();
        change(&mut options.size);
        let size = options.size;
        if options.clone().shrunk_for_puzzle() != options {
            options.build()?;
        }
        self.change(|asked| asked.size = size)
    }

    /// Gives it the shape of a word or a picture, at a size that suits that.
    pub(super) fn set_mask(
        &mut self,
        mask: Mask,
        source: MaskSource,
    ) -> Result<Repairs, CodeError> {
        let mut asked = self.asked.clone();
        asked.shape.set_mask(mask);
        asked.size = match source {
            MaskSource::Word(_) => silhouette::word_box(asked.shape.lattice),
            _ => silhouette::PICTURE_BOX,
        };
        let (fitted, repairs) = asked.clone().with_mask_fitted()?;
        // A cell to spare, or rounding could make it a row smaller than it is now.
        asked.size.width = asked.size.width.min(fitted.size.width + 1);
        self.change(|old| *old = asked)?;
        self.source = source;
        Ok(repairs)
    }

    pub(super) fn text(&self) -> String {
        self.code.to_string()
    }
}
