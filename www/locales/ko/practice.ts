import type { Reason } from "../../engine";
import type { practice as english } from "../en/practice";
import type { Asked } from "../problem";

const KINDS = { predict: "다음 칸 맞히기", fill: "빈칸 채우기" };

function routeReason(reason: Reason, { place }: Asked, obstacle: string): string | undefined {
  switch (reason.kind) {
    case "ahead":
      return `위나 왼쪽으로는 못 가니까 ${place(reason.cell)}에서는 올 수 없어요.`;
    case "noMove":
      return `${place(reason.cell)}은 빼야 해요. 거기서 한 번에 여기로 올 수 없어요.`;
    case "addedStranger":
      return `혹시 ${place(reason.cell)}도 더했나요? 거기서는 이렇게 올 수 없어요.`;
    case "blocked":
      return `이렇게 오려면 ${place(reason.by)}이 비어 있어야 하는데, ${obstacle} 때문에 막혀 있어요.`;
    case "throughObstacle":
      return `${obstacle} 너머의 값을 더했네요. ${place(reason.obstacle)}은 지나갈 수 없어요.`;
    case "cutOff":
      return "여기로 들어오는 칸을 보세요. 거기까지 오는 경로가 있나요?";
    case "leftOut":
      return `${place(reason.from)}에서 오는 경로를 빠뜨렸어요.`;
    case "multiplied":
      return "곱했네요. 경로는 그중 한 칸에서만 오니까 더해야 해요.";
    case "plusOne":
      return "1이 더 많아요. 한 걸음 더 가도 경로가 길어질 뿐 가짓수는 늘지 않아요.";
    case "addedInput":
      return "이 칸에 적힌 수를 더했네요. 그 수는 다음에 뛸 거리일 뿐이에요.";
    case "summed":
      return "이웃끼리 더했네요. 한 곳에서만 올 수 있으니 가장 좋은 값 하나를 골라요.";
    default:
      return undefined;
  }
}

function reason(reason: Reason, { place }: Asked): string {
  switch (reason.kind) {
    case "itself":
      return "그 칸은 지금 구하려는 칸이에요. 이 칸으로 들어오는 칸을 골라 보세요.";
    case "ahead":
      return `${place(reason.cell)}은 나중에 채우는 칸이라 여기서 쓸 수 없어요.`;
    case "noMove":
      return `${place(reason.cell)}은 빼야 해요. 이 칸의 점화식은 그 칸을 읽지 않아요.`;
    case "missing":
      return `필요한 칸이 ${reason.count}개 더 있어요.`;
    case "usedInputs":
      return "작게 적힌 입력값을 썼네요. 크게 적힌 표의 값을 써야 해요.";
    case "forgotInput":
      return "여기 오기 전까지의 최적값이에요. 이 칸에 적힌 수도 더해야 해요.";
    case "loser":
      return `${place(reason.from)}에서 왔을 때의 값이에요. 다른 쪽이 더 좋아요.`;
    case "summed":
      return "후보끼리 더했네요. 하나만 고를 수 있으니 가장 좋은 값을 골라요.";
    case "tooHigh":
      return "너무 커요. 여기로 들어오는 칸만 보세요.";
    case "tooLow":
      return "너무 작아요. 여기로 들어오는 칸을 모두 확인해 보세요.";
    default:
      return "점화식대로 구한 값과 달라요. 여기로 들어오는 칸을 모두 확인해 보세요.";
  }
}

export const practice: typeof english = {
  intro: "표를 직접 채워 보세요. 바로 채점하고, 틀리면 이유를 알려 드려요.",
  kind: "연습 종류",
  kinds: KINDS,
  how: {
    predict: "표가 채워지다 멈춰요. 다음 칸에 필요한 칸을 고른 뒤 값을 맞혀 보세요.",
    fill: "표에 빈칸이 있어요. 차례대로 채워도 되고, 원하는 칸을 골라도 돼요.",
  },
  scoring: "정답을 보지 않고 한 번에 맞힌 칸만 점수가 돼요.",
  level: "난이도",
  levels: ["1 쉬움", "2 보통", "3 어려움"],
  input: "입력",
  newBoard: "새 입력",
  ownBoard: "지금 입력",
  start: "시작",
  forClass: "수업에서는 시작한 뒤 링크를 복사해 나눠 주세요. 모두 같은 문제를 풀어요.",
  link: "이 연습의 링크 복사",
  stop: "그만하기",
  nothingToAsk: "이 입력은 너무 단순해서 낼 문제가 없어요. 새 입력으로 해 보세요.",
  name: (problem, { kind, level, seed }) => `${problem}, ${KINDS[kind]}, 난이도 ${level}, #${seed}`,
  ask: {
    sources: (place) => `${place}의 값에 필요한 칸을 고르세요.`,
    value: (place) => `${place}의 값은 얼마일까요?`,
  },
  picked: "고름",
  asked: "지금 묻는 칸",
  check: "확인",
  hint: "힌트",
  giveUp: "정답 보기",
  next: "다음",
  finish: "결과 보기",
  feedback: {
    right: "맞았어요.",
    rightSources: "맞게 골랐어요. 이제 값을 구해 보세요.",
    shown: "이렇게 구해요.",
    shownSources: "표시한 칸이 필요해요. 이제 값을 구해 보세요.",
    sourceFirst: "그 칸을 구하려면 이 빈칸부터 채워야 해요.",
    notANumber: "12처럼 정수로 입력해 주세요.",
    nothingPicked: "먼저 표에서 칸을 하나 이상 골라 주세요.",
  },
  routeReason,
  reason,
  sourcesHint: (how, cells) => `힌트: ${how} 모두 ${cells}칸이에요.`,
  valueHint: "힌트: 화살표를 따라가 보세요.",
  blockedHint: "힌트: 빨간 테두리 칸을 보세요.",
  outcomes: { open: "", right: "맞음", missed: "틀림" },
  summary: (score, of, hints) =>
    `한 번에 맞힌 문제는 ${of}개 중 ${score}개이고, 힌트는 ${hints ? `${hints}번 봤어요` : "안 봤어요"}.`,
  result: (score, of, hints) => `점수 ${score}/${of} · 힌트 ${hints}번`,
  copy: "결과 복사",
  copied: "결과를 복사했어요.",
  again: "한 번 더",
  done: "끝내기",
};
