//! A lesson as one value of a link, version 1. `docs/links.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Link, VERSION};
use crate::refusal::{Cause, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Scene {
    /// The part after `#`. Its step is where the scene begins.
    pub link: String,
    pub caption: String,
    pub last: u32,
}

pub(crate) fn encode(scenes: &[Scene]) -> String {
    let line =
        |Scene { link, caption, last }: &Scene| format!("{last}\t{link}\t{}\n", caption.replace('\n', " "));
    let mut bytes = scenes.iter().map(line).collect::<String>().into_bytes();
    bytes.extend(adler2::adler32_slice(&bytes).to_be_bytes());
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Checks every scene's link too, so that a lesson cannot fail half-way through a class.
pub(crate) fn decode(code: &str) -> Result<Vec<Scene>, Refusal> {
    let (version, body) = code.split_once('.').ok_or(Cause::DamagedLesson)?;
    if version.parse::<u32>().is_ok_and(|version| version > VERSION) {
        return Err(Cause::NewerLink { version: version.to_owned() }.into());
    }
    let scene = |line: &str| {
        let (last, rest) = line.split_once('\t')?;
        let (link, caption) = rest.split_once('\t')?;
        Some(Scene { link: link.to_owned(), caption: caption.to_owned(), last: last.parse().ok()? })
    };
    let scenes = || {
        let bytes = URL_SAFE_NO_PAD.decode(body).ok().filter(|_| version == "1")?;
        let (text, _) = bytes
            .split_last_chunk()
            .filter(|(text, sum)| **sum == adler2::adler32_slice(text).to_be_bytes())?;
        str::from_utf8(text).ok()?.split_terminator('\n').map(scene).collect::<Option<Vec<_>>>()
    };
    let scenes = scenes().filter(|scenes| !scenes.is_empty()).ok_or(Cause::DamagedLesson)?;
    scenes.iter().try_for_each(|scene| Link::parse(&scene.link).map(drop))?;
    Ok(scenes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_lesson_round_trips_and_a_cut_one_is_refused(
            parts in prop::collection::vec((boards(4), "[^\n]{0,30}", any::<u32>()), 1..4),
            cut: prop::sample::Index,
        ) {
            let scenes: Vec<Scene> = parts.into_iter().map(|(board, caption, last)| {
                Scene { link: format!("problem={}&board={}", board.problem().id(), board.code()), caption, last }
            }).collect();
            let code = encode(&scenes);
            prop_assert_eq!(decode(&code), Ok(scenes));
            prop_assert_eq!(decode(&code[..cut.index(code.len())]), Err(Cause::DamagedLesson.into()));
        }
    }

    #[test]
    fn a_newer_lesson_or_a_bad_scene_is_named() {
        assert_eq!(decode("2.AAAA"), Err(Cause::NewerLink { version: "2".into() }.into()));
        let scene = Scene { link: "board=5x7.p".into(), caption: String::new(), last: 0 };
        assert_eq!(decode(&encode(&[scene])), Err(Cause::DamagedBoard.into()));
    }
}
