import type { FillOrder } from "../../engine";
import type { recurrence as en } from "../en/recurrence";
import { grouped as n } from "../numbers";

function order({ kind, loops, indices: [first, last] }: FillOrder): string {
  const ranges = loops.map(
    ({ index, from, to, descends }) => `\`${index}\` ${from} → ${to}${descends ? " (거꾸로)" : ""}`,
  );
  const nested = ranges.join(", 그 안에서 ");
  return {
    loops: `반복문으로 채우는 순서: ${nested}`,
    byLength: `짧은 구간부터 채워요. 간격 \`${last} - ${first}\` 값을 0부터 늘리고, 그 안에서 \`${first}\` 값을 바꿔요.`,
    onlyNeeded: `채우는 순서: ${nested}. 답에 필요한 칸만 채워지니 탑다운이 어울려요.`,
    noLoops: "채우는 순서가 데이터에 따라 달라서 단순한 반복문으로는 못 채워요. 탑다운은 그 순서를 알아서 찾아요.",
  }[kind];
}

export const recurrence: typeof en = {
  recurrence: "점화식",
  placeholder:
    "기저 사례, 점화식, 답을 한 줄씩 적어요. 예: dp[0] = 1 다음 줄에 dp[i] = dp[i-1] * 2 다음 줄에 answer = dp[n]",
  begin: "점화식을 적으면 표가 바로 따라와요. 반복문은 필요 없어요.",
  names: "입력에서 쓸 수 있는 이름",
  examplesMenu: "예제",
  more: "더 보기",
  showOurs: "모범 점화식 보기",
  onItsOwn: "이 데이터와 함께 따로 열기",
  toLearn: "배우기에서 열기",
  notSaved: {
    about: "저장해 둔 내 점화식과 달라요.",
    drop: "내 것으로 돌아가기",
    keep: "이것으로 바꿔 저장",
  },
  agrees: (answer) => `결과: ${n(answer)}. 이 입력의 정답과 같아요.`,
  differs: (answer, right) => `결과: ${n(answer)}. 이 입력의 정답: ${n(right)}.`,
  lastGood: "표는 마지막으로 성공한 것 그대로예요.",
  replaced: (line, name) => `\`${name}\` 값은 입력에서 오기 때문에 ${line}번 줄의 값은 쓰지 않아요.`,
  hidden: (line, above) => `${above}번 줄이 먼저 맞아서 ${line}번 줄은 한 번도 쓰이지 않아요. 그 위로 옮겨 주세요.`,
  order,
  asProgram: "코드로 옮기기",
  noJava: "이 점화식은 Java로 간단히 옮길 수 없거나 데이터가 너무 많아요. Python으로는 볼 수 있어요.",
  test: {
    passed: (inputs) => `입력 ${n(inputs)}개에서 모두 맞았어요`,
    upTo: (size) => `가장 큰 입력: ${size}. 실행 시간은 프로그램일 때만 재요.`,
    untried: (inputs) => `나머지 ${n(inputs)}개는 한도를 넘어서 확인하지 못했어요.`,
    gives: (got, right) => `틀렸어요. 내 답: ${got}, 정답: ${right}`,
    fails: "이 입력에서는 값을 구할 수 없어요",
    isBelow: "아래 표는 그 입력에 내 점화식을 돌린 결과예요.",
  },
  help: {
    title: "쓰는 법",
    lines: [
      ['n = 5, a = [3, 1, 4], s = "abc"', "데이터예요. 수, 리스트, 문자열을 쓰고 인덱스는 0부터예요."],
      ["dp[0] = 1", "기저 사례예요. 위에서부터 처음 맞는 줄을 쓰니 맨 위에 적어요."],
      [
        "dp[i][j] = dp[i-1][j] + 1 if j == 0",
        "점화식이에요. 인덱스는 세 개까지, 끝에 조건을 붙일 수 있어요. 식은 파이썬과 같아요: + - * // % **, and, or, not, x if c else y, len, abs, min, max, sum, inf.",
      ],
      ["max((dp[k] for k in range(i) if a[k] < a[i]), default=0)", "여러 항의 최댓값, 최솟값, 합을 구할 때 써요."],
      ["answer = dp[n]", "답이 있는 곳이에요. 표의 크기는 여기서 정해져요."],
      ["# …", "주석이에요. 맨 위의 주석은 링크를 연 사람에게 문제 설명으로 보여요."],
    ],
  },
  examples: {
    "피보나치 수":
      "# 열 번째 피보나치 수는 얼마일까요?\n# dp[i]: i번째 피보나치 수예요.\ndp[0] = 0\ndp[1] = 1\ndp[i] = dp[i-1] + dp[i-2]\nanswer = dp[10]\n",
    "이항 계수":
      "# n개 중 k개를 고르는 경우의 수는 얼마일까요?\n# dp[i][j]: i개 중 j개를 고르는 경우의 수예요.\nn, k = 6, 3\ndp[i][j] = 1 if j == 0 or j == i\ndp[i][j] = dp[i-1][j-1] + dp[i-1][j]\nanswer = dp[n][k]\n",
    "막대 자르기":
      "# 길이 k인 조각은 price[k]에 팔려요. 길이 7인 막대로 최대 얼마를 벌까요?\n# dp[x]: 길이 x인 막대로 버는 최대 금액이에요.\nprice = [0, 1, 5, 8, 9, 10, 17, 17]\ndp[0] = 0\ndp[x] = max(price[k] + dp[x-k] for k in range(1, x+1))\nanswer = dp[7]\n",
    "양 끝 카드 게임":
      "# 둘이 번갈아 양 끝의 수를 하나씩 가져가요. 먼저 하는 쪽은 최대 몇 점 앞설까요?\n# dp[i][j]: i번부터 j번까지 남았을 때, 차례인 쪽이 앞서는 점수예요.\na = [3, 9, 1, 2]\ndp[i][i] = a[i]\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])\nanswer = dp[0][len(a)-1]\n",
  },
};
