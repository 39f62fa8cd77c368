import type { Reading } from "../../engine";
import type { Words } from "..";
import { modulusName, grouped as n } from "../numbers";
import { at, judgeName } from "./grammar";
import { calls, learn, walk } from "./methods";
import { breach, cause } from "./refusals";

function readBoard({ input, obstacles }: Reading, form: Exclude<Reading["form"], "plain" | "free">): string {
  const how = {
    coordinates: obstacles ? `웅덩이 ${n(obstacles)}개는 [열, 행] 순서로 봤어요.` : "웅덩이는 없어요.",
    open: "LeetCode처럼 m을 행의 수로 봤어요.",
    list: "안쪽 목록 하나를 한 행으로 봤어요.",
    sized: "첫 줄은 크기로 봤어요.",
    unsized: "크기 줄 없이 모든 줄을 행으로 봤어요.",
    oneLine: "크기 뒤에 모든 행이 한 줄로 이어진 것으로 봤어요.",
  }[form];
  const isPuddleGrid = input.judgesModulus !== undefined && form !== "coordinates";
  const puddles = isPuddleGrid
    ? ` 웅덩이는 ${n(obstacles)}개이고 나머지 연산은 ${input.modulus ? "켰어요" : "껐어요"}.`
    : "";
  return `가로 ${n(input.cols)}칸, 세로 ${n(input.rows)}칸으로 읽었어요. ${how}${puddles}`;
}

export const ko: Words = {
  code: "ko",
  title: "Puddlejump: 눈으로 보는 동적 계획법",
  tagline: "한 칸씩 보는 동적 계획법(DP)",
  places: { learn: "배우기", debug: "내 코드", teach: "가르치기" },
  judge: "기준이 되는 문제",
  judgeName,
  cause,
  breach,
  problem: "문제",
  other: "다른 문제",
  table: "표",
  close: "닫기",
  inRound: "연습을 끝내거나 그만한 뒤에 볼 수 있어요.",
  stopRound: "연습에서 나가기",
  workItOut: "같이 풀어 보기",
  tryIt: "직접 채워 보기",
  newRelease: "새 버전이 준비됐어요.",
  at: (cell, layer) => at(cell) + (layer ? `(${layer})` : ""),
  place: at,
  cellLabel(place, about, layers, value) {
    const counts = value
      .replaceAll("?", "빈칸")
      .split(",")
      .map((digits, layer) => `${layers?.[layer] ?? "값"} ${digits || "아직 없음"}`);
    return [place, about, value ? counts.join(", ") : "아직 비어 있음"].filter(Boolean).join(", ");
  },
  commands: {
    play: "재생 또는 일시 정지",
    forward: "다음 단계",
    back: "이전 단계",
    nextCell: "다음 칸",
    start: "처음으로",
    end: "끝으로",
    undo: "실행 취소",
    redo: "다시 실행",
    switchTool: "편집 켜기, 끄기",
    random: "무작위",
    clear: "비우기",
    hideAnswer: "답 가리기 또는 보기",
    zoomIn: "확대",
    zoomOut: "축소",
    fit: "전체 보기",
    follow: "단계 따라가기",
    help: "도움말",
  },
  player: {
    play: "재생",
    pause: "일시 정지",
    timeline: "타임라인",
    position: (done, steps) => `${n(steps)}단계 중 ${n(done)}단계`,
    finished: (answer) => `끝났어요.${answer ? ` 답: ${answer}` : ""}`,
    speed: "속도",
    allIn: "표 전체를",
    seconds: (seconds) => `${seconds}초`,
    empty: "아직 아무것도 구하지 않았어요. 재생하거나 한 단계씩 넘겨 보세요.",
  },
  tools: {
    input: "입력",
    editRule: "점화식 고치기",
    counting: "인덱스 시작",
    examples: "예제",
    sample: (number) => `문제의 예제${number ? ` ${number}` : ""}`,
    label: (text) => `${text} 바꾸기`,
    rows: "행",
    cols: "열",
    side: "한 변",
    fewer: (what) => `${what} 줄이기`,
    more: (what) => `${what} 늘리기`,
    edit: "편집",
    selectHint: { mouse: "칸을 클릭하면 값이 어디서 왔는지 보여요.", touch: "칸을 누르면 값이 어디서 왔는지 보여요." },
    routesHint: { mouse: "칸을 클릭하면 그 칸까지의 경로가 보여요.", touch: "칸을 누르면 그 칸까지의 경로가 보여요." },
    solutionHint: { mouse: "칸을 클릭하면 그 값을 역추적해요.", touch: "칸을 누르면 그 값을 역추적해요." },
    pad: "숫자판",
    erase: "한 자리 지우기",
    scale: ["작음", "큼"],
  },
  answer: {
    word: "답",
    remainder: (modulus: number | undefined): string => `mod ${modulusName(modulus)}`,
    hide: "답 가리기",
    show: "답 보기",
    whole: "전체 값",
    exact: "실제 경우의 수",
    noExact: "나머지를 취한 값이에요. 실제 경우의 수는 더 작은 입력에서만 보여 드려요.",
    wouldTell: "이 탭을 보면 가려 둔 답이 드러나요.",
    traceBack: "표에서 역추적하기",
    why: "이유 찾기",
    modulus: (modulus: number): string => `나머지 연산 (mod ${n(modulus)})`,
    firstBite: "처음 적용되는 칸 보기",
    agrees: (expected) => `함께 붙여 넣은 답(${n(expected)})과 같아요.`,
    agreesExactly: (expected) => `함께 붙여 넣은 답(${n(expected)})은 나머지를 취하기 전의 값이에요.`,
    differs: (expected) => `함께 붙여 넣은 답(${n(expected)})과 달라요.`,
  },
  cell: {
    unfilled: "아직 채우지 않았어요",
    from: "이 값이 나온 과정",
    later: "앞으로 채울 값",
    unreached: "이 칸에 오는 경로가 없어서 값을 적는 단계도 없어요.",
    unneeded: "답을 구하는 데 필요 없는 칸이라 값을 적는 단계도 없어요.",
    missing: "없는 칸",
    remainder: (kept) => `표에는 나머지인 ${n(kept)}만 적어요.`,
    moreTerms: (terms) => `외 ${n(terms)}가지`,
    goTo: (step) => `${n(step)}단계`,
    goToLabel: (step) => `${n(step)}단계로 가기`,
  },
  large: {
    solving: "표를 채우는 중…",
    noReplay: (entries, most) =>
      `칸이 ${n(entries)}개인 표예요. 과정은 ${n(most)}칸까지만 기록해요. 답은 두 행씩만 두고 정확히 구했어요.`,
    scattered: "칸들이 너무 흩어져 있어서 표로 그릴 수 없어요. 답은 정확해요.",
    smaller: "일부만 잘라서 재생",
  },
  tabs: {
    learn: "코드",
    why: "왜 표일까",
    routes: "경로",
    solution: "역추적",
    practice: "연습",
    debug: "내 코드",
    teach: "가르치기",
  },
  learn,
  walk,
  calls,
  solution: {
    intro: "칸을 고르면 그 값을 만든 해가 보여요.",
    empty: "(없음)",
    more: (lines) => `이 밖에 ${n(lines)}개가 더 있어요.`,
    how: "역추적하는 법",
    none: "만들 방법이 없어요.",
    notKept: "표가 너무 커서 저장하지 않았기 때문에 역추적할 수 없어요.",
    cutShort: (parts) => `마지막 ${n(parts)}단계만 보여요.`,
    previous: "이전 해",
    next: "다음 해",
    position: (place, all, mayHaveMore, areTies) =>
      `${areTies ? "동점인 " : ""}${n(all)}가지${mayHaveMore ? " 이상" : ""} 중 ${n(place)}번째`,
  },
  paste: {
    button: "입력 붙여넣기",
    text: "복사한 그대로 붙여 넣으세요",
    hint: "페이지 아무 곳에나 붙여 넣거나 파일을 끌어다 놓아도 돼요.",
    code: "Puddlejump 링크나 코드예요.",
    bulk: (characters) => `${n(characters)}자 중 앞부분만 보여요.`,
    empty: "내용 지우기",
    file: "파일 열기",
    load: "불러오기",
    drop: "파일을 놓으면 입력을 불러와요",
    readBoard,
    readAs: (size) => `이렇게 읽었어요: ${size}.`,
    stopAndLoad: "연습을 그만하고 불러오기",
    expected: (answer) => `함께 적힌 답: ${n(answer)}`,
    several: ({ others, leftOut }) =>
      [
        others.length && `입력이 ${others.length + 1}개 들어 있어요.`,
        leftOut && `뒤쪽 ${n(leftOut)}군데는 불러오지 못했어요.`,
      ]
        .filter(Boolean)
        .join(" "),
    judgedBy: (judge) => `${judge} 기준이에요.`,
    fits: (names) => `${names.join(", ")} 문제의 입력으로는 맞아요.`,
    likelier: (names) => `${names.join(", ")} 문제의 입력에 더 가까워 보여요.`,
    openIn: (name) => `${name}에서 열기`,
    mend: "입력 고치기",
    notText: (name) =>
      `“${name}” 파일은 텍스트 파일이 아니에요. 텍스트나 CSV로 저장하거나, 셀을 복사해 붙여 넣어 주세요.`,
  },
  share: {
    menu: "공유",
    link: "이 단계의 링크 복사",
    code: "이 단계의 코드 복사",
    more: { link: "링크, QR 코드, 퍼가기", picture: "그림이나 GIF", lesson: "수업 만들기", worksheet: "학습지 인쇄" },
    codeCopied: "코드를 복사했어요. Puddlejump에 붙여 넣으면 열려요.",
    copyInput: "문제 입력 형식으로 복사",
    table: "완성된 표를 텍스트로 복사",
    markdown: "완성된 표를 마크다운으로 복사",
    saveFile: "파일로 저장",
    saveInput: "입력을 파일로 저장",
    linkCopied: "링크를 복사했어요.",
    boardCopied: "입력을 복사했어요.",
    textCopied: "내용을 복사했어요.",
    tableCopied: "표를 복사했어요.",
    saving: (name) => `${name} 파일을 저장해요.`,
    useBrowser: "카카오톡 같은 앱 안에서는 저장이 안 될 수 있어요. 그럴 때는 이 페이지를 다른 브라우저로 열어 주세요.",
    sendFile: "파일 공유",
    copyInstead: "내용 복사",
    noClipboard: "브라우저가 복사를 허용하지 않았어요.",
  },
  link: {
    refused: "링크를 열지 못했어요.",
    tooLarge: "입력이 너무 커서 링크에 담을 수 없어요. 파일로 공유해 주세요.",
    kept: "입력이 너무 커서 링크 대신 이 브라우저에 보관했어요. 공유는 파일로 해 주세요.",
    notKept: "입력이 너무 커서 링크에 담을 수 없고 브라우저에도 보관하지 못했어요. 파일로 저장해 두세요.",
    keptElsewhere:
      "입력이 너무 커서 링크에 담기지 않았고, 이 브라우저에도 없어요. 입력을 파일로 받아 여기에 끌어다 놓으세요.",
  },
  help: {
    anywhere: "단축키",
    onBoard: "글자 하나짜리 단축키는 표를 클릭하거나 Tab으로 표에 들어간 뒤에 쓸 수 있어요.",
    cellTitle: "칸을 선택했을 때",
    cell: {
      move: "선택 옮기기",
      toggle: "웅덩이나 벽 만들기, 지우기 또는 수 고치기",
      type: "수 입력하기",
      leave: "선택 해제(선택이 없으면 발표 끝내기)",
    },
    gestureTitle: "큰 표",
    gestures:
      "휠이나 두 손가락으로 확대해요. 표를 옮길 때는 두 손가락을 쓰거나, 편집을 끄고 드래그하거나, 우클릭 또는 Shift를 누른 채 드래그해요.",
  },
  failure: {
    missing: "Puddlejump에는 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있어요.",
    failed: (reason) => `WebAssembly 엔진이 멈췄어요(${reason}).`,
    safe: "입력은 이 페이지의 링크에 그대로 남아 있어요.",
    notLoaded:
      "새 버전이 나왔거나 인터넷이 끊겨서 이 부분을 불러오지 못했어요. 새로 고치면 하던 곳에서 그대로 이어져요.",
    reload: "새로 고침",
  },
};
