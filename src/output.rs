//! Boards and tables as text.

use std::fmt::{self, Display, Formatter};

use crate::board::Board;
use crate::input::MOST_MEGABYTES;
use crate::problems::Layout;
use crate::refusal::Cause;
use crate::solution::Solution;
use crate::view::{Region, View};

/// Past this, a drawn grid is far shorter than a list, and stays within the limit for text.
const MOST_LISTED_PUDDLES: usize = 10_000;

/// The board in its judge's format, which [`read`](crate::read) turns back into the same board.
/// Without its modulus, `puddles` takes LeetCode's form, the one that says so.
impl Display for Board {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (rows, cols) = (self.rows(), self.cols());
        let lines = self.cells().chunks(cols as usize);
        let spaced = |line: &[u8], gap| line.iter().map(u8::to_string).collect::<Vec<_>>().join(gap);
        match self.problem().spec().layout {
            Layout::Square => writeln!(out, "{rows}")?,
            Layout::Rectangle => writeln!(out, "{rows} {cols}")?,
            Layout::Coordinates if !self.uses_modulus() => {
                let lists: Vec<String> = lines.map(|line| spaced(line, ",")).collect();
                return writeln!(out, "obstacleGrid = [[{}]]", lists.join("],["));
            }
            Layout::Coordinates if self.obstacle_count() > MOST_LISTED_PUDDLES => {
                writeln!(out, "{rows} {cols}")?;
                let drawn = |line: &[u8]| {
                    line.iter().map(|&value| ['.', '#'][usize::from(value)]).collect::<String>()
                };
                return lines.map(drawn).try_for_each(|line| writeln!(out, "{line}"));
            }
            Layout::Coordinates => return out.write_str(&arguments(self, &|_| ())),
        }
        lines.map(|line| spaced(line, " ")).try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// Those of `solution`, with the puddles row by row unless `reorder` moves them.
pub(crate) fn arguments(board: &Board, reorder: &dyn Fn(&mut [String])) -> String {
    let puddles = board.size().cells().filter(|&cell| board.at(cell) == 1);
    let mut pairs: Vec<String> =
        puddles.map(|cell| format!("[{}, {}]", cell.col + 1, cell.row + 1)).collect();
    reorder(&mut pairs);
    format!("{}, {}, [{}]\n", board.cols(), board.rows(), pairs.join(", "))
}

/// The finished table: tab-separated, which spreadsheets take, or Markdown with row and column numbers.
pub(crate) fn table_text(solution: &Solution, markdown: bool) -> Result<String, Cause> {
    let size = solution.board.size();
    let mut text = String::new();
    if markdown {
        let numbers: String = (1..=size.cols).map(|col| format!(" {col} |")).collect();
        text = format!("| |{numbers}\n|{}\n", " --: |".repeat(size.cols as usize + 1));
    }
    let view = View::new(solution, Region::whole(size), u32::MAX);
    for (cell, label) in size.cells().zip(view.labels(usize::MAX)) {
        match (markdown, cell.col) {
            (true, 0) => text += &format!("| **{}** | ", cell.row + 1),
            (true, _) => text += " | ",
            (false, 0) => {}
            (false, _) => text += "\t",
        }
        // A spreadsheet would take 1,200,300 for one number.
        text += &label.replace(',', " / ");
        if cell.col + 1 == size.cols {
            text += if markdown { " |\n" } else { "\n" };
        }
        if text.len() > MOST_MEGABYTES << 20 {
            return Err(Cause::TableTooLong { megabytes: MOST_MEGABYTES });
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Problem, read};

    #[test]
    fn tables_as_text_and_markdown() {
        let table = |problem, text, markdown| {
            table_text(&Solution::new(read(problem, text).unwrap().board), markdown)
        };
        assert_eq!(table(Problem::Puddles, "3, 2, []", false).unwrap(), "1\t1\t1\n1\t2\t3\n");
        assert_eq!(
            table(Problem::Pipe, "2\n0 0\n0 0", true).unwrap(),
            "| | 1 | 2 |\n| --: | --: | --: |\n| **1** | 0 / 0 / 0 | 1 / 0 / 0 |\n| **2** | 0 / 0 / 0 | 0 / 0 / 0 |\n"
        );
    }
}
