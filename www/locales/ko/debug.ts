import type { Fault } from "../../engine";
import type { debug as english } from "../en/debug";
import { grouped as n } from "../numbers";

function fault(fault: Fault, size: string, layers: number): string {
  switch (fault.kind) {
    case "empty":
      return "수가 하나도 없어요. 표 전체를 출력해서 붙여 넣어 주세요.";
    case "tooLarge":
      return "표는 크기 100까지 비교할 수 있어요. 테스트 입력으로 해 보세요.";
    case "stray":
      return `${fault.line}번째 줄의 ${fault.position}번째 값(“${fault.value}”)이 정수가 아니에요.`;
    case "ragged":
      return `첫 행은 값이 ${fault.expected}개인데 ${fault.line}번째 줄의 행은 ${fault.found}개예요.`;
    case "shape":
      return `값이 ${fault.cols}개씩 ${fault.rows}행이라, 여백을 감안해도 지금 입력(${size}${layers > 1 ? `, 칸마다 값 ${layers}개` : ""})과 맞지 않아요.`;
  }
}

export const debug: typeof english = {
  helps: { inputs: "테스트 입력", mistakes: "흔한 실수", slow: "시간 초과", crashes: "런타임 에러" },
  crashAdvice: "대개 배열 범위를 벗어났거나 재귀가 너무 깊어서예요. 테스트 입력 중 에러가 나는 것을 찾아보세요.",
  fix: "고치는 법 보기",
  slow: {
    cause: (size, search, table) =>
      `대개 메모 없이 완전 탐색(DFS, BFS)을 해서예요. 문제의 제한에 맞는 ${size} 입력에서 완전 탐색은 상태를 ${n(search)}번 방문하지만, 표는 ${n(table)}번이면 돼요.`,
    chart: "연산 횟수 그래프 보기",
    otherwise: "이미 메모이제이션을 했다면, 저장된 0을 ‘아직 안 구함’으로 보고 있지 않은지 확인해 보세요.",
  },
  inputs: {
    about:
      "알려진 실수는 모두 이 중 하나에 걸려요. 하나씩 돌려 보고, 답이 다르면 그 입력을 연 뒤 나온 값을 적어 주세요.",
    answer: (answer) => `정답 ${n(answer.digits)}`,
    copy: "복사",
    open: "열기",
  },
  printed: {
    label: "코드가 없다면 출력한 값만 넣어 보세요",
    placeholder: "틀린 답, 또는 표",
    about: (size, answer) => `지금 입력(${size})의 정답: ${n(answer)}`,
    trying: "알려진 실수를 대 보는 중",
    submit: "왜?",
    crashed: "지금 입력에서 에러가 나요",
    crashes: "에러",
    notANumber: "42, -1,024, 2.2e+21처럼 정수로 입력해 주세요.",
    tooLarge: "입력이 너무 커서 실수를 하나씩 대 볼 수 없어요. 테스트 입력으로 해 보세요.",
    right: "이 입력에서는 맞는 답이에요. 실수가 있다면 테스트 입력에서 드러나니 돌려 보세요.",
    none: "알려진 실수로는, 몇 개를 겹쳐도 이 값이 나오지 않아요. 같은 칸에 표 전체를 붙여 넣으면 처음 틀린 칸을 찾아 드려요.",
    noCrash:
      "알려진 실수로는 이 입력에서 에러가 나지 않아요. 배열 크기, 범위를 벗어난 인덱스, 재귀 깊이 제한을 확인해 보세요.",
    found: (suspects, together, hasCrashed) =>
      `${together > 1 ? "실수 하나로는 안 되지만, 아래처럼 겹치면" : suspects > 1 ? "아래 실수 중 어느 것이든" : "이 실수를 하면"} ${hasCrashed ? "에러가 나요" : "딱 그 값이 나와요"}.`,
    watch: "틀리는 과정 보기",
    tellApart: "어느 쪽인지 가려 줄 입력 찾기",
    alike: "시험해 본 작은 입력에서는 모두 같은 값이 나와요.",
  },
  replay: {
    same: "여기까지는 맞는 표와 같아요.",
    goesOn: "틀린 채로 계속 진행해요. 초록색 꼬리표가 맞는 값이에요.",
    neverParts: "이 입력에서는 이 실수를 해도 답이 같아요.",
    cannot: "이 입력에서는 재생할 수 없어요.",
    skipped: (place) => `${place}은 방문 표시가 있어서 건너뛰어요. 이쪽으로 온 경로는 사라져요.`,
    differs: (isFirst, place, wrong, right) =>
      `${isFirst ? "여기서 달라져요. " : ""}${place ?? "합계"}: 맞는 값 ${n(right)}, 틀린 값 ${n(wrong)}.`,
    prints: (answer) => `최종\u00a0출력:\u00a0${n(answer.digits)}`,
    again: "처음부터 재생",
    stop: "맞는 표 보기",
    back: "내 입력으로 돌아가기",
  },
  table: {
    fault,
    first: (place, theirs, rule) =>
      `처음 틀린 칸은 ${place}이에요. 내 값 ${n(theirs.digits)}, 점화식대로 구한 값 ${n(rule.digits)}.`,
    right: "이 입력에서는 표가 모두 맞아요. 그래도 답이 틀리면 답을 더하고 출력하는 부분을 보세요.",
    harmless: "표시한 칸은 맞는 표와 달라요. 다만 이 입력에서는 답에 영향을 주지 않아요.",
    shown: "내 코드의 표예요.",
    assumed: (parts) => `표를 이렇게 해석했어요: ${parts.join(" · ")}`,
    padded: (rows, cols) =>
      rows < 0
        ? "기저 사례의 행과 열은 생략"
        : `${[rows && "맨 위 한 행", cols && "맨 왼쪽 한 열"].filter(Boolean).join("과 ")}은 여분 칸`,
    spare: "뒤쪽에 안 쓰는 칸이 있음",
    transposed: "행과 열이 바뀜",
    packed: (packing, order) => `${packing === "tables" ? "표 세 개" : "칸마다 값 세 개"}(${order.join(", ")} 순서)`,
    marked: "−1이나 기호는 안 쓰는 칸",
    unreduced: "나머지를 취하기 전의 값(Python처럼 오버플로가 없을 때만 안전해요)",
    overflowed: "나머지를 취하기 전의 값(더할 때마다 나머지를 취해야 오버플로가 안 나요)",
    backward: "반대쪽 끝에서부터 채운 값",
    key: {
      firstWrong: "처음 틀린 칸",
      wrong: "역시 점화식과 다름",
      inherited: "틀린 값을 물려받기만 함",
      harmless: "다르지만 답에는 영향 없음",
    },
  },
};
