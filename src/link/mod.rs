//! Reads links, the product's stored format. `docs/links.md` lists the keys.

mod code;
pub(crate) mod lesson;

use serde::Serialize;
use tsify::Tsify;

use crate::board::Board;
use crate::grid::Cell;
use crate::input::{read_with_modulus, whole_number};
use crate::methods::Method;
use crate::practice::Exercise;
use crate::problems::Problem;
use crate::refusal::{Cause, Refusal, excerpt};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Tab {
    Learn,
    Routes,
    Practice,
    Debug,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub problem: Problem,
    /// `None` if the link names only a problem.
    pub board: Option<Board>,
    pub method: Method,
    /// Steps of that method done. It may be past the last step, and `end` is `u32::MAX`.
    pub step: Option<u32>,
    pub cell: Option<Cell>,
    pub(crate) modulus: Option<bool>,
    pub(crate) hide: bool,
    pub(crate) tab: Tab,
    pub(crate) exercise: Option<Exercise>,
    pub(crate) expected: Option<String>,
}

impl Link {
    /// Reads the part of an address after `#`. Keys that it does not know are ignored.
    pub fn parse(fragment: &str) -> Result<Link, Refusal> {
        let keys = Keys(fragment.trim_start_matches('#'));
        if let Some(version) =
            keys.get("v", |text| text.parse::<u32>().ok().filter(|&version| version > 0))?
            && version > VERSION
        {
            return Err(Cause::NewerLink { version: version.to_string() }.into());
        }
        // Cut just before its board, a link would quietly open the visitor's own.
        let tail = keys.0.rsplit('&').next().unwrap_or_default();
        if keys.0.starts_with("v=")
            && ["board", "mod", "lesson", "problem"].iter().any(|key| key.starts_with(tail))
            && keys.text("board").is_none()
            && keys.text("input").is_none()
        {
            return Err(Cause::DamagedBoard.into());
        }
        let problem =
            keys.get("problem", |id| Problem::ALL.into_iter().find(|problem| problem.id() == id))?;
        let problem = problem.unwrap_or(Problem::ALL[0]);
        let modulus = keys.get("mod", switch)?;
        let mut expected = keys.get("expect", whole_number)?;
        let board = match (keys.text("board"), keys.text("input")) {
            (Some(code), _) => Some(code::decode(problem, &code, modulus.unwrap_or(true))?),
            (None, Some(text)) => {
                let reading = read_with_modulus(problem, &text, modulus)?;
                expected = expected.or(reading.expected);
                Some(reading.board)
            }
            (None, None) => None,
        };
        let on_board = |cell: &Cell| board.as_ref().is_none_or(|board| board.size().contains(*cell));
        let cell = keys.get("cell", |text| cell(text).filter(on_board))?;
        let step = keys.get("step", |text| if text == "end" { Some(u32::MAX) } else { text.parse().ok() })?;
        let hide = keys.get("hide", switch)?.unwrap_or(false);
        let method = keys.get("method", |id| Method::ALL.into_iter().find(|method| method.id() == id))?;
        let exercise = keys.get("exercise", Exercise::parse)?;
        // A tab is only a view, so one that this release lacks is no reason to refuse the board.
        let tab = match keys.text("tab").as_deref() {
            _ if exercise.is_some() => Tab::Practice,
            Some("routes") => Tab::Routes,
            Some("practice") => Tab::Practice,
            Some("debug") => Tab::Debug,
            _ => Tab::Learn,
        };
        let method = method.unwrap_or(Method::Table);
        Ok(Link { problem, board, method, step, cell, modulus, hide, tab, exercise, expected })
    }
}

struct Keys<'a>(&'a str);

impl Keys<'_> {
    fn text(&self, key: &str) -> Option<String> {
        form_urlencoded::parse(self.0.as_bytes())
            .find(|(name, _)| name == key)
            .map(|(_, text)| text.into_owned())
    }

    fn get<T>(&self, key: &'static str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Cause> {
        let refuse = |text: &str| Cause::BadLinkValue { key, value: excerpt(text) };
        self.text(key).map(|text| parse(text.trim()).ok_or_else(|| refuse(&text))).transpose()
    }
}

fn switch(text: &str) -> Option<bool> {
    match text {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}

fn cell(text: &str) -> Option<Cell> {
    let from_one = |text: &str| text.trim().parse::<u32>().ok()?.checked_sub(1);
    let (row, col) = text.split_once(',')?;
    Some(Cell { row: from_one(row)?, col: from_one(col)? })
}
