import { at } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";

const NOTES = ["집은 1, 웅덩이는 0으로 둬요.", "격자 밖은 0으로 쳐요."];

export const ko: typeof en = {
  statement: "오른쪽이나 아래로만 움직여, 웅덩이를 피해 집에서 학교까지 가는 경로는 몇 가지일까요?",
  unit: () => "가지",
  cellInput: (value) => (value ? "웅덩이" : ""),
  editHint: {
    mouse: "클릭하거나 드래그해서 웅덩이를 만들고 지워 보세요. 칸을 우클릭하면 값이 어디서 왔는지 보여요.",
    touch: "누르거나 드래그해서 웅덩이를 그려요. 편집을 끄면 칸을 선택해요.",
  },
  format: "m, n, [[열, 행], …] 형식이고 m이 가로 길이예요. LeetCode, AtCoder, CSES 격자도 읽어요.",
  meaning: "`dp[r][c]`는 집에서 r행 c열까지 가는 경로의 수예요.",
  memoMeaning: "`memo[r][c]`는 r행 c열에서 학교까지 가는 경로의 수예요. 표와는 반대로 도착점 쪽을 세요.",
  notes: [...NOTES, "문제는 1,000,000,007로 나눈 나머지를 물으니, 더할 때마다 나머지만 남겨요."],
  why: "어떤 경로든 마지막 한 걸음은 위에서 오거나 왼쪽에서 와요. 두 경우가 겹치지 않으니 더하면 돼요. 윗줄부터 차례로 채우면 두 값은 늘 먼저 구해져 있어요.",
  legend: { puddle: "웅덩이: 지나갈 수 없어요", ends: "집과 학교" },
  examples: {
    opening: "웅덩이 세 개",
    firstRow: "첫 행에 웅덩이가 있을 때",
    noRoute: "길이 아예 없을 때",
    pascal: "파스칼의 삼각형",
    modulus: "나머지 연산이 필요해질 때",
    large: "문제의 최대 크기",
  },
  limits: {
    oneCell: "한 칸짜리 판은 없어요",
    puddleOnEnd: "집과 학교에는 웅덩이가 없어요",
    puddleCount: "웅덩이가 10개까지예요",
    noPuddles: "웅덩이가 없어요",
    square: "판이 정사각형이에요",
  },
  byJudge: {
    "leetcode-62": {
      statement: "웅덩이가 없는 판에서 오른쪽이나 아래로만 움직여 집에서 학교까지 가는 경로는 몇 가지일까요?",
      notes: NOTES,
    },
    "leetcode-63": { notes: NOTES },
  },
  sourcesHint: "오른쪽이나 아래로만 움직여요.",
  perhapsSwapped: "일부러 바꾼 게 아니라면 웅덩이를 [행, 열]로 읽은 거예요. 정사각형이 아닌 판에서 드러나요.",
  steps: {
    start: "집에서 출발하니, 집까지 가는 방법은 딱 1가지예요.",
    wetStart: "집이 물에 잠겨서 출발조차 할 수 없어요.",
    puddle: (cell) => `${at(cell)}은 웅덩이라서 들어갈 수 없으니 0이에요.`,
    edge: (cell, isTop) => `${at(cell)}은 ${isTop ? "왼쪽" : "위"}에서만 올 수 있어서 그 칸의 값 1을 그대로 가져와요.`,
    behindPuddle: (cell, isTop) =>
      `${at(cell)}은 첫 ${isTop ? "행" : "열"}을 따라서만 올 수 있는데 웅덩이가 막고 있어요. 그래서 1이 아니라 0이에요.`,
    cutOff: (cell) => `위에서도 왼쪽에서도 오는 경로가 없어서 ${at(cell)}에는 갈 수 없어요.`,
    sum: (cell, above, left, sum, isGoal) =>
      `위에서 ${n(above)}가지, 왼쪽에서 ${n(left)}가지가 와서 ${isGoal ? "학교" : at(cell)}까지는 모두 ${n(sum)}가지예요.`,
    remainders: (cell, _above, _left, _sum, isGoal) =>
      `위 칸과 왼쪽 칸의 나머지를 더해 ${isGoal ? "학교 칸" : at(cell)}에 적어요.`,
    modulus: (cell, sum, remainder) =>
      `합(${n(sum)})이 1,000,000,007 이상이라 ${at(cell)}에는 나머지 ${n(remainder)}만 남겨요.`,
  },
};
