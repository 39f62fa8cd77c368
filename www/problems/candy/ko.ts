import { at, sides } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";

export const ko: typeof en = {
  statement: "오른쪽, 아래, 대각선으로 움직여 깃발까지 갈 때, 사탕을 최대 몇 개 모을 수 있을까요?",
  unit: () => "개",
  cellInput: (value) => `사탕 ${value}개`,
  editHint: {
    mouse: "칸을 클릭한 뒤 0부터 100까지 입력해 보세요.",
    touch: "칸을 누른 뒤 숫자판으로 0~100을 입력해요.",
  },
  format: "첫 줄에 행과 열의 수, 이어서 0부터 100까지의 수가 한 행씩 와요.",
  meaning: "`dp[r][c]`는 r행 c열까지 오면서 모을 수 있는 사탕의 최대 개수예요. 그 칸의 사탕도 포함해요.",
  memoMeaning: "`memo[r][c]`는 r행 c열에서 깃발까지 가면서 모을 수 있는 사탕의 최대 개수예요. 그 칸의 사탕도 포함해요.",
  notes: ["출발 칸은 자기 사탕 수로 시작해요.", "격자 밖의 이웃은 빼고 비교해요."],
  why: "어떤 칸까지 가는 최선의 경로는, 세 이웃 중 하나까지 최선으로 온 뒤 한 걸음 더 간 것이에요. 덜 모은 경로는 나중에도 역전할 수 없으니 최댓값 하나만 기억하면 돼요.",
  legend: { badge: "입력: 이 칸의 사탕 수", weak: "비교에서 진 이웃" },
  examples: { opening: "구불구불한 최선의 길", greedy: "그리디가 틀리는 경우", ties: "동점투성이" },
  sourcesHint: "오른쪽, 아래, 대각선으로 움직여요.",
  steps: {
    start: (own) => `출발 칸의 사탕도 세니까 ${own}개를 들고 시작해요.`,
    edge: (cell, from, best, own, sum) =>
      `${at(cell)}은 ${sides(from)}에서만 올 수 있어요. ${n(best)}개에 ${own}개를 더해 ${n(sum)}개예요.`,
    won: (cell, from, best, own, sum) =>
      `${sides(from)}에서 오는 ${n(best)}개가 가장 많아요. ${at(cell)}의 ${own}개를 더해 ${n(sum)}개예요.`,
    tie: (cell, from, best, own, sum) =>
      `${sides(from)} 모두 ${n(best)}개라 어디서 와도 같아요. ${at(cell)}의 ${own}개를 더해 ${n(sum)}개예요.`,
  },
};
