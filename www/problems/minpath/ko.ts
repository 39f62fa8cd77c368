import { at, FROM } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";

export const ko: typeof en = {
  statement: "오른쪽이나 아래로 움직이며 지나는 칸마다 비용을 낼 때, 깃발까지 가는 최소 비용은 얼마일까요?",
  unit: () => "원",
  cellInput: (value) => `비용 ${value}원`,
  editHint: {
    mouse: "칸을 클릭한 뒤 0부터 200까지 입력해 보세요.",
    touch: "칸을 누른 뒤 숫자판으로 0~200을 입력해요.",
  },
  format: "[[1,3],[2,5]] 같은 행의 목록이나, 한 줄에 한 행씩 적은 수예요. 값은 0부터 200까지예요.",
  meaning: "`dp[r][c]`는 r행 c열까지 오는 최소 비용이에요. 그 칸의 비용도 포함해요.",
  memoMeaning: "`memo[r][c]`는 r행 c열에서 깃발까지 가는 최소 비용이에요. 그 칸의 비용도 포함해요.",
  notes: [
    "`cost`는 그 칸에 적힌 수예요. 출발 칸은 자기 비용만 내요.",
    "격자 밖은 무한대로 둬야 뽑히지 않아요. 0으로 두면 늘 그쪽이 뽑혀요.",
  ],
  why: "어떤 칸까지 가장 싸게 가는 길은, 위 칸이나 왼쪽 칸까지 가장 싸게 온 뒤 한 걸음 더 간 것이에요. 더 비싸게 온 경로는 나중에도 역전할 수 없으니 최솟값 하나만 기억하면 돼요.",
  legend: { badge: "입력: 이 칸의 비용", weak: "비교에서 진 이웃" },
  examples: { opening: "눈앞의 싼 칸이 함정일 때", ties: "동점투성이" },
  solution: { title: "최소 비용 경로:" },
  sourcesHint: "오른쪽이나 아래로만 움직여요.",
  steps: {
    start: (cost) => `출발 칸의 비용도 내니까 ${cost}원을 쓰고 시작해요.`,
    edge: (cell, from, best, cost, sum) =>
      `${at(cell)}은 ${FROM[from]}에서만 올 수 있어요. ${n(best)}원에 ${cost}원을 더해 ${n(sum)}원이에요.`,
    won: (cell, from, best, cost, sum) =>
      `${FROM[from]}에서 오는 ${n(best)}원이 더 싸요. ${at(cell)}의 ${cost}원을 더해 ${n(sum)}원이에요.`,
    tie: (cell, best, cost, sum) =>
      `위도 왼쪽도 ${n(best)}원이라 어디서 와도 같아요. ${at(cell)}의 ${cost}원을 더해 ${n(sum)}원이에요.`,
  },
};
