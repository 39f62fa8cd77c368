import { at, TOWARDS } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";

const LAYERS = ["가로", "세로", "대각선"];

export const ko: typeof en = {
  statement: "한 번에 45°까지만 돌리면서, 벽에 닿지 않게 파이프를 깃발까지 미는 방법은 몇 가지일까요?",
  unit: () => "가지",
  cellInput: (value) => (value ? "벽" : ""),
  layers: LAYERS,
  editHint: {
    mouse: "클릭하거나 드래그해서 벽을 세우고 지워 보세요. 칸을 우클릭하면 값이 어디서 왔는지 보여요.",
    touch: "누르거나 드래그해서 벽을 세워요. 편집을 끄면 칸을 선택해요.",
  },
  format: "첫 줄에 N, 이어서 0과 1로 된 N줄이에요. 1이 벽이에요.",
  meaning: "`dp[r][c]`에는 값이 세 개 있어요. 파이프 앞 끝을 r행 c열에 가로, 세로, 대각선으로 놓는 방법의 수예요.",
  memoMeaning:
    "`memo[r][c]`에는 값이 세 개 있어요. 앞 끝이 그 칸에 가로, 세로, 대각선으로 놓였을 때 깃발까지 가는 방법의 수예요.",
  notes: [
    "처음에는 앞 끝이 맨 윗줄 둘째 칸에 오게 가로로 놓여 있어요.",
    "앞 끝이 갈 칸은 비어 있어야 하고, 대각선으로 밀 때는 그 위와 왼쪽 칸도 비어야 해요.",
    "밀어서 올 수 없는 상태는 0으로 두고 건너뛰어요.",
  ],
  why: "파이프가 놓인 방향에 따라 다음에 갈 수 있는 곳이 달라서, 칸마다 값 하나로는 모자라요. 도착 칸의 세 값을 더하면 답이에요.",
  legend: { wall: "벽", hatch: "비어 있어야 하는 칸" },
  examples: { opening: "벽 두 개", diagonalWall: "대각선만 막는 벽", noRoute: "길이 아예 없을 때" },
  limits: { wallOnPipe: "파이프가 놓인 처음 두 칸은 늘 비어 있어요" },
  sourcesHint: "놓인 방향을 보면 어느 쪽에서 밀려 왔는지 알 수 있어요.",
  reason(reason, { state, place }) {
    if (reason.kind === "wrongLayer")
      return `${LAYERS[reason.from.layer]} 파이프는 한 번에 ${LAYERS[state.layer]} 방향이 될 수 없어요. 90°를 돌아야 하니까요.`;
    if (reason.kind !== "noMove") return undefined;
    return `${place(reason.cell)}은 빼야 해요. 거기서 밀어서는 여기에 ${LAYERS[state.layer]} 방향으로 놓을 수 없어요.`;
  },
  steps: {
    start: "파이프는 왼쪽 위 구석에 가로로 놓인 1가지로 시작해요.",
    blockedStart: (wall) => `파이프가 놓일 ${at(wall)}이 벽이라서 시작할 수 없어요.`,
    pull: (cell, heading, ways) =>
      ({
        right: `왼쪽 칸의 가로·대각선 파이프를 밀면 ${at(cell)}에 가로로 놓여요. 모두 ${n(ways)}가지예요.`,
        down: `위 칸의 세로·대각선 파이프를 밀면 ${at(cell)}에 세로로 놓여요. 모두 ${n(ways)}가지예요.`,
        diagonal: `빗금 친 칸이 비어 있으니 ${at(cell)}까지 대각선으로 밀 수 있어요. 왼쪽 위의 세 값을 더해 ${n(ways)}가지예요.`,
      })[heading],
    wall: (cell, heading) => `${at(cell)}은 벽이라서 파이프를 ${TOWARDS[heading]} 밀어 넣을 수 없어요.`,
    swept: (cell, wall) => `${at(cell)}은 비어 있지만, 대각선으로 밀면 ${at(wall)}의 벽에 걸려서 0이에요.`,
    total: (counts, sum) =>
      `어느 방향으로 도착해도 되니 도착 칸의 세 값(${counts.map(n).join(", ")})을 더해 ${n(sum)}가지예요.`,
  },
};
