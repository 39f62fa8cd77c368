import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement:
    "개구리가 한 번에 k칸까지 뛰고, 뛸 때마다 높이 차이만큼 비용을 내요. 첫 돌에서 마지막 돌까지 최소 비용은 얼마일까요?",
  unit: () => "원",
  fields: ["height", "k"],
  editHint: labelHint("수를"),
  format: "첫 줄에 N(과 K), 다음 줄에 높이 N개가 와요. cost = [10,15,20] 같은 목록도 돼요.",
  meaning: "`dp[i]`는 i번 돌까지 오는 최소 비용이에요.",
  subproblem: (cell, solved) => `${n(numbered(cell, solved).col + 1)}번 돌`,
  conditions: ["첫 돌", "i − k ≤ j < i"],
  notes: ["앞쪽 돌은 뛰어올 수 있는 돌이 더 적어요. j가 첫 돌보다 앞으로 가지 않게 해야 해요."],
  why: "마지막 점프는 바로 앞의 몇 개 돌 중 하나에서 와요. 그 비용은 거기까지 어떻게 왔는지와 상관없으니, 돌마다 최소 비용만 기억하면 돼요.",
  legend: { down: "뛰어올 수 있는 돌", weak: "비교에서 진 점프" },
  examples: { opening: "눈앞의 싼 점프가 함정일 때", far: "멀리 뛸 수 있을 때" },
  parts: { items: "높이가", parameter: "K가" },
  solution: { title: "최소 비용 경로:", how: "마지막 돌에서 시작해, 그 값을 만든 앞 돌로 계속 되돌아가요." },
  sourcesHint: "한 번에 뛸 수 있는 거리만큼 앞쪽을 보세요.",
  slips: { forgotConstant: "앞 돌까지 오는 비용만 적었어요. 거기서 뛰는 비용도 더해요." },
  sentence({ col, best, count: options, result }) {
    if (!best) return `${col}번 돌에서 출발할 수 있으니 비용이 들지 않아요.`;
    const jump = `거기까지 ${best.read}원에 점프 ${best.constant}원을 더해 ${result}원이에요`;
    if (options === 1) return `${n(best.col)}번 돌에서만 올 수 있어요. ${jump}.`;
    return `돌 ${options}개 중 ${n(best.col)}번에서 오는 게 가장 싸요. ${jump}.`;
  },
  byJudge: {
    "atcoder-dp-a": {
      statement:
        "개구리가 한 칸이나 두 칸씩 뛰고, 뛸 때마다 높이 차이만큼 비용을 내요. 첫 돌에서 마지막 돌까지 최소 비용은 얼마일까요?",
      conditions: ["첫 돌", "j는 i − 1 또는 i − 2"],
    },
    "leetcode-746": {
      statement:
        "돌에 적힌 비용을 내면 거기서 한두 칸 뛸 수 있어요. 처음 두 돌 중 하나에서 출발해 마지막 돌을 넘어가는 최소 비용은 얼마일까요?",
      fields: ["cost"],
      conditions: ["처음 두 돌", "j는 i − 1 또는 i − 2"],
      parts: { items: "비용이" },
    },
  },
};
