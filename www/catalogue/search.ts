// Every problem's card, and finding problems by name, by a judge's title or number, or by its address.

import { catalogue, type Problem } from "../engine";
import { judgeName as inEnglish } from "../locales/en/grammar";
import { judgeName as inKorean } from "../locales/ko/grammar";
import type { ProblemCard } from "../locales/problem";
import { nameIn, shortNameIn } from "../problems/names";

export const GROUPS: ProblemCard["group"][] = ["line", "grid", "items", "words", "spans"];

export interface Found {
  problem: Problem;
  card: ProblemCard;
  /** Set where it was found by one of its judges. */
  judge?: string;
}

const CARDS = import.meta.glob<ProblemCard>("../problems/*/card.ts", { eager: true, import: "card" });

/** Each gives a judge's id, or for LeetCode its title. */
const ADDRESSES: [pattern: RegExp, prefix: string][] = [
  [/(?:acmicpc\.net\/problem|boj\.kr|noj\.am)\/(\d+)/, "boj"],
  [/programmers\.co\.kr\/.*lessons\/(\d+)/, "programmers"],
  [/atcoder\.jp\/.*tasks\/(\w+)/, "atcoder"],
  [/cses\.fi\/problemset\/\w+\/(\d+)/, "cses"],
  [/leetcode\.\w+\/problems\/([\w-]+)/, ""],
];

/** Letter case, spaces and punctuation make no difference. */
const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** All of them, in the order of the course. */
export function course(): Found[] {
  const place = ({ card }: Found): number => 100 * GROUPS.indexOf(card.group) + card.rank;
  return catalogue.problems
    .map(({ id }) => ({ problem: id, card: CARDS[`../problems/${id}/card.ts`] as ProblemCard }))
    .sort((one, other) => place(one) - place(other));
}

/** The first in the course whose path has not been finished, looking on from `after` if that is given. */
export function nextInCourse(finished: Problem[], after?: Problem): Problem | undefined {
  const all = course().map(({ problem }) => problem);
  const onward = all.slice(all.indexOf(after ?? "") + 1);
  return [...onward, ...all].find((problem) => !finished.includes(problem));
}

function withJudge(fits: (id: string, title: string) => boolean): Found[] {
  return course().flatMap((found) => {
    const [judge] = Object.entries(found.card.titles).find(([id, title]) => fits(id, title)) ?? [];
    return judge ? [{ ...found, judge }] : [];
  });
}

/** Nothing if the text is no judge's address. */
function atAddress(text: string): Found[] | undefined {
  for (const [pattern, prefix] of ADDRESSES) {
    const name = pattern.exec(text.toLowerCase())?.[1];
    if (!name) continue;
    return withJudge((id, title) =>
      prefix ? plain(id) === plain(prefix + name) : id.startsWith("leetcode") && plain(title) === plain(name),
    );
  }
  return undefined;
}

type Test = (texts: string[]) => boolean;

const namesOf = ({ problem }: Found): string[] => [
  problem,
  nameIn("en", problem),
  nameIn("ko", problem),
  shortNameIn("en", problem),
];
const judgeNames = (id: string, title: string): string[] => [id, inEnglish(id), inKorean(id), title];

/** By name, then by judge, then by keyword. */
function passing(test: Test): Found[] {
  return [
    ...course().filter((found) => test(namesOf(found))),
    ...withJudge((id, title) => test(judgeNames(id, title))),
    ...course().filter((found) => test([...namesOf(found), found.card.keywords])),
  ];
}

/** The best match first. */
export function search(text: string): Found[] {
  const [wanted, addressed] = [plain(text), atAddress(text)];
  if (addressed || !wanted) return addressed ?? course();

  const words = text
    .split(/[\s.#:-]+|(?<=\d)번/)
    .map(plain)
    .filter(Boolean);
  const holdsIt: Test = (texts) => texts.some((each) => plain(each).includes(wanted));
  const holdsItsWords: Test = (texts) => words.every((word) => texts.some((each) => plain(each).includes(word)));
  const isExactly = (id: string, title: string): boolean =>
    plain(title) === wanted || (words.includes(id.split("-").at(-1) ?? "") && holdsItsWords(judgeNames(id, title)));

  const all = [...withJudge(isExactly), ...passing(holdsIt), ...passing(holdsItsWords)];
  return all.filter(({ problem }, at) => all.findIndex((other) => other.problem === problem) === at);
}
