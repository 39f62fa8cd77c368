import type { Cause, LimitBreach } from "../../engine";
import { grouped as n } from "../numbers";
import type { ProblemWords } from "../problem";

export function cause(it: Cause): string {
  switch (it.kind) {
    case "tooLarge":
      return `판이 너무 커요. ${it.exact ? "나머지 연산 없이 정확히 셀 때는 " : ""}한 변이 ${n(it.most)}칸까지예요.`;
    case "tooSmall":
      return `판이 너무 작아요. 한 변이 ${it.least}칸 이상이어야 해요.`;
    case "notSquare":
      return `이 문제는 정사각형 판이어야 하는데 ${it.rows}행 ${it.cols}열이에요.`;
    case "badValue":
      return `${it.row}행 ${it.col}열에 “${it.value}” 값은 올 수 없어요. ${it.most === 1 ? "0이나 1이어야" : `0부터 ${it.most}까지의 정수여야`} 해요.`;
    case "emptyValue":
      return `${it.row}행 ${it.col}열이 비어 있어요. 0이라는 뜻이면 0을 적어 주세요.`;
    case "valueCount":
      return `맨 앞의 크기대로라면 값이 ${n(it.expected)}개여야 하는데 ${n(it.found)}개예요. 한 행짜리 판이면 윗줄에 크기를 적어 주세요.`;
    case "rowCount":
      return `크기는 ${n(it.expected)}행이라고 적혀 있는데 실제로는 ${n(it.found)}행이에요.`;
    case "rowLength":
      return `${it.row}행에 값이 ${n(it.expected)}개 있어야 하는데 ${n(it.found)}개예요.`;
    case "badSize":
      return `크기(“${it.value}”)는 양의 정수여야 해요.`;
    case "sizeLine":
      return `첫 줄에는 크기가 ${it.expected === 1 ? "N 하나" : "행과 열 두 개"}만 와야 하는데 수가 ${it.found}개 있어요.`;
    case "noBoard":
      return "판을 찾지 못했어요. 숫자를 한 행씩 적어 주세요. 첫 줄의 크기는 없어도 돼요.";
    case "wordCount":
      return `문자열 두 개를 한 줄에 하나씩 적거나 따옴표로 감싸 주세요. ${it.found ? `지금은 ${n(it.found)}개가 이어져 있어요` : "문자열을 찾지 못했어요"}.`;
    case "badLetter":
      return `문자열에는 글자와 숫자만 쓸 수 있어요(${it.value.trim() ? `“${it.value}”` : "공백"} 불가).`;
    case "tooLong":
      return `입력이 너무 길어요. 길이는 ${n(it.most)}까지예요.`;
    case "badNumber":
      return `${it.position}번째 수에 “${it.value}” 값은 올 수 없어요. ${n(it.least)}부터 ${n(it.most)}까지의 정수여야 해요.`;
    case "badParameter":
      return `“${it.value}” 값은 쓸 수 없어요. ${n(it.least)}부터 ${n(it.most)}까지의 정수여야 해요.`;
    case "commaInNumber":
      return `“${it.value}” 값이 수 하나인지 여럿인지 알 수 없어요. 수 안의 쉼표는 빼 주세요.`;
    case "noNumbers":
      return "수를 찾지 못했어요.";
    case "noTotal":
      return "목록만 있고 금액이나 용량이 없어요. amount = 11처럼 덧붙이거나, 첫 줄에 개수와 함께 적어 주세요.";
    case "countLine":
      return `첫 줄에는 ${it.expected === 1 ? "개수 하나만" : "수 두 개가"} 와야 하는데 수가 ${n(it.found)}개 있어요.`;
    case "itemCount":
      return `첫 줄에는 ${n(it.expected)}개라고 적혀 있는데 실제로는 ${n(it.found)}개예요.`;
    case "needsModulus":
      return "나머지 연산 없이는 경우의 수가 너무 길어져요. 나머지를 구하는 문제를 고르거나 입력을 줄여 주세요.";
    case "notOneWord":
      return `문자열이 하나만 필요해요. ${it.found ? `지금은 ${n(it.found)}개가 이어져 있어요` : "문자열을 찾지 못했어요"}.`;
    case "tooFewNumbers":
      return `수가 ${it.least}개 이상 필요한데 ${it.found}개뿐이에요.`;
    case "rowsDoNotMeet":
      return `${it.row}번째 쌍의 앞 수(${it.found})가 바로 앞 쌍의 뒤 수(${it.expected})와 같아야 해요.`;
    case "puddlesForm":
      return "판을 찾지 못했어요. 4, 3, [[2, 2]] 또는 4, 3, []처럼 가로, 세로, 웅덩이 목록을 적어 주세요.";
    case "badPuddle":
      return `${it.number}번째 웅덩이([${it.value}])는 [열, 행] 꼴의 정수 두 개여야 해요.`;
    case "puddleOutside":
      return `${it.number}번째 웅덩이([${it.x}, ${it.y}])는 ${it.x}열 ${it.y}행인데, 1부터 세는 ${it.cols}열 ${it.rows}행 판을 벗어나요.${it.swapped ? " 순서를 바꾸면 들어맞아요. 혹시 [행, 열]로 적었나요?" : ""}`;
    case "unclosed":
      return `${it.line}번째 줄의 괄호가 닫히지 않았어요. 복사하다 잘린 것 같아요.`;
    case "stray":
      return `${it.line}번째 줄의 “${it.value}” 값이 목록 안의 어느 행이나 웅덩이에도 들어 있지 않아요.`;
    case "tooDeep":
      return `${it.line}번째 줄의 괄호가 ${it.most}겹을 넘어요. 판에는 두 겹이면 돼요.`;
    case "tooMuchText":
      return `입력이 너무 커요. ${it.megabytes} MB까지 읽을 수 있어요.`;
    case "tooManyWords":
      return `숫자가 아닌 글이 ${it.megabytes} MB를 넘어요. 판 부분만 복사해 주세요.`;
    case "tooManyParts":
      return `줄이나 목록 항목이 너무 많아요. ${n(it.most)}개까지 읽을 수 있어요.`;
    case "tableTooLong":
      return `이 표는 글로 옮기면 ${it.megabytes} MB를 넘어요. 칸을 선택하면 전체 값을 볼 수 있어요.`;
    case "noRecurrence":
      return "점화식을 찾지 못했어요. dp[i] = dp[i-1] + 1 같은 줄이 있어야 해요.";
    case "recurrenceTooLong":
      return `점화식은 ${n(it.most)}자까지 쓸 수 있어요.`;
    case "newerLink":
      return `더 새로운 버전(v=${it.version})의 Puddlejump에서 만든 링크예요.`;
    case "badLinkValue":
      return `“${it.key}” 항목에 “${it.value}” 값은 올 수 없어요.`;
    case "damagedLesson":
      return "수업 부분이 잘렸거나 손상됐어요. 링크 전체를 다시 복사해 보세요.";
    case "damagedBoard":
      return "“board” 부분이 잘렸거나 손상됐어요. 링크 전체를 다시 복사해 보세요.";
  }
}

const LIMITS: Record<string, string> = {
  capitals: "대문자 A~Z만 나와요",
  smallLetters: "소문자 a~z만 나와요",
  distinct: "같은 수가 두 번 나오지 않아요",
};

function limit(it: LimitBreach, { limits, parts }: ProblemWords, isBoard: boolean): string {
  if (it.kind === "own") return limits?.[it.id] ?? LIMITS[it.id] ?? it.id;
  if (it.kind === "answer") return `답이 ${n(it.most)} 이하예요`;
  const what = parts?.[it.kind === "size" ? "size" : it.part];
  if (!what && it.kind === "size" && isBoard) return `한 변이 ${it.least}칸부터 ${n(it.most)}칸까지예요`;
  const subject = what ?? (it.kind === "size" ? "길이가" : "수가");
  return it.least === it.most
    ? `${subject} 늘 ${it.least}개예요`
    : `${subject} ${n(it.least)}부터 ${n(it.most)}까지예요`;
}

export const breach = (it: LimitBreach, own: ProblemWords, isBoard: boolean): string =>
  `문제의 제한을 벗어난 입력이에요. 원래 문제에서는 ${limit(it, own, isBoard)}.`;
