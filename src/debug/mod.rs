//! Why a learner's answer is wrong. A mistake is a real solver with one thing changed.

mod diagnosis;
mod gallery;
mod inputs;
mod language;
mod printed;
mod program;
mod recording;
mod table;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use diagnosis::{Diagnosis, can_replay, diagnose, program_behind, tell_apart};
pub(crate) use gallery::{Showing, counterexample, test_inputs};
pub(crate) use inputs::{costliest_input, replayable_part};
pub(crate) use language::{Language, language_of};
pub(crate) use program::{Output, Program};
pub(crate) use recording::{Mention, Note, Recording, Recordings, Showcase};
pub(crate) use table::{Fault, Finding, Findings, Layout, Packing, compare};
pub(crate) use trial::{Crash, CrashKind, Failure, Phase, Report, Run, Slowness, Task, Trial, Verdict};
