//! Testing a learner's program, and replaying its table.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::*;
use super::replay::Replay;
use super::{Answer, receive, send, statement, wrong_argument};
use crate::arithmetic::Value;
use crate::debug::{
    Entry, Language, Note, Offer, Recognition, Recording, Recordings, Report, Run, Showcase, Task, Trial,
    entry_of,
};
use crate::methods::Method;
use crate::model::Input;
use crate::problems::Problem;
use crate::solution::Solution;

#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(source: &str) -> Ts<Language> {
    send(&crate::debug::language_of(source))
}

#[wasm_bindgen]
pub struct TrialHandle(Trial);

#[wasm_bindgen]
impl TrialHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(judge: &str, language: Ts<Language>) -> Answer<TrialHandle> {
        Ok(TrialHandle(Trial::new(statement(judge)?, receive(language)?)))
    }

    pub fn task(&self) -> Option<Ts<Task>> {
        self.0.task().as_ref().map(send)
    }

    pub fn take(&mut self, run: Ts<Run>) -> Answer<()> {
        self.0.take(&receive(run)?);
        Ok(())
    }

    pub fn report(&self) -> Ts<Report> {
        send(&self.0.report)
    }

    pub fn failing(&self) -> Option<Ts<Input>> {
        self.0.failing.as_ref().map(send)
    }
}

/// Likeliest first. They are another problem's if the program names that one's function.
#[wasm_bindgen(js_name = suitedJudges)]
pub fn suited_judges(problem: Ts<Problem>, source: &str) -> Answer<Vec<String>> {
    let suited = crate::debug::suited_judges(receive(problem)?.spec(), source);
    Ok(suited.iter().map(|statement| statement.judge.id.to_owned()).collect())
}

/// With `goes_far`, every reader must have been added.
#[wasm_bindgen]
pub struct RecognitionHandle(Recognition);

#[wasm_bindgen]
impl RecognitionHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        failed: &str,
        language: Ts<Language>,
        source: &str,
        goes_far: bool,
    ) -> Answer<RecognitionHandle> {
        Ok(RecognitionHandle(Recognition::new(statement(failed)?, receive(language)?, source, goes_far)))
    }

    /// The one that the next task is for. Once there is no task, the one whose trial the program has passed.
    pub fn judge(&self) -> Option<String> {
        self.0.candidate().map(|statement| statement.judge.id.to_owned())
    }

    pub fn task(&self) -> Option<Ts<Task>> {
        self.0.task().as_ref().map(send)
    }

    pub fn take(&mut self, run: Ts<Run>) -> Answer<()> {
        self.0.take(&receive(run)?);
        Ok(())
    }
}

record!(RecordingTasks {
    shown: Task,
    /// Unset for an input that is too large to compare tables on, or that its judge would not send.
    probe: Option<Task>,
});

#[wasm_bindgen(js_name = recordingTasks)]
pub fn recording_tasks(input: Ts<Input>) -> Answer<Ts<RecordingTasks>> {
    let input = receive(input)?;
    let probe = Recordings::probe_for(&input).as_ref().map(Recordings::task);
    Ok(send(&RecordingTasks { shown: Recordings::task(&input), probe }))
}

object!(Entry { name: String, is_method: bool, arguments: String });
record!(Watching {
    task: Task,
    /// Set where the text is a function's arguments, rather than standard input.
    entry: Option<Entry>,
});

/// For a program with no problem.
#[wasm_bindgen(js_name = watchingTask)]
pub fn watching_task(source: &str, text: &str) -> Ts<Watching> {
    send(&Watching {
        task: Recordings::task_of_text(format!("{}\n", text.trim_end())),
        entry: entry_of(source, text),
    })
}

#[wasm_bindgen(js_name = endlessLine)]
pub fn endless_line(run: Ts<Run>) -> Answer<Option<u32>> {
    Ok(crate::debug::endless_line(&receive(run)?))
}

record!(Tables { offers: Vec<Offer>, has_table: bool, is_cut: bool });

#[wasm_bindgen]
pub struct RecordingsHandle {
    all: Recordings,
    input: Input,
    shown: Option<(Showcase, Vec<Note>)>,
}

#[wasm_bindgen]
impl RecordingsHandle {
    /// With a run on the probe, the tables are held against the right one for the input.
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<Input>, run: Ts<Run>, probe_run: Option<Ts<Run>>) -> Answer<RecordingsHandle> {
        let (input, run) = (receive(input)?, receive(run)?);
        let all = match probe_run {
            Some(probe_run) => {
                let probe = Recordings::probe_for(&input).ok_or_else(wrong_argument)?;
                Recordings::compared(
                    &Recording::of(&input, &run),
                    &Recording::of(&probe, &receive(probe_run)?),
                )
            }
            None => Recordings::new(&run),
        };
        Ok(RecordingsHandle { all, input, shown: None })
    }

    pub fn tables(&self) -> Ts<Tables> {
        send(&Tables {
            offers: self.all.offers.clone(),
            has_table: self.all.has_table(),
            is_cut: self.all.is_cut,
        })
    }

    /// Picks one of the offers, and gives a handle for the player, which the caller frees. It has the input's `answer`.
    pub fn show(&mut self, index: usize, answer: String) -> Option<Replay> {
        let (showcase, table, notes) = self.all.show(index)?;
        self.shown = Some((showcase, notes));
        Some(Replay(Solution::of_table(self.input.clone(), Method::Table, table, Value::new(answer, false))))
    }

    pub fn showcase(&self) -> Option<Ts<Showcase>> {
        self.shown.as_ref().map(|(showcase, _)| send(showcase))
    }

    pub fn note(&self, step: usize) -> Option<Ts<Note>> {
        self.shown.as_ref().and_then(|(_, notes)| notes.get(step.checked_sub(1)?)).map(send)
    }
}
