import type { why as en } from "../en/why";

export const why: typeof en = {
  tree: {
    title: "완전 탐색의 호출 트리",
    about: (root) =>
      `${root ? `${root} 아래의 호출 전부예요` : "답을 구하는 처음 몇 칸의 호출이에요"}. 점선은 이미 했던 호출이에요.`,
    calls: (calls, different) => `서로 다른 칸은 ${different}개인데 호출은 ${calls}번`,
    cached: (calls, hits) => `호출 ${calls}번, 그중 ${hits}번은 메모에서 바로`,
    cache: "메모이제이션",
  },
  plot: {
    title: "입력이 커질 때의 연산 횟수",
    allowed: "대략의 시간 제한 (1억 번)",
    tooSlow: (size, largest) => `완전 탐색은 ${size}에서 이미 제한을 넘어요. 이 문제의 입력은 ${largest}까지예요.`,
    fastEnough: (largest) => `이 문제의 입력은 ${largest}까지라서 완전 탐색도 제한 안에 들어와요.`,
    how: (hasTotal) =>
      `크기마다 선택지가 가장 많은 입력으로 셌어요.${hasTotal ? " 금액이나 용량 x도 n과 함께 커져요." : ""}`,
    estimated: "점선은 추정값이에요.",
  },
  oneRow: {
    title: "1차원 배열로 충분해요",
    about:
      "칸이 자기 행과 바로 앞 행만 읽으니, 배열 하나를 덮어쓰면서 가도 돼요. 이때 안쪽 반복문은 아직 필요한 값을 지우지 않는 방향으로 돌아야 해요.",
    watch: "1차원 배열로 보기",
    turn: "반대 방향으로 돌려 보기",
  },
};
