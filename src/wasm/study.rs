//! What the parts that load later ask: routes, practice and lessons.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::replay::{flat_states, image};
use super::wire::BoardData;
use super::{Answer, receive, receive_board, refuse, send, send_board};
use crate::arithmetic::exact_figure;
use crate::figure::Figure;
use crate::grid::{Cell, Size};
use crate::link::lesson::{self, Scene};
use crate::practice::{Action, Exercise, Progress, Round};
use crate::problems::Problem;
use crate::routes::{Pick, Reaching, Routes, Through};
use crate::view::Region;

#[wasm_bindgen]
pub struct StudyRoutes {
    routes: Routes,
    size: Size,
    tones: Vec<u8>,
}

#[derive(Serialize, Tsify)]
pub struct RouteData {
    number: Figure,
    /// Row, column and layer of each state in turn.
    states: Vec<u32>,
}

#[wasm_bindgen]
impl StudyRoutes {
    /// Nothing past the limit for exact counts.
    pub fn of(board: Ts<BoardData>) -> Answer<Option<StudyRoutes>> {
        let board = receive_board(board)?;
        let size = board.size();
        Ok(Routes::new(board).map(|routes| StudyRoutes { tones: routes.tones(), routes, size }))
    }

    pub fn reaching(&self, cell: Ts<Cell>) -> Answer<Ts<Reaching>> {
        send(&self.routes.reaching(self.size.nearest(receive(cell)?)))
    }

    pub fn through(&self, cell: Ts<Cell>) -> Answer<Ts<Through>> {
        send(&self.routes.through(self.size.nearest(receive(cell)?)))
    }

    pub fn route(&self, cell: Ts<Cell>, pick: Ts<Pick>) -> Answer<Option<Ts<RouteData>>> {
        let route = self.routes.route(self.size.nearest(receive(cell)?), &receive(pick)?);
        route
            .map(|(number, states)| {
                send(&RouteData { number: exact_figure(&number), states: flat_states(&states) })
            })
            .transpose()
    }

    #[wasm_bindgen(js_name = movesOnTheWay)]
    pub fn moves_on_the_way(&self, cell: Ts<Cell>) -> Answer<Vec<u8>> {
        Ok(self.routes.moves_on_the_way(self.size.nearest(receive(cell)?)))
    }

    #[wasm_bindgen(js_name = answerIfToggled)]
    pub fn answer_if_toggled(&self, cell: Ts<Cell>) -> Answer<Option<Ts<Figure>>> {
        self.routes.answer_if_toggled(self.size.nearest(receive(cell)?)).as_ref().map(send).transpose()
    }

    /// The whole board's, row by row.
    pub fn tones(&self) -> Uint8Array {
        self.tones[..].into()
    }

    pub fn picture(&self, region: Ts<Region>, palette: &[u32]) -> Answer<ImageData> {
        let region = receive(region)?.within(self.size);
        let tones: Vec<u8> = region.cells().map(|cell| self.tones[self.size.index(cell)]).collect();
        image(&tones, region.cols, palette)
    }
}

#[wasm_bindgen]
pub struct StudyRound(Round);

#[wasm_bindgen]
impl StudyRound {
    /// Nothing if the board has nothing to ask about.
    pub fn of(board: Ts<BoardData>, exercise: Ts<Exercise>) -> Answer<Option<StudyRound>> {
        Ok(Round::new(receive_board(board)?, receive(exercise)?).map(StudyRound))
    }

    #[wasm_bindgen(js_name = seededBoard)]
    pub fn seeded_board(problem: Ts<Problem>, exercise: Ts<Exercise>) -> Answer<Option<Ts<BoardData>>> {
        send_board(receive(exercise)?.board(receive(problem)?).as_ref())
    }

    pub fn act(&mut self, action: Ts<Action>) -> Answer<()> {
        self.0.act(receive(action)?);
        Ok(())
    }

    pub fn progress(&self) -> Answer<Ts<Progress>> {
        send(&self.0.progress())
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Lesson {
    scenes: Vec<Scene>,
}

#[wasm_bindgen(js_name = lessonCode)]
pub fn lesson_code(scenes: Ts<Lesson>) -> Answer<String> {
    Ok(lesson::encode(&receive(scenes)?.scenes))
}

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(code: &str) -> Answer<Ts<Lesson>> {
    send(&Lesson { scenes: lesson::decode(code).map_err(refuse)? })
}
