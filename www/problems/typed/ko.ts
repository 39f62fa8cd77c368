import type { RuleCause, RuleFault } from "../../engine";
import { grouped as n } from "../../locales/numbers";
import { withComments } from "./comments";

const CAUSES: Record<RuleCause, (fault: RuleFault) => string> = {
  strayCharacter: ({ subject }) => `“${subject}” 문자는 점화식에 쓸 수 없어요. 설명은 # 뒤에 적어요.`,
  unclosedBracket: ({ subject }) => `여는 괄호 ${subject} 의 짝이 없어요.`,
  unclosedText: () => "따옴표를 닫지 않았어요.",
  unexpected: ({ subject }) => `“${subject}” 앞에 연산자나 쉼표, 괄호가 빠지지 않았는지 보세요.`,
  endsEarly: () => "식이 중간에 끝났어요.",
  notALine: () => "줄은 이름 = 값, dp[i] = 값, answer = 값 중 하나여야 해요. 반복문이나 +=는 쓰지 않아요.",
  division: () => "정수만 다루기 때문에 나눗셈은 //로 써요.",
  caret: () => "거듭제곱은 10**9처럼 **로 써요.",
  fraction: () => "정수만 쓸 수 있어요. 소수점은 안 돼요.",
  slice: () => "슬라이스는 쓸 수 없어요. sum(a[k] for k in range(i, j))처럼 써 보세요.",
  singleEquals: () => "같은지 비교할 때는 ==를 써요. =는 한 줄에 하나만 와요.",
  missingElse: () => "식 안에서는 x if 조건 else y처럼 else까지 써야 해요.",
  badPattern: () => "왼쪽의 dp에는 dp[i][0]처럼 이름이나 정수로 된 인덱스를 세 개까지 써요.",
  indexCount: ({ number }) =>
    `첫 dp 줄의 인덱스가 ${number}개라서, dp에는 어디서나 ${number}개를 써야 해요. 한 행의 합은 sum(dp[n][j] for j in range(m))처럼 써요.`,
  wholeTable: () => "dp에는 인덱스가 필요해요. 여러 칸의 최댓값은 max(dp[i] for i in range(n))처럼 써요.",
  otherTable: ({ subject }) => `표는 하나뿐이고 이름은 dp예요(${subject} 대신).`,
  unknownFunction: ({ subject }) => `${subject} 함수는 없어요. len, abs, min, max, sum, range를 쓸 수 있어요.`,
  badArguments: ({ subject }) => `${subject}에 줄 수 없는 인자예요.`,
  unknownName: ({ subject }) => `${subject}: 데이터에도 이 줄의 인덱스에도 없는 이름이에요.`,
  tableInData: ({ subject }) =>
    `데이터(${subject})는 dp를 읽을 수 없어요. 답을 적는 줄이라면 이름을 영어 answer로 써 주세요.`,
  noRule: () => "아직 dp[0] = 1 같은 dp 줄이 없어요.",
  noAnswer: () => "answer = dp[n]처럼 답이 어디 있는지 적는 줄이 없어요.",
  secondAnswer: () => "answer 줄이 이미 있어요.",
  negativeIndex: ({ subject }) =>
    `음수 인덱스(${subject})를 읽어요. 음수 칸에는 값을 줄 수 없으니, 읽는 쪽 칸의 기저 사례나 조건을 이 줄 위에 적어 주세요.`,
  negativeDataIndex: ({ subject }) => `음수 인덱스(${subject})를 읽어요. 기저 사례나 조건이 빠진 것 같아요.`,
  pastTheEnd: ({ subject, number }) => `범위 밖(${subject})을 읽어요. 길이는 ${n(number)}이고 인덱스는 0부터예요.`,
  noLineFits: () => "이 줄에 그 칸이 필요한데, 맞는 dp 줄이 하나도 없어요.",
  needsItself: ({ subject }) => `아직 구하는 중인 칸(${subject})을 읽어요. 자기 자신이 필요한 셈이에요.`,
  nothingToChoose: () => "min이나 max에 고를 값이 하나도 없어요. 기저 사례를 더하거나 max((…), default=0)처럼 써요.",
  byZero: () => "0으로 나눠요.",
  negativePower: () => "지수나 시프트 횟수가 음수예요.",
  infinite: ({ subject }) => `여기서 inf에 ${subject} 연산을 하면 값이 정해지지 않아요.`,
  wrongType: ({ subject }) => `수, 문자열, 리스트의 종류가 맞지 않아요: ${subject}`,
  notANumber: () => "값이 문자열이나 리스트예요. 수여야 해요.",
  tooLong: ({ number }) => `점화식은 ${n(number)}자까지 쓸 수 있어요.`,
  tooMuchData: ({ number }) =>
    `직접 쓴 점화식에는 수를 ${n(number)}개까지만 넘길 수 있어요. 더 작은 입력을 골라 주세요.`,
  tooComplex: () => "너무 길거나 깊게 중첩돼서 여기서는 다룰 수 없어요.",
  tooManyEntries: ({ number }) =>
    `필요한 칸이 한도인 ${n(number)}개를 넘어요. 그럴 리 없다면 기저 사례에 닿지 못하고 있는 거예요.`,
  tooManyOperations: ({ number }) => `연산이 한도인 ${n(number)}번을 넘어요.`,
  tooManyDigits: ({ number }) => `수가 한도인 ${n(number)}자리를 넘어요. 나머지 연산이 빠지지 않았나요?`,
  tooMuchMemory: ({ number }) => `리스트와 큰 수가 한도인 ${number} MB를 넘어요.`,
};

export const ko = withComments({
  statement: "직접 쓴 점화식이에요.",
  unit: () => "",
  format: "데이터 줄, dp 줄, answer 줄이 와요.",
  meaning: "칸마다 위에서부터 처음으로 맞는 줄이 값을 정해요.",
  notes: [],
  why: "칸의 값은 인덱스만으로 정해지니, 한 번 구해 두고 다음부터는 꺼내 쓰면 돼요.",
  legend: { weak: "비교에서 진 쪽" },
  examples: {},
  sourcesHint: "이 칸에 처음으로 맞는 줄을 찾아, 그 줄이 어느 칸을 읽는지 보세요.",
  line: (number, text) => `${number}번 줄: ${text}`,
  fault(fault) {
    const { line, entry, cause } = fault;
    const place = [line && `${line}번 줄`, entry.length > 0 && `dp[${entry.join("][")}]`].filter(Boolean).join(", ");
    return (place && `${place}: `) + CAUSES[cause](fault);
  },
});
