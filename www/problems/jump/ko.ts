import { inputAt } from "../../cells";
import { at, TOWARDS } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";

export const ko: typeof en = {
  statement: "칸에 적힌 수만큼 오른쪽이나 아래로 뛸 때, 깃발까지 가는 경로는 몇 가지일까요?",
  unit: () => "가지",
  cellInput: (value) => `적힌 수 ${value}`,
  editHint: { mouse: "칸을 클릭한 뒤 숫자를 입력해 보세요.", touch: "칸을 누른 뒤 아래 숫자판으로 입력해요." },
  format: "첫 줄에 N, 이어서 숫자 N줄이에요.",
  meaning: "`dp[r][c]`는 왼쪽 위에서 출발해 r행 c열에 착지하는 경로의 수예요.",
  memoMeaning: "`memo[r][c]`는 r행 c열에서 깃발까지 가는 경로의 수예요. 표와는 반대로 도착점 쪽을 세요.",
  notes: [
    "`d`는 칸에 적힌 수이고, 출발 칸은 1로 둬요.",
    "0이 적힌 칸은 값을 받기만 하고 넘기지 않아요.",
    "아무도 착지하지 않는 칸은 0으로 두고 건너뛰어요.",
  ],
  why: "칸을 보면 어디로 뛸지는 바로 알 수 있으니, 자기 값을 도착할 칸에 더해 줘요. 오른쪽과 아래로만 뛰기 때문에 자기 차례가 됐을 때는 받을 값을 이미 다 받은 상태예요.",
  legend: {
    badge: "입력: 뛰는 거리",
    zeroBadge: "0: 여기서 멈춰요",
    dashed: "아직 값을 모으는 중",
    nextArc: "다음 점프",
  },
  examples: {
    opening: "합쳐지는 경로",
    deadEnd: "막다른 0",
    noRoute: "길이 아예 없을 때",
    pascal: "파스칼의 삼각형",
  },
  limits: { goalNotZero: "도착 칸은 늘 0이에요" },
  sourcesHint: "왼쪽과 위에서, 적힌 수가 여기까지의 거리와 같은 칸을 찾아보세요.",
  reason(reason, { input, place }) {
    if (reason.kind !== "noMove") return undefined;
    return `${place(reason.cell)}은 빼야 해요. 거기서 ${inputAt(input, reason.cell)}칸 뛰면 여기에 닿지 않아요.`;
  },
  steps: {
    start: "모든 경로는 왼쪽 위에서 시작하니 1가지로 출발해요.",
    push: (from, heading, digit, routes, to, sum) =>
      `${at(from)}에서 ${TOWARDS[heading]} ${digit}칸 뛰어 ${n(routes)}가지를 넘겨주면 ${at(to)}은 ${n(sum)}가지가 돼요.`,
    offBoard: (from, heading, digit) =>
      `${at(from)}에서 ${TOWARDS[heading]} ${digit}칸 뛰면 판을 벗어나서 아무것도 더하지 않아요.`,
    deadEnd: (cell, routes) => `${at(cell)}까지 ${n(routes)}가지가 오지만, 0이 적힌 칸이라 여기서 더 갈 수 없어요.`,
    total: (routes) => `모든 칸의 차례가 끝났고, 도착 칸에 ${n(routes)}가지가 모였어요.`,
  },
};
