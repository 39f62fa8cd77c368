import type { Words } from "..";
import { grouped as n } from "../numbers";
import { at, TOWARDS } from "./grammar";

const UNITS = { second: "초", minute: "분", hour: "시간", day: "일", year: "년" };

export const learn: Words["learn"] = {
  method: "풀이 방법과 방문하는 상태 수",
  methods: {
    search: "완전 탐색 (DFS)",
    topDown: "탑다운",
    memo: "탑다운 (도착 칸 기준)",
    table: "바텀업",
    oneRow: "1차원 배열",
    wrongWay: "1차원 배열, 반대 방향",
  },
  oneRowEnds: (answer) => `마지막 행까지 끝났고, 답은 그 안에 있어요: ${n(answer)}.`,
  oneRowMeaning: (entry) => `테두리가 있는 칸만 \`${entry}\`에 남겨요. 새 행이 앞 행을 덮어써요.`,
  wrongWay: {
    unspoilt: "반복문이 반대로 돌지만 이 값은 아직 맞아요.",
    spoilt: "틀린 값이에요. 왼쪽 칸을 아직 갱신하지 않아서, 배열에 점화식이 원하는 값이 들어 있지 않아요.",
    ends: (got, right) => `반대로 돌린 결과: ${n(got)}. 정답: ${n(right)}.`,
    byLuck: (got) => `이 입력에서는 반대로 돌려도 답(${n(got)})이 같지만, 우연일 뿐이에요.`,
  },
  noProgram: "이 점화식은 이 방법으로 옮길 수 없어요. 파이썬 탑다운으로는 언제나 옮길 수 있어요.",
  visits: (visits) => `${n(visits)}번`,
  scale: (factor) => `방문하는 상태 수예요(눈금 하나에 ${factor}배).`,
  time: (time) =>
    `1초에 1억 번이면 완전 탐색은 ${time ? `약 ${n(time[0]).replace("≈", "")}${UNITS[time[1]]} 걸려요` : "1초도 안 걸려요"}.`,
  noGapYet: "표는 갈 수 없는 상태도 들르니, 입력이 커져야 유리해요.",
  noCosts: (most) => `방문 횟수는 정확히 세기 때문에 크기 ${n(most)}까지만 보여 드려요.`,
  wholeCost: "완전 탐색이 방문하는 상태 수:",
  cutShort: (steps) => `탐색이 끝나기 전이지만 기록은 ${n(steps)}단계에서 멈춰요. 답은 표를 채워서 구했어요.`,
  recurrence: "점화식",
  meaning: "칸의 의미",
  why: "왜 맞을까요",
  whySlow: "왜 시간 초과가 날까요",
  aboutRoutes: {
    searchMeaning: (endsAsTable) =>
      `탐색이 그 칸에 들어온 횟수예요. 그 칸까지 오는 경로마다 한 번씩 들어와요.${endsAsTable ? " 끝으로 가서 비교해 보세요. 표의 값과 똑같아요." : ""}`,
    tableLink: (chooses) =>
      chooses
        ? "완전 탐색은 한 칸에 경로 수만큼 들어가지만, 표는 한 번만 들러요."
        : "완전 탐색은 각 칸에 여기 적힌 수만큼 들어가요. 표는 그 수를 덧셈으로 바로 구해요.",
    searchWhy:
      "어떤 길로 왔든 그 칸 이후는 똑같은데, 들어올 때마다 처음부터 다시 계산하기 때문이에요. 판을 조금씩 키우면서 막대가 얼마나 길어지는지 보세요.",
    memoWhy:
      "어떤 길로 왔든 그 칸 이후는 똑같으니, 처음 한 번만 계산해 적어 두고 다음부터는 꺼내 써요(탑다운, 메모이제이션). 재귀 없이 순서대로 적어 나가면 그게 바텀업이에요.",
    route: "지금 가 보는 경로",
  },
  aboutCalls: {
    searchMeaning: () => "그 부분 문제로 재귀를 호출한 횟수예요. 호출할 때마다 처음부터 다시 구해요.",
    tableLink: () => "완전 탐색은 같은 부분 문제를 몇 번이고 다시 풀지만, 표는 한 번씩만 풀어요.",
    searchWhy:
      "누가 부르든 부분 문제의 답은 같은데, 부를 때마다 처음부터 다시 구하기 때문이에요. 입력을 조금씩 늘리면서 막대가 얼마나 길어지는지 보세요.",
    memoWhy:
      "누가 부르든 부분 문제의 답은 같으니, 처음 한 번만 구해 적어 두고 다음부터는 꺼내 써요(탑다운, 메모이제이션). 필요한 칸만 채워져요. 재귀 없이 순서대로 적어 나가면 그게 바텀업이에요.",
    route: "진행 중인 호출",
  },
  language: "프로그래밍 언어",
  copy: "코드 복사",
  copied: "코드를 복사했어요.",
  keepsModulus: "원래 문제의 풀이라서, 지금 꺼 둔 나머지 연산이 그대로 들어 있어요.",
  countsFrom: (first) => `표와 달리 이 코드는 ${first}부터 세요.`,
  inFormOf: (judge) => `규칙은 지금 고른 문제를 따르고, 입력은 ${judge} 형식으로 받아요.`,
  judgeOnly: "문제의 제한에 맞춰 쓴 코드라서, 지금 입력에서는 답이 다를 수 있어요.",
  legend: "그림 읽는 법",
  written: "지금 적는 칸",
  hit: "메모에서 꺼내 쓴 칸",
  read: { down: "위에서", right: "왼쪽에서", diagonal: "왼쪽 위에서" },
  moved: { down: "아래로 이동", right: "오른쪽으로 이동", diagonal: "대각선으로 이동" },
  changed: "편집으로 바뀐 값",
};

export const walk: Words["walk"] = {
  found: (value, unit, combine) =>
    `${value.reduced ? "나머지로 " : combine === "max" ? "최대 " : combine === "min" ? "최소 " : ""}${n(value)}${unit}`,
  start: (place) => `${place}에서 탐색을 시작해요.`,
  first: (place, heading) => `${TOWARDS[heading]} 움직여 ${place}에 처음 들어왔어요.`,
  again: (place, times) => `${place}에 벌써 ${n(times)}번째 들어왔어요. 이 뒤를 또 전부 탐색해요.`,
  notStored: (place) => `${place}은 아직 메모에 없어서 직접 가 봐야 해요.`,
  arrive: "도착했어요. 경로 하나를 찾았으니 1을 돌려줘요.",
  arriveBest: (own) => `도착했어요. 이 칸의 값(${own})을 돌려줘요.`,
  hit: (place, found) => `${place}은 메모에 있어요. 탐색 없이 바로 꺼내 써요(${found}).`,
  blocked: (heading, obstacle, cell) =>
    `${at(cell)}의 ${obstacle} 때문에 ${heading ? `${TOWARDS[heading]} 갈` : "출발할"} 수 없어요.`,
  deadEnd: (place) => `${place}에서는 더 갈 곳이 없어요. 막다른 길이에요.`,
  back: (place, found) => `${place}에서 도착까지 ${found}. 적어 두지 않고 그냥 되돌아가요.`,
  store: (place, found) => `${place}에서 도착까지 ${found}. 메모에 적고 되돌아가요.`,
  total: (found) => `출발 칸에서 갈 수 있는 길을 다 가 봤어요. 답은 ${found}.`,
};

export const calls: Words["calls"] = {
  start: (question) => `전체 문제(${question})에서 재귀를 시작해요.`,
  first: (question) => `부분 문제(${question})의 답이 필요해서 처음으로 호출해요.`,
  again: (question, times) => `같은 부분 문제(${question})를 벌써 ${n(times)}번째 호출해요. 이 아래를 또 전부 구해요.`,
  notStored: (question) => `이 부분 문제(${question})는 아직 메모에 없어서 직접 구해야 해요.`,
  blocked: (question, obstacle) => `${obstacle} 때문에 ${question}에는 올 수 없어요.`,
  base: (question) => `기저 사례(${question})라서 답을 바로 알아요.`,
  hit: (question, value) => `이 부분 문제(${question})는 메모에 있어요. 더 호출하지 않고 값(${n(value)})을 꺼내 써요.`,
  back: (question, value) => `${question}의 답(${n(value)})을 구했어요. 적어 두지 않고 그냥 돌려줘요.`,
  store: (question, value) => `${question}의 답(${n(value)})을 구했어요. 메모에 적고 돌려줘요.`,
  candidate: (question) => `답을 여러 칸에서 구하기 때문에, 다음 칸(${question})에서 재귀를 새로 시작해요.`,
  best: (value) => `필요한 칸을 모두 구했어요. 답: ${n(value)}`,
  total: (value) => `맨 처음 호출이 끝났어요. 답: ${n(value)}`,
};
