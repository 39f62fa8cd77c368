//! How many states each method visits on a board, worked out without running any of them.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::arithmetic::exact_figure;
use crate::board::Board;
use crate::counts::from_start;
use crate::figure::Figure;

/// The search is timed at 10^8 states a second, the usual rule of thumb for compiled code.
const RATE_EXPONENT: usize = 8;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    pub search: Cost,
    /// Cache hits included.
    pub memo: Cost,
    pub table: Cost,
    /// `None` under a second.
    pub search_time: Option<(Figure, TimeUnit)>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Cost {
    pub visits: Figure,
    /// The base-10 logarithm, for a bar's length; 0 for no visits.
    pub magnitude: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TimeUnit {
    Second,
    Minute,
    Hour,
    Day,
    Year,
}

/// `None` past the limit for exact counts.
pub(crate) fn costs(board: &Board) -> Option<Costs> {
    let graph = &*board.allows_exact_counts().then(|| board.graph())?;
    let (mut search, mut memo) = (BigUint::ZERO, u32::from(graph.is_open(graph.start())));
    // The search enters a state once for each route to it; the memo makes each reachable move once.
    from_start(graph, &mut |state, routes| {
        if routes != BigUint::ZERO {
            search += &routes;
            graph.each_move_out_of(state, &mut |way| memo += u32::from(graph.is_open(way.to)));
        }
    });
    let search = cost(&search);
    Some(Costs {
        search_time: duration(&search.visits.digits),
        search,
        memo: cost(&memo.into()),
        table: cost(&(graph.shape().states() as u32).into()),
    })
}

fn cost(visits: &BigUint) -> Cost {
    let visits = exact_figure(visits);
    let (leading, rest) = split(&visits.digits, 3);
    Cost { magnitude: (leading.max(1) as f32).log10() + rest as f32, visits }
}

/// The first `kept` digits as a number, and how many follow them.
fn split(digits: &str, kept: usize) -> (u64, usize) {
    let leading = digits.bytes().take(kept).fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
    (leading, digits.len().saturating_sub(kept))
}

/// To two significant digits, in the largest unit that gives at least 1.
fn duration(visits: &str) -> Option<(Figure, TimeUnit)> {
    use TimeUnit::*;
    let (seconds, zeros) = split(&visits[..visits.len().checked_sub(RATE_EXPONENT)?], 15);
    let units = [(Year, 31_557_600), (Day, 86_400), (Hour, 3600), (Minute, 60), (Second, 1)];
    let (unit, length) = units.into_iter().find(|&(_, length)| seconds >= length)?;
    let amount = (seconds + length / 2) / length;
    let scale = 10_u64.pow(amount.ilog10().saturating_sub(1));
    let rounded = (amount + scale / 2) / scale * scale;
    Some((Figure::new(rounded.to_string() + &"0".repeat(zeros), false), unit))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{boards, seeded, whole_and_partial_routes};
    use crate::{Method, Problem, Solution, StepKind, read};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn costs_are_what_the_methods_record(board in boards(6)) {
            let visits = |method| {
                let solution = Solution::with_method(board.clone(), method);
                let kinds = (1..).map_while(|number| solution.step(number)).map(|step| step.kind);
                kinds.filter(|kind| matches!(kind, StepKind::Enter | StepKind::Arrive | StepKind::Hit)).count()
            };
            let costs = costs(&board).unwrap();
            prop_assert_eq!(&costs.search.visits.digits, &whole_and_partial_routes(&board).len().to_string());
            prop_assert_eq!(costs.search.visits.digits, visits(Method::Search).to_string());
            prop_assert_eq!(costs.memo.visits.digits, visits(Method::Memo).to_string());
        }
    }

    #[test]
    fn an_open_board_of_the_judges_size_and_one_past_the_limit() {
        let costs_of = |text| costs(&read(Problem::Puddles, text).unwrap().board);
        let Costs { search, memo, table, search_time } = costs_of("100, 100, []").unwrap();
        // 200 choose 100, less one.
        assert_eq!(search.visits.digits, "90548514656103281165404177077484163874504589675413336841319");
        assert!((search.magnitude - 58.957).abs() < 0.01);
        assert_eq!((&*memo.visits.digits, &*table.visits.digits), ("19801", "10000"));
        assert_eq!(
            search_time.map(|(amount, unit)| (amount.short, unit)),
            Some(("≈2.9e43".into(), TimeUnit::Year))
        );
        assert!(costs_of("501, 2, []").is_none());
    }

    #[test]
    fn durations_take_the_largest_unit() {
        let said = |visits| duration(visits).map(|(amount, unit)| format!("{} {unit:?}", amount.digits));
        assert_eq!(said("99999999"), None);
        assert_eq!(said("382"), None);
        assert_eq!(said("100000000").unwrap(), "1 Second");
        assert_eq!(said("15000000000").unwrap(), "3 Minute");
        assert_eq!(said("1070000000000000").unwrap(), "120 Day");
    }
}
