import { labelHint } from "../../locales/ko/grammar";
import type { TableWords } from "../plainTable";
import { spanOf } from "./spans";

export const ko: TableWords = {
  statement: "순서를 지키며 글자를 골라 거꾸로 읽어도 같게 만들 때, 최대 몇 글자일까요?",
  unit: () => "글자",
  fields: ["s"],
  editHint: labelHint("글자를"),
  format: '문자열 하나를 그대로 적거나 s = "bbbab"처럼 적어요.',
  meaning: "`dp[i][j]`는 i번부터 j번 글자까지만 봤을 때의 답이에요.",
  subproblem: (cell, { input }) => spanOf(cell, input),
  conditions: ["i = j일 때", "양 끝이 같을 때", ""],
  notes: [
    "이웃한 두 글자 사이에는 아무것도 없으니 0으로 쳐요.",
    "한 구간은 아래와 왼쪽의 더 짧은 구간을 읽으니, 짧은 구간부터 대각선 순서로 채워요.",
  ],
  why: "양 끝 글자가 같으면 그 둘로 안쪽의 답을 감싸는 최적해가 꼭 있어요. 다르면 둘 중 하나는 못 쓰니 하나씩 빼 봐요.",
  legend: {
    diagonal: "같은 양 끝의 안쪽 구간",
    down: "첫 글자를 뺀 구간",
    right: "끝 글자를 뺀 구간",
    weak: "비교에서 진 구간",
  },
  examples: { opening: "같은 글자가 멀리 있을 때", gaps: "건너뛰며 만드는 팰린드롬", whole: "이미 팰린드롬일 때" },
  solution: {
    title: "그런 팰린드롬 하나:",
    how: "칸의 값이 온 길을 거꾸로 따라가요. 대각선으로 갈 때마다 바깥쪽부터 글자 한 쌍을 얻어요.",
  },
  sourcesHint: "구간의 양 끝 글자를 비교하세요. 같으면 안쪽 구간을, 다르면 한 글자 짧은 두 구간을 봐요.",
  slips: {
    forgotConstant: "안쪽 구간의 답이에요. 양 끝이 같으니 2를 더해요.",
    plusOne: "1이 더 많아요. 양 끝이 다르면 아무것도 더하지 않아요.",
  },
  sentence({ input, cell, line, best, isTie, result }) {
    const span = spanOf(cell, input);
    if (!best) return `${span} 한 글자는 그 자체로 팰린드롬이에요.`;
    if (line === "match")
      return `${span}의 양 끝이 같아요. ${best.read ? `안쪽 ${best.read}글자를 감싸` : "둘만으로"} ${result}글자예요.`;
    const dropped = isTie ? "어느 쪽을 버려도" : `${best.role === "dropFirst" ? "첫" : "끝"} 글자를 버릴 때 더 긴`;
    return `${span}의 양 끝이 달라서 하나는 버려요. ${dropped} ${result}글자예요.`;
  },
};
