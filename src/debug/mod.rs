//! Why a learner's answer is wrong. A mistake is a real solver with one thing changed.

mod diagnosis;
mod gallery;
mod judges;
mod language;
mod maker;
mod mistakes;
mod printed;
mod program;
mod recording;
mod shrinker;
mod table;
#[cfg(test)]
mod tests;
mod trial;
mod varied;
mod visited;

pub(crate) use diagnosis::{Diagnosis, diagnose, program_behind, tell_apart};
pub(crate) use gallery::{Showing, smallest_board, test_inputs};
pub(crate) use judges::Judge;
pub(crate) use language::{Language, language_of};
pub(crate) use maker::dearest_board;
pub(crate) use mistakes::{Mistake, mistakes_of};
pub(crate) use program::{Output, Program};
pub(crate) use recording::{Note, Recording, Recordings, Showcase};
pub(crate) use table::{Comparison, compare};
pub(crate) use trial::{Report, Run, Task, Trial};
