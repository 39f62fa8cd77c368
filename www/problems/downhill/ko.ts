import { numbered } from "../../drawing/formula";
import { at, CELL_HINT } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { numberInRows } from "../worked";

export const ko: TableWords = {
  statement: "상하좌우 중 더 낮은 칸으로만 움직일 때, 왼쪽 위에서 깃발까지 가는 경로는 몇 가지일까요?",
  unit: () => "가지",
  editHint: CELL_HINT,
  format: "첫 줄에 행과 열의 수, 이어서 한 줄에 한 행씩 높이가 와요.",
  meaning: "`dp[r][c]`는 왼쪽 위에서 r행 c열까지 내려오는 경로의 수예요.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["출발 칸", "더 높은 이웃 (y, x) 모두"],
  notes: [
    "위나 왼쪽으로도 갈 수 있어서 윗줄부터 채우면 아직 빈 칸을 읽게 돼요. 높은 칸부터 채워요.",
    "탑다운은 순서를 정할 필요가 없어서, 이 문제는 보통 DFS와 메모이제이션으로 풀어요.",
  ],
  why: "마지막 이동은 더 높은 이웃 중 하나에서 오니 그 경우의 수를 더하면 돼요. 높이가 계속 낮아져서 같은 칸으로 돌아오는 일은 없어요.",
  legend: { badge: "입력: 이 칸의 높이", down: "더 높은 이웃에서" },
  examples: { opening: "되돌아가는 경로도 있을 때", winding: "구불구불한 내리막", noRoute: "경로가 없을 때" },
  parts: { items: "높이가" },
  solution: {
    title: "경로 하나:",
    how: "그 칸에서 시작해, 값이 0이 아닌 더 높은 이웃으로 계속 올라가요. 그러면 꼭 출발 칸에 닿아요.",
  },
  sourcesHint: "상하좌우 네 이웃과 높이를 비교해 보세요.",
  slips: {
    usedInputs: "높이를 더했네요. 이웃 칸의 큰 수, 곧 경로의 수를 더해요.",
    addedInput: "이 칸의 높이를 더했네요. 높이는 갈 수 있는지만 알려 줘요.",
  },
  sentence({ input, cell, count: neighbours, result }) {
    if (cell.row + cell.col === 0) return "모든 경로는 왼쪽 위에서 출발하니 1가지로 시작해요.";
    const height = n(numberInRows(input, cell));
    if (neighbours === 0) return `높이 ${height}보다 높은 이웃이 없어서 여기로 오는 경로는 없어요.`;
    if (neighbours === 1) return `높이 ${height}보다 높은 이웃이 하나뿐이라 그 칸의 ${result}가지를 그대로 받아요.`;
    return `높이 ${height}보다 높은 이웃 ${neighbours}칸의 경로를 더해 ${result}가지예요.`;
  },
  total: ({ result }) => `모든 칸을 채웠어요. 깃발까지 가는 경로는 ${result}가지예요.`,
};
