import { mistakes as english } from "../en/mistakes";

const { puddles, jump, pipe, candy } = english;
const WRAPS = "int는 2,147,483,647을 넘으면 아무 경고 없이 엉뚱한 값이 돼요.";

/** The fixes are code, and so mostly the same in both languages. */
export const mistakes: typeof english = {
  puddles: {
    "swapped-xy": {
      ...puddles["swapped-xy"],
      name: "웅덩이 좌표를 [행, 열]로 읽음",
      why: "웅덩이는 [x, y], 즉 열이 먼저라서 거꾸로 읽으면 엉뚱한 칸이 되거나 배열을 벗어나요. 예제의 웅덩이는 [2, 2] 하나뿐이라 이 실수가 드러나지 않아요.",
    },
    "no-modulus": {
      ...puddles["no-modulus"],
      name: "나머지 연산을 빠뜨림",
      why: "문제는 경로의 수가 아니라 1,000,000,007로 나눈 나머지를 물어요. 작은 판에서는 그만큼 커지지 않아서 통과해요.",
    },
    "late-modulus-32": {
      ...puddles["late-modulus-32"],
      name: "int로 더하고 마지막에만 나머지",
      why: "마지막 칸에 가기 전에 합이 2,147,483,647을 넘어 오버플로가 나요. 이미 틀린 값의 나머지라서 음수가 나오기도 해요.",
    },
    "late-modulus-64": {
      ...puddles["late-modulus-64"],
      name: "long으로 더하고 마지막에만 나머지",
      why: "long은 19자리까지인데 경로의 수는 59자리까지 커져요. 도중에 오버플로가 나서 마지막에 나눠도 소용없어요.",
    },
    "late-modulus-float": {
      ...puddles["late-modulus-float"],
      name: "JavaScript에서 마지막에만 나머지",
      why: "JavaScript의 수는 2⁵³을 넘으면 끝자리가 반올림돼요. 나머지는 바로 그 끝자리에 달려 있어요.",
    },
    "border-ones": {
      ...puddles["border-ones"],
      name: "웅덩이 뒤의 첫 행·첫 열도 1로 채움",
      why: "가장자리를 따라가는 길은 하나뿐이라 웅덩이가 있으면 끊겨요. 그 뒤의 칸은 1이 아니라 0이에요.",
    },
  },
  jump: {
    "overflow-32": { ...jump["overflow-32"], name: "int 오버플로", why: `답은 2⁶³ − 1까지 커질 수 있어요. ${WRAPS}` },
    "float-rounding": {
      name: "JavaScript의 Number로 셈",
      why: "답은 2⁶³ − 1까지 커질 수 있어요. Number는 2⁵³을 넘으면 끝자리가 반올림돼요.",
      fix: "dp[1][1] = 1n  // 모두 BigInt로",
    },
    "visited-flag": {
      ...jump["visited-flag"],
      name: "방문 체크로 합쳐지는 경로를 놓침",
      why: "미로 탐색에서는 가 본 칸을 건너뛰지만, 여기서는 다른 길로 오면 다른 경로예요. 칸마다 처음 온 경로만 남고 나머지는 사라져요.",
    },
    "goal-pushes": {
      ...jump["goal-pushes"],
      name: "도착 칸의 0에서도 점프함",
      why: "0칸을 뛰면 제자리라서 도착 칸이 자기 값을 자기에게 더해요. 오른쪽과 아래로 한 번씩 더하니 답이 4배가 돼요.",
    },
    "any-zero-is-goal": {
      ...jump["any-zero-is-goal"],
      name: "0이면 모두 도착으로 셈",
      why: "도착 칸은 오른쪽 아래 하나뿐이에요. 다른 0은 막다른 칸이라 거기서 멈춘 경로는 세면 안 돼요.",
    },
  },
  pipe: {
    "diagonal-one-cell": {
      ...pipe["diagonal-one-cell"],
      name: "대각선에서 한 칸만 확인함",
      why: "대각선 파이프는 앞 끝의 위 칸과 왼쪽 칸도 스쳐요. 둘 중 하나라도 벽이면 밀 수 없어요.",
    },
    "wall-goal": {
      name: "도착 칸이 벽인데도 셈",
      why: "도착 칸이 벽일 수도 있고, 그러면 답은 0이에요. 벽인지 보기 전에 도착부터 확인하면 그대로 세어 버려요.",
      fix: "if wall[r][c]: return 0  # 도착 확인보다 먼저",
    },
    "right-angle-turns": {
      ...pipe["right-angle-turns"],
      name: "한 번에 90°를 돌림",
      why: "파이프는 한 번에 45°까지만 돌아요. 가로와 세로 사이에는 꼭 대각선을 거쳐야 해요.",
    },
    "border-ones": {
      ...pipe["border-ones"],
      name: "벽 뒤의 첫 행도 1로 채움",
      why: "첫 행은 곧장 미는 길뿐이라 벽이 있으면 끊겨요. 그 뒤의 칸은 1이 아니라 0이에요.",
    },
    "overflow-32": {
      ...pipe["overflow-32"],
      name: "int 오버플로",
      why: `빈 판은 22 × 22부터 답이 int 범위를 넘어요. ${WRAPS}`,
    },
  },
  candy: {
    greedy: {
      ...candy.greedy,
      name: "눈앞의 가장 큰 칸만 따라감",
      why: "지금 가장 큰 칸으로 가면 뒤에 있는 더 큰 칸을 놓칠 수 있어요. 표처럼 지금까지의 합끼리 비교해야 최적 경로가 나와요.",
    },
    "start-not-counted": {
      ...candy["start-not-counted"],
      name: "출발 칸의 사탕을 빠뜨림",
      why: "출발 칸의 사탕도 가져가요. 0에서 시작하면 모든 값이 그만큼 모자라요.",
    },
  },
};
