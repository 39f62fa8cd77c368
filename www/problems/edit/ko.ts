import { labelHint } from "../../locales/ko/grammar";
import type { TableWords } from "../plainTable";
import { letterAt, prefixes } from "../prefixes";

export const ko: TableWords = {
  statement: "글자를 넣거나 지우거나 바꿔서 첫 단어를 둘째 단어로 만들려면 최소 몇 번 고쳐야 할까요?",
  unit: () => "번",
  fields: ["전", "후"],
  editHint: labelHint("글자를"),
  format: '문자열 두 개를 한 줄에 하나씩 적거나, word1 = "rain", word2 = "train"처럼 따옴표로 적어요.',
  meaning: "`dp[i][j]`는 첫 단어의 앞 i글자를 둘째 단어의 앞 j글자로 만드는 최소 편집 횟수예요.",
  subproblem: (cell, { input }) => prefixes(cell, input).join(" → "),
  conditions: ["i나 j가 0일 때", "두 글자가 같을 때", ""],
  notes: [
    "0행과 0열은 0이 아니에요. 한쪽이 빈 문자열이면 글자마다 한 번씩 고쳐야 해요.",
    "아래로 가면 삭제, 오른쪽으로 가면 삽입, 대각선은 교체이거나 그대로 두는 거예요.",
  ],
  why: "마지막 글자가 같으면 그대로 두면 돼요. 다르면 마지막 편집은 교체, 삭제, 삽입 중 하나예요. 어느 쪽이든 더 짧은 문자열에 대한 같은 문제가 남아요.",
  legend: { diagonal: "교체 또는 그대로", down: "삭제", right: "삽입", weak: "비교에서 진 편집" },
  examples: {
    opening: "세 가지 편집이 다 나올 때",
    swapped: "두 글자가 뒤바뀌었을 때",
    empty: "빈 문자열에서 시작할 때",
  },
  solution: {
    title: "편집 내용:",
    how: "칸의 값이 온 길을 거꾸로 따라가요. 위는 삭제(−), 왼쪽은 삽입(+), 1이 드는 대각선은 교체(→)예요.",
  },
  sourcesHint: "행의 글자와 열의 글자를 비교하세요. 같으면 대각선 칸만, 다르면 세 이웃을 모두 봐요.",
  slips: {
    forgotInput: "마지막 편집을 하기 전의 횟수예요. 그 편집도 1번 세야 해요.",
    plusOne: "1이 더 많아요. 두 글자가 같으면 고칠 필요가 없어요.",
  },
  terms: { replace: "교체", delete: "삭제", insert: "삽입" },
  sentence({ input, cell, line, best, result }) {
    if (cell.row + cell.col === 0) return "둘 다 빈 문자열이라 고칠 게 없어요.";
    if (!best)
      return `한쪽이 빈 문자열이라 글자를 모두 ${cell.row === 0 ? "넣어야" : "지워야"} 해요. ${result}번이에요.`;
    const [one, other] = [letterAt(input, 0, cell.row), letterAt(input, 1, cell.col)];
    if (line === "match") return `마지막 글자가 같아서(${one}) 그대로 둬요. 그 앞까지와 같은 ${result}번이에요.`;
    const last = { replace: `${one} → ${other} 교체가`, delete: `${one} 삭제가`, insert: `${other} 삽입이` }[best.role];
    return `마지막 글자가 달라요. ${last} 가장 좋고, 앞부분 ${best.read}번에 1번을 더해 ${result}번이에요.`;
  },
};
